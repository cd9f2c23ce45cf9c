package mail

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	netmail "net/mail"
	"net/url"
	"strconv"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
	"golang.org/x/net/idna"
)

const smtpTimeout = 20 * time.Second

var errUndeliverable = errors.New("the recipient cannot be reached")

// Server is the venue's SMTP server.
type Server struct {
	host    string
	options []gomail.Option
	from    *netmail.Address
}

// NewServer checks an SMTP server's URL and the sender's address. It does not
// connect. The scheme is smtp (STARTTLS is required), smtps or smtp+plain (no encryption).
func NewServer(address, from string) (*Server, error) {
	// The URL holds a password, so no error repeats it.
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Hostname() == "" || strings.Trim(parsed.Path, "/") != "" || parsed.RawQuery != "" || parsed.Fragment != "" {
		return nil, errors.New("the SMTP URL is not of the form smtp://user:password@host:587; write / ? # and % in a password as %2F %3F %23 and %25")
	}
	server := &Server{host: parsed.Hostname(), options: []gomail.Option{gomail.WithTimeout(smtpTimeout)}}
	var usualPort string
	switch parsed.Scheme {
	case "smtp":
		usualPort, server.options = "587", append(server.options, gomail.WithTLSPolicy(gomail.TLSMandatory))
	case "smtps":
		usualPort, server.options = "465", append(server.options, gomail.WithSSL())
	case "smtp+plain":
		usualPort, server.options = "25", append(server.options, gomail.WithTLSPolicy(gomail.NoTLS))
		if parsed.User != nil {
			return nil, errors.New("the SMTP URL has a password but no encryption: use smtp:// or smtps://")
		}
	default:
		return nil, fmt.Errorf("the SMTP URL starts with %q, not smtp, smtps or smtp+plain", parsed.Scheme)
	}
	port, err := strconv.ParseUint(cmp.Or(parsed.Port(), usualPort), 10, 16)
	if err != nil || port == 0 {
		return nil, fmt.Errorf("the SMTP URL's port %s is not between 1 and 65535", parsed.Port())
	}
	server.options = append(server.options, gomail.WithPort(int(port)))
	if user := parsed.User; user != nil {
		password, _ := user.Password()
		server.options = append(server.options,
			gomail.WithSMTPAuth(gomail.SMTPAuthAutoDiscover), gomail.WithUsername(user.Username()), gomail.WithPassword(password))
	}
	if server.from, err = netmail.ParseAddress(from); err != nil {
		return nil, fmt.Errorf("the sender %q is not of the form tickets@venue.example", from)
	}
	server.from.Address = asciiDomain(server.from.Address)
	return server, nil
}

// asciiDomain spells a domain such as malmö.example in the way that every mail server takes.
func asciiDomain(address string) string {
	at := strings.LastIndex(address, "@") + 1
	domain, err := idna.Lookup.ToASCII(address[at:])
	if err != nil {
		return address
	}
	return address[:at] + domain
}

func (s *Server) send(ctx context.Context, l letter) error {
	message, err := s.encode(ctx, l)
	if err != nil {
		return err
	}
	client, err := gomail.NewClient(s.host, s.options...)
	if err != nil {
		return err
	}
	err = client.DialAndSendWithContext(ctx, message)
	if message.IsDelivered() {
		// Whatever went wrong while hanging up, the server has the mail.
		return nil
	}
	if refusal, ok := errors.AsType[*gomail.SendError](err); ok && noSuchMailbox(refusal) {
		return fmt.Errorf("%w: %w", errUndeliverable, err)
	}
	return err
}

// noSuchMailbox tells a bad recipient from other lasting refusals, such as "relaying
// denied" (5.7.x), which are faults of the setup and must not lose anyone's tickets.
func noSuchMailbox(refusal *gomail.SendError) bool {
	return refusal.Reason == gomail.ErrSMTPRcptTo && strings.HasPrefix(refusal.EnhancedStatusCode(), "5.1.")
}

func (s *Server) encode(ctx context.Context, l letter) (*gomail.Msg, error) {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	message.FromMailAddress(&netmail.Address{Name: cmp.Or(s.from.Name, l.sender), Address: s.from.Address})
	if err := message.To(asciiDomain(l.To)); err != nil {
		return nil, fmt.Errorf("%w: %w", errUndeliverable, err)
	}
	message.Subject(l.Subject)
	message.SetDateWithValue(l.date)
	message.SetMessageIDWithValue(l.key.String() + s.from.Address[strings.LastIndex(s.from.Address, "@"):])
	message.SetGenHeader(gomail.HeaderContentLang, l.Language)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(gomail.TypeTextPlain, l.text)
	message.AddAlternativeString(gomail.TypeTextHTML, l.html)
	for _, file := range l.Files {
		content, err := file.Render(ctx)
		if err != nil {
			return nil, fmt.Errorf("rendering %s: %w", file.Name, err)
		}
		if err := message.AttachReader(file.Name, bytes.NewReader(content), gomail.WithFileContentType(gomail.ContentType(file.ContentType))); err != nil {
			return nil, err
		}
	}
	return message, nil
}
