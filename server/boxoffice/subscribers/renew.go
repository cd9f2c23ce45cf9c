package subscribers

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/riverqueue/river"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/boxoffice/subscribers/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/jobs"
	"parkett/server/products/packages"
	"parkett/server/settings"
)

// roundTime ends a round well within a job's time.
const roundTime = 20 * time.Second

// job reserves seats for a series' enrolled subscribers. Any number may run at once, and any
// may die: each subscriber is marked in the transaction that makes their order and queues its mail.
type job struct {
	PackageID int64 `json:"packageId"`
	// Origin is the shop's address, for the links in the mails.
	Origin string `json:"origin"`
}

func (job) Kind() string { return "seriesRenewal" }

// Wire names the worker of renewals. Call it before the queue runs.
func (s *Service) Wire() { jobs.Handle(s.Queue, s.work) }

// Offer is a deadline for renewing.
type Offer struct {
	Until time.Time `json:"until" doc:"Seats that are already reserved keep their own deadline."`
}

// offer enrols the subscribers of the season before. Repeating it takes up those who are new, and those for whom it failed.
func (s *Service) offer(ctx context.Context, id int64, until time.Time, origin string) error {
	p, err := packages.ByID(ctx, s.Pool, id)
	if err != nil {
		return err
	}
	if err := s.checkRenewable(ctx, p, until); err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if _, err := packages.Lock(ctx, tx, id, 0); err != nil {
			return err
		}
		if _, err := sql.New(tx).Enrol(ctx, id, *p.PreviousID); err != nil {
			return err
		}
		if err := s.Packages.OpenRenewal(ctx, tx, id, until); err != nil {
			return err
		}
		return s.Queue.Insert(ctx, tx, job{PackageID: id, Origin: origin})
	})
}

func (s *Service) checkRenewable(ctx context.Context, p packages.Package, until time.Time) error {
	switch {
	case p.PreviousID == nil:
		return fault.New(fault.Conflict, "no_previous_season", "The series follows no other, so it has no subscribers to renew.")
	case !p.Published:
		return fault.New(fault.Conflict, "package_unpublished", "Publish the series first, so that subscribers can see it. Its sale may open later.")
	case !until.After(time.Now()):
		return fault.InvalidField("until", "hold_in_past", "The time has already passed.")
	}
	seats, err := s.newSeater(ctx, p, time.UTC)
	if err != nil {
		return err
	}
	if _, err := seats.dates(habit{}); err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Concat(seats.Offers...), func(offer *catalogue.Offer) bool { return seats.Open(offer) && until.After(offer.StartsAt) }) {
		return fault.InvalidField("until", "hold_too_long", "The deadline must come before the first concert.")
	}
	return nil
}

func (s *Service) newSeater(ctx context.Context, p packages.Package, zone *time.Location) (*seater, error) {
	lineup, err := packages.NewLineup(p, func(id int64) (*catalogue.Offer, error) { return s.Catalogue.OfferOrDraft(ctx, id) })
	return &seater{Lineup: lineup, zone: zone, indexes: map[string]map[string]int{}, spokenFor: map[inventory.Seat]bool{}}, err
}

func (s *Service) work(ctx context.Context, j job) error {
	pending, err := sql.New(s.Pool).Pending(ctx, j.PackageID)
	if err != nil || len(pending) == 0 {
		return err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	p, err := packages.ByID(ctx, s.Pool, j.PackageID)
	if err != nil {
		return err
	}
	seats, err := s.newSeater(ctx, p, venue.Zone)
	if err != nil {
		return err
	}
	ids := make([]uuid.UUID, len(pending))
	for i, row := range pending {
		ids[i] = row.PurchaseID
	}
	evenings, err := eveningsOf(ctx, s.Pool, ids)
	if err != nil {
		return err
	}
	habits := map[uuid.UUID]habit{}
	for id, own := range evenings {
		habits[id] = habitOf(own, venue.Zone)
		seats.speakFor(habits[id], true)
	}
	began, again := time.Now(), false
	for _, row := range pending {
		if time.Since(began) > roundTime {
			return river.JobSnooze(0)
		}
		h, subscribes := habits[row.PurchaseID]
		if err = fault.New(fault.Conflict, "no_tickets", "All of the subscription has been returned."); subscribes {
			err = s.renew(ctx, venue, seats, j.Origin, row, h)
		}
		switch problem := fault.Code(err); problem {
		case inventory.SeatTaken:
			// A buyer was quicker, and the next round will see it.
			again, err = true, nil
		case "":
		default:
			err = sql.New(s.Pool).Failed(ctx, problem, j.PackageID, row.PurchaseID)
		}
		if err != nil {
			return err
		}
	}
	if again {
		return river.JobSnooze(time.Second)
	}
	return nil
}

func (s *Service) renew(ctx context.Context, venue settings.Venue, seats *seater, origin string, row sql.PendingRow, h habit) error {
	lines, displaced, err := seats.seat(ctx, h, func(ctx context.Context, id int64) ([]bool, error) { return s.Packages.Free(ctx, id, time.Second) })
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		q := sql.New(tx)
		if state, err := q.Claim(ctx, seats.ID, row.PurchaseID); err != nil || state != "pending" {
			return err
		}
		if err := checkout.CheckSellable(ctx, tx, checkout.Performances(lines)); err != nil {
			return err
		}
		draft, err := draftLike(ctx, tx, row.OrderID)
		if err != nil {
			return err
		}
		draft.Origin, draft.Currency, draft.Lines = origin, venue.Currency, lines
		if draft.Quote, err = line.Price(venue, lines, draft.Details.Choices()); err != nil {
			return err
		}
		order, err := s.Checkout.ReserveAtCounter(ctx, tx, checkout.CounterSale{Draft: draft}, *seats.RenewUntil)
		if err != nil {
			return err
		}
		if err := orders.Note(ctx, tx, orders.Event{OrderID: order.ID, Kind: orders.EventReserved, Count: len(lines), Until: seats.RenewUntil}); err != nil {
			return err
		}
		return q.Reserved(ctx, sql.ReservedParams{PackageID: seats.ID, PurchaseID: row.PurchaseID, OrderID: order.ID, Displaced: displaced})
	})
}

// draftLike makes an order out to the buyer of an earlier one, at their present address, and keeps their account from being erased meanwhile.
func draftLike(ctx context.Context, tx *db.Tx, orderID uuid.UUID) (orders.Draft, error) {
	was, err := orders.ByID(ctx, tx, orderID)
	if err != nil {
		return orders.Draft{}, err
	}
	details := was.Details.WithoutGoods()
	draft := orders.Draft{CustomerID: was.CustomerID, BookerID: was.BookerID, Booker: was.Booker, Language: was.Language, Details: basket.Details{
		Delivery: details.Delivery, DeliveryAddress: details.DeliveryAddress, BillingAddress: details.BillingAddress, Payer: details.Payer,
	}}
	if note := details.Notes["access"]; note != "" {
		draft.Details.Notes = map[string]string{"access": note}
	}
	unreachable := fault.New(fault.Conflict, "no_contact", "The subscriber's account has been erased.")
	if !was.CustomerID.Valid {
		if gone, err := sql.New(tx).IsForgotten(ctx, orderID); err != nil || !gone {
			return draft, err
		}
		return draft, unreachable
	}
	customer, err := accounts.Lock(ctx, tx, was.CustomerID.UUID)
	if fault.Code(err) != "" {
		return draft, unreachable
	}
	if draft.Booker.Email = customer.Booker().Email; !was.BookerID.Valid {
		draft.Booker = customer.Booker()
	}
	return draft, err
}
