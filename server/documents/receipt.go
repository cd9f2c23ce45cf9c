package documents

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/documents/internal/sql"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// The two series of numbers.
const (
	seriesReceipt    = "receipt"
	seriesCreditNote = "credit_note"
)

// Receipt is a receipt or a credit note.
type Receipt struct {
	Number   string           `json:"number" doc:"R-1 and up for receipts, C-1 and up for credit notes, and T-1 and up in each rehearsal."`
	Kind     string           `json:"kind" enum:"receipt,creditNote"`
	IssuedAt time.Time        `json:"issuedAt"`
	Total    money.Amount     `json:"total" doc:"Negative on a credit note."`
	VAT      []pricing.Charge `json:"vat" doc:"The total split by VAT rate."`
	Corrects string           `json:"corrects,omitempty" doc:"The number of the receipt that a credit note points to."`

	content content
}

// The kinds of Receipt, which are also the ids of their titles.
const (
	kindReceipt    = "receipt"
	kindCreditNote = "creditNote"
)

// content is all that is printed. It is stored as JSON and never changes.
type content struct {
	Kind        string           `json:"kind"`
	Corrects    string           `json:"corrects,omitempty"`
	OrderNumber string           `json:"orderNumber"`
	Language    string           `json:"language"`
	Currency    string           `json:"currency"`
	Seller      seller           `json:"seller"`
	Buyer       []string         `json:"buyer"`
	Items       []item           `json:"items,omitempty"`
	VAT         []pricing.Charge `json:"vat"`
	// Paid splits the total, if vouchers or credit had a part in it.
	Paid      []item `json:"paid,omitempty"`
	Rehearsal bool   `json:"rehearsal,omitempty"`
	NoTickets bool   `json:"noTickets,omitempty"`
}

type seller struct {
	Venue     string   `json:"venue"`
	Name      string   `json:"name"`
	Address   []string `json:"address"`
	Number    string   `json:"number"`
	VATNumber string   `json:"vatNumber"`
	TimeZone  string   `json:"timeZone"`
	Demo      bool     `json:"demo,omitempty"`
}

// item is lines that are alike but for their seats.
type item struct {
	Title    string       `json:"title"`
	Detail   string       `json:"detail,omitempty"`
	Quantity int          `json:"quantity"`
	Total    money.Amount `json:"total"`
	VATRate  money.Rate   `json:"vatRate"`
}

func sellerOf(venue settings.Venue) seller {
	return seller{
		Venue: venue.Name, Name: cmp.Or(venue.SellerName, venue.Name), Address: venue.SellerAddress,
		Number: venue.SellerNumber, VATNumber: venue.SellerVATNumber, TimeZone: venue.TimeZone, Demo: venue.Demo,
	}
}

func addressLines(a *accounts.Address) []string {
	if a == nil {
		return nil
	}
	town := present(strings.TrimSpace(a.PostalCode+" "+a.City), a.County, a.State, a.Country)
	return present(a.Line1, a.Line2, a.Line3, strings.Join(town, ", "))
}

// issueReceipt takes the receipt counter, which is last in the lock order.
func (s *Service) issueReceipt(ctx context.Context, tx *db.Tx, order orders.Order) error {
	venue, err := s.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	lines, quote, err := orders.Lines(ctx, tx, order.ID)
	if err != nil {
		return err
	}
	w := newWords(order.Language, venue.Zone)
	c := content{
		Kind: kindReceipt, OrderNumber: db.FormatID(*order.Number), Language: order.Language, Currency: order.Currency,
		Seller: sellerOf(venue), Items: w.itemsAndDiscounts(order.PromoCode, lines, quote), VAT: quote.Totals().VAT, NoTickets: line.Admissions(lines) == 0,
		Buyer: slices.Concat([]string{order.Payer()}, addressLines(order.Details.BillingAddress), []string{order.Booker.Email}),
	}
	c.Paid = w.payments(order.Total, order.Deductions)
	series := seriesReceipt
	if order.RehearsalID != 0 {
		series, c.Rehearsal = RehearsalSeries(order.RehearsalID), true
	}
	return issue(ctx, tx, series, order.ID, uuid.NullUUID{}, c)
}

func (w words) items(lines []line.Line, quote pricing.Quote) (items []item) {
	positions := map[item]int{}
	for i, l := range lines {
		one := item{Title: l.Title.In(w.lang), Detail: l.Detail.In(w.lang), Total: quote.Items[i].Total, VATRate: quote.Items[i].VATRate}
		if a := l.Admission; a != nil {
			one.Detail = dotted(w.Date(a.StartsAt), w.Time(a.StartsAt), a.PriceType.In(w.lang), one.Detail)
		}
		if l.For != nil {
			one.Detail = dotted(one.Detail, l.For.Title.In(w.lang), w.Date(l.For.StartsAt))
		}
		at, seen := positions[one]
		if !seen {
			at, positions[one] = len(items), len(items)
			items = append(items, item{Title: one.Title, Detail: one.Detail, VATRate: one.VATRate})
		}
		items[at].Quantity++
		items[at].Total += one.Total
	}
	for _, fee := range quote.Fees {
		items = append(items, item{Title: w.say("fee_" + fee.Code), Quantity: fee.Quantity, Total: fee.Total, VATRate: fee.VATRate})
	}
	return items
}

func issue(ctx context.Context, tx *db.Tx, series string, orderID uuid.UUID, refundID uuid.NullUUID, c content) error {
	encoded, err := json.Marshal(c)
	if err != nil {
		return err
	}
	// It travels with the commit, so the counter is never held across a round trip.
	return sql.New(tx.Later()).IssueReceipt(ctx, sql.IssueReceiptParams{Series: series, OrderID: orderID, RefundID: refundID, Content: encoded})
}

// receiptsOf returns an order's receipt, if it has one, and then its credit notes as they were issued.
func receiptsOf(ctx context.Context, q db.Querier, orderID uuid.UUID) ([]Receipt, error) {
	return readReceipts(sql.New(q).Receipts(ctx, orderID))
}

func readReceipts(rows []sql.Receipt, err error) ([]Receipt, error) {
	if err != nil {
		return nil, err
	}
	receipts := make([]Receipt, len(rows))
	for i, row := range rows {
		var c content
		if err := json.Unmarshal(row.Content, &c); err != nil {
			return nil, fmt.Errorf("%s %d: %w", row.Series, row.Number, err)
		}
		receipts[i] = Receipt{
			Number: strings.ToUpper(row.Series[:1]) + "-" + db.FormatID(row.Number), Kind: c.Kind, IssuedAt: row.IssuedAt,
			VAT: c.VAT, Corrects: c.Corrects, content: c,
		}
		for _, charge := range c.VAT {
			receipts[i].Total += charge.Total
		}
	}
	return receipts, nil
}
