package shoptest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"parkett/server/payments"
	"parkett/server/platform/money"
)

// Provider is the network between the shop and its provider. The provider's own
// page is not behind it, so a buyer can pay while the shop cannot ask.
type Provider struct {
	// Unreachable makes every call from the shop fail.
	Unreachable atomic.Bool
	// Silent loses every callback.
	Silent atomic.Bool
	// Waiting counts the calls that have come to a stalled provider.
	Waiting atomic.Int64
	// Refunds counts the refund calls that got through.
	Refunds atomic.Int64
	// Callbacks counts those that the sandbox has sent.
	Callbacks atomic.Int64

	mu        sync.Mutex
	stall     chan struct{}
	callbacks []Callback
}

// Callback is a webhook as a provider sent it.
type Callback struct {
	// Provider is the sandbox if empty.
	Provider string
	Header   http.Header
	Body     []byte
}

// Send posts the callback to the node that b visits.
func (c Callback) Send(b *Buyer) Answer[struct{}] {
	for name := range c.Header {
		b = b.With(name, c.Header.Get(name))
	}
	return Send[struct{}](b, http.MethodPost, "webhooks/"+cmp.Or(c.Provider, "sandbox"), c.Body)
}

// CallbackFor returns the sandbox's callback about a payment attempt, even if it was lost. It is empty if none was sent.
func (p *Provider) CallbackFor(attemptID string) Callback {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, sent := range p.callbacks {
		if bytes.Contains(sent.Body, []byte(attemptID)) {
			return Callback{Header: sent.Header.Clone(), Body: slices.Clone(sent.Body)}
		}
	}
	return Callback{}
}

// Stall makes calls from the shop wait until resume is called.
func (p *Provider) Stall() (resume func()) {
	stall := make(chan struct{})
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stall = stall
	return sync.OnceFunc(func() { close(stall) })
}

func (p *Provider) reach(ctx context.Context) error {
	if p.Unreachable.Load() {
		return errors.New("the test has cut off the provider")
	}
	p.mu.Lock()
	stall := p.stall
	p.mu.Unlock()
	if stall == nil {
		return nil
	}
	p.Waiting.Add(1)
	select {
	case <-stall:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Provider) wrap(sandbox payments.Provider) payments.Provider {
	if sandbox == nil {
		return nil
	}
	return intercepted{Provider: sandbox, network: p}
}

type intercepted struct {
	payments.Provider
	network *Provider
}

func (i intercepted) Open(ctx context.Context, attempt payments.Attempt) (payments.Page, error) {
	if err := i.network.reach(ctx); err != nil {
		return payments.Page{}, err
	}
	return i.Provider.Open(ctx, attempt)
}

func (i intercepted) Status(ctx context.Context, reference string) (payments.Outcome, error) {
	if err := i.network.reach(ctx); err != nil {
		return payments.Outcome{}, err
	}
	return i.Provider.Status(ctx, reference)
}

func (i intercepted) Close(ctx context.Context, reference string) (payments.Outcome, error) {
	if err := i.network.reach(ctx); err != nil {
		return payments.Outcome{}, err
	}
	return i.Provider.Close(ctx, reference)
}

func (i intercepted) Collect(ctx context.Context, reference string) (payments.Outcome, error) {
	if err := i.network.reach(ctx); err != nil {
		return payments.Outcome{}, err
	}
	return i.Provider.Collect(ctx, reference)
}

func (i intercepted) Refund(ctx context.Context, id uuid.UUID, reference string, amount money.Amount) (payments.RefundReport, error) {
	if err := i.network.reach(ctx); err != nil {
		return payments.RefundReport{}, err
	}
	i.network.Refunds.Add(1)
	return i.Provider.Refund(ctx, id, reference, amount)
}

// ReadWebhook loses only what the sandbox itself sends: a callback that a test
// posts has come over HTTP, and so has a User-Agent.
func (i intercepted) ReadWebhook(header http.Header, body []byte) (payments.Notice, error) {
	if header.Get("User-Agent") == "" {
		i.network.Callbacks.Add(1)
		i.network.mu.Lock()
		i.network.callbacks = append(i.network.callbacks, Callback{Header: header, Body: body})
		i.network.mu.Unlock()
		if i.network.Silent.Load() {
			return payments.Notice{}, errors.New("the test has lost the callback")
		}
	}
	return i.Provider.ReadWebhook(header, body)
}
