package food

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/food/internal/sql"
)

const (
	mostPrice            = 1_000_000_00
	mostCapacity         = 10_000
	mostLastOrderMinutes = 30 * 24 * 60
	mostMinutesBefore    = 12 * 60
)

// editor tidies what staff have typed, and keeps the first fault that it finds.
type editor struct {
	tx   *db.Tx
	card *Card
	err  error
}

func (e *editor) fail(err error) { e.err = cmp.Or(e.err, err) }

func (e *editor) texts(prefix string, name, description *i18n.Text) {
	var err error
	*name, err = forms.Wording{Most: 80, Required: true}.CleanAll(prefix+"name", *name)
	if e.fail(err); description != nil {
		*description, err = forms.Wording{Most: 500, Paragraphs: true}.CleanAll(prefix+"description", *description)
		e.fail(err)
	}
}

func (e *editor) within(field string, value, least, most int) {
	code := "too_high"
	if value < least {
		code = "too_low"
	} else if value <= most {
		return
	}
	e.fail(fault.New(fault.Invalid, code, "%s must be from %d to %d.", field, least, most).With(fault.Facts{Field: field, Min: least, Max: most}))
}

func (e *editor) some(field string, count int) {
	if count == 0 {
		e.fail(fault.InvalidField(field, "one_required", "%s needs at least one.", field))
	}
}

func (e *editor) priced(prefix string, price money.Amount, class string, classes []string) {
	if price < 0 || price > mostPrice {
		e.fail(fault.InvalidField(prefix+"price", "invalid_price", "A price must be from 0 to %d.", mostPrice))
	}
	if !slices.Contains(classes, class) {
		e.fail(fault.InvalidField(prefix+"vatClass", "vat_class_not_found", "There is no VAT class %.40q.", class))
	}
}

func (e *editor) vatClasses(ctx context.Context) []string {
	classes, err := sql.New(e.tx).VATClasses(ctx)
	e.fail(err)
	return classes
}

func (e *editor) hall(field, id string) {
	for _, known := range e.card.hallIDs {
		if known == id {
			return
		}
	}
	e.fail(fault.InvalidField(field, "hall_not_found", "There is no hall %.20q.", id))
}

// performances refuses one that would never get the offer, for being in another hall.
func (e *editor) performances(ctx context.Context, ids, hallIDs []string) []string {
	ids = distinct(ids)
	numbers := make([]int64, len(ids))
	for i, id := range ids {
		numbers[i] = db.ParseID(id)
	}
	found, err := catalogue.ReadPerformances(ctx, e.tx, numbers)
	if e.fail(err); len(found) < len(ids) {
		e.fail(fault.InvalidField("performanceIds", "performance_not_found", "One of the performances does not exist."))
	}
	for _, p := range found {
		if !slices.Contains(hallIDs, e.card.hallIDs[p.HallSlug]) {
			title := p.Title.In(i18n.From(ctx))
			e.fail(fault.New(fault.Invalid, "other_hall", "%q is in a hall where this is not offered.", title).
				With(fault.Facts{Field: "performanceIds", Performance: title}))
		}
	}
	return ids
}

// distinct is never nil.
func distinct(all []string) []string {
	kept := []string{}
	for _, one := range all {
		if !slices.Contains(kept, one) {
			kept = append(kept, one)
		}
	}
	return kept
}

func (m Menu) tidied(ctx context.Context, e *editor) (any, i18n.Text) {
	e.texts("", &m.Name, &m.Description)
	e.within("lastOrderMinutes", m.LastOrderMinutes, 0, mostLastOrderMinutes)
	m.PointIDs = distinct(m.PointIDs)
	e.some("pointIds", len(m.PointIDs))
	var hallIDs, itemIDs []string
	for _, id := range m.PointIDs {
		if point := find(e.card.Points, id); point != nil {
			hallIDs = append(hallIDs, point.HallID)
		} else {
			e.fail(fault.InvalidField("pointIds", "point_not_found", "There is no collection point %.20q.", id))
		}
	}
	m.PerformanceIDs = e.performances(ctx, m.PerformanceIDs, hallIDs)
	e.some("categories", len(m.Categories))
	classes := e.vatClasses(ctx)
	for i := range m.Categories {
		category, prefix := &m.Categories[i], fmt.Sprintf("categories.%d.", i)
		e.texts(prefix, &category.Name, nil)
		e.some(prefix+"items", len(category.Items))
		for j := range category.Items {
			item, prefix := &category.Items[j], fmt.Sprintf("%sitems.%d.", prefix, j)
			e.texts(prefix, &item.Name, &item.Description)
			e.priced(prefix, item.Price, item.VATClass, classes)
			if item.ID = cmp.Or(item.ID, rand.Text()); slices.Contains(itemIDs, item.ID) {
				e.fail(fault.InvalidField(prefix+"id", "named_twice", "Two items have the id %q.", item.ID))
			}
			itemIDs = append(itemIDs, item.ID)
		}
	}
	return m, m.Name
}

func (p Point) tidied(ctx context.Context, e *editor) (any, i18n.Text) {
	e.texts("", &p.Name, nil)
	p.Sections = distinct(p.Sections)
	if e.hall("hallId", p.HallID); e.err != nil {
		return nil, nil
	}
	known, err := sectionsOf(ctx, e.tx, db.ParseID(p.HallID))
	e.fail(err)
	// A section that a new plan has dropped may stay, since earlier performances keep the old plan.
	if before := find(e.card.Points, p.ID); before != nil && before.HallID == p.HallID {
		known = append(known, before.Sections...)
	}
	for _, section := range p.Sections {
		if !slices.Contains(known, section) {
			e.fail(fault.InvalidField("sections", "section_not_found", "The hall has no section %.60q.", section))
		}
	}
	return p, p.Name
}

func (s Sitting) tidied(ctx context.Context, e *editor) (any, i18n.Text) {
	e.texts("", &s.Name, &s.Description)
	e.within("minutesBefore", s.MinutesBefore, 1, mostMinutesBefore)
	e.within("capacity", s.Capacity, 1, mostCapacity)
	e.priced("", s.Price, s.VATClass, e.vatClasses(ctx))
	s.HallIDs = distinct(s.HallIDs)
	e.some("hallIds", len(s.HallIDs))
	for _, id := range s.HallIDs {
		e.hall("hallIds", id)
	}
	s.PerformanceIDs = e.performances(ctx, s.PerformanceIDs, s.HallIDs)
	return s, s.Name
}

func sectionsOf(ctx context.Context, q db.Querier, hallID int64) ([]string, error) {
	names := []string{}
	hall, found, err := catalogue.PresentHall(ctx, q, hallID)
	if err != nil || !found {
		return names, err
	}
	for _, section := range hall.Plan.Sections {
		names = append(names, section.Name)
	}
	return distinct(names), nil
}
