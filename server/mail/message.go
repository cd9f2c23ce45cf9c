// Package mail owns what the shop sends by email: how it is laid out, queued and
// handed to an SMTP server, and the demo's inbox, which sends nothing.
package mail

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Message is one mail. All its strings are plain text.
type Message struct {
	To         string   `json:"to"`
	Language   string   `json:"language"`
	Subject    string   `json:"subject"`
	Paragraphs []string `json:"paragraphs,omitempty"`
	// Action is the one button.
	Action *Link `json:"action,omitempty"`
	// Cards, Links and Notes follow the button in that order, the notes in small print.
	Links []Link   `json:"links,omitempty"`
	Cards []Card   `json:"cards,omitempty"`
	Notes []string `json:"notes,omitempty"`
	// ValidFor is how long the mail is worth sending, after which it is deleted.
	// Zero means an hour for a message with an Action, whose link may be a secret, and otherwise a week.
	ValidFor time.Duration `json:"-"`

	// Topic, if set, names the Composer that writes the rest from Ref when the mail
	// is sent or opened. Such mail has a lane of its own, so that a backlog of it delays no login link.
	Topic string `json:"topic,omitempty"`
	Ref   string `json:"ref,omitempty"`
	// OrderID, if set, keeps a mail that cannot be delivered for staff to see and send again.
	OrderID uuid.UUID `json:"orderId,omitzero"`
	// Batch is set on mail to many at once. It has a lane of its own, so that it delays no other.
	Batch uuid.UUID `json:"batch,omitzero"`
	// Files can be added only by a Composer.
	Files []File `json:"-"`
}

// Link is a labelled address.
type Link struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// Card is a titled group of short lines.
type Card struct {
	Title string   `json:"title"`
	Lines []string `json:"lines"`
}

// File is an attachment, rendered only when it is needed.
type File struct {
	Name, ContentType string
	Render            func(context.Context) ([]byte, error)
}

// Composer completes a message. It runs outside any transaction, and perhaps more than once.
type Composer func(context.Context, *Message) error

func (m Message) lifetime() time.Duration {
	switch {
	case m.ValidFor > 0:
		return m.ValidFor
	case m.Action != nil:
		return time.Hour
	}
	return 7 * 24 * time.Hour
}
