package orders

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/line"
	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// Owns reports whether a customer made an order or is its booker.
func Owns(order Order, customerID uuid.UUID) bool {
	id := uuid.NullUUID{UUID: customerID, Valid: true}
	return order.CustomerID == id || order.BookerID == id
}

// Last returns the newest confirmed order that a customer made, or nil.
func Last(ctx context.Context, q db.Querier, customerID uuid.UUID) (*Order, error) {
	order, err := fromRow(sql.New(q).LastOfCustomer(ctx, customerID))
	if fault.Code(err) == Unknown {
		return nil, nil
	}
	return &order, err
}

// Admissions counts tickets of one price type to one performance.
type Admissions struct {
	PerformanceID, PriceTypeID int64
	Count                      int
}

// LockAdmissions counts what a buyer has in other orders, paid or being paid.
// Until tx ends, it makes others wait who ask about the same address or account,
// so two checkouts at once cannot both find room. It comes before seats in the lock order.
func LockAdmissions(ctx context.Context, tx *db.Tx, buyer line.Buyer) ([]Admissions, error) {
	if buyer.Email == "" {
		return nil, nil
	}
	names, ids := []string{buyer.Email}, []uuid.UUID{}
	for _, id := range []uuid.NullUUID{buyer.CustomerID, buyer.BookerID} {
		if id.Valid {
			names, ids = append(names, id.UUID.String()), append(ids, id.UUID)
		}
	}
	if err := sql.New(tx).LockBuyer(ctx, names); err != nil {
		return nil, err
	}
	rows, err := sql.New(tx).Admissions(ctx, buyer.Email, ids, []uuid.UUID{buyer.OrderID, buyer.Replaces})
	counts := make([]Admissions, len(rows))
	for i, row := range rows {
		counts[i] = Admissions(row)
	}
	return counts, err
}

// Records is the orders' part in a customer's data.
func Records() accounts.Records {
	return accounts.Records{
		Export: func(ctx context.Context, q db.Querier, customer accounts.Customer) (any, error) {
			all, err := fromRows(sql.New(q).AllOfCustomer(ctx, customer.ID))
			if err != nil {
				return nil, err
			}
			return showAll(ctx, q, all)
		},
		Erase: func(ctx context.Context, tx *db.Tx, customer accounts.Customer) error {
			if err := sql.New(tx).HandBackToPayer(ctx, customer.ID); err != nil {
				return err
			}
			if err := sql.New(tx).MarkToForget(ctx, customer.ID); err != nil {
				return err
			}
			return Forget(ctx, tx)
		},
		EmailProven: func(ctx context.Context, tx *db.Tx, customer accounts.Customer) error {
			return sql.New(tx).JoinGuestOrders(ctx, customer.ID, customer.Email)
		},
	}
}

// Forget clears names, addresses and notes from the orders of erased accounts.
// An order for a performance still to come keeps them until the day after, so
// that its tickets can be posted or collected and a cancellation be mailed.
// One with goods keeps them until those are handed over, for at most 90 days.
func Forget(ctx context.Context, q db.Querier) error { return sql.New(q).Forget(ctx) }
