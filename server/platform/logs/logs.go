// Package logs owns the process's log. Our own lines name people only by id, but
// the errors of mail servers, providers and libraries quote what they were given.
package logs

import (
	"io"
	"log/slog"
	"regexp"
)

var masks = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`://[^\s/"]*@`), "://[login]@"},
	// A query may be a password, a link's secret or an address that somebody looks up.
	{regexp.MustCompile(`(://[^\s?"]*)\?[^\s"]+`), "$1?[query]"},
	{regexp.MustCompile(`\b(?:[sr]k_(?:live|test)|whsec)_[\w*]+`), "[secret]"},
	{regexp.MustCompile(`[^\s<>"(),;:@\[\]]+@[\pL\d.-]+\.\pL{2,}`), "[email]"},
	{regexp.MustCompile(`\b99\d{18}\b`), "[ticket]"},
}

// New returns a log that masks logins and queries in URLs, Stripe's keys, email addresses and ticket numbers.
func New(out io.Writer) *slog.Logger {
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if kind := attr.Value.Kind(); kind != slog.KindString && kind != slog.KindAny {
			return attr
		}
		text := attr.Value.String()
		for _, mask := range masks {
			text = mask.pattern.ReplaceAllString(text, mask.with)
		}
		return slog.String(attr.Key, text)
	}}))
}
