package boxoffice

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/forms"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// Sale is an order to make at the counter. Its id is also that of the hold on its seats, if it has one.
type Sale struct {
	Once
	Tickets       []Pick       `json:"tickets" doc:"At most 500."`
	CustomerID    string       `json:"customerId,omitempty" doc:"Absent for a walk-up."`
	Name          string       `json:"name,omitempty" doc:"A walk-up's. Needed with an email address, an invoice, a reservation or collection."`
	Email         string       `json:"email,omitempty" doc:"A walk-up's."`
	Language      string       `json:"language,omitempty" enum:"sv,en,en-US,de,es,ht" doc:"Of the mail and the receipt. The venue's first if absent."`
	Collect       bool         `json:"collect,omitempty" doc:"The tickets wait at the box office."`
	AccessNote    string       `json:"accessNote,omitempty" doc:"For the door."`
	ExpectedTotal money.Amount `json:"expectedTotal" doc:"The total that the seller was shown. No other is charged."`
	Payment       Payment      `json:"payment"`
	HoldUntil     *time.Time   `json:"holdUntil,omitempty" doc:"For a reservation."`
}

func (s *Service) sell(ctx context.Context, sale Sale) (Order, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Order{}, err
	}
	// The objection waits: a repeat gets its order even if a price has changed since.
	counter, objection := s.prepare(ctx, venue, sale)
	var orderID uuid.UUID
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		switch earlier, err := sale.earlier(ctx, tx); {
		case err != nil:
			return err
		case earlier != nil:
			orderID = earlier.OrderID
			return sale.checkRepeats(ctx, tx, *earlier)
		case objection != nil:
			return objection
		}
		orderID, err = s.place(ctx, tx, sale, counter)
		return err
	})
	if err != nil {
		return Order{}, err
	}
	return s.changed(ctx, orderID)
}

// checkRepeats keeps another sale from being taken for done because it has an old id.
func (sale Sale) checkRepeats(ctx context.Context, tx *db.Tx, earlier orders.Event) error {
	lines, quote, err := orders.Lines(ctx, tx, earlier.OrderID)
	same := slices.EqualFunc(lines, sale.Tickets, func(l line.Line, pick Pick) bool {
		return l.Admission.Seat.Index == pick.Seat && db.FormatID(l.Admission.Seat.PerformanceID) == pick.PerformanceID
	})
	if err == nil && (!same || earlier.Kind != sale.kind() || quote.Totals().Total != sale.ExpectedTotal) {
		return idReused()
	}
	return err
}

func (sale Sale) kind() orders.EventKind {
	if sale.Payment.Method == reserve {
		return orders.EventReserved
	}
	return orders.EventSold
}

// prepare does all that needs no lock.
func (s *Service) prepare(ctx context.Context, venue settings.Venue, sale Sale) (counter checkout.CounterSale, err error) {
	if len(sale.Tickets) == 0 {
		return counter, fault.InvalidField("tickets", "no_tickets", "Choose at least one seat.")
	}
	counter.Draft = orders.Draft{
		SellerID: sellerOf(ctx), Origin: httpx.Origin(ctx), Currency: venue.Currency, Language: cmp.Or(sale.Language, venue.Locales[0].Code),
	}
	counter.Lines, counter.Quote, err = s.draft(ctx, venue, Choice{Tickets: sale.Tickets, Complimentary: sale.Payment.Method == complimentary})
	if err != nil {
		return counter, err
	}
	total := counter.Quote.Totals().Total
	switch {
	case total != sale.ExpectedTotal:
		err = totalChanged(total, sale.ExpectedTotal)
	case sale.Payment.Method != reserve:
		counter.Tenders, err = sale.Payment.tenders(total)
	case total == 0:
		err = fault.InvalidField("method", "nothing_to_pay", "Tickets that cost nothing need no reservation.")
	case sale.HoldUntil == nil:
		err = fault.InvalidField("holdUntil", "field_required", "A reservation needs a time.")
	}
	if err != nil {
		return counter, err
	}
	if counter.Details, err = sale.details(venue); err != nil {
		return counter, err
	}
	return counter, s.address(ctx, sale, &counter.Draft)
}

func (sale Sale) details(venue settings.Venue) (details basket.Details, err error) {
	if details.Delivery = settings.ETicket; sale.Collect {
		details.Delivery = settings.Collect
	}
	note, err := forms.CleanText("accessNote", sale.AccessNote, venue.NoteCharacters)
	if note != "" {
		details.Notes = map[string]string{"access": note}
	}
	return details, err
}

// address says whom the order is for. A walk-up's joins the account that has proven its email address, as a guest's does.
func (s *Service) address(ctx context.Context, sale Sale, draft *orders.Draft) (err error) {
	if sale.CustomerID != "" {
		card, err := accounts.CardOf(ctx, s.Pool, idOf(sale.CustomerID))
		draft.CustomerID, draft.Booker = uuid.NullUUID{UUID: card.ID, Valid: true}, card.Booker()
		for _, saved := range card.Addresses {
			if saved.Primary || saved.Billing {
				draft.Details.BillingAddress = &saved.Address
			}
		}
		return err
	}
	if draft.Booker, err = accounts.OptionalBooker(sale.Name, sale.Email); err != nil {
		return err
	}
	if method := sale.Payment.Method; draft.Booker.Name == "" && (method == reserve || method == checkout.Invoice || sale.Collect) {
		return fault.InvalidField("name", "name_required", "An order that is to be found again needs a name.")
	}
	draft.BookerID, err = accounts.ByProvenEmail(ctx, s.Pool, draft.Booker.Email)
	return err
}

func (s *Service) place(ctx context.Context, tx *db.Tx, sale Sale, counter checkout.CounterSale) (uuid.UUID, error) {
	if err := lockForSale(ctx, tx, counter.Lines, counter.CustomerID); err != nil {
		return uuid.Nil, err
	}
	b, err := basket.Lock(ctx, tx, basket.CounterID(sale.ID))
	if err != nil {
		return uuid.Nil, err
	}
	counter.From = b.ID
	if counter.Had, err = s.Baskets.Surrender(ctx, tx, b); err != nil {
		return uuid.Nil, err
	}
	event := orders.Event{ID: sale.ID, Kind: sale.kind(), SellerID: counter.SellerID, Count: len(counter.Lines)}
	var order orders.Order
	if event.Kind == orders.EventReserved {
		event.Until = sale.HoldUntil
		order, err = s.Checkout.ReserveAtCounter(ctx, tx, counter, *sale.HoldUntil)
	} else {
		order, err = s.Checkout.SellAtCounter(ctx, tx, counter)
	}
	if err != nil {
		return uuid.Nil, err
	}
	event.OrderID = order.ID
	return order.ID, orders.Note(ctx, tx, event)
}
