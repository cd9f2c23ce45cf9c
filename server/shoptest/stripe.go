package shoptest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"

	"parkett/server/payments/stripe"
)

// The keys that a fake Stripe knows.
const (
	StripeKey    = "sk_test_invented"
	StripeSecret = "whsec_invented"
)

// object is one of Stripe's, as JSON.
type object = map[string]any

type reply struct {
	status int
	body   []byte
}

type replay struct {
	form string
	reply
}

// Stripe is a fake of the part of Stripe that the shop uses, on a loopback port.
// It is written from Stripe's documentation, and shares no code with its library.
// It sends no callback by itself: what would cause one returns it.
type Stripe struct {
	URL string

	t        testing.TB
	mu       sync.Mutex
	objects  map[string]object
	ids      []string // in the order of their making
	forms    map[string]url.Values
	replays  map[string]replay
	calls    map[string]int
	troubles map[string][]int
	refundAs string
	events   int
}

// NewStripe starts an account with nothing in it.
func NewStripe(t testing.TB) *Stripe {
	s := &Stripe{
		t: t, objects: map[string]object{}, forms: map[string]url.Values{}, replays: map[string]replay{},
		calls: map[string]int{}, troubles: map[string][]int{}, refundAs: "succeeded",
	}
	mux := http.NewServeMux()
	for pattern, handle := range map[string]func(*http.Request) reply{
		CreateSession: s.createSession, ReadSession: s.readSession, ExpireSession: s.expireSession, CreateRefund: s.createRefund,
		"GET /v1/refunds": s.list("refund"), "GET /v1/disputes": s.list("dispute"),
		"GET /v1/payment_intents/{id}": s.read, "DELETE /v1/customers/{id}": s.deleteCustomer,
		CreatePayment: s.createPayment, ConfirmPayment: s.confirmPayment, "POST /v1/payment_intents/{id}/cancel": s.cancelPayment,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			answer := s.serve(r, handle)
			if answer.status == LostAnswer {
				panic(http.ErrAbortHandler)
			}
			w.WriteHeader(answer.status)
			_, _ = w.Write(answer.body)
		})
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// The endpoints that tests count or disturb.
const (
	CreateSession  = "POST /v1/checkout/sessions"
	ReadSession    = "GET /v1/checkout/sessions/{id}"
	ExpireSession  = "POST /v1/checkout/sessions/{id}/expire"
	CreateRefund   = "POST /v1/refunds"
	CreatePayment  = "POST /v1/payment_intents"
	ConfirmPayment = "POST /v1/payment_intents/{id}/confirm"
)

// LostAnswer is a trouble in which the request is carried out, and then the connection breaks.
const LostAnswer = -1

// Account returns the keys and address of the fake.
func (s *Stripe) Account() stripe.Account {
	return stripe.Account{Key: StripeKey, WebhookSecrets: []stripe.Secret{StripeSecret}, URL: s.URL}
}

// Option makes a node pay through the fake.
func (s *Stripe) Option(setup *nodeSetup) {
	setup.PaymentProvider, setup.Stripe = stripe.Name, s.Account()
}

// Trouble gives the next requests to an endpoint these statuses, or LostAnswer.
func (s *Stripe) Trouble(endpoint string, statuses ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.troubles[endpoint] = statuses
}

// Calls counts the requests to an endpoint.
func (s *Stripe) Calls(endpoint string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[endpoint]
}

// ForgetKeys drops the idempotency keys, as Stripe may after a day.
func (s *Stripe) ForgetKeys() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.replays)
}

func (s *Stripe) serve(r *http.Request, handle func(*http.Request) reply) reply {
	if err := r.ParseForm(); err != nil {
		return stripeError(http.StatusBadRequest, "", "%v", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls[r.Pattern]++
	if given := r.Header.Get("Authorization"); given != "Bearer "+StripeKey {
		return stripeError(http.StatusUnauthorized, "", "Invalid API Key provided: %s", given)
	}
	trouble := 0
	if queued := s.troubles[r.Pattern]; len(queued) > 0 {
		trouble, s.troubles[r.Pattern] = queued[0], queued[1:]
	}
	key := r.Header.Get("Idempotency-Key")
	first, repeated := s.replays[key]
	switch {
	case trouble > 0 && trouble != http.StatusInternalServerError:
		return stripeError(trouble, "", "The test has made trouble.")
	case repeated && first.form != r.Form.Encode():
		s.t.Errorf("the key %s came again with other parameters", key)
		return stripeError(http.StatusBadRequest, "", "Keys can only be used with the same parameters.")
	case repeated:
	case trouble == http.StatusInternalServerError:
		first.reply = stripeError(trouble, "", "Something went wrong.")
	default:
		first.reply = handle(r)
	}
	if r.Method == http.MethodPost && key != "" && first.status != http.StatusBadRequest {
		s.replays[key] = replay{r.Form.Encode(), first.reply}
	}
	if trouble == LostAnswer {
		return reply{status: LostAnswer}
	}
	return first.reply
}

func stripeReply(status int, value object) reply {
	body, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return reply{status, body}
}

func stripeError(status int, code, format string, args ...any) reply {
	return stripeReply(status, object{"error": object{"type": "invalid_request_error", "code": code, "message": fmt.Sprintf(format, args...)}})
}

func stripeMissing(id string) reply {
	return stripeError(http.StatusNotFound, "resource_missing", "No such object: %s", id)
}

func (s *Stripe) add(prefix, kind string, fields object) object {
	id := fmt.Sprintf("%s_%d", prefix, len(s.ids)+1)
	maps.Copy(fields, object{"id": id, "object": kind})
	s.objects[id], s.ids = fields, append(s.ids, id)
	return fields
}

// find returns the objects of a kind, oldest first: all of them, or with a payment those that belong to it.
func (s *Stripe) find(kind, payment string) (found []object) {
	for _, id := range s.ids {
		if o := s.objects[id]; o["object"] == kind && (payment == "" || o["payment_intent"] == payment) {
			found = append(found, o)
		}
	}
	return found
}

// Count counts the objects of a kind, such as "checkout.session", "payment_intent", "refund" or "customer".
func (s *Stripe) Count(kind string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.find(kind, ""))
}
