package memberships

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/memberships/internal/sql"
	"parkett/server/settings"
)

// View is a membership in one language.
type View struct {
	ID           string    `json:"id" doc:"The membership number."`
	LevelID      string    `json:"levelId"`
	Name         string    `json:"name"`
	Link         string    `json:"link,omitempty" doc:"The path of its level's page, while that is on sale."`
	Benefits     []string  `json:"benefits"`
	CustomerID   string    `json:"customerId,omitempty" doc:"Absent for a guest."`
	CustomerName string    `json:"customerName"`
	Status       string    `json:"status" enum:"active,upcoming,expired,refunded"`
	StartsAt     time.Time `json:"startsAt"`
	ExpiresAt    time.Time `json:"expiresAt"`

	AutoRenew  bool         `json:"autoRenew"`
	Plan       *Plan        `json:"plan,omitempty" doc:"Present while auto-renew is on."`
	RenewsAt   time.Time    `json:"renewsAt" doc:"With auto-renew when the next payment is tried, and otherwise from when the next term can be bought."`
	Price      money.Amount `json:"price" doc:"Of the next term."`
	Months     int          `json:"months"`
	Collecting bool         `json:"collecting" doc:"The renewal is with the bank."`
	Failures   int          `json:"failures" doc:"Tries at this renewal that were declined."`
	CanBuy     bool         `json:"canBuy" doc:"The next term can be bought now."`

	Setup *Setup `json:"setup,omitempty" doc:"Present if a mandate can be given."`
}

// Plan is the mandate that a membership renews by.
type Plan struct {
	ID     string `json:"id"`
	Method string `json:"method" enum:"direct_debit,card"`
	Last4  string `json:"last4"`
}

// Setup is the terms of a new mandate.
type Setup struct {
	Methods []string     `json:"methods" enum:"direct_debit,card"`
	Wish    string       `json:"wish,omitempty" enum:"direct_debit,card" doc:"The way that was chosen with the purchase, and is yet to be set up."`
	Price   money.Amount `json:"price"`
	FirstAt time.Time    `json:"firstAt" doc:"When the first payment would be taken."`
}

// List is some memberships.
type List struct {
	Items []View `json:"items"`
}

// Show words a membership in the caller's language.
func (k *Kind) Show(ctx context.Context, venue settings.Venue, m Membership) View {
	lang := i18n.From(ctx)
	view := View{
		ID: db.FormatID(m.ID), LevelID: db.FormatID(m.level.ID), Name: m.level.Name.In(lang), Benefits: benefitsOf(m.level, lang),
		CustomerName: m.row.Name, Status: m.status(), StartsAt: m.row.Membership.StartsAt, ExpiresAt: m.ExpiresAt,
		AutoRenew: m.AutoRenews(), RenewsAt: m.opensAt(venue), Price: m.Price(), Months: m.level.Months,
		Collecting: m.row.Collecting, Failures: m.Failures,
	}
	if m.Holder.Valid {
		view.CustomerID = m.Holder.UUID.String()
	}
	if onSale(venue, m.level, nil) == nil {
		view.Link, view.CanBuy = pathOf(m.level.ID), !m.blocksAnother(venue) && !view.Collecting
	}
	notPast := func(t time.Time) time.Time {
		if t.Before(m.Now) {
			return m.Now
		}
		return t
	}
	if view.AutoRenew {
		view.Plan, view.RenewsAt = &Plan{ID: db.FormatID(m.MandateID), Method: m.row.Method, Last4: m.row.Last4}, notPast(m.RenewsAt(venue))
	}
	if methods := k.methodsFor(venue, m.level); m.CanAutoRenew() && len(methods) > 0 {
		view.Setup = &Setup{
			Methods: methods, Wish: m.row.Membership.Wish, Price: m.level.Price,
			FirstAt: notPast(m.ExpiresAt.Add(-time.Duration(venue.MembershipRenewalDays) * day)),
		}
	}
	return view
}

func (m Membership) status() string {
	switch {
	case m.row.Valid:
		return "active"
	case !m.row.Paid:
		return "refunded"
	case m.ExpiresAt.After(m.Now):
		return "upcoming"
	}
	return "expired"
}

