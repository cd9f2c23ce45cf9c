package accounts

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

//go:embed texts
var textFiles embed.FS

var texts = i18n.MustLoad(textFiles)

// What a mailed link is for.
const (
	purposeLogin   = "login"
	purposeReset   = "reset"
	purposeConfirm = "confirm"
	purposeInvite  = "invite"
)

// slowLinkLife is for links that work only together with a login.
const slowLinkLife = 48 * time.Hour

// letter is a mail about an account.
type letter struct {
	to string
	// text names the subject and body, and the action and note of one with a path.
	text string
	// path is where its button leads, and next where that page goes on to.
	path, next string
	// other is the person or address that it tells of.
	other string
	// life is how long its link works, if it has one that expires.
	life time.Duration
}

func (s *Service) send(ctx context.Context, tx *db.Tx, venue settings.Venue, l letter) error {
	lang := i18n.From(ctx)
	data := map[string]any{
		"Venue": venue.Name, "Other": l.other, "Minutes": (venue.LinkSeconds + 59) / 60, "Hours": int(slowLinkLife.Hours()),
	}
	say := func(part string) string { return texts.Get(lang, l.text+"."+part, data) }
	message := mail.Message{
		To: l.to, Language: lang, Subject: say("subject"),
		Paragraphs: []string{say("body")}, Notes: []string{say("note")}, ValidFor: l.life,
	}
	if l.path != "" {
		message.Action = &mail.Link{Label: say("action"), URL: httpx.Origin(ctx) + l.path}
	}
	return s.Outbox.Send(ctx, tx, message)
}

// sendLink mails a secret of which only the hash is kept.
func (s *Service) sendLink(ctx context.Context, tx *db.Tx, venue settings.Venue, purpose string, customerID uuid.UUID, l letter) error {
	token := rand.Text()
	l.life = time.Duration(venue.LinkSeconds) * time.Second
	if purpose == purposeConfirm || purpose == purposeInvite {
		l.life = slowLinkLife
	}
	if l.path = "/authentication?token=" + token; purpose == purposeReset {
		l.path = "/reset-password?token=" + token
	}
	err := sql.New(tx).AddLink(ctx, sql.AddLinkParams{
		TokenHash: hashToken(token), Purpose: purpose, CustomerID: customerID, SentTo: l.to, Next: l.next, Seconds: int(l.life.Seconds()),
	})
	if err != nil {
		return err
	}
	return s.send(ctx, tx, venue, l)
}

func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(strings.ToUpper(strings.TrimSpace(token))))
	return sum[:]
}

// mayMail refuses where a link would be built on the caller's Host header, and past the limit for an address.
func (s *Service) mayMail(ctx context.Context, to string) error {
	if !s.CanMailLinks {
		return fault.New(fault.Unavailable, "links_unavailable", "The shop mails no links until it is started with --public-url.")
	}
	return s.Limiter.Take(ctx, mailsPerAddress, to)
}

// mayMailFor is mayMail for a mail that the caller sends to an address of their choice.
func (s *Service) mayMailFor(ctx context.Context, to string) error {
	if err := s.Limiter.Take(ctx, mailsPerSender, CustomerFrom(ctx).ID.String()); err != nil {
		return err
	}
	return s.mayMail(ctx, to)
}

// localPath returns next if it is a path on this site, and otherwise nothing.
func localPath(next string) string {
	const longest = 500
	// Browsers read a backslash as a slash, and skip tabs and line breaks.
	odd := func(r rune) bool { return r == '\\' || unicode.IsControl(r) }
	if _, err := url.Parse(next); err != nil || len(next) > longest ||
		!strings.HasPrefix(next, "/") || strings.Contains(next, "//") || strings.ContainsFunc(next, odd) {
		return ""
	}
	return next
}
