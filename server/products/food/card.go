// Package food owns what is eaten and drunk around a performance: orders from a menu, and tables at a sitting.
// Both rest on tickets, in the same basket or in an earlier order. What was bought is kept on the order's lines alone.
package food

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/food/internal/sql"
)

// Stamp says which menu, point or sitting this is, and how often it has been edited.
type Stamp struct {
	ID      string `json:"id,omitempty" doc:"Set by the server."`
	Version int    `json:"version,omitempty" doc:"Needed in a change."`
}

// Menu is offered in the halls of its collection points. Its JSON is stored.
type Menu struct {
	Stamp
	Name             i18n.Text  `json:"name"`
	Description      i18n.Text  `json:"description" required:"false"`
	OnSale           bool       `json:"onSale"`
	LastOrderMinutes int        `json:"lastOrderMinutes" doc:"Orders close this long before the performance starts."`
	PointIDs         []string   `json:"pointIds" maxItems:"100"`
	PerformanceIDs   []string   `json:"performanceIds" required:"false" maxItems:"500" doc:"If empty, every performance in its points' halls."`
	Categories       []Category `json:"categories" maxItems:"20"`
}

// Rule is how many a party must order from a category.
type Rule string

// The rules.
const (
	AnyNumber  Rule = "any"
	OneEach    Rule = "each"
	EachOrNone Rule = "eachOrNone"
)

// Category is a heading on a menu.
type Category struct {
	Name  i18n.Text `json:"name"`
	Rule  Rule      `json:"rule" enum:"any,each,eachOrNone" doc:"Any number; one for each guest; or one for each guest or none at all."`
	Items []Item    `json:"items" maxItems:"50"`
}

// Item is a dish or a drink.
type Item struct {
	ID          string       `json:"id,omitempty" pattern:"^[A-Za-z0-9-]{0,40}$" doc:"Unique in the menu. The server gives one to an item that has none."`
	Name        i18n.Text    `json:"name"`
	Description i18n.Text    `json:"description" required:"false"`
	Price       money.Amount `json:"price"`
	VATClass    string       `json:"vatClass"`
	SoldOut     bool         `json:"soldOut" required:"false"`
}

// Point is where orders are collected. Its JSON is stored.
type Point struct {
	Stamp
	Name     i18n.Text `json:"name"`
	HallID   string    `json:"hallId"`
	Sections []string  `json:"sections" required:"false" maxItems:"500" doc:"The sections that it suits, by their names in the hall's plan. If empty, all."`
}

// Sitting is a time at the restaurant before each of some performances. Its JSON is stored.
type Sitting struct {
	Stamp
	Name           i18n.Text    `json:"name"`
	Description    i18n.Text    `json:"description" required:"false"`
	OnSale         bool         `json:"onSale"`
	MinutesBefore  int          `json:"minutesBefore" doc:"It begins this long before the performance."`
	Capacity       int          `json:"capacity" doc:"Guests, at each performance."`
	Price          money.Amount `json:"price" doc:"For each guest; may be 0."`
	VATClass       string       `json:"vatClass"`
	HallIDs        []string     `json:"hallIds" maxItems:"100"`
	PerformanceIDs []string     `json:"performanceIds" required:"false" maxItems:"500" doc:"If empty, every performance in its halls."`
}

// Card is all that staff have set up.
type Card struct {
	Menus    []Menu    `json:"menus"`
	Points   []Point   `json:"points"`
	Sittings []Sitting `json:"sittings"`

	// hallIDs is by slug.
	hallIDs map[string]string
}

// The sorts of entry on the card.
const menuSort, pointSort, sittingSort = "menu", "point", "sitting"

func readCard(ctx context.Context, q db.Querier) (*Card, error) {
	rows, err := sql.New(q).Card(ctx)
	if err != nil {
		return nil, err
	}
	card := &Card{Menus: []Menu{}, Points: []Point{}, Sittings: []Sitting{}, hallIDs: map[string]string{}}
	for _, row := range rows {
		switch row.Sort {
		case menuSort:
			err = appendDecoded(&card.Menus, row.Body)
		case pointSort:
			err = appendDecoded(&card.Points, row.Body)
		case sittingSort:
			err = appendDecoded(&card.Sittings, row.Body)
		default:
			err = json.Unmarshal(row.Body, &card.hallIDs)
		}
		if err != nil {
			return nil, fmt.Errorf("reading a %s: %w", row.Sort, err)
		}
	}
	return card, nil
}

func appendDecoded[T any](list *[]T, body []byte) error {
	var entry T
	err := json.Unmarshal(body, &entry)
	*list = append(*list, entry)
	return err
}

func (s Stamp) stamp() Stamp { return s }

// find returns the entry with an id, or nil.
func find[T interface{ stamp() Stamp }](entries []T, id string) *T {
	if i := slices.IndexFunc(entries, func(entry T) bool { return entry.stamp().ID == id }); i >= 0 {
		return &entries[i]
	}
	return nil
}

func keep[T any](all []T, wanted func(T) bool) []T {
	kept := []T{}
	for _, one := range all {
		if wanted(one) {
			kept = append(kept, one)
		}
	}
	return kept
}

func covers(performanceIDs []string, p *catalogue.Performance) bool {
	return !p.Rehearsal && (len(performanceIDs) == 0 || slices.Contains(performanceIDs, db.FormatID(p.ID)))
}

func (c *Card) menusAt(p *catalogue.Performance) []Menu {
	return keep(c.Menus, func(m Menu) bool { return m.OnSale && covers(m.PerformanceIDs, p) && len(c.pointsAt(p, m)) > 0 })
}

func (c *Card) pointsAt(p *catalogue.Performance, m Menu) []Point {
	return keep(c.Points, func(point Point) bool {
		return point.HallID == c.hallIDs[p.HallSlug] && slices.Contains(m.PointIDs, point.ID)
	})
}

// pointsFor returns the points that suit one of some sections. Where none does, any will do.
func (c *Card) pointsFor(p *catalogue.Performance, m Menu, sections []string) []Point {
	all := c.pointsAt(p, m)
	suited := keep(all, func(point Point) bool {
		return len(point.Sections) == 0 || slices.ContainsFunc(sections, func(section string) bool { return slices.Contains(point.Sections, section) })
	})
	if len(suited) == 0 {
		return all
	}
	return suited
}

// sittingsAt returns the earliest first.
func (c *Card) sittingsAt(p *catalogue.Performance) []Sitting {
	all := keep(c.Sittings, func(s Sitting) bool {
		return s.OnSale && covers(s.PerformanceIDs, p) && slices.Contains(s.HallIDs, c.hallIDs[p.HallSlug])
	})
	slices.SortStableFunc(all, func(a, b Sitting) int { return b.MinutesBefore - a.MinutesBefore })
	return all
}
