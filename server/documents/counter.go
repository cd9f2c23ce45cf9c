package documents

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/db"
)

// Resend mails a confirmed order's confirmation again, with its tickets as they are when it is sent.
func (s *Service) Resend(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	l, err := letterAbout(ctx, tx, orderID)
	if err != nil {
		return err
	}
	return s.sendConfirmation(ctx, tx, l)
}

const reservedSubject = "reservedSubject"

// Reserved implements checkout.Paperwork.
func (s *Service) Reserved(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	return s.askToPay(ctx, tx, orderID, reservedSubject)
}

// Reminder implements checkout.Paperwork.
func (s *Service) Reminder(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	return s.askToPay(ctx, tx, orderID, "reminderSubject")
}

func (s *Service) askToPay(ctx context.Context, tx *db.Tx, orderID uuid.UUID, subject string) error {
	l, err := s.reservationLetter(ctx, tx, orderID, subject)
	if err != nil {
		return err
	}
	until := *l.order.HoldUntil
	l.Paragraphs = append(l.Paragraphs,
		l.say("reserved", "Amount", l.Money(l.order.Total, l.order.Currency), "Day", l.Day(until), "Time", l.Time(until)))
	l.Action = &mail.Link{Label: l.say("payReserved"), URL: l.order.PaymentLink()}
	l.Notes = []string{l.say("keepPrivate")}
	return s.send(ctx, tx, l)
}

// Released implements checkout.Paperwork.
func (s *Service) Released(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	l, err := s.reservationLetter(ctx, tx, orderID, "releasedSubject")
	if err != nil {
		return err
	}
	l.Paragraphs, l.Action = append(l.Paragraphs, l.say("released")), nil
	return s.send(ctx, tx, l)
}

// reservationLetter lists the seats from the order's lines, since it has no tickets.
func (s *Service) reservationLetter(ctx context.Context, tx *db.Tx, orderID uuid.UUID, subject string) (letter, error) {
	venue, err := s.Settings.Within(ctx, tx)
	if err != nil {
		return letter{}, err
	}
	l, err := letterAbout(ctx, tx, orderID)
	if err != nil {
		return l, err
	}
	l.words = newWords(l.order.Language, venue.Zone)
	l.Subject = l.say(subject, "Number", db.FormatID(*l.order.Number))
	lines, _, err := orders.Lines(ctx, tx, orderID)
	l.Cards = l.cardsOf(lines)
	if subject == reservedSubject && len(lines) > 0 && lines[0].Bundle != nil && lines[0].Bundle.Renewal {
		series := lines[0].Detail.In(l.lang)
		l.Subject, l.Paragraphs = l.say("renewalSubject", "Series", series), append(l.Paragraphs, l.say("renewal", "Series", series))
	}
	return l, err
}
