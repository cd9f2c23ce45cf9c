package programme

import (
	"context"
	"fmt"
	"time"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// mostSeatsAtOnce keeps a request within a few seconds.
const mostSeatsAtOnce = 250_000

// Run is one or more dates on the same terms.
type Run struct {
	Dates    []WallTime `json:"dates" minItems:"1" maxItems:"100" doc:"The starts, in the venue's zone, as 2027-03-27T19:30."`
	SourceID string     `json:"sourceId,omitempty" doc:"The performance whose prices to copy, if no price table is named."`
	Terms
}

// EventCopy asks for a draft that copies an event.
type EventCopy struct {
	FirstDay string `json:"firstDay,omitempty" format:"date" doc:"Also copies the dates that are not cancelled, with their sale windows, all moved by whole days so that the first is on this one."`
}

// setting is what the performances of a run share.
type setting struct {
	eventID int64
	hall    catalogue.Hall
	tariff  tariff
	terms   Terms
}

func (d *desk) addRun(ctx context.Context, eventID int64, run Run) error {
	event, err := d.lockEvent(ctx, eventID)
	if err != nil {
		return err
	}
	httpx.Describe(ctx, fmt.Sprintf("%s: %d from %.16s", event.Title.In(i18n.Default), len(run.Dates), run.Dates[0]))
	var source *sql.Performance
	if run.PriceTableID == "" && run.SourceID != "" {
		row, err := d.q.Performance(ctx, db.ParseID(run.SourceID))
		if err != nil {
			return orMissing(err, catalogue.PerformanceNotFound())
		}
		source = &row
	}
	in, err := d.setting(ctx, eventID, run.Terms, source)
	if err != nil {
		return err
	}
	if most := max(1, mostSeatsAtOnce/in.hall.Plan.PlaceCount()); len(run.Dates) > most {
		return tooManyDates("dates", most)
	}
	for i, date := range run.Dates {
		if err := d.addDate(ctx, in, fmt.Sprint("dates.", i), date); err != nil {
			return err
		}
	}
	return nil
}

func tooManyDates(field string, most int) error {
	return fault.New(fault.Invalid, "too_many_dates", "At most %d dates of this size can be added at a time.", most).With(fault.Facts{Field: field, Max: most})
}

// setting takes the prices from the terms' table, or else from source.
func (d *desk) setting(ctx context.Context, eventID int64, terms Terms, source *sql.Performance) (setting, error) {
	hall, found, err := catalogue.PresentHall(ctx, d.tx, db.ParseID(terms.HallID))
	if err != nil {
		return setting{}, err
	}
	if !found {
		return setting{}, fault.InvalidField("hallId", "hall_not_found", "There is no such hall.")
	}
	in := setting{eventID: eventID, hall: hall, terms: terms}
	switch {
	case terms.PriceTableID != "":
		in.tariff, err = d.tableTariff(ctx, db.ParseID(terms.PriceTableID))
	case source != nil:
		in.tariff, err = d.ownTariff(ctx, *source)
	default:
		err = fault.InvalidField("priceTableId", "price_table_required", "Name a price table.")
	}
	if err != nil {
		return in, err
	}
	return in, d.checkLimits(ctx, terms.Limits)
}

func (d *desk) addDate(ctx context.Context, in setting, field string, date WallTime) error {
	start, err := d.upcoming(field, date, nil)
	if err != nil {
		return err
	}
	if err := d.checkNewDate(ctx, field, in.eventID, in.hall.ID, start); err != nil {
		return err
	}
	times, err := d.times(in.terms, start, sql.Performance{})
	if err == nil {
		_, err = d.add(ctx, in, times)
	}
	return err
}

// checkNewDate makes a request that is sent twice add its dates once. The event must be locked.
func (d *desk) checkNewDate(ctx context.Context, field string, eventID, hallID int64, start time.Time) error {
	exists, err := d.q.HasDate(ctx, eventID, hallID, start)
	if err == nil && exists {
		err = fault.ConflictField(field, "date_exists", "The event is already given in that hall at %s.", d.wall(&start))
	}
	return err
}

// add makes a performance with its prices, limits and seats.
func (d *desk) add(ctx context.Context, in setting, times sql.SetTermsParams) (int64, error) {
	when := catalogue.Schedule{StartsAt: times.StartsAt, SaleFrom: times.SaleFrom, SaleUntil: times.SaleUntil}
	offer, err := catalogue.AddPerformance(ctx, d.tx, in.eventID, in.hall, when, nil)
	if err != nil {
		return 0, err
	}
	if err := d.price(ctx, offer.ID, in.hall.Plan.Bands, in.tariff, fault.Facts{Field: "priceTableId"}); err != nil {
		return 0, err
	}
	times.ID = offer.ID
	if err := d.setTerms(ctx, times, in.terms.Limits); err != nil {
		return 0, err
	}
	if in.terms.Distanced {
		if err := catalogue.Distance(ctx, d.tx, offer); err != nil {
			return 0, err
		}
	}
	return offer.ID, d.Stock.AddSeats(ctx, d.tx, offer)
}

func (d *desk) copyEvent(ctx context.Context, id int64, wanted EventCopy) (int64, error) {
	source, err := d.lockEvent(ctx, id)
	if err != nil {
		return 0, err
	}
	texts, err := textsOf(source)
	if err != nil {
		return 0, err
	}
	texts.Slug = ""
	copyID, err := d.addEvent(ctx, texts)
	// The format was checked on the way in, so only an absent day fails to parse.
	if firstDay, absent := time.Parse(time.DateOnly, wanted.FirstDay); err == nil && absent == nil {
		err = d.copyDates(ctx, id, copyID, firstDay)
	}
	return copyID, err
}

func (d *desk) copyDates(ctx context.Context, from, to int64, firstDay time.Time) error {
	performances, err := d.q.PerformancesOfEvent(ctx, from)
	if err != nil {
		return err
	}
	copied, seats, days := 0, 0, 0
	for _, p := range performances {
		if p.Rehearsal || p.Cancelled {
			continue
		}
		if seats += p.SeatCount; seats > mostSeatsAtOnce {
			return tooManyDates("firstDay", copied)
		}
		if copied++; copied == 1 {
			year, month, day := p.StartsAt.In(d.zone).Date()
			days = int((firstDay.Unix() - time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()) / (24 * 60 * 60))
		}
		terms, err := d.termsOf(ctx, p)
		if err != nil {
			return err
		}
		terms.PriorityFrom, terms.SaleFrom = d.daysLater(p.PriorityFrom, days), d.daysLater(&p.SaleFrom, days)
		terms.Publishing = Publishing{State: Published}
		in, err := d.setting(ctx, to, terms, &p)
		if err != nil {
			return err
		}
		if err := d.addDate(ctx, in, "firstDay", d.daysLater(&p.StartsAt, days)); err != nil {
			return err
		}
	}
	return nil
}
