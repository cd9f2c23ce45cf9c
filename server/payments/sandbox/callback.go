package sandbox

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"parkett/server/payments"
	"parkett/server/platform/db"
)

const signatureHeader = "Sandbox-Signature"

// Webhook receives a provider's callback. The sandbox calls it in this process,
// so it needs no address by which the shop can reach itself.
type Webhook func(ctx context.Context, provider string, header http.Header, body []byte) error

// callback is both the webhook's body and the job that sends it again.
type callback struct {
	AttemptID uuid.UUID `json:"attemptId"`
}

func (callback) Kind() string { return "sandbox_callback" }

// delivery is how a callback is sent. Any other value sends it once, at once.
type delivery string

const (
	late  delivery = "late"
	twice delivery = "twice"
	never delivery = "never"

	// lateBy is long enough for the buyer to be back before the callback.
	lateBy = 3 * time.Second
)

// announce waits for the shop's answer before the buyer is sent back, and keeps
// trying in the background if there is none.
func (p *Provider) announce(ctx context.Context, attempt uuid.UUID, how delivery) error {
	message := callback{AttemptID: attempt}
	send := func() error { return p.callBack(ctx, message) }
	var copies errgroup.Group
	switch how {
	case never:
		return nil
	case late:
		return p.pool.InTx(ctx, func(tx *db.Tx) error { return p.queue.InsertLater(ctx, tx, message, lateBy) })
	case twice:
		copies.Go(send)
	}
	if errors.Join(send(), copies.Wait()) == nil {
		return nil
	}
	return p.pool.InTx(ctx, func(tx *db.Tx) error { return p.queue.Insert(ctx, tx, message) })
}

func (p *Provider) callBack(ctx context.Context, message callback) error {
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return p.webhook(ctx, Name, http.Header{signatureHeader: {p.sign(body)}}, body)
}

func (p *Provider) sign(body []byte) string {
	mac := hmac.New(sha256.New, p.key)
	mac.Write(body)
	return hex.EncodeToString(mac.Sum(nil))
}

// ReadWebhook implements payments.Provider.
func (p *Provider) ReadWebhook(header http.Header, body []byte) (payments.Notice, error) {
	if !hmac.Equal([]byte(header.Get(signatureHeader)), []byte(p.sign(body))) {
		return payments.Notice{}, errors.New("the signature is wrong")
	}
	var message callback
	err := json.Unmarshal(body, &message)
	return payments.Notice{Attempt: message.AttemptID}, err
}
