package buyer

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"parkett/seatmaps"
)

// Venue is the shop's public settings.
type Venue struct {
	// SocketURL is empty if the hub is at the shop's own address.
	SocketURL  string `json:"socketUrl"`
	MaxTickets int    `json:"maxTickets"`
}

// Offer is what the page of one performance knows.
type Offer struct {
	Performance
	Title    string `json:"title"`
	PlanHash string `json:"planHash"`
	// Blocks are the seats that are sold together, if the performance is distanced.
	Blocks             [][]int `json:"blocks"`
	CompanionsReleased bool    `json:"companionsReleased"`
	Rehearsal          bool    `json:"rehearsal"`
	// QueueID is set while a waiting room guards the performance.
	QueueID string `json:"queueId"`
}

// Venue fetches the public settings.
func (b *Buyer) Venue(ctx context.Context) (venue Venue, err error) {
	err = b.call(ctx, http.MethodGet, "api/v1/venue", nil, &venue)
	return venue, err
}

// Offer fetches a performance.
func (b *Buyer) Offer(ctx context.Context, performanceID string) (offer Offer, err error) {
	err = b.call(ctx, http.MethodGet, "api/v1/performances/"+url.PathEscape(performanceID), nil, &offer)
	return offer, err
}

// Plan fetches a hall plan.
func (b *Buyer) Plan(ctx context.Context, hash string) (*seatmaps.Plan, error) {
	var plan seatmaps.Plan
	return &plan, b.call(ctx, http.MethodGet, "api/v1/plans/"+url.PathEscape(hash), nil, &plan)
}

// Glance fetches a path under /api/v1/ and decodes nothing of the answer.
func (b *Buyer) Glance(ctx context.Context, path string) error {
	return b.call(ctx, http.MethodGet, "api/v1/"+path, nil, nil)
}

// HoldBest has the shop find and hold seats for a party, split if it must be. Repeating it holds more.
func (b *Buyer) HoldBest(ctx context.Context, performanceID string, party int) (Basket, error) {
	var found struct {
		Basket Basket `json:"basket"`
	}
	wish := map[string]any{
		"performanceId": performanceID, "allowSplit": true,
		"tickets": []map[string]any{{"priceTypeId": "", "quantity": party}},
	}
	err := b.call(ctx, http.MethodPost, "api/v1/basket/best-seats", wish, &found)
	return found.Basket, err
}

// HoldPlaces sets the number of places held in a standing or unnumbered area.
func (b *Buyer) HoldPlaces(ctx context.Context, performanceID string, area, quantity int) (basket Basket, err error) {
	target := fmt.Sprintf("api/v1/basket/places/%s/%d", url.PathEscape(performanceID), area)
	err = b.call(ctx, http.MethodPut, target, map[string]int{"quantity": quantity}, &basket)
	return basket, err
}

// Seats returns the seats of the lines that are tickets, in order. Of a series it returns the first date's.
func Seats(lines []Line) []int {
	return allSeats(slices.DeleteFunc(slices.Clone(lines), func(line Line) bool {
		return line.Kind == "package" && line.PerformanceID != lines[0].PerformanceID
	}))
}

func allSeats(lines []Line) []int {
	var seats []int
	for _, line := range lines {
		if line.Seat != nil {
			seats = append(seats, *line.Seat)
		}
	}
	slices.Sort(seats)
	return seats
}
