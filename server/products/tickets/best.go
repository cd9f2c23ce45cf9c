package tickets

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"parkett/seatmaps/seating"
	"parkett/server/basket"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const (
	mostSearches = 60
	// How old the picture of other nodes' holds may be: at first, and after losing seats to one.
	usualAge, ageAfterLoss = time.Second, 100 * time.Millisecond
	// scatterPerLoss is the points of quality by which each loss widens the choice, so that rivals part ways.
	scatterPerLoss = 4
)

// Found is the seats that were held for a party.
type Found struct {
	Basket basket.View `json:"basket"`
	Seats  []int       `json:"seats"`
	Groups [][]int     `json:"groups" doc:"The same seats as they adjoin, largest group first. Places in an area are one group."`
}

// hunt is one request for the best seats. It chooses from the node's board and
// then holds like any buyer; if a rival was quicker, it chooses again.
type hunt struct {
	sale
	baskets      *basket.Service
	visitor      httpx.CookieHash
	board        *inventory.Board
	wish         seating.Wish
	allowSplit   bool
	priceTypeIDs []int64
	// replace is what the buyer gives up, and returned the part of it that the basket had when the hunt began.
	replace, returned []int
	maxAge            time.Duration
}

func (k *Kind) holdBest(ctx context.Context, baskets *basket.Service, visitor httpx.CookieHash, wish Wish) (Found, error) {
	s, err := k.sale(ctx, wish.PerformanceID)
	if err != nil {
		return Found{}, err
	}
	if _, err := s.admit(); err != nil {
		return Found{}, err
	}
	h := hunt{baskets: baskets, visitor: visitor, sale: s, allowSplit: wish.AllowSplit, replace: wish.Replace, maxAge: usualAge}
	if h.priceTypeIDs, err = wish.priceTypes(s.venue); err != nil {
		return Found{}, err
	}
	offer, err := s.offerAt(h.priceTypeIDs)
	if err != nil {
		return Found{}, err
	}
	if h.wish, err = wish.inPlan(offer, h.priceTypeIDs); err != nil {
		return Found{}, err
	}
	if len(h.replace) > 0 {
		b, err := baskets.Read(ctx, visitor)
		if err != nil {
			return Found{}, err
		}
		h.returned = h.replacedIn(b.Lines())
	}
	if h.board, err = k.Vacancies.Board(ctx, offer.ID); err != nil {
		return Found{}, err
	}
	for range mostSearches {
		if found, err := h.try(ctx); !errors.Is(err, errOutrun) {
			return found, err
		}
		h.wish.Scatter, h.wish.Seed = min(100, h.wish.Scatter+scatterPerLoss), rand.Uint64()
	}
	return Found{}, basket.Crowded()
}

var errOutrun = errors.New("a rival was quicker")

func (h *hunt) replacedIn(lines []line.Line) []int {
	return among(heldAt(h.offer, lines), h.replace)
}

func (h *hunt) try(ctx context.Context) (Found, error) {
	choice, contested, err := h.choose(ctx)
	if err != nil {
		return Found{}, err
	}
	if seats := slices.Concat(choice.Groups...); h.board.Pencil(seats) {
		defer h.board.Erase(seats)
	} else if !contested {
		return Found{}, errOutrun
	}
	found, err := h.hold(ctx, choice)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && (refusal.Code == inventory.SeatTaken || refusal.Code == notEnoughPlaces) {
		h.board.Lost(refusal.Facts.Seats)
		h.returned, h.maxAge = except(h.returned, refusal.Facts.Seats), ageAfterLoss
		if choice.Area != nil {
			// The refusal names no places, so only a new reading shows what is gone.
			h.maxAge = 0
		}
		return Found{}, errOutrun
	}
	return found, err
}

// choose never refuses or splits a party on hearsay: before it does, it reads
// PostgreSQL afresh and disregards what is only pencilled. A choice made that way is contested.
func (h *hunt) choose(ctx context.Context) (choice seating.Choice, contested bool, err error) {
	free, err := h.free(ctx, h.maxAge)
	if err != nil {
		return choice, false, err
	}
	h.board.HidePencilled(free)
	easy, easyErr := h.offer.Seating().Best(free, h.wish)
	if easyErr == nil && len(easy.Groups) <= 1 {
		return easy, false, nil
	}

	if free, err = h.free(ctx, 0); err != nil {
		return choice, false, err
	}
	switch choice, err = h.offer.Seating().Best(free, h.wish); {
	case errors.Is(err, seating.ErrNoOthers):
		err = fault.New(fault.Conflict, "no_other_seats", "No seats suit the party but those already shown.")
	case err != nil:
		err = fault.New(fault.Conflict, "not_enough_seats", "Too few of the free seats suit the party.")
	case len(choice.Groups) > 1 && !h.allowSplit:
		err = wouldSplit(choice)
	case easyErr == nil && len(easy.Groups) == len(choice.Groups):
		return easy, false, nil
	}
	return choice, true, err
}

func (h *hunt) free(ctx context.Context, maxAge time.Duration) ([]bool, error) {
	free, err := h.board.Free(ctx, maxAge)
	if err != nil {
		return nil, err
	}
	for _, seat := range h.returned {
		free[seat] = true
	}
	return free, nil
}

func wouldSplit(choice seating.Choice) error {
	sizes := make([]int, len(choice.Groups))
	for i, group := range choice.Groups {
		sizes[i] = len(group)
	}
	return fault.New(fault.Conflict, "would_split", "The party cannot sit together, but can in groups of %v.", sizes).With(fault.Facts{Groups: sizes})
}

func (h *hunt) hold(ctx context.Context, choice seating.Choice) (found Found, err error) {
	found.Groups = choice.Groups
	found.Basket, err = h.baskets.ChangePicking(ctx, h.visitor, func(pick basket.Pick) basket.Edit {
		return inWholeBlocks(h.offer, func(lines []line.Line) ([]line.Line, error) {
			replaced := h.replacedIn(lines)
			if choice.Area != nil {
				places, err := topUp(pick, h.offer, choice.Area, within(choice.Area, replaced), h.wish.Party)
				if err != nil {
					return nil, err
				}
				found.Groups = [][]int{places}
			}
			found.Seats, lines = slices.Concat(found.Groups...), dropSeats(h.offer, lines, replaced)
			// The board can miss a seat that the buyer has just held through another node.
			if own := among(heldAt(h.offer, lines), found.Seats); len(own) > 0 {
				return nil, fault.New(fault.Conflict, inventory.SeatTaken, "Seats %v are in the basket already.", own).With(fault.Facts{Seats: own})
			}
			drafts, err := h.draft(found.Seats, h.priceTypeIDs)
			return append(lines, drafts...), err
		})
	})
	return found, err
}
