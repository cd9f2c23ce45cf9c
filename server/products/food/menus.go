package food

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"parkett/server/forms"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// mostDishes leaves a basket room for its tickets.
const mostDishes = 150

// Order is a party's choice from one menu.
type Order struct {
	PerformanceID string         `json:"performanceId"`
	MenuID        string         `json:"menuId"`
	Covers        int            `json:"covers" required:"false" doc:"The number of guests."`
	PointID       string         `json:"pointId" required:"false"`
	Items         map[string]int `json:"items" required:"false" maxProperties:"1000" doc:"How many of each, by the item's id."`
	Note          string         `json:"note,omitempty" doc:"Allergies and dietary needs."`
	OrderToken    string         `json:"order,omitempty" doc:"The token of an earlier order that has the tickets. A customer's own need none."`
	Caller        Caller         `json:"-"`
}

// Kind implements line.Request.
func (Order) Kind() string { return Food }

type foodKind struct{ served }

func (foodKind) Name() string { return Food }

func (k foodKind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wish, ok := request.(Order)
	if !ok {
		return nil, fmt.Errorf("food cannot be drafted from a %T", request)
	}
	draft, err := k.s.planFood(ctx, wish)
	if err != nil {
		return nil, err
	}
	return draft(wish.Caller.Lines)
}

func (t terms) menus() []Menu {
	if !t.venue.FoodAndDrink {
		return nil
	}
	return t.card.menusAt(t.p)
}

func (t terms) checkOrders(menu Menu) error {
	if !t.now.Before(before(t.p, menu.LastOrderMinutes)) {
		return cmp.Or[error](t.checkGiven(), fault.ConflictField("", "menu_closed", "Orders close %d minutes before the performance.", menu.LastOrderMinutes))
	}
	return t.checkGiven()
}

// openMenu returns a menu that can be ordered from.
func (t terms) openMenu(id string) (Menu, error) {
	menu := find(t.menus(), id)
	if menu == nil {
		return Menu{}, fault.ConflictField("menuId", "menu_unavailable", "That menu is not offered at this performance.")
	}
	return *menu, t.checkOrders(*menu)
}

// checkChoice judges how many of each item a party has.
func (m Menu) checkChoice(covers int, counts map[string]int) error {
	total, unknown := 0, maps.Clone(counts)
	var mismatch error
	for i, category := range m.Categories {
		chosen := 0
		for _, item := range category.Items {
			if n := counts[item.ID]; n < 0 {
				return fault.InvalidField("items", "invalid_request", "A quantity cannot be negative.")
			} else if !item.SoldOut {
				chosen += min(n, mostDishes+1)
				delete(unknown, item.ID)
			}
		}
		total += chosen
		if category.Rule == AnyNumber || chosen == covers || category.Rule == EachOrNone && chosen == 0 {
			continue
		}
		code := "select_more"
		if chosen > covers {
			code = "select_fewer"
		}
		mismatch = cmp.Or[error](mismatch, fault.InvalidField(fmt.Sprintf("categories.%d", i), code,
			"%q has %d chosen, which must match the %d guests.", category.Name.In("en"), chosen, covers))
	}
	for _, id := range slices.Sorted(maps.Keys(unknown)) {
		if unknown[id] != 0 {
			return fault.ConflictField("items", "dish_unavailable", "The item %.40q is sold out, or not on the menu.", id)
		}
	}
	switch {
	case total > mostDishes:
		return fault.New(fault.Invalid, "too_many_dishes", "At most %d things can be ordered from a menu.", mostDishes).
			With(fault.Facts{Field: "items", Max: mostDishes})
	case total == 0 && mismatch == nil:
		return fault.InvalidField("items", "nothing_chosen", "Select something from the menu.")
	}
	return mismatch
}

