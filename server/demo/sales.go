package demo

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/seatmaps"
	"parkett/server/accounts"
	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/payments/sandbox"
	"parkett/server/platform/i18n"
	"parkett/server/pricing"
	"parkett/server/products/tickets"
)

var (
	subscribers = accounts.Booker{Name: "Invented subscribers", Email: "subscribers@parkett.example"}
	visitors    = accounts.Booker{Name: "Invented visitors", Email: "visitors@parkett.example"}
)

// purchase is an order that the demo starts with.
type purchase struct {
	offer   *catalogue.Offer
	parties [][]int
	at      time.Time
}

// planSales sells a share of the seats, fast at first and then ever slower. An
// order for each party would make the demo slow to start, so only the first
// performance has that. In the others, each order takes half of the parties that remain.
func (s *seeder) planSales(offer *catalogue.Offer, share float64) {
	random := rand.New(rand.NewPCG(uint64(offer.ID), 0))
	parties, singly := popularParties(offer, share, random), len(s.purchases) == 0
	all := len(parties)
	var orders [][][]int
	for len(parties) > 0 {
		count := (len(parties) + 1) / 2
		if singly {
			count = 1
		}
		orders, parties = append(orders, parties[:count]), parties[count:]
	}
	period := min(s.now.Sub(offer.SaleFrom), offer.SaleUntil.Sub(offer.SaleFrom)) - time.Hour
	before := 0
	for _, parties := range orders {
		progress := (float64(before) + random.Float64()*float64(len(parties))) / float64(all)
		before += len(parties)
		at := offer.SaleFrom.Add(time.Duration(progress * progress * float64(period)))
		s.purchases = append(s.purchases, purchase{offer, parties, at})
	}
}

// sell makes the planned orders, oldest first, so that every sold seat has its ticket and its money.
func (s *seeder) sell(ctx context.Context) error {
	if len(s.purchases) == 0 {
		return nil
	}
	slices.SortFunc(s.purchases, func(a, b purchase) int { return a.at.Compare(b.at) })
	ids, times := make([]uuid.UUID, len(s.purchases)), make([]time.Time, len(s.purchases))
	for i, p := range s.purchases {
		id, err := s.order(ctx, p)
		if err != nil {
			return err
		}
		ids[i], times[i] = id, p.at
	}
	return s.backdate(ctx, ids, times)
}

// backdate is the one place where the ledger is rewritten, and only entries that this transaction has made.
func (s *seeder) backdate(ctx context.Context, orderIDs []uuid.UUID, times []time.Time) error {
	if _, err := s.tx.Exec(ctx, "ALTER TABLE ledger_entries DISABLE TRIGGER append_only"); err != nil {
		return err
	}
	_, err := s.tx.Exec(ctx, `
		WITH given AS (SELECT unnest($1::uuid[]) AS id, unnest($2::timestamptz[]) AS at),
		attempts AS (UPDATE payment_attempts SET created_at = given.at FROM given WHERE order_id = given.id),
		entries AS (UPDATE ledger_entries SET created_at = given.at FROM given WHERE order_id = given.id)
		UPDATE orders SET created_at = given.at, confirmed_at = given.at FROM given WHERE orders.id = given.id`, orderIDs, times)
	if err == nil {
		_, err = s.tx.Exec(ctx, "ALTER TABLE ledger_entries ENABLE TRIGGER append_only")
	}
	return err
}

// linesOf gives about a fifth of the parties the seniors' price, and some small ones the young people's.
func linesOf(p purchase) (lines []line.Line, err error) {
	for _, party := range p.parties {
		var priceType int64 = standardPriceType
		switch lot := rand.New(rand.NewPCG(uint64(p.offer.ID), uint64(party[0]))).IntN(10); {
		case lot < 2:
			priceType = seniorPriceType
		case lot == 2 && len(p.parties) == 1 && len(party) <= mostYouthTickets:
			priceType = youthPriceType
		}
		for _, seat := range party {
			l, err := tickets.Line(p.offer, seat, priceType)
			if err != nil {
				return nil, err
			}
			lines = append(lines, l)
		}
	}
	return lines, nil
}

