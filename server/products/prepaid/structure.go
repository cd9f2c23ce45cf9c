package prepaid

import (
	"context"
	"slices"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/prepaid/internal/sql"
)

// Structure is a pricing structure in words: the tickets that a voucher pays for.
type Structure struct {
	AllEvents  bool     `json:"allEvents"`
	Events     []Event  `json:"events" doc:"Those that are named and have dates to come."`
	Bands      []string `json:"bands" doc:"Empty for all."`
	PriceTypes []string `json:"priceTypes" doc:"Their names. Empty for all."`
}

// Event is one that a structure names.
type Event struct {
	Slug  string `json:"slug"`
	Title string `json:"title"`
}

// structures returns one for each plan, in the caller's language.
func structures(ctx context.Context, q db.Querier, plans []sql.TicketSubscriptionPlan) ([]Structure, error) {
	var named []int64
	for _, plan := range plans {
		named = append(named, plan.EventIds...)
	}
	events, err := sql.New(q).ShownEvents(ctx, named)
	if err != nil {
		return nil, err
	}
	priceTypes, err := sql.New(q).PriceTypes(ctx)
	all, lang := make([]Structure, len(plans)), i18n.From(ctx)
	for i, plan := range plans {
		s := Structure{AllEvents: len(plan.EventIds) == 0, Events: []Event{}, Bands: plan.Bands, PriceTypes: []string{}}
		for _, event := range events {
			if slices.Contains(plan.EventIds, event.ID) {
				s.Events = append(s.Events, Event{Slug: event.Slug, Title: event.Title.In(lang)})
			}
		}
		for _, priceType := range priceTypes {
			if slices.Contains(plan.PriceTypeIds, priceType.ID) {
				s.PriceTypes = append(s.PriceTypes, priceType.Name.In(lang))
			}
		}
		all[i] = s
	}
	return all, err
}

// Offer is a plan that is on sale.
type Offer struct {
	ID          string       `json:"id"`
	Name        string       `json:"name"`
	Description string       `json:"description"`
	Price       money.Amount `json:"price"`
	Vouchers    int          `json:"vouchers"`
	ExpiresAt   time.Time    `json:"expiresAt" doc:"Of one that is bought now."`
	Structure   Structure    `json:"structure"`
}

// OfferList has the cheapest first.
type OfferList struct {
	Items []Offer `json:"items"`
}

func (k *Kind) offers(ctx context.Context) (OfferList, error) {
	list := OfferList{Items: []Offer{}}
	venue, err := k.Settings.Current(ctx)
	if err != nil || !venue.TicketSubscriptions {
		return list, err
	}
	plans, err := sql.New(k.Pool).PlansOnSale(ctx)
	if err != nil {
		return list, err
	}
	worded, err := structures(ctx, k.Pool, plans)
	if err != nil {
		return list, err
	}
	lang := i18n.From(ctx)
	for i, plan := range plans {
		list.Items = append(list.Items, Offer{
			ID: db.FormatID(plan.ID), Name: plan.Name.In(lang), Description: plan.Description.In(lang), Price: plan.Price,
			Vouchers: plan.Vouchers, ExpiresAt: termsOf(plan).expiry(time.Now(), venue.Zone), Structure: worded[i],
		})
	}
	return list, nil
}
