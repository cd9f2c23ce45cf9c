// Package sandbox owns the payment provider that moves no money, for the demo,
// tests and rushes. It keeps its own books and calls back like a real one.
package sandbox

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/google/uuid"

	"parkett/server/payments"
	"parkett/server/payments/sandbox/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/jobs"
	"parkett/server/platform/money"
)

// Name is the provider's name.
const Name = "sandbox"

const pagePath = "/sandbox/"

// Provider is the sandbox.
type Provider struct {
	// RehearsalsOnly keeps its page from any other payment, such as one left from when it was the shop's provider.
	RehearsalsOnly bool

	pool    *db.Pool
	queue   *jobs.Queue
	key     []byte
	webhook Webhook
}

// New returns a sandbox that signs its callbacks with key and hands them to webhook.
func New(pool *db.Pool, queue *jobs.Queue, key []byte, webhook Webhook) *Provider {
	p := &Provider{pool: pool, queue: queue, key: key, webhook: webhook}
	jobs.Handle(queue, p.callBack)
	return p
}

// Name implements payments.Provider.
func (*Provider) Name() string { return Name }

// Open implements payments.Provider.
func (p *Provider) Open(ctx context.Context, a payments.Attempt) (payments.Page, error) {
	return open(ctx, p.pool, a)
}

// Prepay opens an attempt's page and pays it, inside tx. It is for sales that a demo starts with.
func Prepay(ctx context.Context, tx *db.Tx, a payments.Attempt) (payments.Outcome, error) {
	page, err := open(ctx, tx, a)
	if err == nil {
		err = payments.SetPage(ctx, tx, a.ID, page)
	}
	if err != nil {
		return payments.Outcome{}, err
	}
	return outcome(sql.New(tx).End(ctx, sql.EndParams{Reference: page.Reference, State: string(payments.Paid)}))
}

func open(ctx context.Context, q db.Querier, a payments.Attempt) (payments.Page, error) {
	reference, err := sql.New(q).Open(ctx, sql.OpenParams{
		Reference: rand.Text(), AttemptID: a.ID, Amount: a.Charge, Currency: a.ChargeCurrency, ReturnUrl: a.ReturnURL,
		Method: a.Methods[0], SaveCard: a.SaveCard, CardToken: a.CardToken, Rehearsal: a.Provider == payments.Rehearsal,
	})
	return payments.Page{Reference: reference, URL: pagePath + reference}, err
}

// Status implements payments.Provider.
func (p *Provider) Status(ctx context.Context, reference string) (payments.Outcome, error) {
	return outcome(sql.New(p.pool.Together()).Payment(ctx, reference))
}

// Close implements payments.Provider.
func (p *Provider) Close(ctx context.Context, reference string) (payments.Outcome, error) {
	return outcome(sql.New(p.pool).End(ctx, sql.EndParams{Reference: reference, State: string(payments.Expired)}))
}

func outcome(payment sql.SandboxPayment, err error) (payments.Outcome, error) {
	if state := payments.State(payment.State); state != payments.Paid {
		return payments.Outcome{State: state}, err
	}
	return payments.Outcome{
		State: payments.Paid, Payment: payment.Reference, Charge: payment.Amount, Currency: payment.Currency,
		Method: payment.Method, Card: keptBy(payment),
	}, err
}

// Refund implements payments.Provider. Like a real provider, it refuses to pay back more than it took.
func (p *Provider) Refund(ctx context.Context, id uuid.UUID, reference string, amount money.Amount) (payments.RefundReport, error) {
	return report(id, amount), p.pool.InTx(ctx, func(tx *db.Tx) error {
		paid, err := outcome(sql.New(tx).Lock(ctx, reference))
		if err != nil {
			return err
		}
		if err := sql.New(tx).AddRefund(ctx, id, reference, amount); err != nil {
			return err
		}
		refunded, err := sql.New(tx).Refunded(ctx, reference)
		if err == nil && money.Amount(refunded) > paid.Charge {
			err = fmt.Errorf("%w: refunds of %d would exceed the %d paid", payments.ErrRejected, refunded, paid.Charge)
		}
		return err
	})
}

func report(id uuid.UUID, amount money.Amount) payments.RefundReport {
	return payments.RefundReport{ID: id, Reference: id.String(), Charge: amount, State: payments.RefundSucceeded}
}

// Refunds implements payments.Provider.
func (p *Provider) Refunds(ctx context.Context, reference string) ([]payments.RefundReport, error) {
	rows, err := sql.New(p.pool).Refunds(ctx, reference)
	var reports []payments.RefundReport
	for _, row := range rows {
		reports = append(reports, report(row.ID, row.Amount))
	}
	return reports, err
}

// Disputes implements payments.Provider. No bank stands behind the sandbox, so it has none.
func (*Provider) Disputes(context.Context, string) ([]payments.DisputeReport, error) { return nil, nil }

// AttemptOf implements payments.Provider.
func (p *Provider) AttemptOf(ctx context.Context, reference string) (uuid.UUID, error) {
	payment, err := sql.New(p.pool).Payment(ctx, reference)
	if db.NoRows(err) {
		return uuid.Nil, nil
	}
	return payment.AttemptID, err
}
