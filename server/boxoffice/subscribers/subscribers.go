// Package subscribers owns what follows the purchase of a subscription: its card,
// exchanging a concert for another date, and renewing a series for the next season.
package subscribers

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/returns"
	"parkett/server/boxoffice/subscribers/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/jobs"
	"parkett/server/platform/money"
	"parkett/server/products/packages"
	"parkett/server/products/tickets"
	"parkett/server/settings"
)

// Service serves subscribers.
type Service struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Catalogue *catalogue.Catalogue
	Packages  *packages.Kind
	Checkout  *checkout.Service
	Returns   *returns.Service
	Queue     *jobs.Queue
}

// evening is a purchase's tickets to one performance, in one order.
type evening struct {
	orderID       uuid.UUID
	token         string
	performanceID int64
	startsAt      time.Time
	positions     []int
	lines         []line.Line
	begun         bool
}

func (e evening) key() string { return e.orderID.String() + ":" + db.FormatID(e.performanceID) }

// eveningsOf returns each purchase's evenings by date.
func eveningsOf(ctx context.Context, q db.Querier, purchaseIDs []uuid.UUID) (map[uuid.UUID][]evening, error) {
	rows, err := sql.New(q).Tickets(ctx, purchaseIDs)
	all := map[uuid.UUID][]evening{}
	for _, row := range rows {
		var l line.Line
		if err := json.Unmarshal(row.Line, &l); err != nil {
			return nil, err
		}
		l.Admission.StartsAt = row.StartsAt.UTC()
		own := all[row.PurchaseID]
		if n := len(own); n == 0 || own[n-1].orderID != row.OrderID || own[n-1].performanceID != row.PerformanceID {
			own = append(own, evening{orderID: row.OrderID, token: row.Token, performanceID: row.PerformanceID, startsAt: row.StartsAt})
		}
		e := &own[len(own)-1]
		e.positions, e.lines, e.begun = append(e.positions, row.Position), append(e.lines, l), e.begun || row.Admitted
		all[row.PurchaseID] = own
	}
	return all, err
}

// exchangeable reports whether a subscriber can still give up the evening for another date.
func (e evening) exchangeable(p packages.Package) bool {
	return p.ExchangeHours > 0 && !e.begun && time.Until(e.startsAt) > time.Duration(p.ExchangeHours)*time.Hour
}

func placesOf(lines []line.Line, lang string) []line.Place {
	places := make([]line.Place, len(lines))
	for i, l := range lines {
		places[i] = l.Admission.In(lang)
	}
	return places
}

// Subscription is a purchase of a package, with the tickets that it still has.
type Subscription struct {
	ID         string    `json:"id"`
	PackageID  string    `json:"packageId"`
	Name       string    `json:"name"`
	Holder     string    `json:"holder"`
	OrderToken string    `json:"orderToken"`
	Card       *Card     `json:"card,omitempty" doc:"A subscription's, unless the venue has no cards."`
	Concerts   []Concert `json:"concerts"`
	Renewal    *Renewal  `json:"renewal,omitempty" doc:"The next season, once staff have offered it."`
}

// Card admits once to each performance for each of the subscription's places.
type Card struct {
	Number string     `json:"number" doc:"98 and 18 random digits."`
	QR     tickets.QR `json:"qr"`
}

// Concert is a subscription's seats at one performance.
type Concert struct {
	Key          string       `json:"key"`
	Title        string       `json:"title"`
	StartsAt     time.Time    `json:"startsAt"`
	OrderToken   string       `json:"orderToken" doc:"Of the order that has the tickets, which after an exchange is a later one."`
	Places       []line.Place `json:"places"`
	Exchangeable bool         `json:"exchangeable"`
}

// Renewal is how a subscriber stands with the next season.
type Renewal struct {
	PackageID  string       `json:"packageId"`
	Name       string       `json:"name"`
	Standing   string       `json:"standing" enum:"pending,waiting,renewed,changed,declined,lapsed,failed"`
	OrderToken string       `json:"orderToken,omitempty" doc:"The reserved order's."`
	Until      *time.Time   `json:"until,omitempty" doc:"While it is waiting."`
	Total      money.Amount `json:"total"`
	Displaced  int          `json:"displaced" doc:"Tickets for other seats than the subscriber's own."`
}

// Subscriptions are listed newest first.
type Subscriptions struct {
	Items []Subscription `json:"items"`
}

// list returns a customer's or an order's.
func (s *Service) list(ctx context.Context, customerID, orderID uuid.NullUUID) (Subscriptions, error) {
	all, lang := Subscriptions{Items: []Subscription{}}, i18n.From(ctx)
	purchases, err := sql.New(s.Pool).Purchases(ctx, customerID, orderID)
	if err != nil || len(purchases) == 0 {
		return all, err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return all, err
	}
	ids := make([]uuid.UUID, len(purchases))
	for i, purchase := range purchases {
		ids[i] = purchase.ID
	}
	evenings, err := eveningsOf(ctx, s.Pool, ids)
	if err != nil {
		return all, err
	}
	for _, purchase := range purchases {
		p, err := packages.ByID(ctx, s.Pool, purchase.PackageID)
		if err != nil {
			return all, err
		}
		item := Subscription{
			ID: purchase.ID.String(), PackageID: db.FormatID(p.ID), Name: p.Name.In(lang), Holder: purchase.Name, OrderToken: purchase.Token, Concerts: []Concert{},
		}
		if purchase.Card != nil && venue.SubscriptionCards {
			item.Card = &Card{Number: *purchase.Card}
			if item.Card.QR, err = tickets.EncodeQR(*purchase.Card); err != nil {
				return all, err
			}
		}
		for _, e := range evenings[purchase.ID] {
			item.Concerts = append(item.Concerts, Concert{
				Key: e.key(), Title: e.lines[0].Title.In(lang), StartsAt: e.startsAt, OrderToken: e.token,
				Places: placesOf(e.lines, lang), Exchangeable: customerID.Valid && e.exchangeable(p),
			})
		}
		all.Items = append(all.Items, item)
	}
	if !customerID.Valid {
		return all, nil
	}
	return all, s.addRenewals(ctx, all.Items, ids)
}

func (s *Service) addRenewals(ctx context.Context, items []Subscription, ids []uuid.UUID) error {
	rows, err := sql.New(s.Pool).Renewals(ctx, 0, ids)
	for _, row := range rows {
		next, err := packages.ByID(ctx, s.Pool, row.PackageID)
		if err != nil {
			return err
		}
		renewal := &Renewal{
			PackageID: db.FormatID(next.ID), Name: next.Name.In(i18n.From(ctx)), Standing: row.Standing, Until: row.HoldUntil, Displaced: row.Displaced,
		}
		if row.Token != nil {
			renewal.OrderToken, renewal.Total = *row.Token, money.Amount(row.Total)
		}
		items[slices.Index(ids, row.PurchaseID)].Renewal = renewal
	}
	return err
}

func notFound() error {
	return fault.New(fault.NotFound, "subscription_not_found", "There is no such subscription.")
}

// own returns one of a customer's purchases.
func (s *Service) own(ctx context.Context, customerID uuid.UUID, id string) (sql.PurchasesRow, error) {
	purchases, err := sql.New(s.Pool).Purchases(ctx, uuid.NullUUID{UUID: customerID, Valid: true}, uuid.NullUUID{})
	if err != nil {
		return sql.PurchasesRow{}, err
	}
	i := slices.IndexFunc(purchases, func(purchase sql.PurchasesRow) bool { return purchase.ID.String() == id })
	if i < 0 {
		return sql.PurchasesRow{}, notFound()
	}
	return purchases[i], nil
}
