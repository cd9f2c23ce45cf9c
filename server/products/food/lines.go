package food

import (
	"context"
	"embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/food/internal/sql"
)

// The kinds.
const (
	Food        = "food"
	Reservation = "reservation"
)

// Facts are a line's own. Each line has all of its party's, so that no allergy is lost with a returned dish.
type Facts struct {
	Note string `json:"note,omitempty"`

	MenuID  string    `json:"menuId,omitempty"`
	Menu    i18n.Text `json:"menu,omitempty"`
	ItemID  string    `json:"itemId,omitempty"`
	Covers  int       `json:"covers,omitempty"`
	PointID string    `json:"pointId,omitempty"`
	Point   i18n.Text `json:"point,omitempty"`

	SittingID     string `json:"sittingId,omitempty"`
	MinutesBefore int    `json:"minutesBefore,omitempty"`
}

// ownTickets stands in a key for the tickets that the line is bought with.
const ownTickets = "own"

// A key is kind:performance:entry:order:unit. The entry is the menu or the sitting, and the order
// the one whose tickets the line rests on. Unlike the facts, it outlives the buyer's account.
func key(kind string, performanceID int64, entryID string, restsOn uuid.UUID, unit string) string {
	order := ownTickets
	if restsOn != uuid.Nil {
		order = restsOn.String()
	}
	return fmt.Sprintf("%s:%d:%s:%s:%s", kind, performanceID, entryID, order, unit)
}

func keyPart(l line.Line, index int) string {
	if parts := strings.Split(l.Key, ":"); index < len(parts) {
		return parts[index]
	}
	return ""
}

func entryOf(l line.Line) string { return keyPart(l, 2) }

// restsOn returns the earlier order that a line rests on, or uuid.Nil.
func restsOn(l line.Line) uuid.UUID {
	id, err := uuid.Parse(keyPart(l, 3))
	if err != nil {
		return uuid.Nil
	}
	return id
}

func isOurs(l line.Line) bool { return l.Kind == Food || l.Kind == Reservation }

// sectionsAt has the section of each of the lines' tickets for a performance.
func sectionsAt(performanceID int64, lines []line.Line) (sections []string) {
	for _, l := range lines {
		if l.Admission != nil && l.PerformanceID() == performanceID {
			sections = append(sections, l.Admission.Section[""])
		}
	}
	return sections
}

// grouped keeps the order in which the groups first appear.
func grouped[T any, K comparable](all []T, by func(T) K) (groups [][]T) {
	at := map[K]int{}
	for _, one := range all {
		i, seen := at[by(one)]
		if !seen {
			i, groups = len(groups), append(groups, nil)
			at[by(one)] = i
		}
		groups[i] = append(groups[i], one)
	}
	return groups
}

func occasion(p *catalogue.Performance) *line.Occasion {
	return &line.Occasion{PerformanceID: p.ID, Title: p.Title, StartsAt: p.StartsAt.UTC()}
}

func before(p *catalogue.Performance, minutes int) time.Time {
	return p.StartsAt.Add(-time.Duration(minutes) * time.Minute)
}

//go:embed texts
var textFiles embed.FS

var texts = i18n.MustLoad(textFiles)

func inEveryLanguage(id string, data func(lang string) map[string]any) i18n.Text {
	text := i18n.Text{}
	for _, lang := range i18n.Languages {
		text[lang] = texts.Get(lang, id, data(lang))
	}
	return text
}

// served is what the two kinds share.
type served struct {
	line.Simple
	s *Service
}

// Fulfil implements line.Kind.
func (served) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := sql.New(tx.Later()).Serve(ctx, sold.OrderID, sold.Position, db.ParseID(entryOf(sold.Line))); err != nil {
			return err
		}
	}
	return nil
}

// Revoke implements line.Kind.
func (served) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := sql.New(tx.Later()).Revoke(ctx, sold.OrderID, sold.Position); err != nil {
			return err
		}
	}
	return nil
}

// dropUnticketed drops the lines of a kind that rest on more of the basket's own tickets than it has.
// With each set, every line needs a ticket of its own.
func dropUnticketed(kind string, each bool, basket []line.Line) []line.Line {
	if !slices.ContainsFunc(basket, func(l line.Line) bool { return l.Kind == kind }) {
		return basket
	}
	tickets := map[int64]int{}
	for _, l := range basket {
		if l.Admission != nil {
			tickets[l.PerformanceID()]++
		}
	}
	return keep(basket, func(l line.Line) bool {
		if l.Kind != kind || restsOn(l) != uuid.Nil {
			return true
		}
		has := tickets[l.PerformanceID()] > 0
		if each {
			tickets[l.PerformanceID()]--
		}
		return has
	})
}
