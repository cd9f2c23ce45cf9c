package documents

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/documents/internal/sql"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// Return is lines that were taken back from an order.
type Return struct {
	ID, OrderID uuid.UUID
	Lines       []line.Line
	// Quote is what the lines and their fees gave back.
	Quote pricing.Quote
	// Credited is how much of that an earlier credit note covers.
	Credited money.Amount
	Payouts  []Payout
	Moved    bool
	// Notice is the cancellation that caused it, if any.
	Notice *Notice
}

// Payout is money that went back in one way, which is the end of a text's id.
type Payout struct {
	Way    string
	Amount money.Amount
}

// Returned issues a return's credit note and mails it. It is the last step of the transaction.
func (s *Service) Returned(ctx context.Context, tx *db.Tx, venue settings.Venue, r Return) error {
	l, err := datedLetter(ctx, tx, venue, r.OrderID)
	if err != nil {
		return err
	}
	number, count := db.FormatID(*l.order.Number), line.Admissions(r.Lines)
	var aboutTickets string
	switch {
	case r.Notice != nil:
		l.tell(*r.Notice)
		aboutTickets = "void"
	case r.Moved:
		l.Subject, aboutTickets = l.say("movedSubject", "Number", number), "moved"
	case count == 0:
		l.Subject = l.say("goodsReturnedSubject", "Number", number)
	default:
		l.Subject, aboutTickets = l.say("returnedSubject", "Number", number), "returned"
	}
	if count > 0 {
		l.Paragraphs = append(l.Paragraphs, l.say(aboutTickets, "Count", count))
	}
	if count < len(r.Lines) && !r.Moved {
		l.Paragraphs = append(l.Paragraphs, l.say("goodsReturned"))
	}
	if vouchers := countPrepaid(r.Lines); vouchers > 0 && !r.Moved {
		l.Paragraphs = append(l.Paragraphs, l.say("ticketVouchersBack", "Count", vouchers))
	}
	for _, payout := range r.Payouts {
		l.Paragraphs = append(l.Paragraphs, l.say("back_"+payout.Way,
			"Amount", l.Money(payout.Amount, l.order.Currency), "Date", l.Date(lastDayOfCredit(venue))))
	}
	l.Cards = l.cardsOf(r.Lines)
	l.Topic, l.Ref = topicRefund, r.ID.String()
	if err := s.send(ctx, tx, l); err != nil {
		return err
	}
	return creditReturn(ctx, tx, venue, l.words, r)
}

func countPrepaid(lines []line.Line) (count int) {
	for _, l := range lines {
		if l.Prepaid != nil {
			count++
		}
	}
	return count
}

// lastDayOfCredit is for credit given today. A month that lacks today's number ends it on its last.
func lastDayOfCredit(venue settings.Venue) time.Time {
	today := time.Now().In(venue.Zone)
	last := today.AddDate(0, venue.CreditMonths, 0)
	if last.Day() != today.Day() {
		return last.AddDate(0, 0, -last.Day())
	}
	return last
}

// creditReturn lists what came back, less what earlier credit notes have covered. It does nothing for an order without a receipt.
func creditReturn(ctx context.Context, tx *db.Tx, venue settings.Venue, w words, r Return) error {
	if err := sql.New(tx).LockCounter(ctx, seriesCreditNote); err != nil {
		return err
	}
	receipts, err := receiptsOf(ctx, tx, r.OrderID)
	if err != nil || len(receipts) == 0 {
		return err
	}
	note := receipts[0].content
	note.Kind, note.Corrects, note.Seller, note.Items, note.VAT = kindCreditNote, receipts[0].Number, sellerOf(venue), w.items(r.Lines, r.Quote), nil
	for i := range note.Items {
		note.Items[i].Total *= -1
	}
	left, rates := uncredited(receipts), r.Quote.Totals().VAT
	weights := make([]money.Amount, len(rates))
	for i, rate := range rates {
		weights[i] = rate.Total
	}
	for i, covered := range money.Spread(r.Credited, weights) {
		rate := rates[i]
		atRate := slices.DeleteFunc(slices.Clone(left), func(c pricing.Charge) bool { return c.VATRate != rate.VATRate })
		rest := rate.Total
		for _, charge := range credit(atRate, rate.Total-covered) {
			note.VAT, rest = append(note.VAT, charge), rest+charge.Total
		}
		if rest > 0 {
			note.Items = append(note.Items, item{Title: w.say("creditedEarlier"), Quantity: 1, Total: rest, VATRate: rate.VATRate})
		}
	}
	if len(note.VAT) == 0 {
		return nil
	}
	return issue(ctx, tx, seriesCreditNote, r.OrderID, uuid.NullUUID{UUID: r.ID, Valid: true}, note)
}
