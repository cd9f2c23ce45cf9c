package food

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
)

// Scope says which performances to show. By default they are those that the basket has tickets for.
type Scope struct {
	PerformanceID string `query:"performanceId" doc:"Only this one, with or without tickets."`
	OrderToken    string `query:"order" maxLength:"100" doc:"The token of an order whose tickets count. Without a performanceId, that order's performances are shown."`
	All           bool   `query:"all" doc:"Also those to come in the caller's orders."`
}

// Evenings are by date.
type Evenings struct {
	Items []Evening `json:"items"`
}

// Evening is one performance's food and tables, as one caller sees them.
type Evening struct {
	PerformanceID string     `json:"performanceId"`
	EventSlug     string     `json:"eventSlug"`
	Title         string     `json:"title"`
	Hall          string     `json:"hall"`
	StartsAt      time.Time  `json:"startsAt"`
	Tickets       int        `json:"tickets" doc:"In the basket and in earlier orders. Nothing can be ordered without one."`
	Menus         []MenuView `json:"menus"`
	Tables        *Tables    `json:"tables,omitempty"`
	Ordered       []Ordered  `json:"ordered"`
}

// MenuView is a menu in one language.
type MenuView struct {
	Named
	LastOrderAt time.Time      `json:"lastOrderAt"`
	Open        bool           `json:"open"`
	Points      []Named        `json:"points" doc:"Those that suit the caller's seats."`
	Categories  []CategoryView `json:"categories"`
}

// Named is something on the card, in one language.
type Named struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
}

// CategoryView is a category in one language.
type CategoryView struct {
	Name  string     `json:"name"`
	Rule  Rule       `json:"rule" enum:"any,each,eachOrNone"`
	Items []ItemView `json:"items"`
}

// ItemView is an item in one language.
type ItemView struct {
	Named
	Price   money.Amount `json:"price"`
	SoldOut bool         `json:"soldOut"`
}

// Tables is the restaurant at one performance.
type Tables struct {
	State    string        `json:"state" enum:"open,early,closed"`
	OpensAt  time.Time     `json:"opensAt"`
	Room     int           `json:"room" doc:"The most guests that the basket's table can have."`
	Sittings []SittingView `json:"sittings"`
	Provider *Provider     `json:"provider,omitempty" doc:"Present while an outside provider's link is offered."`
}

// SittingView is a sitting in one language.
type SittingView struct {
	Named
	StartsAt time.Time    `json:"startsAt"`
	Open     bool         `json:"open"`
	Left     int          `json:"left" doc:"Includes the basket's own places."`
	Price    money.Amount `json:"price"`
}

// Provider takes reservations on a page of its own.
type Provider struct {
	Name string `json:"name"`
	URL  string `json:"url"`
}

// Ordered is the food and tables of one paid order.
type Ordered struct {
	Number string      `json:"number"`
	Lines  []line.View `json:"lines"`
}

func ticketed(lines []line.Line) (performanceIDs []int64) {
	for _, l := range lines {
		if l.Admission != nil && !slices.Contains(performanceIDs, l.PerformanceID()) {
			performanceIDs = append(performanceIDs, l.PerformanceID())
		}
	}
	return performanceIDs
}

// Offer is the line.Offer of the add-ons step. It reads only what the node remembers.
func (s *Service) Offer(ctx context.Context, shopper line.Shopper) (bool, error) {
	for _, id := range ticketed(shopper.Lines) {
		t, err := s.terms(ctx, id)
		if fault.Code(err) == fault.Code(catalogue.PerformanceNotFound()) {
			continue
		}
		if err != nil {
			return false, err
		}
		if t.tablesState() == "open" || slices.ContainsFunc(t.menus(), func(m Menu) bool { return t.checkOrders(m) == nil }) {
			return true, nil
		}
	}
	return false, nil
}

func (s *Service) evenings(ctx context.Context, scope Scope) (Evenings, error) {
	all := Evenings{Items: []Evening{}}
	caller, linked, err := s.caller(ctx, scope.OrderToken)
	if err != nil {
		return all, err
	}
	ids, orderIDs := ticketed(caller.Lines), []uuid.UUID{}
	switch {
	case scope.PerformanceID != "":
		ids = []int64{db.ParseID(scope.PerformanceID)}
	case scope.All:
		orderIDs = caller.Orders
	case scope.OrderToken != "":
		ids, orderIDs = nil, []uuid.UUID{linked}
	}
	earlier, err := readFamilies(ctx, s.pool, orderIDs)
	if err != nil {
		return all, err
	}
	tickets, err := earlier.tickets(ctx, s.pool, 0)
	if err != nil {
		return all, err
	}
	for _, ticket := range tickets {
		ids = append(ids, ticket.PerformanceID)
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		evening, err := s.evening(ctx, caller, id)
		if scope.PerformanceID == "" && fault.Code(err) == fault.Code(catalogue.PerformanceNotFound()) {
			continue
		}
		if err != nil {
			return all, err
		}
		all.Items = append(all.Items, evening)
	}
	slices.SortStableFunc(all.Items, func(a, b Evening) int { return a.StartsAt.Compare(b.StartsAt) })
	return all, nil
}

