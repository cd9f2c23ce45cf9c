package programme

import (
	"context"
	"fmt"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// Performance is a performance as staff see it.
type Performance struct {
	Date
	Version         int        `json:"version"`
	EventID         string     `json:"eventId"`
	EventSlug       string     `json:"eventSlug"`
	EventPublishing Publishing `json:"eventPublishing"`
	Start           WallTime   `json:"start" doc:"startsAt in the venue's zone."`
	Terms           Terms      `json:"terms"`
	Prices          Prices     `json:"prices"`
	HallHasNewPlan  bool       `json:"hallHasNewPlan"`
}

// PerformanceChange replaces a performance's start and terms. With another hall,
// plan or distancing it gets new seats, and with them a new id.
type PerformanceChange struct {
	Version     int      `json:"version"`
	Start       WallTime `json:"start" doc:"In the venue's zone, as 2027-03-27T19:30."`
	TakeNewPlan bool     `json:"takeNewPlan,omitempty" doc:"Change to the hall's present plan."`
	Terms
}

func (d *desk) performance(ctx context.Context, id int64) (Performance, error) {
	row, err := d.q.Performance(ctx, id)
	if err != nil {
		return Performance{}, orMissing(err, catalogue.PerformanceNotFound())
	}
	event, err := d.q.Event(ctx, row.EventID)
	if err != nil {
		return Performance{}, orMissing(err, catalogue.PerformanceNotFound())
	}
	dates, err := d.dates(ctx, []int64{id})
	if err != nil {
		return Performance{}, err
	}
	if len(dates) == 0 {
		return Performance{}, catalogue.PerformanceNotFound()
	}
	own, err := d.ownTariff(ctx, row)
	if err != nil {
		return Performance{}, err
	}
	p := Performance{
		Date: dates[0], Version: row.Version, Start: d.wall(&row.StartsAt), Prices: own.Prices,
		EventID: db.FormatID(event.ID), EventSlug: event.Slug, EventPublishing: d.publishing(event.PublishAt),
	}
	if p.Terms, err = d.termsOf(ctx, row); err != nil {
		return Performance{}, err
	}
	p.HallHasNewPlan, err = d.q.HallHasNewPlan(ctx, row.PlanHash, row.HallID)
	return p, err
}

// lockPerformance locks a performance of that version, after its event and the price table that it is to have.
func (d *desk) lockPerformance(ctx context.Context, id int64, version int, priceTableID int64) (sql.Performance, error) {
	row, err := d.q.Performance(ctx, id)
	if err != nil {
		return row, orMissing(err, catalogue.PerformanceNotFound())
	}
	event, err := d.lockEvent(ctx, row.EventID)
	if err != nil {
		return row, err
	}
	httpx.Describe(ctx, fmt.Sprint(event.Title.In(i18n.Default), ", ", d.wall(&row.StartsAt)))
	if err := d.q.SharePriceTable(ctx, priceTableID); err != nil {
		return row, err
	}
	if row, err = d.q.LockPerformance(ctx, id); err == nil && row.Version != version {
		err = fault.Stale("performance")
	}
	return row, orMissing(err, catalogue.PerformanceNotFound())
}

// changePerformance returns the id that the performance has afterwards.
func (d *desk) changePerformance(ctx context.Context, id int64, change PerformanceChange) (int64, error) {
	before, err := d.lockPerformance(ctx, id, change.Version, db.ParseID(change.PriceTableID))
	if err != nil {
		return 0, err
	}
	start, err := d.upcoming("start", change.Start, &before.StartsAt)
	if err != nil {
		return 0, err
	}
	times, err := d.times(change.Terms, start, before)
	if err != nil {
		return 0, err
	}
	hallID, moved := db.ParseID(change.HallID), !start.Equal(before.StartsAt)
	if moved || hallID != before.HallID {
		if err := d.checkNewDate(ctx, "start", before.EventID, hallID, start); err != nil {
			return 0, err
		}
	}
	switch {
	case hallID != before.HallID:
		return d.replace(ctx, "hallId", before, change.Terms, times)
	case change.Distanced != before.Distanced:
		return d.replace(ctx, "distanced", before, change.Terms, times)
	case change.TakeNewPlan:
		return d.replace(ctx, "takeNewPlan", before, change.Terms, times)
	case moved:
		err = d.checkNoneTaken(ctx, "start", []int64{id})
	case d.isPublic(before.PublishAt) && !d.isPublic(times.PublishAt):
		err = d.checkNoneTaken(ctx, "publishing", []int64{id})
	}
	if err != nil {
		return 0, err
	}
	if err := d.checkLimits(ctx, change.Limits); err != nil {
		return 0, err
	}
	// A table leaves alone what is past, so one that is moved back into the future may have missed a change.
	if moved || change.PriceTableID != formatID(before.PriceTableID) {
		if err := d.follow(ctx, before, change.PriceTableID); err != nil {
			return 0, err
		}
	}
	d.Catalogue.Changed(d.tx, id)
	return id, d.setTerms(ctx, times, change.Limits)
}

// follow gives a performance a table's prices, or with no table lets it keep what it has.
func (d *desk) follow(ctx context.Context, p sql.Performance, tableID string) error {
	if tableID == "" {
		return d.q.Unlink(ctx, p.ID)
	}
	table, err := d.tableTariff(ctx, db.ParseID(tableID))
	if err != nil {
		return err
	}
	bands, err := d.bandsOf(ctx, p.PlanHash)
	if err != nil {
		return err
	}
	return d.price(ctx, p.ID, bands, table, fault.Facts{Field: "priceTableId"})
}

// replace makes the performance anew. Under its old id, open maps and caches would take the new seats for the old ones.
func (d *desk) replace(ctx context.Context, field string, before sql.Performance, terms Terms, times sql.SetTermsParams) (int64, error) {
	if before.Cancelled {
		return 0, fault.ConflictField(field, "performance_cancelled", "The performance is cancelled.")
	}
	in, err := d.setting(ctx, before.EventID, terms, &before)
	if err != nil {
		return 0, err
	}
	if err := d.checkRemovable(ctx, field, []int64{before.ID}); err != nil {
		return 0, err
	}
	id, err := d.add(ctx, in, times)
	if err != nil {
		return 0, err
	}
	if err := d.q.KeepPaused(ctx, before.Paused, id); err != nil {
		return 0, err
	}
	if err := d.Stock.HandOverQueue(ctx, d.tx, before.ID, id); err != nil {
		return 0, err
	}
	return id, d.remove(ctx, []int64{before.ID})
}
