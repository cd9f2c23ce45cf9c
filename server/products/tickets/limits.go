package tickets

import (
	"context"
	"fmt"
	"slices"

	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

// checkLimits refuses lines that take a buyer past a limit of their performance.
// Where no limit applies, it reads nothing.
func checkLimits(ctx context.Context, tx *db.Tx, buyer line.Buyer, all []catalogue.Limit, own []line.Line) error {
	type applied struct {
		catalogue.Limit
		lines []line.Line
	}
	var limits []applied
	for _, limit := range all {
		lines := slices.DeleteFunc(slices.Clone(own), func(l line.Line) bool {
			return !limit.Covers(l.Admission.Seat.PerformanceID, l.Admission.PriceTypeID)
		})
		if len(lines) > 0 {
			limits = append(limits, applied{limit, lines})
		}
	}
	if len(limits) == 0 {
		return nil
	}
	venue, err := settings.Read(ctx, tx)
	if err != nil {
		return err
	}
	var earlier []orders.Admissions
	if venue.VerifyTicketLimits {
		if earlier, err = orders.LockAdmissions(ctx, tx, buyer); err != nil {
			return err
		}
	}
	for _, limit := range limits {
		bought := 0
		for _, admissions := range earlier {
			if limit.Covers(admissions.PerformanceID, admissions.PriceTypeID) {
				bought += admissions.Count
			}
		}
		if bought+len(limit.lines) > limit.Most {
			return overCustomerLimit(limit.Limit, limit.lines[0], bought, i18n.From(ctx))
		}
	}
	return nil
}

func overCustomerLimit(limit catalogue.Limit, first line.Line, bought int, lang string) error {
	facts := fault.Facts{Max: limit.Most, Bought: bought, Performance: first.Title.In(lang)}
	code, which := "performance_limit", ""
	if limit.PriceTypeID != nil {
		facts.PriceType = first.Admission.PriceType.In(lang)
		code, which = "price_type_limit", fmt.Sprintf(" at %q", facts.PriceType)
	}
	return fault.New(fault.Conflict, code, "A customer can have at most %d tickets%s to %q, and has %d from before.",
		limit.Most, which, facts.Performance, bought).With(facts)
}
