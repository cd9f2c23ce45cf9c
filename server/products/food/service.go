package food

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/products/food/internal/sql"
	"parkett/server/settings"
)

// Service sells food and tables.
type Service struct {
	pool      *db.Pool
	catalogue *catalogue.Catalogue
	baskets   *basket.Service
	accounts  *accounts.Service
	cards     *cache.Cache[struct{}, *Card]
}

// New returns a service that puts its lines in baskets.
func New(baskets *basket.Service, performances *catalogue.Catalogue, customers *accounts.Service) *Service {
	return &Service{
		pool: baskets.Pool, catalogue: performances, baskets: baskets, accounts: customers,
		cards: cache.New(time.Second, 1, func(ctx context.Context, _ struct{}) (*Card, error) { return readCard(ctx, baskets.Pool) }),
	}
}

// Kinds returns food and reservations.
func (s *Service) Kinds() []line.Kind {
	return []line.Kind{foodKind{served{s: s}}, tableKind{served{s: s}}}
}

// terms is what decides what can be had at one performance, at one instant.
type terms struct {
	venue settings.Venue
	card  *Card
	p     *catalogue.Performance
	now   time.Time
}

// terms were true at most a second ago.
func (s *Service) terms(ctx context.Context, performanceID int64) (t terms, err error) {
	if t.venue, err = s.baskets.Settings.Current(ctx); err != nil {
		return t, err
	}
	offer, err := s.catalogue.Offer(ctx, performanceID)
	if err != nil {
		return t, err
	}
	t.p, t.now = &offer.Performance, time.Now()
	t.card, err = s.cards.Get(ctx, struct{}{})
	return t, err
}

// eachPerformance judges lines by the terms that tx sees.
func (s *Service) eachPerformance(ctx context.Context, tx *db.Tx, own []line.Line, judge func(terms, []line.Line) error) (err error) {
	t := terms{now: time.Now()}
	if t.venue, err = s.baskets.Settings.Within(ctx, tx); err != nil {
		return err
	}
	if t.card, err = readCard(ctx, tx); err != nil {
		return err
	}
	for _, lines := range grouped(own, line.Line.PerformanceID) {
		found, err := catalogue.ReadPerformances(ctx, tx, []int64{lines[0].PerformanceID()})
		if err != nil {
			return err
		}
		if len(found) == 0 {
			return catalogue.PerformanceNotFound()
		}
		t.p = &found[0]
		if err := judge(t, lines); err != nil {
			return err
		}
	}
	return nil
}

func (t terms) checkGiven() error {
	if t.p.Cancelled {
		return t.p.CheckOnSale(t.now)
	}
	return nil
}

func needsTicket() error {
	return fault.ConflictField("", "food_needs_ticket", "Food, drink and tables can only be ordered with a ticket for the performance.")
}

// Caller is who asks, and so which earlier tickets count.
type Caller struct {
	BasketID uuid.UUID
	Lines    []line.Line
	// Orders are those that the caller has made, or shown the link of.
	Orders []uuid.UUID
}

func (s *Service) caller(ctx context.Context, orderToken string) (c Caller, linked uuid.UUID, err error) {
	b, err := s.baskets.Read(ctx, httpx.VisitorFrom(ctx))
	if err != nil {
		return c, linked, err
	}
	customer, err := s.accounts.Visiting(ctx)
	if err != nil {
		return c, linked, err
	}
	var customerID uuid.NullUUID
	if customer != nil {
		customerID = uuid.NullUUID{UUID: customer.ID, Valid: true}
	}
	c = Caller{BasketID: b.ID, Lines: b.Lines()}
	if c.Orders, err = sql.New(s.pool).OrdersOf(ctx, customerID, b.ID); err != nil || orderToken == "" {
		return c, linked, err
	}
	order, err := orders.ByToken(ctx, s.pool, orderToken)
	c.Orders = append(c.Orders, order.ID)
	return c, order.ID, err
}

// families includes the orders that the basket's lines rest on, so that those can be changed without the link at hand.
func (c Caller) families(ctx context.Context, q db.Querier) (families, error) {
	return readFamilies(ctx, q, slices.Concat(c.Orders, earlierOrders(c.Lines)))
}

// bought leaves out a payment of the basket itself, which a change ends.
func (c Caller) bought(ctx context.Context, q db.Querier, performanceID int64) (bought, error) {
	all, err := c.families(ctx, q)
	if err != nil {
		return bought{}, err
	}
	b, err := all.bought(ctx, q, performanceID)
	return b.without(func(r resting) bool { return r.Status == string(orders.Pending) && r.BasketID.UUID == c.BasketID }), err
}

// drafter makes lines for a basket as it is. It is pure.
type drafter func(basket []line.Line) ([]line.Line, error)

func (s *Service) swap(ctx context.Context, prefix string, draft drafter) (basket.View, error) {
	return s.baskets.Change(ctx, httpx.VisitorFrom(ctx), func(lines []line.Line) ([]line.Line, error) {
		drafts, err := draft(lines)
		if err != nil {
			return nil, err
		}
		return basket.Swap(prefix, drafts)(lines)
	})
}

func (s *Service) putFood(ctx context.Context, wish Order) (view basket.View, err error) {
	if wish.Caller, _, err = s.caller(ctx, wish.OrderToken); err != nil {
		return view, err
	}
	draft, err := s.planFood(ctx, wish)
	if err != nil {
		return view, err
	}
	return s.swap(ctx, Food+":"+wish.PerformanceID+":"+wish.MenuID+":", draft)
}

func (s *Service) putTable(ctx context.Context, wish Table) (view basket.View, err error) {
	if wish.Caller, _, err = s.caller(ctx, wish.OrderToken); err != nil {
		return view, err
	}
	draft, err := s.planTable(ctx, wish, s.makePool)
	if err != nil {
		return view, err
	}
	view, err = s.swap(ctx, Reservation+":"+wish.PerformanceID+":", draft)
	if fault.Code(err) == inventory.OutOfStock {
		err = fault.ConflictField("sittingId", "sitting_full", "The sitting has no room for %d guests.", wish.Guests)
	}
	return view, err
}

// Routes registers the buyers' routes and the staff's.
func (s *Service) Routes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Summary: summary, Access: httpx.Visitor}
	}
	httpx.Register(api, route("listFoodAndDrink", http.MethodGet, "/food-and-drink", "The menus and tables on offer, and what has been ordered"),
		func(ctx context.Context, in *Scope) (*httpx.JSON[Evenings], error) {
			return httpx.Reply(s.evenings(ctx, *in))
		})
	httpx.Register(api, route("putFood", http.MethodPut, "/basket/food", "Set what the basket has from one menu at one performance"),
		func(ctx context.Context, in *httpx.JSON[Order]) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(s.putFood(ctx, in.Body))
		})
	httpx.Register(api, route("putTable", http.MethodPut, "/basket/table", "Set the basket's table at one performance"),
		func(ctx context.Context, in *httpx.JSON[Table]) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(s.putTable(ctx, in.Body))
		})
	s.staffRoutes(api)
}
