package live

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/reports/live/internal/sql"
)

// recentSales outlasts a few lost polls and a slow commit.
const recentSales = 10 * time.Second

// checkModulus keeps the sum in Sales.Check within what JavaScript counts exactly.
const checkModulus = 1_000_000_000

// Figures is a performance at one instant. It has no personal data, and no text in any language.
type Figures struct {
	At       time.Time `json:"at" doc:"By the database's clock."`
	States   string    `json:"states" doc:"A digit for each place: 0 free, 1 in a basket, 2 sold, 3 withheld, 4 being paid, 5 reserved, 6 scanned in."`
	Total    Tally     `json:"total"`
	Bands    []Tally   `json:"bands" doc:"In the order of the plan's bands, with this performance's changes of band."`
	Sections []Tally   `json:"sections" doc:"In the order of the plan's sections."`
	Baskets  int       `json:"baskets" doc:"Those that hold any of its places."`
	Crowd
	Pace  Pace  `json:"pace"`
	Sales Sales `json:"sales"`
}

// Crowd is the people who have yet to choose.
type Crowd struct {
	Watching *int `json:"watching,omitempty" doc:"Open maps, with staff's. Absent while the hubs cannot be heard."`
	Waiting  *int `json:"waiting,omitempty" doc:"In its waiting room. Absent unless one is on."`
}

// Sales lists valid tickets, oldest first, as one column for each of seats, gaps and fareIndexes.
type Sales struct {
	Seats       []int   `json:"seats"`
	Gaps        []int64 `json:"gaps" doc:"Microseconds since the sale before, or for the first since 1970. It is 0 within an order."`
	FareIndexes []int   `json:"fareIndexes"`
	Fares       []Fare  `json:"fares"`
	Check       int64   `json:"check" doc:"The sum, over all valid tickets, of the time in microseconds modulo 1,000,000,000. A client whose own sum differs has missed a sale."`
}

// Fare is what a ticket was sold as.
type Fare struct {
	PriceTypeID string       `json:"priceTypeId"`
	Amount      money.Amount `json:"amount"`
}

// poll is the two answers of one second, each encoded when first asked for and then shared.
type poll struct {
	withRecentSales, withAllSales func() (*httpx.Asset, error)
}

func (s *Service) loadPoll(ctx context.Context, id int64) (*poll, error) {
	offer, err := s.catalogue.OfferOrDraft(ctx, id)
	if err != nil {
		return nil, err
	}
	r, err := s.readAnew(ctx, id)
	if err != nil {
		return nil, err
	}
	if len(r.states) != offer.Plan.PlaceCount() {
		// It got a new plan within the last second.
		return nil, catalogue.PerformanceNotFound()
	}
	crowdOf, err := s.crowds(ctx, []int64{id})
	if err != nil {
		return nil, err
	}
	figures := Figures{At: r.at, States: string(r.states), Total: r.total(), Baskets: r.baskets, Crowd: crowdOf(id)}
	figures.Bands, figures.Sections = r.breakDown(offer.Plan)
	figures.Pace = r.pace(r.at, figures.Total, offer.Schedule)
	with := func(sales []sale) func() (*httpx.Asset, error) {
		return sync.OnceValues(func() (*httpx.Asset, error) {
			own := figures
			own.Sales = r.list(sales)
			encoded, err := json.Marshal(own)
			return httpx.NewQuickAsset("application/json", encoded), err
		})
	}
	return &poll{with(r.salesSince(r.at.Add(-recentSales))), with(r.sales)}, nil
}

func (s *Service) crowds(ctx context.Context, ids []int64) (func(id int64) Crowd, error) {
	queues, err := sql.New(s.pool).Queues(ctx, ids)
	if err != nil {
		return nil, err
	}
	waiting := map[int64]*int{}
	for _, queue := range queues {
		waiting[queue.PerformanceID] = new(queue.Waiting)
	}
	watching := s.viewers(ctx)
	return func(id int64) Crowd { return Crowd{Watching: watching(id), Waiting: waiting[id]} }, nil
}

func (r *reading) list(sales []sale) Sales {
	n := len(sales)
	list := Sales{Seats: make([]int, n), Gaps: make([]int64, n), FareIndexes: make([]int, n), Fares: []Fare{}}
	indexes := map[fare]int{}
	var before int64
	for i, s := range sales {
		index, known := indexes[s.fare]
		if !known {
			index = len(list.Fares)
			indexes[s.fare] = index
			list.Fares = append(list.Fares, Fare{PriceTypeID: db.FormatID(s.priceTypeID), Amount: s.amount})
		}
		list.Seats[i], list.Gaps[i], list.FareIndexes[i] = s.seat, s.at-before, index
		before = s.at
	}
	for _, s := range r.sales {
		list.Check += s.at % checkModulus
	}
	return list
}
