// Package payments owns payment attempts, refunds, disputes, saved cards and mandates, and what a provider must do.
package payments

import (
	"context"
	"errors"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/platform/money"
)

// State is how far an attempt has come.
type State string

// The states. A provider reports any but Abandoned.
const (
	Open      State = "open"
	Paid      State = "paid"
	Declined  State = "declined"
	Cancelled State = "cancelled"
	Expired   State = "expired"
	// Abandoned is an attempt whose seats were freed because its provider could
	// not be reached. It may yet turn out to be paid.
	Abandoned State = "abandoned"
)

// ErrRejected is wrapped by a provider's error if the same request would fail again.
var ErrRejected = errors.New("rejected")

// Page is a payment page at a provider.
type Page struct {
	// Reference is the provider's name for the page.
	Reference string
	// URL is absolute, or a path on this site.
	URL string
}

// Outcome is what a provider says of a page. All but State is set only when it is Paid.
type Outcome struct {
	State State
	// Payment is the provider's name for the money that it took.
	Payment  string
	Charge   money.Amount
	Currency string
	Method   string
	// Card is set if the provider has kept one, as the attempt asked.
	Card *KeptCard
}

// KeptCard is a card that a provider keeps until it is told to forget it.
type KeptCard struct {
	CardDetails
	Token string
	// Fingerprint is the same for the same card number.
	Fingerprint string
	// Reusable is false if the provider's page would not offer it again.
	Reusable bool
}

// RefundReport is what a provider says of a refund.
type RefundReport struct {
	// ID is zero for a refund that staff made at the provider.
	ID        uuid.UUID
	Reference string
	Charge    money.Amount
	// State is RefundPending, RefundSucceeded or RefundFailed. One that has succeeded may still fail.
	State   RefundState
	Failure string
}

// DisputeReport is what a provider says of a payment that the buyer's bank has questioned.
type DisputeReport struct {
	Reference string
	Charge    money.Amount
	Reason    string
	State     DisputeState
}

// Notice is what a callback is about. It only says where to look: the facts are
// then asked of the provider, so that order and repeats do not matter. With
// neither Attempt nor Payment, it is no business of ours.
type Notice struct {
	// EventID is empty if the provider does not number its callbacks.
	EventID string
	// Attempt is set if a page has ended.
	Attempt uuid.UUID
	// Payment is set if its refunds or disputes have changed.
	Payment string
}

// Provider takes payments on a page of its own. Every method may be repeated,
// and none is called inside a transaction.
type Provider interface {
	Mandator
	// Name is stored with each attempt, and ends the path of the provider's webhook.
	Name() string
	// Open returns the page for an attempt: the same page every time. An unattended attempt gets a reference without an address.
	Open(ctx context.Context, attempt Attempt) (Page, error)
	// Status asks how a page stands.
	Status(ctx context.Context, reference string) (Outcome, error)
	// Close makes a page unpayable and says how it ended. It is Paid if the buyer
	// came first, and Open only while a bank has yet to answer.
	Close(ctx context.Context, reference string) (Outcome, error)
	// Refund pays back part or all of a payment, once for each id.
	Refund(ctx context.Context, id uuid.UUID, payment string, charge money.Amount) (RefundReport, error)
	// Refunds lists a payment's refunds, oldest first.
	Refunds(ctx context.Context, payment string) ([]RefundReport, error)
	// Disputes lists a payment's disputes.
	Disputes(ctx context.Context, payment string) ([]DisputeReport, error)
	// AttemptOf returns the attempt behind a payment, or zero if it names none.
	AttemptOf(ctx context.Context, payment string) (uuid.UUID, error)
	// ForgetCard deletes a kept card or mandate.
	ForgetCard(ctx context.Context, token string) error
	// ReadWebhook checks a callback's signature and says what it is about.
	ReadWebhook(header http.Header, body []byte) (Notice, error)
}
