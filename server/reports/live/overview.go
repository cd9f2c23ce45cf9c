package live

import (
	"context"
	"slices"
	"time"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/reports/live/internal/sql"
)

// Overview is every performance on sale, and every rehearsal.
type Overview struct {
	At    time.Time `json:"at"`
	Items []Summary `json:"items" doc:"By date."`
}

// Summary is one performance in the overview.
type Summary struct {
	ID        string    `json:"id"`
	Title     string    `json:"title"`
	Hall      string    `json:"hall"`
	StartsAt  time.Time `json:"startsAt"`
	Rehearsal bool      `json:"rehearsal"`
	Sold      int       `json:"sold"`
	Held      int       `json:"held" doc:"In baskets, being paid or reserved."`
	Free      int       `json:"free"`
	Revenue   int64     `json:"revenue" doc:"The prices of the valid tickets, with VAT and without fees."`
	Crowd
	Pace Pace `json:"pace"`
}

// overview is shared by all languages. Its items lack their texts, which are in performances.
type overview struct {
	Overview
	performances []catalogue.Performance
}

func (o *overview) in(lang string) Overview {
	own := Overview{At: o.At, Items: slices.Clone(o.Items)}
	for i, p := range o.performances {
		own.Items[i].Title, own.Items[i].Hall = p.Title.In(lang), p.Hall.In(lang)
	}
	return own
}

func (s *Service) loadOverview(ctx context.Context, _ struct{}) (*overview, error) {
	onSale, err := sql.New(s.pool).OnSale(ctx)
	if err != nil {
		return nil, err
	}
	o := &overview{Overview: Overview{At: onSale.Now, Items: []Summary{}}}
	performances, err := catalogue.ReadPerformances(ctx, s.pool, onSale.Ids)
	if err != nil {
		return nil, err
	}
	crowdOf, err := s.crowds(ctx, onSale.Ids)
	if err != nil {
		return nil, err
	}
	for _, p := range performances {
		r, err := s.upToDate(ctx, p, onSale.VersionSums[slices.Index(onSale.Ids, p.ID)])
		if fault.Code(err) == fault.Code(catalogue.PerformanceNotFound()) {
			// A rehearsal may be deleted at any time.
			continue
		} else if err != nil {
			return nil, err
		}
		total := r.total()
		o.performances = append(o.performances, p)
		o.Items = append(o.Items, Summary{
			ID: db.FormatID(p.ID), StartsAt: p.StartsAt, Rehearsal: p.Rehearsal,
			Sold: total.Sold, Held: total.InBasket + total.Paying + total.Reserved, Free: total.Free, Revenue: int64(total.Revenue),
			Crowd: crowdOf(p.ID), Pace: r.pace(o.At, total, p.Schedule),
		})
	}
	return o, nil
}

// upToDate reads only a performance where something may have happened. A reserved seat can be paid without a new version.
func (s *Service) upToDate(ctx context.Context, p catalogue.Performance, versionSum int64) (*reading, error) {
	last := s.last(p.ID)
	if len(last.states) == p.SeatCount && last.versionSum == versionSum && !slices.Contains(last.states, reserved) {
		return last, nil
	}
	return s.readAnew(ctx, p.ID)
}