func (s *seeder) order(ctx context.Context, p purchase) (uuid.UUID, error) {
	lines, err := linesOf(p)
	if err != nil {
		return uuid.Nil, err
	}
	booker := subscribers
	if len(p.parties) == 1 {
		booker = visitors
	}
	return s.buy(ctx, booker, lines)
}

func (s *seeder) buy(ctx context.Context, booker accounts.Booker, lines []line.Line) (uuid.UUID, error) {
	quote, err := line.Price(s.venue, lines, pricing.Choices{})
	if err != nil {
		return uuid.Nil, err
	}
	order, err := orders.Create(ctx, s.tx, orders.Draft{
		Booker: booker, Language: i18n.Default, Currency: s.venue.Currency, Lines: lines, Quote: quote,
	})
	if err != nil {
		return uuid.Nil, err
	}
	if err := s.pay(ctx, order); err != nil {
		return uuid.Nil, err
	}
	return order.ID, s.till.Deliver(ctx, s.tx, nil, order.ID, lines)
}

// pay goes through the sandbox, so that the order can be refunded like any other.
func (s *seeder) pay(ctx context.Context, order orders.Order) error {
	attempt, err := payments.Record(ctx, s.tx, payments.Attempt{
		OrderID: order.ID, Provider: sandbox.Name, Amount: order.Total, Currency: order.Currency, Language: order.Language,
		Terms: payments.Terms{Methods: []string{"card"}, Charge: order.Total, ChargeCurrency: order.Currency},
	})
	if err != nil {
		return err
	}
	paid, err := sandbox.Prepay(ctx, s.tx, attempt)
	if err == nil {
		_, err = s.till.Gateway.Receive(ctx, s.tx, attempt, paid)
	}
	return err
}

// popularParties picks seats as an audience does: in small parties, the better bands first.
func popularParties(offer *catalogue.Offer, share float64, random *rand.Rand) (chosen [][]int) {
	plan := offer.Plan
	var groups [][]int
	if offer.Distanced {
		groups = offer.Blocks.List()
	} else {
		groups = smallParties(plan, random)
	}
	type party struct {
		seats []int
		turn  float64
	}
	parties, sellable := make([]party, len(groups)), 0
	for i, seats := range groups {
		parties[i] = party{seats, random.Float64() + 0.5*float64(plan.Seats[seats[0]].Band)/float64(len(plan.Bands))}
		sellable += len(seats)
	}
	slices.SortFunc(parties, func(a, b party) int { return cmp.Compare(a.turn, b.turn) })
	shareOf := func(count int) int { return int(math.Round(share * float64(count))) }
	taken := 0
	for _, p := range parties {
		if taken >= shareOf(sellable) {
			break
		}
		chosen, taken = append(chosen, p.seats), taken+len(p.seats)
	}
	if !offer.Distanced {
		for _, area := range plan.Areas {
			places := make([]int, shareOf(area.Capacity))
			for i := range places {
				places[i] = area.First + i
			}
			chosen = slices.AppendSeq(chosen, slices.Chunk(places, 2))
		}
	}
	return chosen
}

// smallParties divides the seats for sale into groups of up to five that adjoin.
func smallParties(plan *seatmaps.Plan, random *rand.Rand) (parties [][]int) {
	for _, row := range plan.Rows {
		room := 0
		for _, index := range row.Seats {
			seat := plan.Seats[index]
			if seat.Type == seatmaps.Unavailable {
				room = 0
				continue
			}
			if room == 0 || seat.Previous == seatmaps.NoSeat {
				room, parties = 2+random.IntN(4), append(parties, nil)
			}
			parties[len(parties)-1] = append(parties[len(parties)-1], index)
			room--
		}
	}
	return parties
}
