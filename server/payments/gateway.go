package payments

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"parkett/server/payments/internal/sql"
	"parkett/server/platform/capacity"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/jobs"
)

const (
	providerTimeout = 8 * time.Second
	// pollsPerSecond is what all the return pages on one node may ask of the provider.
	pollsPerSecond = 5
)

// Unreachable is the code of every failure to get an answer from a provider.
const Unreachable = "payment_unavailable"

// Rehearsal stands for the provider in a rehearsal's attempts. On every node it
// leads to the sandbox, whose own name does so only where it is the shop's provider.
const Rehearsal = "rehearsal"

// Gateway makes the calls to the provider, and keeps note of whether it answers.
type Gateway struct {
	// OnRefund, if set, is the last step of the transaction that books a refund.
	// It is not called again for a refund that replaces one it was called for.
	OnRefund func(context.Context, *db.Tx, Refund) error
	// OnRefundFailed, if set, is the last step of the transaction that finds a refund failed, booked or not.
	OnRefundFailed func(context.Context, *db.Tx, Refund) error

	// A rehearsal has its own allowance, so that it uses up none of real buyers'.
	polls, rehearsalPolls *rate.Limiter
	pool                  *db.Pool
	queue                 *jobs.Queue
	provider, sandbox     Provider
}

// NewGateway returns a gateway to provider, and for rehearsals to sandbox. With a nil provider no real payment can start.
func NewGateway(pool *db.Pool, queue *jobs.Queue, provider, sandbox Provider) *Gateway {
	g := &Gateway{
		pool: pool, queue: queue, provider: provider, sandbox: sandbox,
		polls: rate.NewLimiter(pollsPerSecond, pollsPerSecond), rehearsalPolls: rate.NewLimiter(pollsPerSecond, pollsPerSecond),
	}
	jobs.Handle(queue, g.sendRefund)
	jobs.Handle(queue, g.forgetCard)
	return g
}

// Current returns the provider that new attempts at real orders go to, or the refusal.
func (g *Gateway) Current() (Provider, error) {
	if g.provider == nil {
		return nil, unavailable(errors.New("no payment provider is set"))
	}
	return g.provider, nil
}

// ProviderFor returns the provider's name for a payer's new attempt, or the refusal.
func (g *Gateway) ProviderFor(payer Payer) (string, error) {
	if payer.Rehearsal {
		return Rehearsal, nil
	}
	provider, err := g.Current()
	if err != nil {
		return "", err
	}
	return provider.Name(), nil
}

// Sender returns the provider that signs callbacks under a name, or nil. A callback
// only says where to look, so the sandbox's settles nothing but what Named lets it.
func (g *Gateway) Sender(name string) Provider {
	for _, provider := range []Provider{g.provider, g.sandbox} {
		if provider != nil && provider.Name() == name {
			return provider
		}
	}
	return nil
}

// Named returns the provider of the attempts that have a name, or the refusal.
func (g *Gateway) Named(name string) (Provider, error) {
	if name == Rehearsal {
		return g.sandbox, nil
	}
	if g.provider == nil || g.provider.Name() != name {
		return nil, unavailable(fmt.Errorf("the payment provider %.40q is not set up on this node", name))
	}
	return g.provider, nil
}

func unavailable(cause error) error {
	return fault.New(fault.Unavailable, Unreachable, "The payment provider cannot be reached. Try again in a few minutes.").Because(cause)
}

// call runs one request to a provider, within the time-out.
func (g *Gateway) call(ctx context.Context, providerName string, request func(context.Context, Provider) error) error {
	provider, err := g.Named(providerName)
	if err != nil {
		return err
	}
	defer capacity.StepAside(ctx)()
	ctx, cancel := context.WithTimeout(ctx, providerTimeout)
	defer cancel()
	if err := request(ctx, provider); err != nil {
		return unavailable(err)
	}
	return nil
}

// Open returns an attempt's page. Its address is given out only once it is
// stored, so an attempt without a page can be closed without asking the provider.
func (g *Gateway) Open(ctx context.Context, a Attempt) (Page, error) {
	page := a.Page
	if page.Reference != "" {
		return page, nil
	}
	err := g.call(ctx, a.Provider, func(ctx context.Context, provider Provider) (err error) {
		page, err = provider.Open(ctx, a)
		return err
	})
	if errors.Is(err, ErrRejected) {
		return Page{}, errors.Join(err, sql.New(g.pool).NoteRejected(ctx, a.ID))
	}
	if err != nil {
		return Page{}, err
	}
	return page, SetPage(ctx, g.pool, a.ID, page)
}

// LeasePolls returns the order's unsettled attempts that a return page may ask the
// provider about now. The wait doubles from two seconds to a minute, and all pages
// share one allowance, so that browsers that poll do not poll the provider.
func (g *Gateway) LeasePolls(ctx context.Context, orderID uuid.UUID, rehearsal bool) ([]uuid.UUID, error) {
	polls := g.polls
	if rehearsal {
		polls = g.rehearsalPolls
	}
	if polls.Tokens() < 1 {
		return nil, nil
	}
	leased, err := sql.New(g.pool).LeaseOfOrder(ctx, orderID)
	if len(leased) > 0 && !polls.Allow() {
		return nil, nil
	}
	return leased, err
}

// Status asks the provider how an attempt stands.
func (g *Gateway) Status(ctx context.Context, a Attempt) (outcome Outcome, err error) {
	if a.Page.Reference == "" {
		return Outcome{State: Open}, nil
	}
	err = g.call(ctx, a.Provider, func(ctx context.Context, provider Provider) (err error) {
		outcome, err = provider.Status(ctx, a.Page.Reference)
		return err
	})
	if err == nil && a.unreachable {
		err = sql.New(g.pool).NoteReachable(ctx, a.ID)
	}
	return outcome, err
}

// Close makes an attempt unpayable and says how it ended.
func (g *Gateway) Close(ctx context.Context, a Attempt) (outcome Outcome, err error) {
	if a.Page.Reference == "" {
		return Outcome{State: Expired}, nil
	}
	err = g.call(ctx, a.Provider, func(ctx context.Context, provider Provider) (err error) {
		if outcome, err = provider.Close(ctx, a.Page.Reference); err == nil && outcome.State == Open {
			err = errors.New("the payment is still open")
		}
		return err
	})
	return outcome, err
}

// CloseOrAbandon is Close, but once the provider has failed it for giveUp, the
// outcome is Abandoned. It is only for a caller that keeps trying: two failures
// far apart would look like one long outage.
func (g *Gateway) CloseOrAbandon(ctx context.Context, a Attempt, giveUp time.Duration) (Outcome, error) {
	outcome, failure := g.Close(ctx, a)
	if failure == nil {
		return outcome, nil
	}
	seconds, err := sql.New(g.pool).NoteUnreachable(ctx, a.ID)
	if db.NoRows(err) {
		err = noSuchPayment()
	}
	if err != nil {
		return Outcome{}, err
	}
	if a.State == Open && time.Duration(seconds)*time.Second >= giveUp {
		return Outcome{State: Abandoned}, nil
	}
	return Outcome{}, failure
}
