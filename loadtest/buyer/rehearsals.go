package buyer

import (
	"context"
	"net/http"
	"net/url"
)

const rehearsalsPath = "api/v1/staff/rehearsals"

// Rehearsal is an unlisted copy of a performance, paid in the sandbox.
type Rehearsal struct {
	// ID is the copy's performance id.
	ID              string `json:"id"`
	SourceID        string `json:"sourceId"`
	Title           string `json:"title"`
	SeatCount       int    `json:"seatCount"`
	ConfirmedOrders int    `json:"confirmedOrders"`
	SoldSeats       int    `json:"soldSeats"`
	// Provider takes the shop's real payments. Its limit is 0 if none is known.
	Provider                   string   `json:"provider"`
	ProviderCheckoutsPerSecond float64  `json:"providerCheckoutsPerSecond"`
	Breaches                   []string `json:"breaches"`
}

// Room is the waiting room of a rehearsal.
type Room struct {
	OpensInSeconds int `json:"opensInSeconds"`
	PerMinute      int `json:"perMinute"`
	MaxActive      int `json:"maxActive"`
}

// Staff calls the routes that need a staff API token.
type Staff struct{ caller *Buyer }

// Staff returns a client of the same shop that shows a token.
func (b *Buyer) Staff(token string) Staff {
	caller := b.Stranger()
	caller.token = token
	return Staff{caller}
}

// DemoToken gets a token that is good for rehearsals. Any shop but a demo answers 404.
func (b *Buyer) DemoToken(ctx context.Context) (string, error) {
	var answer struct {
		Token string `json:"token"`
	}
	err := b.call(ctx, http.MethodPost, "api/v1/staff/auth/demo-token", nil, &answer)
	return answer.Token, err
}

// Rehearse copies a performance, or with no id the first on sale. A nil room means none. With 2 or more dates it also makes a series.
func (s Staff) Rehearse(ctx context.Context, performanceID string, room *Room, dates int) (rehearsal Rehearsal, err error) {
	request := struct {
		PerformanceID string `json:"performanceId,omitempty"`
		Queue         *Room  `json:"queue,omitempty"`
		Dates         int    `json:"dates,omitempty"`
	}{performanceID, room, dates}
	err = s.caller.call(ctx, http.MethodPost, rehearsalsPath, request, &rehearsal)
	return rehearsal, err
}

// Rehearsal fetches a rehearsal with the breaches that the shop finds in it.
func (s Staff) Rehearsal(ctx context.Context, id string) (rehearsal Rehearsal, err error) {
	err = s.caller.call(ctx, http.MethodGet, rehearsalsPath+"/"+url.PathEscape(id), nil, &rehearsal)
	return rehearsal, err
}

// DeleteRehearsal removes a rehearsal with all that was sold in it.
func (s Staff) DeleteRehearsal(ctx context.Context, id string) error {
	return s.caller.call(ctx, http.MethodDelete, rehearsalsPath+"/"+url.PathEscape(id), nil, nil)
}