func (s *Service) evening(ctx context.Context, caller Caller, performanceID int64) (Evening, error) {
	t, err := s.terms(ctx, performanceID)
	if err != nil {
		return Evening{}, err
	}
	earlier, err := caller.bought(ctx, s.pool, performanceID)
	if err != nil {
		return Evening{}, err
	}
	lang, sections := i18n.From(ctx), slices.Concat(earlier.sections, sectionsAt(performanceID, caller.Lines))
	evening := Evening{
		PerformanceID: db.FormatID(performanceID), EventSlug: t.p.EventSlug, Title: t.p.Title.In(lang), Hall: t.p.Hall.In(lang),
		StartsAt: t.p.StartsAt, Tickets: len(sections), Menus: []MenuView{}, Ordered: t.ordered(caller, earlier, lang),
	}
	for _, menu := range t.menus() {
		evening.Menus = append(evening.Menus, t.menuView(menu, sections, lang))
	}
	if t.tablesState() != "" {
		evening.Tables, err = s.tables(ctx, t, caller.Lines, len(earlier.room(performanceID, caller.Lines)))
	}
	return evening, err
}

func (t terms) menuView(menu Menu, sections []string, lang string) MenuView {
	view := MenuView{
		Named:       Named{menu.ID, menu.Name.In(lang), menu.Description.In(lang)},
		LastOrderAt: before(t.p, menu.LastOrderMinutes), Open: t.checkOrders(menu) == nil,
	}
	for _, point := range t.card.pointsFor(t.p, menu, sections) {
		view.Points = append(view.Points, Named{ID: point.ID, Name: point.Name.In(lang)})
	}
	for _, category := range menu.Categories {
		shown := CategoryView{Name: category.Name.In(lang), Rule: category.Rule}
		for _, item := range category.Items {
			shown.Items = append(shown.Items, ItemView{Named{item.ID, item.Name.In(lang), item.Description.In(lang)}, item.Price, item.SoldOut})
		}
		view.Categories = append(view.Categories, shown)
	}
	return view
}

// ordered leaves out the notes of orders that someone else has made with the same link.
func (t terms) ordered(caller Caller, earlier bought, lang string) []Ordered {
	all := []Ordered{}
	paid := keep(earlier.resting, func(r resting) bool { return r.Status == string(orders.Confirmed) })
	for _, group := range grouped(paid, func(r resting) uuid.UUID { return r.OrderID }) {
		var lines []line.Line
		var quote pricing.Quote
		for _, r := range group {
			facts := line.Own[Facts](r.line)
			if r.line.For = occasion(t.p); !slices.Contains(caller.Orders, r.OrderID) {
				facts.Note = ""
			}
			lines = append(lines, r.line.With(facts))
			quote.Items = append(quote.Items, pricing.Charge{Total: r.Amount, VATRate: money.Rate(r.VatRate), VAT: r.Vat})
		}
		all = append(all, Ordered{Number: db.FormatID(*group[0].Number), Lines: line.NewBill(lines, quote, t.venue.Currency, lang).Lines})
	}
	return all
}

func (t terms) hasProvider() bool {
	return t.venue.TableBooking && !t.p.Rehearsal && strings.TrimSpace(t.venue.TableProviderURL) != ""
}

// tablesState is "" where no tables are offered. An outside provider's times are unknown, so its window closes by the performance's start.
func (t terms) tablesState() string {
	sittings := t.sittings()
	latest := 0
	switch {
	case t.hasProvider():
	case len(sittings) == 0:
		return ""
	default:
		latest = sittings[len(sittings)-1].MinutesBefore
	}
	switch fault.Code(t.checkWindow(latest)) {
	case "":
		return "open"
	case "tables_not_open":
		return "early"
	}
	return "closed"
}

func (s *Service) tables(ctx context.Context, t terms, basket []line.Line, room int) (*Tables, error) {
	view := &Tables{State: t.tablesState(), OpensAt: t.tablesOpenAt(), Room: room, Sittings: []SittingView{}}
	ids, err := poolsAt(ctx, s.pool, t.p.ID)
	if err != nil {
		return nil, err
	}
	pools, err := inventory.ReadPools(ctx, s.pool, slices.Collect(maps.Values(ids)))
	if err != nil {
		return nil, err
	}
	lang := i18n.From(ctx)
	for _, sitting := range t.sittings() {
		held := keep(line.Of(Reservation, basket), func(l line.Line) bool { return l.PerformanceID() == t.p.ID && entryOf(l) == sitting.ID })
		view.Sittings = append(view.Sittings, SittingView{
			Named:    Named{sitting.ID, sitting.Name.In(lang), sitting.Description.In(lang)},
			StartsAt: before(t.p, sitting.MinutesBefore), Open: t.checkWindow(sitting.MinutesBefore) == nil,
			Left: sitting.Capacity - pools[ids[sitting.ID]].Taken + len(held), Price: sitting.Price,
		})
	}
	if !t.hasProvider() || view.State != "open" {
		return view, nil
	}
	start := t.p.StartsAt.In(t.venue.Zone)
	link := strings.NewReplacer("{date}", start.Format(time.DateOnly), "{time}", start.Format("15:04"), "{guests}", strconv.Itoa(room)).
		Replace(strings.TrimSpace(t.venue.TableProviderURL))
	address, err := url.Parse(link)
	if err != nil {
		return nil, err
	}
	view.Provider = &Provider{Name: cmp.Or(t.venue.TableProviderName, address.Hostname()), URL: link}
	return view, nil
}
