package promotions

import (
	"context"
	"slices"

	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
)

// Keyring is what a visitor has that opens locks.
type Keyring struct {
	privileges []line.Privilege
	// code is nil unless the basket has one that is valid now.
	code *code
}

// Keyring reads the visitor's login, basket and promo code. Call it outside a transaction.
func (s *Service) Keyring(ctx context.Context) (keys Keyring, err error) {
	buyer, b, err := s.visiting(ctx)
	if err != nil {
		return keys, err
	}
	standing, err := s.Baskets.Privileges.Of(ctx, s.Pool, buyer.CustomerID)
	keys.privileges = slices.Concat(standing, line.Granted(b.Lines()))
	if err != nil || b.Promo() == nil {
		return keys, err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return keys, err
	}
	switch c, err := read(ctx, s.Pool, b.Promo().ID, ""); {
	case err == nil && c.checkActive(venue) == nil:
		keys.code = &c
	case fault.Code(err) == "":
		return keys, err
	}
	return keys, nil
}

// Has reports whether the visitor has a privilege.
func (k Keyring) Has(privilege line.Privilege) bool { return slices.Contains(k.privileges, privilege) }

// ForWindow returns the privilege that opens a performance's priority window, or "".
func (k Keyring) ForWindow(p *catalogue.Performance) line.Privilege {
	return k.open(p.ID, p.PriorityFor, k.code != nil && k.code.opensWindows() && (p.Programme == "" || k.code.ProgrammeID != nil))
}

// ForPriceType returns the privilege that opens a locked price type at a performance, or "".
func (k Keyring) ForPriceType(p *catalogue.Performance, id int64) line.Privilege {
	return k.open(p.ID, p.LockOn(id), k.code != nil && slices.Contains(k.code.UnlockedTypeIds, id))
}

// open tries the code last, so that none of its uses is spent where a privilege would do.
func (k Keyring) open(performanceID int64, lock catalogue.Lock, codeFits bool) line.Privilege {
	for _, asked := range lock {
		if k.Has(line.Privilege(asked)) {
			return line.Privilege(asked)
		}
	}
	if codeFits && k.code.isFor(performanceID) {
		return line.Code(k.code.ID)
	}
	return ""
}

// KeyringView lets a page show what the visitor can book. Compare it with a performance's priorityFor and its prices' onlyFor.
type KeyringView struct {
	Privileges     []line.Privilege `json:"privileges"`
	Priority       bool             `json:"priority" doc:"The promo code opens priority windows."`
	Programme      bool             `json:"programme,omitempty" doc:"It is a programme's code, and so also opens what only a programme sells."`
	PriceTypeIDs   []string         `json:"priceTypeIds" doc:"Those that the promo code unlocks."`
	PerformanceIDs []string         `json:"performanceIds" doc:"Where the promo code does so. Empty for everywhere."`
}

func (k Keyring) view() KeyringView {
	view := KeyringView{Privileges: append([]line.Privilege{}, k.privileges...), PriceTypeIDs: []string{}, PerformanceIDs: []string{}}
	if k.code != nil {
		view.Priority, view.PriceTypeIDs, view.PerformanceIDs = k.code.opensWindows(), db.FormatIDs(k.code.UnlockedTypeIds), db.FormatIDs(k.code.dates)
		view.Programme = k.code.ProgrammeID != nil
	}
	return view
}

// Lacking is the refusal to sell a line to a buyer who no longer has a privilege that it was chosen with.
func Lacking(ctx context.Context, l line.Line, privilege line.Privilege) error {
	title := l.Title.In(i18n.From(ctx))
	return fault.New(fault.Conflict, "privilege_required", "%q was chosen with the privilege %q, which the buyer does not have.", title, privilege).
		With(fault.Facts{Performance: title})
}
