package boxoffice

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parkett/server/access"
	"parkett/server/boxoffice/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// Takings is one day at the box office.
type Takings struct {
	Day     string   `json:"day" format:"date"`
	Sellers []Seller `json:"sellers" doc:"Those who did anything. Only admins are shown others than themselves."`
}

// Seller is one seller's day.
type Seller struct {
	ID            string   `json:"id"`
	Name          string   `json:"name"`
	Orders        int      `json:"orders" doc:"Sold, or paid at the counter after being reserved."`
	Sold          int      `json:"sold" doc:"Tickets, as are the next two."`
	Complimentary int      `json:"complimentary"`
	Reserved      int      `json:"reserved"`
	Methods       []Taking `json:"methods"`
}

// Taking is the money of one method, as the ledger has it.
type Taking struct {
	Method    string       `json:"method"`
	Taken     money.Amount `json:"taken" doc:"Without the change."`
	GivenBack money.Amount `json:"givenBack"`
}

func (s *Service) takings(ctx context.Context, day string) (Takings, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Takings{}, err
	}
	result := Takings{Day: cmp.Or(day, time.Now().In(venue.Zone).Format(time.DateOnly)), Sellers: []Seller{}}
	since, err := time.ParseInLocation(time.DateOnly, result.Day, venue.Zone)
	if err != nil {
		return Takings{}, fault.InvalidField("day", "invalid_day", "Give the day as 2027-03-27.")
	}
	q := sql.New(s.Pool)
	counts, err := q.TicketCounts(ctx, since, since.AddDate(0, 0, 1))
	if err != nil {
		return Takings{}, err
	}
	sums, err := q.Takings(ctx, since, since.AddDate(0, 0, 1))
	if err != nil {
		return Takings{}, err
	}
	for _, row := range counts {
		seller := result.seller(row.ID, row.Name)
		seller.Orders, seller.Sold, seller.Complimentary, seller.Reserved = row.Orders, row.Sold, row.Complimentary, row.Reserved
	}
	for _, row := range sums {
		seller := result.seller(row.ID, row.Name)
		seller.Methods = append(seller.Methods, Taking{Method: row.Method, Taken: money.Amount(row.Taken), GivenBack: money.Amount(row.GivenBack)})
	}
	if !access.May(ctx, "staff:manage") {
		result.Sellers = slices.DeleteFunc(result.Sellers, func(seller Seller) bool { return seller.ID != db.FormatID(sellerOf(ctx)) })
	}
	slices.SortFunc(result.Sellers, func(a, b Seller) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return result, nil
}

// seller finds or adds one. The pointer holds until the next call.
func (t *Takings) seller(id int64, name string) *Seller {
	i := slices.IndexFunc(t.Sellers, func(seller Seller) bool { return seller.ID == db.FormatID(id) })
	if i < 0 {
		i, t.Sellers = len(t.Sellers), append(t.Sellers, Seller{ID: db.FormatID(id), Name: name, Methods: []Taking{}})
	}
	return &t.Sellers[i]
}
