package boxoffice

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/internal/sql"
	"parkett/server/checkout"
	"parkett/server/ledger"
	"parkett/server/orders"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
)

// Order is an order as the box office sees it.
type Order struct {
	ID uuid.UUID `json:"id"`
	orders.View
	CustomerID  string       `json:"customerId,omitempty" doc:"Who made the order, or for a guest's, whose it has become."`
	Credit      money.Amount `json:"credit" doc:"The account credit that can pay for a reserved order."`
	Seller      string       `json:"seller" doc:"Empty for an order from the shop."`
	PaymentLink string       `json:"paymentLink,omitempty" doc:"For a reserved order."`
	CollectedAt *time.Time   `json:"collectedAt,omitempty"`
	Tickets     []Ticket     `json:"tickets" doc:"One for each line that has had one."`
	Entries     []Entry      `json:"entries"`
	Invoice     *Invoice     `json:"invoice,omitempty"`
	History     []Happening  `json:"history" doc:"Oldest first."`
}

// Ticket is how the ticket of one line stands.
type Ticket struct {
	Line       int        `json:"line" doc:"Index into the lines."`
	Number     string     `json:"number" doc:"Empty if the line has no valid ticket."`
	Void       []string   `json:"void" doc:"Its earlier numbers."`
	AdmittedAt *time.Time `json:"admittedAt,omitempty"`
	Door       string     `json:"door,omitempty"`
}

// Entry is money that has moved, or a refund that has yet to.
type Entry struct {
	At        time.Time    `json:"at"`
	Kind      string       `json:"kind" enum:"payment,refund,refund_reversal,chargeback,chargeback_reversal,refund_pending,refund_failed"`
	Method    string       `json:"method"`
	Amount    money.Amount `json:"amount" doc:"Negative when it leaves the venue."`
	Seller    string       `json:"seller"`
	Reference string       `json:"reference"`
	Change    money.Amount `json:"change" doc:"Given back on cash."`
}

// Invoice is the part of an order that is paid by invoice.
type Invoice struct {
	Amount money.Amount `json:"amount" doc:"Less what has been returned."`
	Paid   bool         `json:"paid"`
}

// Happening is a line in an order's history.
type Happening struct {
	At          time.Time  `json:"at"`
	Kind        string     `json:"kind" enum:"placed,paidOnline,sold,reserved,extended,paid,cancelled,expired,resent,readdressed,reissued,collected,uncollected,shipped,unshipped,invoicePaid,invoiceUnpaid,returned,moved,replaced,locked,unlocked,admitted,admissionUndone"`
	By          string     `json:"by"`
	Count       int        `json:"count" doc:"The tickets concerned."`
	Until       *time.Time `json:"until,omitempty"`
	Door        string     `json:"door,omitempty"`
	OtherID     string     `json:"otherId,omitempty" doc:"The other order of a move, or the one that replaced this."`
	OtherNumber string     `json:"otherNumber,omitempty"`
}

func (s *Service) order(ctx context.Context, id uuid.UUID) (Order, error) {
	stored, err := orders.ByID(ctx, s.Pool, id)
	if err != nil {
		return Order{}, err
	}
	o := Order{ID: id, CollectedAt: stored.CollectedAt}
	if o.View, err = orders.Show(ctx, s.Pool, stored); err != nil {
		return o, err
	}
	for _, customer := range []uuid.NullUUID{stored.BookerID, stored.CustomerID} {
		if customer.Valid {
			o.CustomerID = customer.UUID.String()
		}
	}
	if stored.Status == orders.Reserved {
		o.PaymentLink = stored.PaymentLink()
		if o.Credit, err = ledger.CreditBalance(ctx, s.Pool, stored.CustomerID.UUID); err != nil {
			return o, err
		}
	}
	q := sql.New(s.Pool)
	if o.Seller, err = q.MemberName(ctx, stored.SellerID); err != nil {
		return o, err
	}
	for _, add := range []func(context.Context, *sql.Queries) error{o.addEvents, o.addTickets, o.addEntries} {
		if err := add(ctx, q); err != nil {
			return o, err
		}
	}
	slices.SortStableFunc(o.History, func(a, b Happening) int { return a.At.Compare(b.At) })
	return o, nil
}

