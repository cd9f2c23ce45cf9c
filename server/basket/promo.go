package basket

import (
	"context"
	"reflect"
	"slices"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/pricing"
)

// Promo is a basket's copy of a promo code. It stays while the basket is empty, and goes with the order. Its JSON is stored.
type Promo struct {
	ID   int64  `json:"id"`
	Code string `json:"code"`
	// Discount is nil for a code that only unlocks.
	Discount *pricing.Discount `json:"discount,omitempty"`
	Unlocks  bool              `json:"unlocks,omitempty"`
}

// Serves reports whether the code lowers any of the lines, or has unlocked one. A nil code serves none, and no code a rehearsal.
func (p *Promo) Serves(lines []line.Line) bool {
	return p != nil && line.RehearsalOf(lines) == 0 && slices.ContainsFunc(lines, func(l line.Line) bool {
		return p.unlocked(l) || p.Discount != nil && l.Price > 0 && p.Discount.Covers(l.Item())
	})
}

func (p *Promo) unlocked(l line.Line) bool {
	return p != nil && slices.Contains(l.Requires, line.Code(p.ID))
}

// PromoView is the promo code in a basket.
type PromoView struct {
	Code    string       `json:"code"`
	Amount  money.Amount `json:"amount,omitempty" doc:"The most that it takes off."`
	Share   money.Rate   `json:"share,omitempty" doc:"What it takes off, in hundredths of a percent."`
	Unlocks bool         `json:"unlocks,omitempty" doc:"It opens a priority window or a price type."`
	Applies bool         `json:"applies" doc:"It has lowered or unlocked something that is in the basket."`
}

func (p *Promo) view(lines []line.Line) *PromoView {
	if p == nil {
		return nil
	}
	view := &PromoView{Code: p.Code, Unlocks: p.Unlocks, Applies: p.Serves(lines)}
	if p.Discount != nil {
		view.Amount, view.Share = p.Discount.Amount, p.Discount.Share
	}
	return view
}

// Promo returns the basket's promo code, or nil.
func (b *Basket) Promo() *Promo { return b.promo }

// SetPromo gives the visitor's basket a promo code in place of any other, or with nil none. If the old one has unlocked
// tickets, it refuses, or with release gives up all tickets to those performances. A change first ends a payment under way.
func (s *Service) SetPromo(ctx context.Context, visitor httpx.CookieHash, promo *Promo, release bool) (View, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return View{}, err
	}
	b, err := s.Read(ctx, visitor)
	if err != nil {
		return View{}, err
	}
	if reflect.DeepEqual(b.promo, promo) {
		return s.view(ctx, venue, b)
	}
	next, _, err := s.propose(venue, b, b.promo.giveWay(promo, release))
	if err != nil {
		return View{}, err
	}
	if err := b.checkVoucherLock(ctx, venue, next); err != nil {
		return View{}, err
	}
	if b.Attempt.Valid {
		if err := s.Payments.CloseAttempt(ctx, b.Attempt.UUID); err != nil {
			return View{}, paymentInProgress().Because(err)
		}
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if b, err = Lock(ctx, tx, b.ID); err == nil && b.version == 0 {
			b, err = create(ctx, tx, visitor, b.ID)
		}
		if err != nil {
			return err
		}
		if b.Attempt.Valid {
			return paymentInProgress()
		}
		edit, version := b.promo.giveWay(promo, release), b.version
		b.promo = promo
		if err := s.apply(ctx, tx, venue, b, edit); err != nil || b.version > version {
			return err
		}
		return s.save(ctx, tx, b)
	})
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, venue, b)
}

// giveWay is the edit that goes with replacing a code. Whole performances go, so that no party or block is left in part.
func (p *Promo) giveWay(next *Promo, release bool) Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		var unlocked []int64
		for _, l := range lines {
			if p.unlocked(l) && !next.unlocked(l) {
				unlocked = append(unlocked, l.PerformanceID())
			}
		}
		if len(unlocked) > 0 && !release {
			return nil, fault.New(fault.Conflict, "promo_code_in_use", "The promo code in the basket has unlocked tickets, which would go with it.")
		}
		return slices.DeleteFunc(lines, func(l line.Line) bool { return l.Admission != nil && slices.Contains(unlocked, l.PerformanceID()) }), nil
	}
}
