package line

import (
	"slices"

	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Prepaid says that a ticket is paid for by a unit of a pool that was bought earlier. Its JSON is stored.
type Prepaid struct {
	// ID names what was bought.
	ID     int64 `json:"id"`
	PoolID int64 `json:"poolId"`
	// Mark follows the name of the price type, wherever that is shown.
	Mark i18n.Text `json:"mark"`
	// Price and PriceType are the line's own, which it gets back without the unit.
	Price     money.Amount `json:"price"`
	PriceType i18n.Text    `json:"priceType"`
}

// Holder is the privilege of spending what was prepaid under an id.
func Holder(id int64) Privilege { return Privilege("prepaid:" + db.FormatID(id)) }

// PaidWith returns a ticket's line as it is when a prepaid unit pays for it. It costs nothing, and
// claims the unit with its seat, so the unit comes back whenever the seat does.
func (l Line) PaidWith(p Prepaid) Line {
	l = l.Unpaid()
	admission := *l.Admission
	p.Price, p.PriceType, admission.PriceType = l.Price, admission.PriceType, i18n.Text{}
	for _, lang := range i18n.Languages {
		admission.PriceType[lang] = p.PriceType.In(lang) + " · " + p.Mark.In(lang)
	}
	l.Price, l.Prepaid, l.Admission = 0, &p, &admission
	l.Claims.Units = append(slices.Clone(l.Claims.Units), inventory.Units{PoolID: p.PoolID, Count: 1})
	l.Requires = append(slices.Clone(l.Requires), Holder(p.ID))
	return l
}

// Unpaid undoes PaidWith. Any other line is returned as it is.
func (l Line) Unpaid() Line {
	p := l.Prepaid
	if p == nil {
		return l
	}
	admission := *l.Admission
	admission.PriceType = p.PriceType
	l.Price, l.Prepaid, l.Admission = p.Price, nil, &admission
	l.Claims.Units = except(l.Claims.Units, inventory.Units{PoolID: p.PoolID, Count: 1})
	l.Requires = except(l.Requires, Holder(p.ID))
	return l
}

// except returns nil if nothing is left, as a stored line has it.
func except[T comparable](all []T, unwanted T) (rest []T) {
	for _, each := range all {
		if each != unwanted {
			rest = append(rest, each)
		}
	}
	return rest
}