// changed returns an order after a change, and names it in the audit log.
func (s *Service) changed(ctx context.Context, id uuid.UUID) (Order, error) {
	o, err := s.order(ctx, id)
	if o.Number != "" {
		httpx.Describe(ctx, "order "+o.Number)
	}
	return o, err
}

func (o *Order) addEvents(ctx context.Context, q *sql.Queries) error {
	o.History = []Happening{}
	if !o.BoxOffice {
		placed := Happening{At: o.CreatedAt, Kind: "placed"}
		for _, l := range o.Lines {
			if l.Place != nil {
				placed.Count++
			}
		}
		o.History = append(o.History, placed)
	}
	rows, err := q.Events(ctx, o.ID)
	for _, row := range rows {
		happening := Happening{At: row.At, Kind: row.Kind, By: row.Seller, Count: row.Tickets, Until: row.Until, OtherNumber: row.OtherNumber}
		if row.OtherID.Valid {
			happening.OtherID = row.OtherID.UUID.String()
		}
		o.History = append(o.History, happening)
	}
	return err
}

func (o *Order) addTickets(ctx context.Context, q *sql.Queries) error {
	rows, err := q.Tickets(ctx, o.ID)
	if err != nil {
		return err
	}
	o.Tickets = []Ticket{}
	at := map[int]int{}
	for _, row := range rows {
		if _, seen := at[row.Position]; !seen {
			at[row.Position], o.Tickets = len(o.Tickets), append(o.Tickets, Ticket{Line: row.Position, Void: []string{}})
		}
		if ticket := &o.Tickets[at[row.Position]]; row.RevokedAt == nil {
			ticket.Number = row.Number
		} else {
			ticket.Void = append(ticket.Void, row.Number)
		}
	}
	admissions, err := q.Admissions(ctx, o.ID)
	for _, a := range admissions {
		o.History = append(o.History, Happening{At: a.AdmittedAt, Kind: "admitted", By: a.Member, Count: 1, Door: a.Door})
		if a.UndoneAt != nil {
			o.History = append(o.History, Happening{At: *a.UndoneAt, Kind: "admissionUndone", Count: 1, Door: a.Door})
		} else if i, ok := at[a.Position]; ok {
			o.Tickets[i].AdmittedAt, o.Tickets[i].Door = &a.AdmittedAt, a.Door
		}
	}
	return err
}

func (o *Order) addEntries(ctx context.Context, q *sql.Queries) error {
	rows, err := q.Entries(ctx, o.ID)
	if err != nil {
		return err
	}
	o.Entries = []Entry{}
	for _, row := range rows {
		entry := Entry{
			At: row.CreatedAt, Kind: row.Kind, Method: row.Method, Amount: row.Amount,
			Seller: row.Seller, Reference: row.Reference, Change: money.Amount(row.Change),
		}
		switch kind := ledger.Kind(row.Kind); {
		case kind == ledger.Refund || kind == ledger.Chargeback:
			entry.Amount = -entry.Amount
		case kind == ledger.Payment && row.Method == checkout.Invoice:
			returned, err := q.InvoiceReturned(ctx, o.ID)
			if err != nil {
				return err
			}
			o.Invoice = &Invoice{Amount: row.Amount - money.Amount(returned), Paid: !row.Unpaid}
		case kind == ledger.Payment && row.Seller == "":
			o.History = append(o.History, Happening{At: row.CreatedAt, Kind: "paidOnline"})
		}
		o.Entries = append(o.Entries, entry)
	}
	refunds, err := q.OpenRefunds(ctx, o.ID)
	for _, r := range refunds {
		entry := Entry{At: r.CreatedAt, Kind: "refund_pending", Method: r.Method, Amount: -r.Amount}
		if r.State == "failed" {
			entry.Kind = "refund_failed"
		}
		o.Entries = append(o.Entries, entry)
	}
	return err
}
