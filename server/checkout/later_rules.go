package checkout

import (
	"context"
	"slices"
	"time"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/checkout/internal/sql"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// laterNotOffered is the code of the refusal of Pay later for a basket in which nothing allows it.
const laterNotOffered = "pay_later_not_offered"

// laterDeadline returns until when a customer may reserve a basket's lines, or the refusal.
// It counts others' reservations, so it is final only while the customer and the performances' shares are locked.
func laterDeadline(ctx context.Context, q db.Querier, v visit, b *basket.Basket) (time.Time, error) {
	lines := b.Lines()
	performances, err := sql.New(q).LaterTerms(ctx, Performances(lines))
	if err != nil {
		return time.Time{}, err
	}
	var deadlines []time.Time
	var allowed []int64
	for _, p := range performances {
		latest := slices.MinFunc([]time.Time{p.StartsAt.Add(-time.Duration(v.venue.PayLaterCutoffHours) * time.Hour), p.SaleUntil}, time.Time.Compare)
		// A reservation that would end before a basket does is of no use.
		if p.PayLaterHours > 0 && latest.Sub(p.Now) > time.Duration(v.venue.HoldSeconds)*time.Second {
			allowed = append(allowed, p.ID)
			deadlines = append(deadlines, latest, p.Now.Add(time.Duration(p.PayLaterHours)*time.Hour).Truncate(time.Minute))
		}
	}
	if err := checkReservable(v, b, allowed); err != nil {
		return time.Time{}, err
	}
	// The time runs from the customer's first reservation, so that seats cannot be kept by reserving them again.
	earlier, err := sql.New(q).UnpaidDeadlines(ctx, v.customer.ID, allowed)
	if err != nil {
		return time.Time{}, err
	}
	until := slices.MinFunc(append(deadlines, earlier...), time.Time.Compare)
	if !until.After(performances[0].Now) {
		return until, fault.New(fault.Conflict, "pay_later_used", "An earlier reservation for the performance was not paid in time.")
	}
	return until, checkReservedCounts(ctx, q, v, b, performances)
}

func checkReservable(v visit, b *basket.Basket, allowed []int64) error {
	lines := b.Lines()
	quote, err := line.Price(v.venue, lines, b.Progress().Choices())
	if err != nil {
		return err
	}
	switch bill := line.NewBill(lines, quote, "", ""); {
	case !v.venue.PayLater || len(allowed) == 0 || bill.Rehearsal || bill.Total == 0:
		return fault.New(fault.Conflict, laterNotOffered, "Nothing in the basket can be paid later.")
	case slices.ContainsFunc(lines, func(l line.Line) bool { return l.Prepaid != nil || !slices.Contains(allowed, l.PerformanceID()) }):
		return fault.New(fault.Conflict, "pay_later_mixed", "Some of what is in the basket must be paid at once.")
	case b.Progress().Promo != nil:
		return fault.New(fault.Conflict, "pay_later_code", "A promo code is used up by a payment, and cannot be reserved.")
	case v.customer == nil:
		return accounts.LoginRequired()
	case !v.customer.EmailProven:
		return fault.New(fault.Conflict, "pay_later_unproven", "Only a customer whose email address is confirmed can pay later.")
	}
	return nil
}

func checkReservedCounts(ctx context.Context, q db.Querier, v visit, b *basket.Basket, performances []sql.LaterTermsRow) error {
	seats := line.Seats(b.Lines())
	rows, err := sql.New(q).ReservedByCustomers(ctx, v.customer.ID, b.Loan().OrderID, Performances(b.Lines()))
	if err != nil {
		return err
	}
	own, reserved := 0, map[int64]int{}
	for _, row := range rows {
		own, reserved[row.PerformanceID] = own+row.Own, row.Tickets
	}
	if most := v.venue.PayLaterTickets; own+len(seats) > most {
		return fault.New(fault.Conflict, "pay_later_limit", "A customer can have at most %d tickets reserved, and has %d.", most, own).
			With(fault.Facts{Max: most, Bought: own})
	}
	for _, seat := range seats {
		reserved[seat.PerformanceID]++
	}
	for _, p := range performances {
		if reserved[p.ID]*100 > p.SeatCount*v.venue.PayLaterPercent {
			return fault.New(fault.Conflict, "pay_later_full", "No more of the performance's seats can be reserved just now.")
		}
	}
	return nil
}
