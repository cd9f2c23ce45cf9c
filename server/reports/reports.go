// Package reports owns the figures that staff read and export. It writes nothing. Each report is
// made once, as tables, and the screen, the CSV and the workbook are three views of those.
package reports

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"parkett/server/catalogue"
	"parkett/server/platform/capacity"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/reports/internal/sql"
	"parkett/server/settings"
)

const (
	// MostDays is the longest range of a report.
	MostDays    = 366
	defaultDays = 30
	// atOnce keeps reports, which read much, from taking the buyers' connections.
	atOnce = 2
)

// Service makes reports.
type Service struct {
	pool     *db.Pool
	settings *settings.Store
	turns    chan struct{}
}

// New returns a service on pool.
func New(pool *db.Pool, store *settings.Store) *Service {
	return &Service{pool: pool, settings: store, turns: make(chan struct{}, atOnce)}
}

// scope says what a kind of report can be narrowed to.
type scope int

const (
	days scope = iota
	// daysOfPerformance is some days, for all performances or for one.
	daysOfPerformance
	daysOrPerformance
	onePerformance
	// today is how things stand now.
	today
)

// recipe is one kind of report.
type recipe struct {
	scope scope
	fill  func(context.Context, *draft) error
}

const doorList = "door-list"

var recipes = map[string]recipe{
	"days":         {daysOfPerformance, salesByDay},
	"performances": {daysOfPerformance, salesByPerformance},
	"packages":     {daysOfPerformance, packageSales},
	"merchandise":  {days, merchandiseSales},
	"supplements":  {daysOfPerformance, supplementSales},
	extrasList:     {onePerformance, listExtras},
	dispatchList:   {today, listParcels},
	"bands":        {daysOfPerformance, salesByBand},
	"price-types":  {daysOfPerformance, salesByPriceType},
	"products":     {daysOfPerformance, salesByProduct},
	"giving":       {days, giving},
	donorList:      {days, listDonors},
	"food":         {daysOrPerformance, foodSales},
	kitchenList:    {onePerformance, listKitchen},
	restaurantList: {onePerformance, listRestaurant},
	"statement":    {onePerformance, statement},
	"promo-codes":  {days, promoCodes},
	"memberships":  {days, membershipsByLevel},
	"vat":          {days, vatByRate},
	"protection":   {daysOfPerformance, refundProtection},
	"payments":     {days, paymentsAgainstOrders},
	"owed":         {days, owed},
	"attendance":   {daysOrPerformance, attendance},
	doorList:       {onePerformance, listHolders},

	"ticket-subscriptions": {days, ticketSubscriptions},

	checkoutAnswers: {days, listCheckoutAnswers},
	formAnswers:     {today, listFormAnswers},
	ballotList:      {today, listBallot},
}

// request is a report as it is asked for. All but its name may be empty.
type request struct {
	name, from, to, performanceID, lang string
	// subject is the form or the ballot that it is about.
	subject string
}

// draft is a report being filled from one snapshot of the database.
type draft struct {
	*Report
	q     *sql.Queries
	tx    db.Querier
	venue settings.Venue
	// first and last are the days, as midnights in UTC, and since and until the instants that bound them at the venue.
	first, last, since, until time.Time
	// performance has the id 0 if none is chosen.
	performance sql.PerformancesRow
	subject     string
}

// A report's statements differ too much from one range to another to share a plan.
const tuning = "SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL work_mem = '32MB'; SET LOCAL max_parallel_workers_per_gather = 0"

func (s *Service) report(ctx context.Context, wanted request) (*Report, error) {
	venue, err := s.settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	w := newWords(cmp.Or(wanted.lang, i18n.From(ctx)), venue.Zone)
	d := &draft{Report: &Report{Title: w.say("report." + wanted.name), Currency: venue.Currency, MadeAt: time.Now(), words: w}, venue: venue, subject: wanted.subject}
	if err := d.setDays(wanted); err != nil {
		return nil, err
	}
	if err := s.awaitTurn(ctx); err != nil {
		return nil, err
	}
	defer func() { <-s.turns }()
	return d.Report, pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, tuning); err != nil {
			return err
		}
		d.q, d.tx = sql.New(tx), tx
		if err := d.setScope(ctx, wanted); err != nil {
			return err
		}
		return recipes[wanted.name].fill(ctx, d)
	})
}

