package documents

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

const topicPostponed = "postponed"

// NoticeKind is why a performance's ticket holders are written to.
type NoticeKind string

// The kinds.
const (
	Message      NoticeKind = "message"
	Postponement NoticeKind = "postponement"
	Cancellation NoticeKind = "cancellation"
)

// Notice is what a performance's ticket holders are told.
type Notice struct {
	ID    uuid.UUID
	Kind  NoticeKind
	Title i18n.Text
	// WasAt is when the performance was to start before the notice, and StartsAt after it.
	WasAt, StartsAt time.Time
	// Subject and Body are staff's own words. Only a Message uses Subject.
	Subject, Body i18n.Text
}

// datedLetter is a letter whose words know the venue's zone.
func datedLetter(ctx context.Context, q db.Querier, venue settings.Venue, orderID uuid.UUID) (letter, error) {
	l, err := letterAbout(ctx, q, orderID)
	l.words = newWords(l.lang, venue.Zone)
	return l, err
}

var lineBreaks = regexp.MustCompile(`\s*\n\s*`)

func (l *letter) tell(n Notice) {
	when := func(t time.Time) string { return l.say("moment", "Day", l.Day(t), "Time", l.Time(t)) }
	facts := []any{"Title", n.Title.In(l.lang), "When", when(n.WasAt), "New", when(n.StartsAt)}
	l.Batch = n.ID
	if n.Kind == Message {
		l.Subject = n.Subject.In(l.lang)
		l.Notes = append(l.Notes, l.say("notice_message", facts...))
	} else {
		l.Subject = l.say("notice_"+string(n.Kind)+"Subject", facts...)
		l.Paragraphs = append(l.Paragraphs, l.say("notice_"+string(n.Kind), facts...))
	}
	l.Paragraphs = append(l.Paragraphs, present(lineBreaks.Split(strings.TrimSpace(n.Body.In(l.lang)), -1)...)...)
}

// Notify mails a notice to an order's booker. An order that a cancellation has refunded is told by Returned instead.
func (s *Service) Notify(ctx context.Context, tx *db.Tx, venue settings.Venue, orderID uuid.UUID, n Notice) error {
	l, err := datedLetter(ctx, tx, venue, orderID)
	if err != nil {
		return err
	}
	l.tell(n)
	switch paid := l.order.Status == orders.Confirmed; {
	case n.Kind == Postponement && paid:
		l.Paragraphs = append(l.Paragraphs, l.say("kept"))
		l.Topic = topicPostponed
	case n.Kind == Cancellation && paid:
		l.Paragraphs = append(l.Paragraphs, l.say("refundLater"))
	case n.Kind == Cancellation:
		l.Paragraphs = append(l.Paragraphs, l.say("reservationEnded"))
	}
	return s.send(ctx, tx, l)
}

// Sample is a notice's mail to a holder called name, without what is their own: tickets and amounts.
func Sample(venue settings.Venue, n Notice, lang, name string) mail.Message {
	l := letter{words: newWords(lang, venue.Zone)}
	l.Paragraphs = l.greeting(name)
	l.tell(n)
	switch n.Kind {
	case Postponement:
		l.Paragraphs = append(l.Paragraphs, l.say("kept"))
	case Cancellation:
		l.Paragraphs = append(l.Paragraphs, l.say("void", "Count", 2))
	}
	return l.Message
}

// composePostponed adds the tickets and the calendar file, which have the new date.
func (s *Service) composePostponed(ctx context.Context, m *mail.Message) error {
	order, err := orders.ByID(ctx, s.Pool, m.OrderID)
	if err != nil {
		return err
	}
	h, err := s.holdingOf(ctx, order, m.Language)
	if err != nil || len(h.tickets) == 0 {
		return err
	}
	if _, selfServed := deliveryOf(order); selfServed {
		m.Files = append(m.Files, h.ticketsFile(h.venue.TicketLayout))
		m.Notes = append(m.Notes, h.say("keepPrivate"))
	}
	m.Files = append(m.Files, h.calendarFile())
	return nil
}
