package payments

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/ledger"
	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// Unknown is the code of the refusal to find an attempt.
const Unknown = "payment_not_found"

// Stripe wants a page to live for 30 minutes at least. The rest is the time to
// open it in, and room for clocks that differ.
const (
	pageLife   = 35 * time.Minute
	openWithin = 3 * time.Minute
)

// Terms are what a buyer's choice comes to.
type Terms struct {
	// Methods are those that the page offers.
	Methods []string
	// Charge is the amount in the currency that the buyer pays in.
	Charge         money.Amount
	ChargeCurrency string
	// CardToken names the saved card that the page offers, if any.
	CardToken string
	// SaveCard is the customer's consent to keep the card.
	SaveCard bool
	// Customer is set only with CardToken or SaveCard.
	Customer uuid.NullUUID
}

// Attempt is one try at paying an order. It is recorded, with all that the
// provider is told, before the provider hears of it.
type Attempt struct {
	ID       uuid.UUID
	OrderID  uuid.UUID
	Provider string
	// Amount is the order's total, in the order's Currency.
	Amount   money.Amount
	Currency string
	Terms
	// Title is what the page says is being bought.
	Title string
	// Email is dropped once the page is open.
	Email string
	// ReturnURL is where a buyer goes after paying, and BackURL without.
	ReturnURL string
	BackURL   string
	Language  string
	// ExpiresAt is when the provider closes the page by itself, if we have not.
	ExpiresAt time.Time
	// Page is zero until the provider has opened one.
	Page  Page
	State State
	// LeftPage says that the buyer has followed BackURL.
	LeftPage bool
	// Unattended is collected under a mandate. It has no basket, and nobody sees its page.
	Unattended bool

	unreachable, rejected bool
	payment, method       string
	received              share
	// seller is the member of staff who moves money of this payment by hand, if any.
	seller int64
}

// Serves reports whether an open attempt can still be paid, and on these terms.
func (a Attempt) Serves(amount money.Amount, terms Terms) bool {
	left := time.Until(a.ExpiresAt)
	if left <= 0 || a.Page.Reference == "" && (a.rejected || left < pageLife-openWithin) {
		return false
	}
	return a.Amount == amount && slices.Equal(a.Methods, terms.Methods) && a.Charge == terms.Charge &&
		a.CardToken == terms.CardToken && a.SaveCard == terms.SaveCard && a.Customer == terms.Customer
}

// Record stores a new, open attempt.
func Record(ctx context.Context, tx *db.Tx, a Attempt) (Attempt, error) {
	id, err := uuid.NewV7()
	if err != nil {
		return Attempt{}, err
	}
	return fromRow(sql.New(tx).Record(ctx, sql.RecordParams{
		ID: id, OrderID: a.OrderID, Provider: a.Provider, Amount: a.Amount, Currency: a.Currency,
		Charge: a.Charge, ChargeCurrency: a.ChargeCurrency, Methods: a.Methods,
		CustomerID: a.Customer, CardToken: a.CardToken, SaveCard: a.SaveCard, Unattended: a.Unattended,
		Title: a.Title, Email: a.Email, ReturnUrl: a.ReturnURL, BackUrl: a.BackURL, Language: a.Language,
	}))
}

// SetPage stores an attempt's page, or refuses if the attempt has ended or got another meanwhile.
func SetPage(ctx context.Context, q db.Querier, id uuid.UUID, page Page) error {
	stored, err := sql.New(q).SetPage(ctx, page.Reference, page.URL, id)
	if err == nil && stored == 0 {
		err = fault.New(fault.Conflict, "basket_changed", "The basket changed while the payment was starting.")
	}
	return err
}

// ByID returns an attempt, or the refusal.
func ByID(ctx context.Context, q db.Querier, id uuid.UUID) (Attempt, error) {
	return fromRow(sql.New(q).ByID(ctx, id))
}

