package orders

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// View is an order as the holder of its link sees it.
type View struct {
	Token     string    `json:"token"`
	Number    string    `json:"number,omitempty" doc:"Given when the order is reserved or confirmed."`
	Status    Status    `json:"status" enum:"pending,reserved,confirmed,declined,cancelled,expired,unfulfilled" doc:"An unfulfilled order was paid too late to get its seats, and is refunded."`
	CreatedAt time.Time `json:"createdAt"`
	accounts.Booker
	line.Bill
	Paid      money.Amount   `json:"paid"`
	Refunded  money.Amount   `json:"refunded"`
	ToPay     money.Amount   `json:"toPay" doc:"What is left to pay of a pending or reserved order."`
	Details   basket.Details `json:"details"`
	HoldUntil *time.Time     `json:"holdUntil,omitempty" doc:"For a reserved order."`
	ShippedAt *time.Time     `json:"shippedAt,omitempty" doc:"When its goods were posted or collected."`
	Locked    bool           `json:"locked,omitempty" doc:"Only the box office can act on the reserved order."`
	Replaced  bool           `json:"replaced,omitempty" doc:"It was reserved, and went through a basket into another order."`
	Returned  bool           `json:"returned"`
	Credited  bool           `json:"credited" doc:"A returned order's value went to account credit."`
	PromoCode string         `json:"promoCode,omitempty"`
	BoxOffice bool           `json:"boxOffice,omitempty" doc:"Staff made the order, so it has no basket."`
	Payment   string         `json:"payment,omitempty" enum:"open,abandoned,paid,declined,cancelled,expired" doc:"How the latest payment of a reserved order stands, if one has begun."`
}

// List is a visitor's orders.
type List struct {
	Items []View `json:"items"`
}

// ByLink is the input of a route whose path has an order's {token}.
type ByLink struct {
	Token string `path:"token"`
}

// URL is the order's link.
func (o Order) URL(origin string) string { return origin + "/orders/" + o.Token }

// PaymentLink leads to the page where a reserved order is paid.
func (o Order) PaymentLink() string { return o.Origin + "/order/pay?order=" + o.Token }

// Show words an order in the caller's language.
func Show(ctx context.Context, q db.Querier, order Order) (View, error) {
	lines, quote, err := Lines(ctx, q, order.ID)
	if err != nil {
		return View{}, err
	}
	view := View{
		Token: order.Token, Status: order.Status, CreatedAt: order.CreatedAt, Booker: order.Booker,
		Bill:    line.NewBill(lines, quote, order.Currency, i18n.From(ctx)),
		Details: order.Details, HoldUntil: order.HoldUntil, Returned: order.Returned, Credited: order.Credited,
		BoxOffice: order.SellerID != 0, ShippedAt: order.ShippedAt, PromoCode: order.PromoCode, Locked: order.Locked, Replaced: order.Replaced,
	}
	if order.Status == Reserved {
		if view.Payment, err = sql.New(q).LatestPayment(ctx, order.ID); err != nil {
			return View{}, err
		}
	}
	if order.Status == Pending || order.Status == Confirmed {
		view.Deductions = order.Deductions
	}
	if order.Number != nil {
		view.Number = db.FormatID(*order.Number)
	}
	view.Paid, view.Refunded, err = ledger.Sums(ctx, q, order.ID)
	if order.Status == Pending || order.HoldUntil != nil {
		view.ToPay = max(0, order.Charge()-view.Paid)
	}
	return view, err
}

func showAll(ctx context.Context, q db.Querier, all []Order) (views []View, err error) {
	views = make([]View, len(all))
	for i, order := range all {
		if views[i], err = Show(ctx, q, order); err != nil {
			return nil, err
		}
	}
	return views, nil
}

// OfGuest returns the last ten confirmed orders that were made from a basket without logging in.
func OfGuest(ctx context.Context, q db.Querier, basketID uuid.UUID) ([]Order, error) {
	return fromRows(sql.New(q).ConfirmedFromBasket(ctx, basketID))
}

func listRecent(ctx context.Context, baskets *basket.Service) (List, error) {
	b, err := baskets.Read(ctx, httpx.VisitorFrom(ctx))
	if err != nil {
		return List{}, err
	}
	recent, err := OfGuest(ctx, baskets.Pool, b.ID)
	if err != nil {
		return List{}, err
	}
	views, err := showAll(ctx, baskets.Pool, recent)
	return List{Items: views}, err
}

type linkRequest struct {
	ByLink
	Accept string `header:"Accept"`
}

// Routes registers the routes for reading orders.
func Routes(api *httpx.API, pool *db.Pool, baskets *basket.Service) {
	httpx.Register(api, httpx.Route{
		ID: "listOrders", Method: http.MethodGet, Path: httpx.Prefix + "/orders", Access: httpx.Visitor,
		Summary: "The last ten confirmed orders that this session made as a guest",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[List], error) {
		return httpx.Reply(listRecent(ctx, baskets))
	})
	httpx.Register(api, httpx.Route{
		ID: "listCustomerOrders", Method: http.MethodGet, Path: httpx.Prefix + "/account/orders", Access: httpx.Customer,
		Summary: "A page of the customer's orders",
	}, func(ctx context.Context, in *HistoryRequest) (*httpx.JSON[History], error) {
		venue, err := baskets.Settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(history(ctx, pool, venue, accounts.CustomerFrom(ctx).ID, *in))
	})
	httpx.Register(api, httpx.Route{
		ID: "getOrder", Method: http.MethodGet, Path: httpx.Prefix + "/orders/{token}", Access: httpx.LinkHolder,
		Summary: "An order",
	}, func(ctx context.Context, in *ByLink) (*httpx.JSON[View], error) {
		order, err := ByToken(ctx, pool, in.Token)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(Show(ctx, pool, order))
	})
	httpx.Register(api, httpx.Route{
		ID: "followOrderLink", Method: http.MethodGet, Path: "/orders/{token}", Access: httpx.LinkHolder,
		Summary: "An order's link: leads a browser to its page, and anything else to its JSON",
	}, func(_ context.Context, in *linkRequest) (*httpx.Redirect, error) {
		if strings.Contains(in.Accept, "text/html") {
			return httpx.SeeOther("/order/verify?order=" + url.QueryEscape(in.Token)), nil
		}
		return httpx.SeeOther(httpx.Prefix + "/orders/" + url.PathEscape(in.Token)), nil
	})
}
