package memberships

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/memberships/internal/sql"
)

// Offer is a level that is on sale, as one visitor sees it.
type Offer struct {
	ID            string       `json:"id"`
	Name          string       `json:"name"`
	Summary       string       `json:"summary"`
	Benefits      []string     `json:"benefits"`
	Price         money.Amount `json:"price"`
	Months        int          `json:"months"`
	LoginRequired bool         `json:"loginRequired"`
	Renewals      []string     `json:"renewals" enum:"direct_debit,card" doc:"The ways in which it can renew automatically."`
	InCheckout    bool         `json:"inCheckout" doc:"It is the one that the checkout offers."`
	HeldUntil     *time.Time   `json:"heldUntil,omitempty" doc:"Present if the customer has it."`
	TooEarly      bool         `json:"tooEarly" doc:"The customer has it, and cannot yet buy the next term."`
}

// OfferList is the levels on sale, the cheapest first.
type OfferList struct {
	Items       []Offer `json:"items"`
	RenewalDays int     `json:"renewalDays" doc:"How long before the expiry an automatic renewal is charged."`
}

func (k *Kind) offers(ctx context.Context, customer uuid.NullUUID) (OfferList, error) {
	venue, err := k.Settings.Current(ctx)
	list := OfferList{Items: []Offer{}, RenewalDays: venue.MembershipRenewalDays}
	if err != nil || !venue.MembershipsOnSale {
		return list, err
	}
	var held []Membership
	if customer.Valid {
		if held, err = ofCustomer(ctx, k.Pool, customer.UUID); err != nil {
			return list, err
		}
	}
	levels, err := sql.New(k.Pool).LevelsOnSale(ctx)
	lang := i18n.From(ctx)
	for _, level := range levels {
		offer := Offer{
			ID: db.FormatID(level.ID), Name: level.Name.In(lang), Summary: level.Summary.In(lang), Benefits: benefitsOf(level, lang),
			Price: level.Price, Months: level.Months, LoginRequired: level.LoginRequired, Renewals: k.methodsFor(venue, level),
		}
		offer.InCheckout = offer.ID == venue.OfferedMembershipID
		if i := slices.IndexFunc(held, func(m Membership) bool {
			return m.Holder == customer && m.level.ID == level.ID && m.ExpiresAt.After(m.Now)
		}); i >= 0 {
			offer.HeldUntil, offer.TooEarly = &held[i].ExpiresAt, held[i].blocksAnother(venue)
		}
		list.Items = append(list.Items, offer)
	}
	return list, err
}

// Offer is the checkout's step. It is for a customer who is no member, and has not chosen another level.
func (k *Kind) Offer(ctx context.Context, shopper line.Shopper) (bool, error) {
	id := db.ParseID(shopper.Venue.OfferedMembershipID)
	other := slices.ContainsFunc(line.Of(Name, shopper.Lines), func(l line.Line) bool { return levelOf(l) != id })
	if !shopper.CustomerID.Valid || !shopper.Venue.MembershipsOnSale || id == 0 || other {
		return false, nil
	}
	return sql.New(k.Pool.Together()).Offerable(ctx, id, shopper.CustomerID.UUID)
}

func (k *Kind) add(ctx context.Context, baskets *basket.Service, customer uuid.NullUUID, request Request) (basket.View, error) {
	drafts, err := k.Draft(ctx, request)
	if err == nil {
		err = k.checkBuyer(ctx, customer, levelOf(drafts[0]))
	}
	if err != nil {
		return basket.View{}, err
	}
	return baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Put(drafts))
}

// checkBuyer says early what Recheck would say at the checkout.
func (k *Kind) checkBuyer(ctx context.Context, customer uuid.NullUUID, levelID int64) error {
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return err
	}
	level, err := sql.New(k.Pool).Level(ctx, levelID)
	if err := onSale(venue, level, err); err != nil {
		return err
	}
	if err := checkLogin(level, customer); err != nil {
		return err
	}
	return holder{id: customer}.checkNotHeld(ctx, k.Pool, venue, levelID)
}

// Routes registers the shop's, the account's and the staff's routes.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service, customers *accounts.Service) {
	visiting := func(ctx context.Context) (uuid.NullUUID, error) {
		customer, err := customers.Visiting(ctx)
		if customer == nil {
			return uuid.NullUUID{}, err
		}
		return uuid.NullUUID{UUID: customer.ID, Valid: true}, err
	}
	httpx.Register(api, httpx.Route{
		ID: "listMembershipOffers", Method: http.MethodGet, Path: httpx.Prefix + "/memberships", Access: httpx.Visitor,
		Summary: "The levels of membership that are on sale",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[OfferList], error) {
		customer, err := visiting(ctx)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(k.offers(ctx, customer))
	})
	httpx.Register(api, httpx.Route{
		ID: "addMembership", Method: http.MethodPost, Path: httpx.Prefix + "/basket/memberships", Access: httpx.Visitor,
		Summary: "Put a membership in the basket, in place of any of the same level",
	}, func(ctx context.Context, in *struct{ Body Request }) (*httpx.JSON[basket.View], error) {
		customer, err := visiting(ctx)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(k.add(ctx, baskets, customer, in.Body))
	})
	k.accountRoutes(api)
	k.staffRoutes(api)
}
