package line

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/settings"
)

// Shopper is someone on the way through the checkout.
type Shopper struct {
	Venue settings.Venue
	// CustomerID is null for a guest.
	CustomerID uuid.NullUUID
	Lines      []Line
}

// Offer reports whether a step of the checkout has something to show a shopper. It only
// reads, and stays true once the offer is taken, so that the step does not vanish under the buyer.
type Offer func(ctx context.Context, shopper Shopper) (bool, error)