func (s *Service) awaitTurn(ctx context.Context) error {
	defer capacity.StepAside(ctx)()
	select {
	case s.turns <- struct{}{}:
		return nil
	case <-ctx.Done():
		return fault.New(fault.Unavailable, "reports_busy", "Other reports are being made. Try again shortly.")
	}
}

func (d *draft) setDays(wanted request) (err error) {
	invalid := func(field, code, format string, args ...any) error {
		return fault.New(fault.Invalid, code, format, args...).With(fault.Facts{Field: field, Max: MostDays})
	}
	read := func(field, given string) (time.Time, error) {
		date, err := time.Parse(time.DateOnly, given)
		if err != nil || date.Year() < 2000 || date.Year() > 2999 {
			return date, invalid(field, "report_bad_day", "%q is not a day from the year 2000 on, written as 2027-03-27.", given)
		}
		return date, nil
	}
	if d.last, err = read("to", cmp.Or(wanted.to, d.MadeAt.In(d.words.zone).Format(time.DateOnly))); err != nil {
		return err
	}
	if d.first, err = read("from", cmp.Or(wanted.from, d.last.AddDate(0, 0, 1-defaultDays).Format(time.DateOnly))); err != nil {
		return err
	}
	if d.last.Before(d.first) {
		return invalid("to", "report_days_reversed", "The last day is before the first.")
	}
	if !d.last.Before(d.first.AddDate(0, 0, MostDays)) {
		return invalid("to", "report_too_long", "A report covers at most %d days.", MostDays)
	}
	d.since, d.until = dayStart(d.first, d.words.zone), dayStart(d.last.AddDate(0, 0, 1), d.words.zone)
	return nil
}

func dayStart(date time.Time, zone *time.Location) time.Time {
	start := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, zone)
	if start.Day() != date.Day() {
		// Where summer time begins at midnight, that hour does not exist, and Go gives the one before it.
		_, start = start.ZoneBounds()
	}
	return start
}

func (d *draft) setScope(ctx context.Context, wanted request) error {
	narrows, chosen := recipes[wanted.name].scope, wanted.performanceID != ""
	field := fault.Facts{Field: "performanceId"}
	switch {
	case narrows == days && chosen:
		return fault.New(fault.Invalid, "invalid_request", "This report is of whole orders, and cannot be narrowed to a performance.").With(field)
	case narrows == onePerformance && !chosen:
		return fault.New(fault.Invalid, "invalid_request", "This report needs a performanceId.").With(field)
	}
	if narrows == today {
		d.Scope, d.stem = d.words.Date(d.MadeAt), joined(" ", d.Title, d.last.Format(time.DateOnly))
		return nil
	}
	var parts []string
	stem := []string{d.Title}
	if chosen {
		found, err := d.q.Performances(ctx, []int64{db.ParseID(wanted.performanceID)})
		if err != nil {
			return err
		}
		if len(found) == 0 {
			return catalogue.PerformanceNotFound()
		}
		d.performance = found[0]
		title, start := d.words.title(d.performance), d.performance.StartsAt
		parts = append(parts, title, d.words.Day(start)+" "+d.words.Time(start), d.performance.Hall.In(d.words.lang))
		stem = append(stem, title, d.words.moment(start))
	}
	if !chosen || narrows == daysOfPerformance {
		first, last := d.words.Date(d.since), d.words.Date(d.until.Add(-time.Second))
		if first != last {
			first += " – " + last
		}
		parts, stem = append(parts, first), append(stem, d.first.Format(time.DateOnly), d.last.Format(time.DateOnly))
	}
	d.Scope, d.stem = joined(" · ", parts...), joined(" ", stem...)
	return nil
}
