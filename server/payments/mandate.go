package payments

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/google/uuid"

	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// ByDirectDebit may take days, so it is never among the Ways: it pays only under a mandate.
const ByDirectDebit = "direct_debit"

// MandateState is how far a mandate has come.
type MandateState string

// The states. A provider reports any but MandateEnded.
const (
	MandateOpen   MandateState = "open"
	MandateActive MandateState = "active"
	MandateFailed MandateState = "failed"
	MandateEnded  MandateState = "ended"
)

// Mandate is a customer's leave to charge a bank account or a card while they are away.
type Mandate struct {
	ID int64
	// Customer is not valid once the account is erased.
	Customer uuid.NullUUID
	// Method is ByDirectDebit or ByCard.
	Method string
	State  MandateState
	// URL is the provider's page, while the mandate is open.
	URL   string
	Last4 string

	provider, reference, token string
}

// MandateRequest is what a provider's page needs to ask for a mandate.
type MandateRequest struct {
	Method, Currency, Email, Language string
	// ReturnURL is where a customer goes after answering, and BackURL without.
	ReturnURL, BackURL string
	ExpiresAt          time.Time
}

// MandateOutcome is what a provider says of such a page.
type MandateOutcome struct {
	State MandateState
	// Token names what the provider keeps until ForgetCard. An active mandate has one.
	Token string
	Last4 string
}

// Mandator is the part of a Provider that charges a customer who is away.
type Mandator interface {
	// MandateMethods lists the methods that it has mandates for in a currency.
	MandateMethods(currency string) []string
	// OpenMandate returns a new page that asks for one.
	OpenMandate(ctx context.Context, request MandateRequest) (Page, error)
	// MandateStatus asks how the page stands. With leave it first closes the page, unless it has been answered.
	MandateStatus(ctx context.Context, reference string, leave bool) (MandateOutcome, error)
	// Collect takes the money of an unattended attempt, for which Open has taken none.
	// However often it is called for a reference, the customer is charged at most once.
	Collect(ctx context.Context, reference string) (Outcome, error)
}

// MandateMethods lists the methods that a mandate can have. Without a provider there are none.
func (g *Gateway) MandateMethods(currency string) []string {
	if g.provider == nil {
		return []string{}
	}
	return g.provider.MandateMethods(currency)
}

// AskForMandate opens a page at the provider, and then stores the mandate in one transaction with what stored does.
// The request's addresses get the mandate's secret at their end.
func (g *Gateway) AskForMandate(ctx context.Context, customer uuid.UUID, request MandateRequest, stored func(*db.Tx, Mandate) error) (m Mandate, err error) {
	provider, err := g.Current()
	if err != nil {
		return m, err
	}
	secret := rand.Text()
	request.ReturnURL, request.BackURL, request.ExpiresAt = request.ReturnURL+secret, request.BackURL+secret, time.Now().Add(pageLife)
	var page Page
	err = g.call(ctx, provider.Name(), func(ctx context.Context, provider Provider) (err error) {
		page, err = provider.OpenMandate(ctx, request)
		return err
	})
	if err != nil {
		return m, err
	}
	err = g.pool.InTx(ctx, func(tx *db.Tx) (err error) {
		m, err = mandateFrom(sql.New(tx).AddMandate(ctx, sql.AddMandateParams{
			Secret: secret, CustomerID: uuid.NullUUID{UUID: customer, Valid: true}, Provider: provider.Name(),
			Method: request.Method, Reference: page.Reference, Url: page.URL,
		}))
		if err != nil {
			return err
		}
		return stored(tx, m)
	})
	return m, err
}

// MandateByID returns a mandate, or the refusal.
func MandateByID(ctx context.Context, q db.Querier, id int64) (Mandate, error) {
	return mandateFrom(sql.New(q).Mandate(ctx, id))
}

// MandateBySecret returns the mandate that a return address names, or the refusal.
func MandateBySecret(ctx context.Context, q db.Querier, secret string) (Mandate, error) {
	return mandateFrom(sql.New(q).MandateBySecret(ctx, secret))
}

// OpenMandates returns some of those that are due to be asked about.
func OpenMandates(ctx context.Context, q db.Querier) ([]Mandate, error) {
	rows, err := sql.New(q).OpenMandates(ctx)
	open := make([]Mandate, len(rows))
	for i, row := range rows {
		open[i] = mandateIn(row)
	}
	return open, err
}

// AskAboutMandate asks the provider how an open mandate stands. It stays open if any node has asked lately,
// unless the customer has left its page. Questions grow rarer with its age.
func (g *Gateway) AskAboutMandate(ctx context.Context, m Mandate, leave bool) (outcome MandateOutcome, err error) {
	outcome.State = MandateOpen
	if leased, err := sql.New(g.pool).LeaseMandate(ctx, m.ID); err != nil || leased == 0 && !leave {
		return outcome, err
	}
	err = g.call(ctx, m.provider, func(ctx context.Context, provider Provider) (err error) {
		outcome, err = provider.MandateStatus(ctx, m.reference, leave)
		return err
	})
	return outcome, err
}

// ConcludeMandate stores how an open mandate has ended, and reports whether this call made it active.
func (g *Gateway) ConcludeMandate(ctx context.Context, tx *db.Tx, id int64, outcome MandateOutcome) (activated bool, err error) {
	m, err := mandateFrom(sql.New(tx).LockMandate(ctx, id))
	if err != nil || m.State != MandateOpen || outcome.State == MandateOpen {
		return false, err
	}
	if outcome.State != MandateActive || !m.Customer.Valid {
		m.token = outcome.Token
		return false, g.dropMandate(ctx, tx, m, MandateFailed)
	}
	_, err = sql.New(tx).SetMandate(ctx, sql.SetMandateParams{ID: id, State: string(MandateActive), Token: outcome.Token, Last4: outcome.Last4})
	return err == nil, err
}

// EndMandate ends an active mandate, here and after tx commits at the provider. Any other stays as it is.
func (g *Gateway) EndMandate(ctx context.Context, tx *db.Tx, id int64) error {
	m, err := mandateFrom(sql.New(tx).LockMandate(ctx, id))
	if err != nil || m.State != MandateActive {
		return err
	}
	return g.dropMandate(ctx, tx, m, MandateEnded)
}

func (g *Gateway) dropMandate(ctx context.Context, tx *db.Tx, m Mandate, state MandateState) error {
	if _, err := sql.New(tx).SetMandate(ctx, sql.SetMandateParams{ID: m.ID, State: string(state)}); err != nil || m.token == "" {
		return err
	}
	return g.queue.Insert(ctx, tx, forgetJob{Provider: m.provider, Token: m.token})
}

// EraseMandates ends a customer's mandates. One whose page is still open can no longer become active.
func (g *Gateway) EraseMandates(ctx context.Context, tx *db.Tx, customer uuid.UUID) error {
	ids, err := sql.New(tx).DisownMandates(ctx, customer)
	for _, id := range ids {
		if err := g.EndMandate(ctx, tx, id); err != nil {
			return err
		}
	}
	return err
}

func mandateFrom(row sql.Mandate, err error) (Mandate, error) {
	if db.NoRows(err) {
		return Mandate{}, fault.New(fault.NotFound, "plan_not_found", "There is no such payment plan.")
	}
	return mandateIn(row), err
}

func mandateIn(row sql.Mandate) Mandate {
	return Mandate{
		ID: row.ID, Customer: row.CustomerID, Method: row.Method, State: MandateState(row.State), URL: row.Url, Last4: row.Last4,
		provider: row.Provider, reference: row.Reference, token: row.Token,
	}
}