func (k *Kind) list(ctx context.Context, ids []int64, err error) (List, error) {
	if err != nil {
		return List{}, err
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return List{}, err
	}
	all, err := read(ctx, k.Pool, ids)
	list := List{Items: make([]View, len(all))}
	for i, m := range all {
		list.Items[i] = k.Show(ctx, venue, m)
	}
	return list, err
}

func (k *Kind) listOf(ctx context.Context, customer uuid.UUID) (List, error) {
	ids, err := sql.New(k.Pool).OfCustomer(ctx, customer)
	return k.list(ctx, ids, err)
}

// switchOff does so if allowed says that the caller may.
func (k *Kind) switchOff(ctx context.Context, id string, allowed func(Membership) bool) error {
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return k.Pool.InTx(ctx, func(tx *db.Tx) error {
		m, err := Lock(ctx, tx, db.ParseID(id))
		if err != nil {
			return err
		}
		if !allowed(m) {
			return notFound()
		}
		return k.SwitchOff(ctx, tx, venue, m)
	})
}

func (k *Kind) accountRoutes(api *httpx.API) {
	const path = httpx.Prefix + "/account/memberships"
	httpx.Register(api, httpx.Route{
		ID: "listMemberships", Method: http.MethodGet, Path: path, Access: httpx.Customer,
		Summary: "The memberships that the customer holds or pays for",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[List], error) {
		return httpx.Reply(k.listOf(ctx, accounts.CustomerFrom(ctx).ID))
	})
	httpx.Register(api, httpx.Route{
		ID: "stopAutoRenew", Method: http.MethodDelete, Path: path + "/{id}/auto-renew", Access: httpx.Customer,
		Summary: "Switch auto-renew off and end its mandate. Repeating it changes nothing",
	}, func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[List], error) {
		owner, err := accounts.OwnerFrom(ctx)
		if err == nil {
			err = k.switchOff(ctx, in.ID, func(m Membership) bool { return m.ManagedBy(owner.ID) })
		}
		if err != nil {
			return nil, err
		}
		return httpx.Reply(k.listOf(ctx, owner.ID))
	})
	httpx.Register(api, httpx.Route{
		ID: "listOrderMemberships", Method: http.MethodGet, Path: httpx.Prefix + "/orders/{token}/memberships", Access: httpx.LinkHolder,
		Summary: "The memberships that an order has paid for, without their plans",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[List], error) {
		order, err := orders.ByToken(ctx, k.Pool, in.Token)
		if err != nil {
			return nil, err
		}
		ids, err := sql.New(k.Pool).OfOrder(ctx, order.ID)
		list, err := k.list(ctx, ids, err)
		for i := range list.Items {
			list.Items[i].Plan = nil
		}
		return httpx.Reply(list, err)
	})
}

// Records is the memberships' part in a customer's data.
func (k *Kind) Records() accounts.Records {
	// release ends the mandates that concern a customer, and with disown also the ties to them.
	release := func(disown bool) func(context.Context, *db.Tx, accounts.Customer) error {
		return func(ctx context.Context, tx *db.Tx, c accounts.Customer) error {
			ids, err := sql.New(tx).OfCustomer(ctx, c.ID)
			for i := 0; i < len(ids) && err == nil; i++ {
				var m Membership
				if m, err = Lock(ctx, tx, ids[i]); err == nil {
					err = k.StopRenewing(ctx, tx, m)
				}
				if err == nil && disown {
					err = sql.New(tx).Disown(ctx, c.ID, m.ID)
				}
			}
			if err != nil {
				return err
			}
			return k.Gateway.EraseMandates(ctx, tx, c.ID)
		}
	}
	return accounts.Records{
		Export: func(ctx context.Context, _ db.Querier, c accounts.Customer) (any, error) {
			list, err := k.listOf(ctx, c.ID)
			return list.Items, err
		},
		Erase: release(true), Reclaimed: release(false),
		EmailProven: func(ctx context.Context, tx *db.Tx, c accounts.Customer) error {
			return sql.New(tx).JoinAccount(ctx, c.ID, c.Email)
		},
	}
}
