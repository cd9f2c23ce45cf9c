package subscribers

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/subscribers/internal/sql"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/packages"
)

// Person is who a purchase was made for.
type Person struct {
	ID         string       `json:"id" doc:"The purchase's."`
	Name       string       `json:"name"`
	Email      string       `json:"email"`
	CustomerID string       `json:"customerId,omitempty"`
	OrderID    string       `json:"orderId,omitempty" doc:"For a renewal, the reserved order."`
	Places     []line.Place `json:"places" doc:"Of a usual evening. For a renewal they are last season's."`
}

// Subscriber has bought a package.
type Subscriber struct {
	Person
	HasCard bool `json:"hasCard"`
}

// Renewer is a subscriber of the season before.
type Renewer struct {
	Person
	Standing  string     `json:"standing" enum:"pending,waiting,renewed,changed,declined,lapsed,failed" doc:"It is changed if they have reserved other seats."`
	Problem   string     `json:"problem,omitempty" doc:"The code of the refusal, if no seats could be reserved."`
	Until     *time.Time `json:"until,omitempty"`
	Displaced int        `json:"displaced" doc:"Tickets for other seats than their own."`
}

// Roll is a package's buyers, and those who may renew into it.
type Roll struct {
	Subscribers []Subscriber `json:"subscribers"`
	Renewals    []Renewer    `json:"renewals"`
}

func idOrNone(id uuid.NullUUID) string {
	if !id.Valid {
		return ""
	}
	return id.UUID.String()
}

func (s *Service) roll(ctx context.Context, id int64) (Roll, error) {
	if _, err := packages.ByID(ctx, s.Pool, id); err != nil {
		return Roll{}, err
	}
	subscribers, err := sql.New(s.Pool).Subscribers(ctx, id)
	if err != nil {
		return Roll{}, err
	}
	renewals, err := sql.New(s.Pool).Renewals(ctx, id, nil)
	if err != nil {
		return Roll{}, err
	}
	var ids []uuid.UUID
	for _, row := range subscribers {
		ids = append(ids, row.ID)
	}
	for _, row := range renewals {
		ids = append(ids, row.PurchaseID)
	}
	evenings, err := eveningsOf(ctx, s.Pool, ids)
	person := func(id uuid.UUID, name, email string, customerID, orderID uuid.NullUUID) Person {
		p := Person{ID: id.String(), Name: name, Email: email, CustomerID: idOrNone(customerID), OrderID: idOrNone(orderID), Places: []line.Place{}}
		if own := evenings[id]; len(own) > 0 {
			p.Places = placesOf(habitOf(own, time.UTC).party, i18n.From(ctx))
		}
		return p
	}
	roll := Roll{Subscribers: make([]Subscriber, len(subscribers)), Renewals: make([]Renewer, len(renewals))}
	for i, row := range subscribers {
		roll.Subscribers[i] = Subscriber{Person: person(row.ID, row.Name, row.Email, row.CustomerID, uuid.NullUUID{UUID: row.OrderID, Valid: true}), HasCard: row.HasCard}
	}
	for i, row := range renewals {
		roll.Renewals[i] = Renewer{
			Person: person(row.PurchaseID, row.Name, row.Email, row.CustomerID, row.OrderID), Standing: row.Standing,
			Problem: row.Problem, Until: row.HoldUntil, Displaced: row.Displaced,
		}
	}
	return roll, err
}

func (s *Service) replaceCard(ctx context.Context, id string) error {
	purchaseID, err := uuid.Parse(id)
	if err != nil {
		return notFound()
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		number, err := sql.New(tx).CardHolder(ctx, purchaseID)
		if db.NoRows(err) {
			return notFound()
		}
		if err != nil {
			return err
		}
		httpx.Describe(ctx, "Order "+db.FormatID(*number))
		return packages.ReplaceCard(ctx, tx, purchaseID)
	})
}
