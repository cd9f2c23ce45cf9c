package promotions

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/promotions/internal/sql"
)

// Terms are what staff say of a promo code.
type Terms struct {
	Code string `json:"code" maxLength:"200" doc:"3 to 40 letters, digits and dashes."`
	Note string `json:"note,omitempty" maxLength:"200" doc:"For staff alone."`

	Amount               money.Amount `json:"amount,omitempty" minimum:"0" maximum:"10000000000" doc:"Taken off the order once."`
	Percent              int          `json:"percent,omitempty" minimum:"0" maximum:"100"`
	Priority             bool         `json:"priority,omitempty" doc:"It opens priority windows."`
	UnlockedPriceTypeIDs []string     `json:"unlockedPriceTypeIds,omitempty" maxItems:"100"`

	ProgrammeID    string   `json:"programmeId,omitempty" doc:"The programme that it opens, and whose dates alone it is for. It cannot be changed."`
	EventIDs       []string `json:"eventIds,omitempty" maxItems:"500" doc:"With neither events nor performances, it is for all."`
	PerformanceIDs []string `json:"performanceIds,omitempty" maxItems:"500"`
	PriceTypeIDs   []string `json:"priceTypeIds,omitempty" maxItems:"100" doc:"If any, only tickets of these types are lowered."`
	TicketsOnly    bool     `json:"ticketsOnly,omitempty" doc:"Nothing but tickets is lowered."`

	From            *time.Time `json:"from,omitempty"`
	Until           *time.Time `json:"until,omitempty"`
	MostUses        int        `json:"mostUses,omitempty" minimum:"0" maximum:"10000000" doc:"Orders in all. 0 is no limit."`
	MostPerCustomer int        `json:"mostPerCustomer,omitempty" minimum:"0" maximum:"10000000"`
	Paused          bool       `json:"paused,omitempty"`
}

const shortestCode, longestCode = 3, 40

var wellFormedCode = regexp.MustCompile(`^[\pL\p{Nd}-]+$`)

func termsOf(c sql.PromoCode) Terms {
	terms := Terms{
		Code: c.Code, Note: c.Note, Amount: money.Amount(c.Amount), Percent: c.Percent, Priority: c.Priority,
		UnlockedPriceTypeIDs: db.FormatIDs(c.UnlockedTypeIds), EventIDs: db.FormatIDs(c.EventIds), PerformanceIDs: db.FormatIDs(c.PerformanceIds),
		PriceTypeIDs: db.FormatIDs(c.PriceTypeIds), TicketsOnly: c.TicketsOnly, From: c.ValidFrom, Until: c.ValidUntil,
		MostUses: c.MostUses, MostPerCustomer: c.MostPerCustomer, Paused: c.Paused,
	}
	if c.ProgrammeID != nil {
		terms.ProgrammeID = db.FormatID(*c.ProgrammeID)
	}
	return terms
}

// row checks the terms. What the code had before may stay in its scope, even if it has since been deleted.
func (t Terms) row(ctx context.Context, q db.Querier, before sql.PromoCode) (sql.AddParams, error) {
	shown := strings.ToUpper(strings.Join(strings.Fields(norm.NFKC.String(t.Code)), "-"))
	row := sql.AddParams{
		Code: shown, Key: keyOf(shown), Note: strings.Join(strings.Fields(t.Note), " "), Amount: int64(t.Amount), Percent: t.Percent,
		Priority: t.Priority, UnlockedTypeIds: db.ParseIDs(t.UnlockedPriceTypeIDs), EventIds: db.ParseIDs(t.EventIDs),
		PerformanceIds: db.ParseIDs(t.PerformanceIDs), PriceTypeIds: db.ParseIDs(t.PriceTypeIDs), TicketsOnly: t.TicketsOnly,
		ValidFrom: t.From, ValidUntil: t.Until, MostUses: t.MostUses, MostPerCustomer: t.MostPerCustomer, Paused: t.Paused,
		ProgrammeID: before.ProgrammeID,
	}
	if before.ID == 0 && t.ProgrammeID != "" {
		row.ProgrammeID = new(db.ParseID(t.ProgrammeID))
	}
	switch {
	case !wellFormedCode.MatchString(shown) || utf8.RuneCountInString(row.Key) < shortestCode || utf8.RuneCountInString(shown) > longestCode:
		return row, fault.InvalidField("code", "promo_code_malformed", "A code is %d to %d letters, digits and dashes.", shortestCode, longestCode)
	case t.Amount > 0 && t.Percent > 0:
		return row, fault.InvalidField("percent", "promo_code_two_discounts", "A code takes off an amount or a percentage, not both.")
	case t.Amount == 0 && t.Percent == 0 && !t.Priority && len(t.UnlockedPriceTypeIDs) == 0 && row.ProgrammeID == nil:
		return row, fault.InvalidField("amount", "promo_code_idle", "A code must give a discount or unlock something.")
	case t.From != nil && t.Until != nil && !t.From.Before(*t.Until):
		return row, fault.InvalidField("until", "promo_code_never_valid", "The code would end before it begins.")
	}
	known, err := sql.New(q).Known(ctx, row.EventIds, row.PerformanceIds)
	if err != nil {
		return row, err
	}
	if row.ProgrammeID != nil && !slices.Contains(known.Programmes, *row.ProgrammeID) {
		return row, programmeNotFound()
	}
	for _, list := range []struct {
		field             string
		given, known, had []int64
	}{
		{"eventIds", row.EventIds, known.Events, before.EventIds},
		{"performanceIds", row.PerformanceIds, known.Performances, before.PerformanceIds},
		{"priceTypeIds", row.PriceTypeIds, known.PriceTypes, before.PriceTypeIds},
		{"unlockedPriceTypeIds", row.UnlockedTypeIds, known.PriceTypes, before.UnlockedTypeIds},
	} {
		if slices.ContainsFunc(list.given, func(id int64) bool { return !slices.Contains(list.known, id) && !slices.Contains(list.had, id) }) {
			return row, fault.InvalidField(list.field, "promo_code_scope_unknown", "%s names something that does not exist.", list.field)
		}
	}
	return row, nil
}
