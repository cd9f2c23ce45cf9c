package stripe

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/google/uuid"
	sdk "github.com/stripe/stripe-go/v85"

	"parkett/server/payments"
)

// event is the little that is read of a callback. It is the same in every API
// version, so the endpoint need not have the library's.
type event struct {
	ID   string `json:"id"`
	Type string `json:"type"`
	Data struct {
		Object json.RawMessage `json:"object"`
	} `json:"data"`
}

// ReadWebhook implements payments.Provider.
func (p *Provider) ReadWebhook(header http.Header, body []byte) (_ payments.Notice, err error) {
	for _, secret := range p.secrets {
		if err = sdk.ValidatePayload(body, header.Get("Stripe-Signature"), secret.reveal()); err == nil {
			return notice(body)
		}
	}
	return payments.Notice{}, err
}

func notice(body []byte) (payments.Notice, error) {
	var e event
	if err := json.Unmarshal(body, &e); err != nil {
		return payments.Notice{}, err
	}
	var object struct {
		Metadata      map[string]string `json:"metadata"`
		PaymentIntent string            `json:"payment_intent"`
	}
	switch {
	case strings.HasPrefix(e.Type, "checkout.session."):
		err := json.Unmarshal(e.Data.Object, &object)
		return payments.Notice{EventID: e.ID, Attempt: idIn(object.Metadata, attemptKey)}, err
	case strings.HasPrefix(e.Type, "refund."), strings.HasPrefix(e.Type, "charge.dispute."):
		err := json.Unmarshal(e.Data.Object, &object)
		return payments.Notice{EventID: e.ID, Payment: object.PaymentIntent}, err
	}
	return payments.Notice{}, nil
}

// AttemptOf implements payments.Provider.
func (p *Provider) AttemptOf(ctx context.Context, payment string) (uuid.UUID, error) {
	intent, err := send(ctx, p, "read a payment", func() (*sdk.PaymentIntent, error) {
		return p.client.V1PaymentIntents.Retrieve(ctx, payment, nil)
	})
	if refusalIn(err).code == sdk.ErrorCodeResourceMissing {
		return uuid.Nil, nil
	}
	if err != nil {
		return uuid.Nil, err
	}
	return idIn(intent.Metadata, attemptKey), nil
}

// idIn is zero for an object that something else on the account has made.
func idIn(metadata map[string]string, key string) uuid.UUID {
	id, err := uuid.Parse(metadata[key])
	if err != nil {
		return uuid.Nil
	}
	return id
}
