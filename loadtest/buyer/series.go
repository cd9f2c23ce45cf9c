package buyer

import (
	"context"
	"errors"
	"net/http"
	"net/url"
)

// Series is the same seats at several concerts.
type Series struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Concerts []struct {
		Dates []struct {
			PerformanceID string `json:"performanceId"`
		} `json:"dates"`
	} `json:"concerts"`
}

// SeriesOf returns the first series that a performance is in.
func (b *Buyer) SeriesOf(ctx context.Context, performanceID string) (Series, error) {
	var list struct {
		Items []Series `json:"items"`
	}
	if err := b.call(ctx, http.MethodGet, "api/v1/packages?performanceId="+url.QueryEscape(performanceID), nil, &list); err != nil {
		return Series{}, err
	}
	for _, series := range list.Items {
		if series.Type == "series" {
			return series, nil
		}
	}
	return Series{}, errors.New("it is in no series")
}

// HoldSeries puts seats in the basket on the first date of each concert, or on none.
func (b *Buyer) HoldSeries(ctx context.Context, series Series, seats []int) (basket Basket, err error) {
	var dates []string
	for _, concert := range series.Concerts {
		dates = append(dates, concert.Dates[0].PerformanceID)
	}
	places := make([]map[string]int, len(seats))
	for i, seat := range seats {
		places[i] = map[string]int{"seat": seat}
	}
	request := map[string]any{"performanceIds": dates, "places": places}
	err = b.call(ctx, http.MethodPut, "api/v1/basket/packages/"+url.PathEscape(series.ID)+"/seats", request, &basket)
	return basket, err
}
