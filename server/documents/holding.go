package documents

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parkett/seatmaps"
	"parkett/server/documents/internal/sql"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/tickets"
	"parkett/server/settings"
)

// Ticket is a live ticket. It says nothing of who bought it or for how much, so it may be shared.
type Ticket struct {
	Number        string     `json:"number"`
	Title         string     `json:"title"`
	PerformanceID string     `json:"performanceId"`
	Seat          int        `json:"seat" doc:"The seat's index in the plan."`
	Place         line.Place `json:"place"`
	EndsAt        time.Time  `json:"endsAt"`
	Cancelled     bool       `json:"cancelled" doc:"The performance is cancelled."`
	QR            tickets.QR `json:"qr"`
	Shared        bool       `json:"shared" doc:"Its owner has shared it by a link that is still open."`
	Share         string     `json:"share,omitempty" doc:"The token of the link that shares it. Only its owner is told, when logged in."`

	price money.Amount
	// key outlives a change of number.
	key string
	// postponements counts the changes of its performance's date.
	postponements int
}

// holding is the tickets that one link opens, in one language.
type holding struct {
	words
	venue settings.Venue
	// tickets are by date, then as a seat is found.
	tickets []Ticket
	// order is nil behind a shared link.
	order *orders.Order
}

func (s *Service) holdingOf(ctx context.Context, order orders.Order, lang string) (holding, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return holding{}, err
	}
	live, err := tickets.OfOrder(i18n.With(ctx, lang), s.Pool, order)
	if err != nil {
		return holding{}, err
	}
	performances, err := sql.New(s.Pool).Performances(ctx, order.ID)
	if err != nil {
		return holding{}, err
	}
	if order.RehearsalID != 0 {
		// A pass would outlive the rehearsal, in a phone and at Google.
		venue.DigitalWallet = false
	}
	h := holding{words: newWords(lang, venue.Zone), venue: venue, order: &order, tickets: make([]Ticket, len(live))}
	for i, t := range live {
		h.tickets[i] = Ticket{
			Number: t.Number, Title: t.Title, PerformanceID: t.PerformanceID, Seat: *t.Seat, Place: *t.Place, QR: t.QR,
			price: t.Total, key: order.ID.String() + t.Key,
		}
		for _, p := range performances {
			if db.FormatID(p.ID) == t.PerformanceID {
				h.tickets[i].EndsAt, h.tickets[i].Cancelled = t.Place.StartsAt.Add(time.Duration(p.Minutes)*time.Minute), p.Cancelled
				h.tickets[i].postponements = p.Postponements
			}
		}
	}
	slices.SortStableFunc(h.tickets, func(a, b Ticket) int {
		return cmp.Or(a.Place.StartsAt.Compare(b.Place.StartsAt), cmp.Compare(a.PerformanceID, b.PerformanceID),
			seatmaps.CompareLabels(a.Place.Section, b.Place.Section), seatmaps.CompareLabels(a.Place.Row, b.Place.Row),
			seatmaps.CompareLabels(a.Place.Label, b.Place.Label))
	})
	return h, nil
}

// openOrder returns what an order's link opens.
func (s *Service) openOrder(ctx context.Context, token string) (holding, error) {
	order, err := orders.ByToken(ctx, s.Pool, token)
	if err != nil {
		return holding{}, err
	}
	return s.holdingOf(ctx, order, i18n.From(ctx))
}

func noSuchTicket() error {
	return fault.New(fault.NotFound, "ticket_not_found", "There is no such valid ticket here.")
}

// only keeps the tickets that have one of the numbers.
func (h holding) only(numbers ...string) holding {
	h.tickets = slices.DeleteFunc(slices.Clone(h.tickets), func(t Ticket) bool { return !slices.Contains(numbers, t.Number) })
	return h
}

// byPerformance groups the tickets, in their order.
func (h holding) byPerformance() (groups [][]Ticket) {
	for i, t := range h.tickets {
		if i == 0 || t.PerformanceID != h.tickets[i-1].PerformanceID {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], t)
	}
	return groups
}

// orderNumber is empty behind a shared link.
func (h holding) orderNumber() string {
	if h.order == nil || h.order.Number == nil {
		return ""
	}
	return db.FormatID(*h.order.Number)
}

func (h holding) fileName(stem, extension string) string {
	if number := h.orderNumber(); number != "" {
		stem += "-" + number
	}
	return stem + "." + extension
}
