// Package stripe owns the payment provider that takes real money, on Stripe Checkout's hosted page.
package stripe

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	sdk "github.com/stripe/stripe-go/v85"
	"golang.org/x/time/rate"

	"parkett/server/payments"
)

// Name is the provider's name.
const Name = "stripe"

// The keys of the metadata by which we know our own among an account's objects.
const (
	attemptKey = "parkett_attempt"
	refundKey  = "parkett_refund"
)

// CheckoutsPerSecond is how many payments can start in a second, since each takes one request to the same endpoint.
const CheckoutsPerSecond = perSecond

const (
	// Stripe allows 25 requests a second to each endpoint.
	perSecond, burst = 20, 5
	firstPause       = 100 * time.Millisecond
	tries            = 7
)

// Secret is a key. It prints as a mask, so that no log or error can carry it.
type Secret string

// Format implements fmt.Formatter.
func (Secret) Format(state fmt.State, _ rune) { _, _ = state.Write([]byte("[secret]")) }

// MarshalText implements encoding.TextMarshaler.
func (Secret) MarshalText() ([]byte, error) { return []byte("[secret]"), nil }

func (s Secret) reveal() string { return strings.TrimSpace(string(s)) }

// Account says how to reach a Stripe account.
type Account struct {
	Key Secret
	// WebhookSecrets are all accepted, so that one can be replaced without a gap.
	WebhookSecrets []Secret
	// URL replaces Stripe's own address, for tests.
	URL string
}

// Check refuses keys of the wrong kind, without quoting them.
func (a Account) Check() error {
	if key := a.Key.reveal(); !strings.HasPrefix(key, "sk_") && !strings.HasPrefix(key, "rk_") {
		return errors.New("the Stripe key must be a secret or restricted one, which starts with sk_ or rk_")
	}
	wrong := func(secret Secret) bool { return !strings.HasPrefix(secret.reveal(), "whsec_") }
	if len(a.WebhookSecrets) == 0 || slices.ContainsFunc(a.WebhookSecrets, wrong) {
		return errors.New("the Stripe webhook's signing secret is needed, and starts with whsec_")
	}
	return nil
}

// Provider is a Stripe account.
type Provider struct {
	client  *sdk.Client
	secrets []Secret
	paces   sync.Map // of *rate.Limiter, by endpoint
}

// New returns the provider for an account. It makes no request.
func New(account Account) (*Provider, error) {
	if err := account.Check(); err != nil {
		return nil, err
	}
	config := &sdk.BackendConfig{
		// The library's own log quotes Stripe's answers, which may quote the key.
		LeveledLogger:   &sdk.LeveledLogger{Level: sdk.LevelNull},
		EnableTelemetry: new(false), MaxNetworkRetries: new(int64(1)),
	}
	if account.URL != "" {
		config.URL = &account.URL
	}
	client := sdk.NewClient(account.Key.reveal(), sdk.WithBackends(sdk.NewBackendsWithConfig(config)))
	return &Provider{client: client, secrets: account.WebhookSecrets}, nil
}

// Name implements payments.Provider.
func (*Provider) Name() string { return Name }

// refusal is an error that Stripe answered with. Unlike the library's, it leaves
// out the buyer's details and anything said of the key.
type refusal struct {
	status int
	code   sdk.ErrorCode
	text   string
}

func (r refusal) Error() string { return r.text }

func refusalIn(err error) refusal {
	r, _ := errors.AsType[refusal](err)
	return r
}

func reword(endpoint string, answer *sdk.Error) refusal {
	message := answer.Msg
	if status := answer.HTTPStatusCode; status == http.StatusUnauthorized || status == http.StatusForbidden {
		message = "the key is wrong, or lacks a permission"
	}
	return refusal{status: answer.HTTPStatusCode, code: answer.Code, text: fmt.Sprintf(
		"Stripe answered %d to %s: %s (code %q, request %q)", answer.HTTPStatusCode, endpoint, message, answer.Code, answer.RequestID)}
}

func rejected(err error) error { return fmt.Errorf("%w: %w", payments.ErrRejected, err) }

// send keeps to the endpoint's pace, and repeats a request that met a rate limit
// or a twin under way, since the library repeats neither. It gives up at once if
// its turn would come after ctx has ended.
func send[T any](ctx context.Context, p *Provider, endpoint string, request func() (T, error)) (result T, err error) {
	pace, _ := p.paces.LoadOrStore(endpoint, rate.NewLimiter(perSecond, burst))
	for try, pause := 1, firstPause; ; try, pause = try+1, pause*2 {
		if err := pace.(*rate.Limiter).Wait(ctx); err != nil {
			return result, fmt.Errorf("waiting for a turn to %s at Stripe: %w", endpoint, err)
		}
		result, err = request()
		answer, answered := errors.AsType[*sdk.Error](err)
		if !answered {
			return result, err
		}
		err = reword(endpoint, answer)
		if status := answer.HTTPStatusCode; try == tries || status != http.StatusTooManyRequests && status != http.StatusConflict {
			return result, err
		}
		select {
		case <-time.After(pause/2 + rand.N(pause)):
		case <-ctx.Done():
			return result, err
		}
	}
}

// all reads a list to its end.
func all[T any](ctx context.Context, list *sdk.V1List[T]) (items []T, err error) {
	for item, err := range list.All(ctx) {
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}
