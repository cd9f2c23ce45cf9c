package fanout

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"parkett/loadtest/buyer"
	"parkett/realtime/wire"
)

// Shoppers is a Seller that goes through the shop's HTTP routes, with one buyer
// to a seat. What they hold at the end stays held until their baskets expire.
type Shoppers struct {
	browser       *buyer.Buyer
	performanceID string
	seats         []int
	buyerOf       map[int]*buyer.Buyer
}

// NewShoppers finds up to so many seats of the largest performance on sale. Each
// buyer holds theirs once, so that sessions exist before any clock starts, and
// every second one releases it, so that holds and releases will alternate.
func NewShoppers(ctx context.Context, shopURL string, transport http.RoundTripper, wanted int) (*Shoppers, error) {
	browser, err := buyer.New(shopURL, transport)
	if err != nil {
		return nil, err
	}
	performances, err := browser.OnSale(ctx)
	if err != nil {
		return nil, err
	}
	if len(performances) == 0 {
		return nil, errors.New("no performance is on sale")
	}
	largest := slices.MaxFunc(performances, func(a, b buyer.Performance) int { return a.SeatCount - b.SeatCount })
	s := &Shoppers{browser: browser, performanceID: largest.ID, buyerOf: map[int]*buyer.Buyer{}}
	states, err := s.States(ctx)
	for seat := 0; err == nil && seat < len(states) && len(s.seats) < wanted; seat++ {
		if states[seat] != wire.Free {
			continue
		}
		if s.buyerOf[seat], err = buyer.New(shopURL, transport); err == nil {
			err = s.take(ctx, seat)
		}
	}
	return s, err
}

// take passes over a seat that the shop will not sell singly.
func (s *Shoppers) take(ctx context.Context, seat int) error {
	err := s.Set(ctx, seat, wire.Held)
	if problem, ok := errors.AsType[*buyer.Problem](err); ok &&
		(problem.Status == http.StatusConflict || problem.Status == http.StatusUnprocessableEntity) {
		return nil
	}
	if s.seats = append(s.seats, seat); err == nil && len(s.seats)%2 == 1 {
		err = s.Set(ctx, seat, wire.Free)
	}
	return err
}

// PerformanceID implements Seller.
func (s *Shoppers) PerformanceID() string { return s.performanceID }

// Seats implements Seller.
func (s *Shoppers) Seats() []int { return s.seats }

// Set implements Seller.
func (s *Shoppers) Set(ctx context.Context, seat int, state wire.State) error {
	if state == wire.Free {
		return s.buyerOf[seat].Release(ctx, s.performanceID, seat)
	}
	_, err := s.buyerOf[seat].Hold(ctx, s.performanceID, seat)
	return err
}

// States implements Seller.
func (s *Shoppers) States(ctx context.Context) ([]wire.State, error) {
	return s.browser.Availability(ctx, s.performanceID)
}
