package food

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"parkett/server/forms"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/food/internal/sql"
	"parkett/server/settings"
)

// Table is a party's wish for places at a sitting.
type Table struct {
	PerformanceID string `json:"performanceId"`
	SittingID     string `json:"sittingId" required:"false"`
	Guests        int    `json:"guests" required:"false"`
	Note          string `json:"note,omitempty" doc:"Allergies and dietary needs."`
	OrderToken    string `json:"order,omitempty" doc:"The token of an earlier order that has the tickets. A customer's own need none."`
	Caller        Caller `json:"-"`
}

// Kind implements line.Request.
func (Table) Kind() string { return Reservation }

type tableKind struct{ served }

func (tableKind) Name() string { return Reservation }

func (k tableKind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wish, ok := request.(Table)
	if !ok {
		return nil, fmt.Errorf("a table cannot be drafted from a %T", request)
	}
	draft, err := k.s.planTable(ctx, wish, func(context.Context, int64, string) (int64, error) {
		return 0, errors.New("the sitting has no pool at this performance yet, and a draft writes nothing")
	})
	if err != nil {
		return nil, err
	}
	return draft(wish.Caller.Lines)
}

func (t terms) sittings() []Sitting {
	if !t.venue.TableBooking {
		return nil
	}
	return t.card.sittingsAt(t.p)
}

func (t terms) tablesOpenAt() time.Time {
	return t.p.StartsAt.In(t.venue.Zone).AddDate(0, 0, -t.venue.TableDays)
}

// checkWindow is for a table that begins some minutes before the performance.
func (t terms) checkWindow(minutesBefore int) error {
	switch err := t.checkGiven(); {
	case err != nil:
		return err
	case t.now.Before(t.tablesOpenAt()):
		return fault.New(fault.Conflict, "tables_not_open", "Tables are reserved at most %d days ahead.", t.venue.TableDays).
			With(fault.Facts{Max: t.venue.TableDays})
	case !t.now.Before(before(t.p, minutesBefore+t.venue.TableMinutes)):
		return fault.ConflictField("sittingId", "tables_closed", "Reservations close %d minutes before the sitting.", t.venue.TableMinutes)
	}
	return nil
}

func noSuchSitting() error {
	return fault.ConflictField("sittingId", "sitting_unavailable", "That sitting is not offered at this performance.")
}

func (t terms) openSitting(id string) (Sitting, error) {
	sitting := find(t.sittings(), id)
	if sitting == nil {
		return Sitting{}, noSuchSitting()
	}
	return *sitting, t.checkWindow(sitting.MinutesBefore)
}

func tooManyGuests(room int) error {
	return fault.New(fault.Conflict, "more_guests_than_tickets", "Reservations cannot exceed tickets.").With(fault.Facts{Field: "guests", Max: room})
}

// room has, for each ticket without a place at a table, the order that it is in. Those in the basket come last, as uuid.Nil.
func (b bought) room(performanceID int64, basket []line.Line) (orders []uuid.UUID) {
	for _, root := range b.roots {
		orders = append(orders, slices.Repeat([]uuid.UUID{root}, b.unseated(root))...)
	}
	return append(orders, make([]uuid.UUID, len(sectionsAt(performanceID, basket)))...)
}

func (s *Service) planTable(ctx context.Context, wish Table, makePool func(context.Context, int64, string) (int64, error)) (drafter, error) {
	t, err := s.terms(ctx, db.ParseID(wish.PerformanceID))
	switch {
	case err != nil:
		return nil, err
	case wish.Guests < 1:
		return nil, fault.InvalidField("guests", "covers_required", "Select the number of guests.")
	case wish.SittingID == "":
		return nil, fault.InvalidField("sittingId", "sitting_required", "Select a sitting.")
	}
	sitting, closed := t.openSitting(wish.SittingID)
	note, err := forms.CleanText("note", wish.Note, t.venue.NoteCharacters)
	if err = cmp.Or(closed, err); err != nil {
		return nil, err
	}
	earlier, err := wish.Caller.bought(ctx, s.pool, t.p.ID)
	if err != nil {
		return nil, err
	}
	restingOn := func(basket []line.Line) ([]uuid.UUID, error) {
		room := earlier.room(t.p.ID, basket)
		if len(room)+len(earlier.roots) == 0 {
			return nil, needsTicket()
		}
		if wish.Guests > len(room) {
			return nil, tooManyGuests(len(room))
		}
		return room[:wish.Guests], nil
	}
	// Before the pool, so that a refusal writes nothing.
	if _, err := restingOn(wish.Caller.Lines); err != nil {
		return nil, err
	}
	pools, err := poolsAt(ctx, s.pool, t.p.ID)
	poolID := pools[sitting.ID]
	if err == nil && poolID == 0 {
		poolID, err = makePool(ctx, t.p.ID, sitting.ID)
	}
	return func(basket []line.Line) ([]line.Line, error) {
		orders, err := restingOn(basket)
		return t.places(sitting, poolID, note, orders), err
	}, err
}

func (t terms) places(sitting Sitting, poolID int64, note string, orders []uuid.UUID) (lines []line.Line) {
	detail := inEveryLanguage("table", func(lang string) map[string]any {
		return map[string]any{"Time": i18n.NewFormats(lang, t.venue.Zone).Time(before(t.p, sitting.MinutesBefore)), "Minutes": sitting.MinutesBefore}
	})
	for n, order := range orders {
		lines = append(lines, line.Line{
			Key: key(Reservation, t.p.ID, sitting.ID, order, strconv.Itoa(n)), Kind: Reservation,
			Title: sitting.Name, Detail: detail, Price: sitting.Price, VATClass: sitting.VATClass, For: occasion(t.p),
			Claims: line.Claims{Units: []inventory.Units{{PoolID: poolID, Count: 1}}},
		}.With(Facts{Note: note, SittingID: sitting.ID, MinutesBefore: sitting.MinutesBefore}))
	}
	return lines
}

// Follow implements line.Follower.
func (tableKind) Follow(_ settings.Venue, basket []line.Line) []line.Line {
	return dropUnticketed(Reservation, true, basket)
}

func (tableKind) Check(_ settings.Venue, basket []line.Line) error {
	if len(dropUnticketed(Reservation, true, basket)) < len(basket) {
		return tooManyGuests(0)
	}
	return nil
}

// Recheck makes others wait, until tx ends, who would seat the same earlier tickets.
func (k tableKind) Recheck(ctx context.Context, tx *db.Tx, buyer line.Buyer, own []line.Line) error {
	roots := earlierOrders(own)
	if len(roots) > 0 {
		if err := sql.New(tx).LockFamilies(ctx, asStrings(roots)); err != nil {
			return err
		}
	}
	all, err := readFamilies(ctx, tx, roots)
	if err != nil {
		return err
	}
	return k.s.eachPerformance(ctx, tx, own, func(t terms, lines []line.Line) error {
		if _, err := t.openSitting(entryOf(lines[0])); err != nil {
			return err
		}
		earlier, err := all.bought(ctx, tx, t.p.ID)
		if err != nil {
			return err
		}
		earlier = earlier.without(func(r resting) bool { return r.OrderID == buyer.OrderID })
		for _, same := range grouped(lines, restsOn) {
			if root := restsOn(same[0]); root != uuid.Nil && len(same) > earlier.unseated(root) {
				return tooManyGuests(len(earlier.room(t.p.ID, buyer.Basket)))
			}
		}
		return nil
	})
}