func (wish Order) check(venue settings.Venue, menu Menu) error {
	switch {
	case wish.Covers < 1:
		return fault.InvalidField("covers", "covers_required", "Select the number of guests.")
	case wish.Covers > venue.MaxCovers:
		return fault.New(fault.Invalid, "too_many_covers", "At most %d guests can be ordered for.", venue.MaxCovers).
			With(fault.Facts{Field: "covers", Max: venue.MaxCovers})
	case wish.PointID == "":
		return fault.InvalidField("pointId", "point_required", "Select a collection point.")
	}
	return menu.checkChoice(wish.Covers, wish.Items)
}

func (s *Service) planFood(ctx context.Context, wish Order) (drafter, error) {
	t, err := s.terms(ctx, db.ParseID(wish.PerformanceID))
	if err != nil {
		return nil, err
	}
	menu, err := t.openMenu(wish.MenuID)
	if err != nil {
		return nil, err
	}
	note, err := forms.CleanText("note", wish.Note, t.venue.NoteCharacters)
	if err = cmp.Or(wish.check(t.venue, menu), err); err != nil {
		return nil, err
	}
	earlier, err := wish.Caller.bought(ctx, s.pool, t.p.ID)
	return func(basket []line.Line) ([]line.Line, error) {
		sections := slices.Concat(earlier.sections, sectionsAt(t.p.ID, basket))
		if len(sections) == 0 {
			return nil, needsTicket()
		}
		point := find(t.card.pointsFor(t.p, menu, sections), wish.PointID)
		if point == nil {
			return nil, fault.InvalidField("pointId", "point_unsuited", "That collection point does not serve the buyer's seats.")
		}
		facts := Facts{Note: note, MenuID: menu.ID, Menu: menu.Name, Covers: wish.Covers, PointID: point.ID, Point: point.Name}
		return t.dishes(menu, wish.Items, facts, cmp.Or(earlier.roots...)), nil
	}, err
}

func (t terms) dishes(menu Menu, counts map[string]int, facts Facts, order uuid.UUID) (lines []line.Line) {
	detail := inEveryLanguage("collect", func(lang string) map[string]any {
		return map[string]any{"Menu": menu.Name.In(lang), "Point": facts.Point.In(lang)}
	})
	for _, category := range menu.Categories {
		for _, item := range category.Items {
			facts.ItemID = item.ID
			for n := range counts[item.ID] {
				lines = append(lines, line.Line{
					Key: key(Food, t.p.ID, menu.ID, order, fmt.Sprintf("%s:%d", item.ID, n)), Kind: Food,
					Title: item.Name, Detail: detail, Price: item.Price, VATClass: item.VATClass, For: occasion(t.p),
				}.With(facts))
			}
		}
	}
	return lines
}

// Follow implements line.Follower.
func (foodKind) Follow(_ settings.Venue, basket []line.Line) []line.Line {
	return dropUnticketed(Food, false, basket)
}

func (foodKind) Check(_ settings.Venue, basket []line.Line) error {
	if len(dropUnticketed(Food, false, basket)) < len(basket) {
		return needsTicket()
	}
	return nil
}

func (k foodKind) Recheck(ctx context.Context, tx *db.Tx, buyer line.Buyer, own []line.Line) error {
	return k.s.eachPerformance(ctx, tx, own, func(t terms, lines []line.Line) error {
		for _, party := range grouped(lines, entryOf) {
			menu, err := t.openMenu(entryOf(party[0]))
			if err != nil {
				return err
			}
			counts := map[string]int{}
			for _, l := range party {
				counts[keyPart(l, 4)]++
			}
			if err := menu.checkChoice(line.Own[Facts](party[0]).Covers, counts); err != nil {
				return err
			}
		}
		if len(sectionsAt(t.p.ID, buyer.Basket)) > 0 {
			return nil
		}
		earlier, err := readFamilies(ctx, tx, earlierOrders(lines))
		if err != nil {
			return err
		}
		tickets, err := earlier.tickets(ctx, tx, t.p.ID)
		if err == nil && len(tickets) == 0 {
			return needsTicket()
		}
		return err
	})
}
