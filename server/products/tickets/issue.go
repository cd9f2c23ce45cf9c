package tickets

import (
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"strings"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/products/tickets/internal/sql"
)

// A number starts with one of these, so that a door can refuse a rehearsal's ticket without looking it up.
const realPrefix, rehearsalPrefix = "99", "00"

var randomDigitsBound = big.NewInt(1e18)

// OfRehearsal reports whether a ticket's number is a rehearsal's, which admits nobody.
func OfRehearsal(number string) bool { return strings.HasPrefix(number, rehearsalPrefix) }

func newNumber(rehearsal bool) (string, error) {
	prefix := realPrefix
	if rehearsal {
		prefix = rehearsalPrefix
	}
	digits, err := rand.Int(rand.Reader, randomDigitsBound)
	return fmt.Sprintf("%s%018d", prefix, digits), err
}

// Renumber stops a number from working and issues its ticket anew, in a locked
// order. It does nothing to a number that has already stopped.
func Renumber(ctx context.Context, tx *db.Tx, number string) error {
	fresh, err := newNumber(OfRehearsal(number))
	if err != nil {
		return err
	}
	return sql.New(tx).Renumber(ctx, fresh, number)
}

// Fulfil implements line.Kind. The database refuses a second live ticket for a seat.
func (*Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	var p sql.IssueParams
	for _, sold := range own {
		number, err := newNumber(sold.Traits.Rehearsal)
		if err != nil {
			return err
		}
		seat := sold.Admission.Seat
		p.Numbers, p.OrderIds, p.Positions = append(p.Numbers, number), append(p.OrderIds, sold.OrderID), append(p.Positions, sold.Position)
		p.PerformanceIds, p.Seats = append(p.PerformanceIds, seat.PerformanceID), append(p.Seats, seat.Index)
	}
	return sql.New(tx.Later()).Issue(ctx, p)
}

// Revoke implements line.Kind. A revoked ticket's number stops working.
func (*Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	orderIDs, positions := make([]uuid.UUID, len(own)), make([]int, len(own))
	for i, sold := range own {
		orderIDs[i], positions[i] = sold.OrderID, sold.Position
	}
	return sql.New(tx).Revoke(ctx, orderIDs, positions)
}