// Lock returns an attempt and keeps others from changing it, its refunds or its
// disputes. It comes after the order in the lock order.
func Lock(ctx context.Context, tx *db.Tx, id uuid.UUID) (Attempt, error) {
	return fromRow(sql.New(tx).Lock(ctx, id))
}

// End gives a locked attempt a state other than Paid.
func End(ctx context.Context, tx *db.Tx, id uuid.UUID, state State) error {
	return sql.New(tx).End(ctx, string(state), id)
}

// Receive books the payment of a locked attempt, and saves its card if that was
// asked for. It reports whether the payment is exactly the one that was wanted.
func (g *Gateway) Receive(ctx context.Context, tx *db.Tx, a Attempt, paid Outcome) (exact bool, err error) {
	exact = paid.Charge == a.Charge && paid.Currency == a.ChargeCurrency
	received := share{amount: max(1, scale(a.Amount, paid.Charge, a.Charge)), charge: paid.Charge}
	a, err = fromRow(sql.New(tx).Receive(ctx, sql.ReceiveParams{
		ID: a.ID, Payment: paid.Payment, Method: paid.Method,
		Paid: received.amount, PaidCharge: received.charge, ChargeCurrency: paid.Currency,
	}))
	if err != nil {
		return false, err
	}
	if err := a.book(ctx, tx, ledger.Payment, a.ID, a.method, received); err != nil || paid.Card == nil {
		return exact, err
	}
	return exact, g.saveCard(ctx, tx, a, *paid.Card)
}

func (a Attempt) book(ctx context.Context, tx *db.Tx, kind ledger.Kind, source uuid.UUID, method string, moved share) error {
	return ledger.Record(ctx, tx, ledger.Entry{
		OrderID: a.OrderID, Kind: kind, SourceID: source, Method: method,
		Amount: moved.amount, Currency: a.Currency, Charge: moved.charge, ChargeCurrency: a.ChargeCurrency,
		Rehearsal: a.Provider == Rehearsal, SellerID: a.seller,
	})
}

// LeavePage notes that the buyer has come back without paying, and returns the
// open attempts of the order for which that is news.
func LeavePage(ctx context.Context, q db.Querier, orderID uuid.UUID) ([]uuid.UUID, error) {
	return sql.New(q).LeavePage(ctx, orderID)
}

// LeaseOverdue picks at most batch attempts to close, among the overdue and the
// abandoned. Other nodes leave them alone for a while, and then try again.
func LeaseOverdue(ctx context.Context, q db.Querier, overdue []uuid.UUID, batch int) ([]uuid.UUID, error) {
	return sql.New(q).LeaseOverdue(ctx, overdue, batch)
}

func noSuchPayment() error { return fault.New(fault.NotFound, Unknown, "There is no such payment.") }

func fromRow(row sql.PaymentAttempt, err error) (Attempt, error) {
	if db.NoRows(err) {
		return Attempt{}, noSuchPayment()
	}
	return Attempt{
		ID: row.ID, OrderID: row.OrderID, Provider: row.Provider, Amount: row.Amount, Currency: row.Currency,
		Terms: Terms{
			Methods: row.Methods, Charge: row.Charge, ChargeCurrency: row.ChargeCurrency,
			CardToken: row.CardToken, SaveCard: row.SaveCard, Customer: row.CustomerID,
		},
		Title: row.Title, Email: row.Email, ReturnURL: row.ReturnUrl, BackURL: row.BackUrl, Language: row.Language, Unattended: row.Unattended,
		ExpiresAt: row.CreatedAt.Add(pageLife), Page: Page{Reference: row.Reference, URL: row.Url},
		State: State(row.State), LeftPage: row.LeftPage, unreachable: row.UnreachableSince != nil, rejected: row.Rejected,
		payment: row.Payment, method: row.Method, received: share{amount: row.Paid, charge: row.PaidCharge},
	}, err
}
