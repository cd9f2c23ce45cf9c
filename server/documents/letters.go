package documents

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/documents/internal/sql"
	"parkett/server/ledger"
	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

const (
	topicConfirmed = "order"
	topicRefund    = "refund"

	// An order's link is no more secret in the outbox than in the order's own row.
	orderMailLifetime = 7 * 24 * time.Hour
)

// letter is a mail to an order's booker, in the order's language.
type letter struct {
	mail.Message
	words
	order orders.Order
}

func letterAbout(ctx context.Context, q db.Querier, orderID uuid.UUID) (letter, error) {
	order, err := orders.ByID(ctx, q, orderID)
	// These words are for amounts, never for dates.
	l := letter{words: newWords(order.Language, time.UTC), order: order}
	l.Message = mail.Message{
		To: order.Booker.Email, Language: order.Language, ValidFor: orderMailLifetime, OrderID: order.ID,
		Paragraphs: l.greeting(order.Payer()),
		Action:     &mail.Link{Label: l.say("showOrder"), URL: order.URL(order.Origin)},
	}
	return l, err
}

func (l letter) about(id string, amount money.Amount) string {
	return l.say(id, "Amount", l.Money(amount, l.order.Currency))
}

// Confirmed implements checkout.Paperwork. It renders nothing.
func (s *Service) Confirmed(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	l, err := letterAbout(ctx, tx, orderID)
	if err != nil {
		return err
	}
	if err := s.sendConfirmation(ctx, tx, l); err != nil {
		return err
	}
	return s.issueReceipt(ctx, tx, l.order)
}

func (s *Service) sendConfirmation(ctx context.Context, tx *db.Tx, l letter) error {
	l.Subject = l.say("confirmedSubject", "Number", db.FormatID(*l.order.Number))
	l.Paragraphs = append(l.Paragraphs, l.about("confirmed", l.order.Total))
	l.Topic, l.Ref = topicConfirmed, l.order.ID.String()
	return s.send(ctx, tx, l)
}

// Unfulfilled implements checkout.Paperwork.
func (s *Service) Unfulfilled(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	l, err := letterAbout(ctx, tx, orderID)
	if err != nil {
		return err
	}
	paid, _, err := ledger.Sums(ctx, tx, orderID)
	if err != nil {
		return err
	}
	l.Subject = l.say("lateSubject")
	l.Paragraphs = append(l.Paragraphs, l.say("late"), l.about("lateRefund", paid))
	return s.send(ctx, tx, l)
}

// Refunded issues a refund's credit note and mails it. A payment that bought
// nothing was never a sale: it has no receipt to correct, and its buyer has been told.
// Nor was a rehearsal.
func (s *Service) Refunded(ctx context.Context, tx *db.Tx, refund payments.Refund) error {
	if refund.Reason == payments.ReasonUnfulfilled {
		return nil
	}
	l, err := refundLetter(ctx, tx, refund, "refund")
	if err != nil || l.order.RehearsalID != 0 {
		return err
	}
	l.Topic, l.Ref = topicRefund, refund.ID.String()
	if err := s.send(ctx, tx, l); err != nil {
		return err
	}
	return issueCreditNote(ctx, tx, refund)
}

// RefundFailed tells the buyer. A credit note that the refund already has stands, since the money is still owed.
func (s *Service) RefundFailed(ctx context.Context, tx *db.Tx, refund payments.Refund) error {
	l, err := refundLetter(ctx, tx, refund, "failed")
	if err != nil {
		return err
	}
	return s.send(ctx, tx, l)
}

func refundLetter(ctx context.Context, q db.Querier, refund payments.Refund, text string) (letter, error) {
	l, err := letterAbout(ctx, q, refund.OrderID)
	l.Subject = l.about(text+"Subject", refund.Amount)
	l.Paragraphs = append(l.Paragraphs, l.about(text, refund.Amount))
	return l, err
}

func (s *Service) composeRefund(ctx context.Context, m *mail.Message) error {
	refundID, err := uuid.Parse(m.Ref)
	if err != nil {
		return err
	}
	notes, err := readReceipts(sql.New(s.Pool).CreditNotes(ctx, refundID))
	for _, note := range notes {
		m.Files = append(m.Files, note.file())
	}
	return err
}

func (s *Service) composeConfirmed(ctx context.Context, m *mail.Message) error {
	orderID, err := uuid.Parse(m.Ref)
	if err != nil {
		return err
	}
	order, err := orders.ByID(ctx, s.Pool, orderID)
	if err != nil {
		return err
	}
	h, err := s.holdingOf(ctx, order, m.Language)
	if err != nil {
		return err
	}
	if len(h.tickets) > 0 {
		h.describeTickets(m)
	}
	lines, _, err := orders.Lines(ctx, s.Pool, orderID)
	if err != nil {
		return err
	}
	m.Cards = append(m.Cards, h.otherCards(lines)...)
	if err := h.describeExtras(ctx, s.Pool, m); err != nil {
		return err
	}
	if h.venue.Demo {
		m.Notes = append(m.Notes, h.say("demo"))
	}
	receipts, err := receiptsOf(ctx, s.Pool, orderID)
	if len(receipts) > 0 {
		m.Files = append(m.Files, receipts[0].file())
	}
	return err
}

// deliveryOf is how an order's tickets reach the buyer, and whether the buyer makes their own copy.
func deliveryOf(order orders.Order) (method settings.Delivery, selfServed bool) {
	method = cmp.Or(order.Details.Delivery, settings.ETicket)
	return method, method != settings.Collect && method != settings.Post
}

func (h holding) describeTickets(m *mail.Message) {
	method, selfServed := deliveryOf(*h.order)
	m.Paragraphs = append(m.Paragraphs, h.say("delivery_"+string(method),
		"Count", len(h.tickets), "Address", strings.Join(addressLines(h.order.Details.DeliveryAddress), ", ")))
	if selfServed {
		m.Links = []mail.Link{*m.Action}
		m.Action = &mail.Link{Label: h.say("showTickets", "Count", len(h.tickets)), URL: h.order.Origin + "/tickets?order=" + h.order.Token}
		m.Files = append(m.Files, h.ticketsFile(h.venue.TicketLayout))
	}
	for _, group := range h.byPerformance() {
		card := mail.Card{Title: group[0].Title, Lines: []string{dotted(h.moment(group[0].Place.StartsAt), group[0].Place.Hall)}}
		for _, t := range group {
			card.Lines = append(card.Lines, dotted(h.place(t.Place), t.Place.PriceType))
		}
		m.Cards = append(m.Cards, card)
	}
	m.Notes = append(m.Notes, h.say("keepPrivate"), h.say("noWithdrawal"))
	m.Files = append(m.Files, h.calendarFile())
}
