package mail_test

import (
	"bytes"
	"encoding/base64"
	"io"
	"mime"
	"mime/multipart"
	"net"
	netmail "net/mail"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/mail"
	"parkett/server/shoptest"
)

// postOffice is an SMTP server on loopback.
type postOffice struct {
	t       *testing.T
	address string
	// onRecipient and onData give the server's answers. They run on its goroutines.
	onRecipient, onData func(to string) error

	lock     sync.Mutex
	attempts []attempt
}

type attempt struct {
	to    string
	raw   []byte
	taken bool
}

func newPostOffice(t *testing.T) *postOffice {
	accept := func(string) error { return nil }
	return &postOffice{t: t, onRecipient: accept, onData: accept}
}

// open listens, and returns the option that makes a node send here.
func (p *postOffice) open(scheme string) shoptest.Option {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(p.t, err)
	p.address = listener.Addr().String()
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{office: p}, nil }))
	go func() { _ = server.Serve(listener) }()
	p.t.Cleanup(func() { _ = server.Close() })
	ours, err := mail.NewServer(scheme+"://"+p.address, "tickets@parkett.example")
	require.NoError(p.t, err)
	return shoptest.WithOptions(func(o *app.ShopOptions) { o.Inbox, o.MailServer = false, ours })
}

type session struct {
	office *postOffice
	to     string
}

func (*session) Reset()                               {}
func (*session) Logout() error                        { return nil }
func (*session) Mail(string, *smtp.MailOptions) error { return nil }

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.to = to
	return s.office.onRecipient(to)
}

func (s *session) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err == nil {
		err = s.office.onData(s.to)
	}
	s.office.lock.Lock()
	defer s.office.lock.Unlock()
	s.office.attempts = append(s.office.attempts, attempt{to: s.to, raw: raw, taken: err == nil})
	return err
}

// await returns all attempts at an address, once one of them has been taken.
func (p *postOffice) await(to string) (own []attempt) {
	shoptest.Eventually(p.t, "a mail to "+to+" is taken", func() bool {
		p.lock.Lock()
		defer p.lock.Unlock()
		own = slices.DeleteFunc(slices.Clone(p.attempts), func(a attempt) bool { return a.to != to })
		return slices.ContainsFunc(own, func(a attempt) bool { return a.taken })
	})
	return own
}

// read decodes a mail's parts, by file name or else by media type.
func (a attempt) read(t *testing.T) (netmail.Header, map[string]string) {
	message, err := netmail.ReadMessage(bytes.NewReader(a.raw))
	require.NoError(t, err)
	parts := map[string]string{}
	var walk func(contentType string, body io.Reader)
	walk = func(contentType string, body io.Reader) {
		_, parameters, err := mime.ParseMediaType(contentType)
		require.NoError(t, err)
		reader := multipart.NewReader(body, parameters["boundary"])
		for part, err := reader.NextPart(); err == nil; part, err = reader.NextPart() {
			name, _, _ := strings.Cut(part.Header.Get("Content-Type"), ";")
			if strings.HasPrefix(name, "multipart/") {
				walk(part.Header.Get("Content-Type"), part)
				continue
			}
			var source io.Reader = part
			if part.FileName() != "" {
				name, source = part.FileName(), base64.NewDecoder(base64.StdEncoding, part)
			}
			content, err := io.ReadAll(source)
			require.NoError(t, err)
			parts[name] = string(content)
		}
	}
	walk(message.Header.Get("Content-Type"), message.Body)
	return message.Header, parts
}
