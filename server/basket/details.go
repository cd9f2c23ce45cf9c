package basket

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/forms"
	"parkett/server/ledger"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// Details is what the buyer says about an order besides its lines. Its JSON is stored.
type Details struct {
	Delivery        settings.Delivery `json:"delivery,omitempty" enum:"eTicket,printAtHome,collect,post" doc:"For tickets."`
	Shipping        settings.Delivery `json:"shipping,omitempty" enum:"collect,post" doc:"For goods."`
	DeliveryAddress *accounts.Address `json:"deliveryAddress,omitempty" doc:"For post."`
	BillingAddress  *accounts.Address `json:"billingAddress,omitempty"`
	Payer           string            `json:"payer,omitempty" doc:"Who paid, if the booker is another member of the household."`
	Notes           map[string]string `json:"notes,omitempty" doc:"By kind: order, access or allergy."`
	Answers         []forms.Answer    `json:"answers,omitempty"`
	// Promo is the basket's code, if it serves the lines. It is stored apart, and an order that is read back has none.
	Promo *Promo `json:"-"`
}

// Posted reports whether anything goes to the delivery address.
func (d Details) Posted() bool { return d.Delivery == settings.Post || d.Shipping == settings.Post }

// WithoutGoods returns the details for an order that takes over only another's tickets.
func (d Details) WithoutGoods() Details {
	if d.Shipping = ""; !d.Posted() {
		d.DeliveryAddress = nil
	}
	return d
}

// Choices is the part that costs money.
func (d Details) Choices() pricing.Choices {
	choices := pricing.Choices{Post: d.Delivery == settings.Post, PostGoods: d.Shipping == settings.Post}
	if d.Promo != nil {
		choices.Discount = d.Promo.Discount
	}
	return choices
}

// Progress is how far a basket has come in the checkout. It goes when the basket is emptied. Its JSON is stored.
type Progress struct {
	Details
	// CustomerID is who said it. What a guest has said carries on into a login.
	CustomerID uuid.NullUUID    `json:"customerId,omitzero"`
	Guest      *accounts.Booker `json:"guest,omitempty"`
	// BookerID is the member of the household whom the order is for.
	BookerID      string          `json:"bookerId,omitempty"`
	TermsAccepted bool            `json:"termsAccepted,omitempty"`
	Done          []settings.Step `json:"done,omitempty"`
	Purse         ledger.Purse    `json:"purse,omitzero"`
}

// For returns what a customer or guest may see and use. A login can end from
// another browser, and an account be switched, while the basket stays. Only the way
// of delivery, the promo code and the purse are left then, since the basket's sums depend on them.
func (p Progress) For(customerID uuid.NullUUID) Progress {
	if p.CustomerID.Valid && p.CustomerID != customerID {
		p = Progress{Details: Details{Delivery: p.Delivery, Shipping: p.Shipping, Promo: p.Promo}, Purse: p.Purse}
	}
	p.CustomerID = customerID
	return p
}

// Progress returns what has been said so far.
func (b *Basket) Progress() Progress {
	if b.expired() {
		return Progress{}
	}
	progress := b.progress
	if b.promo.Serves(b.stored) {
		progress.Promo = b.promo
	}
	return progress
}

// Amend edits the progress of a basket that has lines. The edit is pure, and
// replaces what it changes. A change first ends a payment under way. The step, if any, is then done.
func (s *Service) Amend(ctx context.Context, visitor httpx.CookieHash, step settings.Step, edit func(*Progress)) error {
	propose := func(b *Basket) (next Progress, changed bool, err error) {
		next = b.progress
		if edit(&next); step != "" && !slices.Contains(next.Done, step) {
			next.Done = append(slices.Clone(next.Done), step)
		}
		return next, !b.progress.Equal(next), b.CheckOpen()
	}
	b, err := s.Read(ctx, visitor)
	if err != nil {
		return err
	}
	if _, changed, err := propose(b); err != nil || !changed {
		return err
	}
	if b.Attempt.Valid {
		if err := s.Payments.CloseAttempt(ctx, b.Attempt.UUID); err != nil {
			return paymentInProgress().Because(err)
		}
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if b, err = Lock(ctx, tx, b.ID); err != nil {
			return err
		}
		next, changed, err := propose(b)
		if err != nil || !changed {
			return err
		}
		if b.Attempt.Valid {
			return paymentInProgress()
		}
		b.progress = next
		return s.save(ctx, tx, b)
	})
}

// Equal compares as stored, where an empty list and none are the same.
func (p Progress) Equal(other Progress) bool {
	a, errA := json.Marshal(p)
	b, errB := json.Marshal(other)
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

// Leave empties the basket of a login that is ending, and so closes a payment page that may have its saved card.
func (s *Service) Leave(ctx context.Context, visitor httpx.CookieHash) error {
	_, err := s.empty(ctx, visitor)
	return err
}
