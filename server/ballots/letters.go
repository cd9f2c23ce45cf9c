package ballots

import (
	"embed"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

//go:embed texts
var textFiles embed.FS

var texts = i18n.MustLoad(textFiles)

// letter is a mail to one entrant.
type letter struct {
	venue    settings.Venue
	ballot   ballot
	to       accounts.Booker
	language string
	// origin is empty for a mail without a link to the account.
	origin string
	// when is the time that its texts name.
	when time.Time
}

// message has the subject topic + "Subject", and a paragraph for each text.
func (l letter) message(topic string, paragraphs ...string) mail.Message {
	formats := i18n.NewFormats(l.language, l.venue.Zone)
	data := map[string]any{"Name": l.to.Name, "Title": l.ballot.title.In(l.language), "Day": formats.Day(l.when), "Time": formats.Time(l.when)}
	say := func(id string) string { return texts.Get(l.language, id, data) }
	message := mail.Message{
		To: l.to.Email, Language: l.language, ValidFor: 7 * 24 * time.Hour, Subject: say(topic + "Subject"), Paragraphs: []string{say("greeting")},
	}
	for _, id := range paragraphs {
		message.Paragraphs = append(message.Paragraphs, say(id))
	}
	if l.origin != "" {
		message.Action = &mail.Link{Label: say("account"), URL: l.origin + "/account/ballots"}
	}
	return message
}

// toAll is message for a mail that every entrant gets at once, and that must not delay other mail.
func (l letter) toAll(topic string, paragraphs ...string) mail.Message {
	message := l.message(topic, paragraphs...)
	message.Batch = uuid.NewSHA1(uuid.Nil, []byte("ballot "+db.FormatID(l.ballot.ID)))
	return message
}
