package httpx

import "strings"

const recaptcha = "https://www.google.com/recaptcha/"

func (s Sources) shopPolicy() string {
	if !s.BotCheck {
		return s.policy("", "", "")
	}
	return s.policy(recaptcha+" https://www.gstatic.com/recaptcha/", recaptcha+" https://recaptcha.google.com/recaptcha/", recaptcha)
}

// staffPolicy allows WebAssembly, in which the door reads QR codes. It does not allow eval.
func (s Sources) staffPolicy() string { return s.policy("'wasm-unsafe-eval'", "", "") }

// policy allows no inline script or style. Styles that a script sets on an element are not inline in that sense.
func (s Sources) policy(scripts, frames, connections string) string {
	ours := "'self' " + s.Assets
	directives := []string{
		"default-src 'none'",
		"script-src " + ours + " " + scripts,
		"style-src " + ours,
		"font-src " + ours,
		"img-src " + ours + " data:",
		"connect-src " + ours + " " + s.API + " " + strings.Replace(s.Sockets, "http", "ws", 1) + " " + connections,
		"frame-src 'self' " + frames,
		"base-uri 'none'",
		"form-action 'self'",
		"frame-ancestors 'none'",
	}
	for i, directive := range directives {
		directives[i] = strings.Join(strings.Fields(directive), " ")
	}
	return strings.Join(directives, "; ")
}
