package returns_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"parkett/server/boxoffice"
	"parkett/server/boxoffice/returns"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestCreditThatExpiresFirstIsSpentFirstAndExpiredCreditNotAtAll(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	_, id := d.customer()
	gift := returns.Gift{ID: uuid.New(), Amount: 250_00}
	d.give(id, gift).OK()
	assert.Equal(t, money.Amount(250_00), d.give(id, gift).OK().Balance, "a repeat")
	assert.Equal(t, 1, d.Count("credit_lots WHERE expires_at - (now() + interval '6 months') BETWEEN interval '-4 days' AND interval '4 days'"))
	for _, days := range []int{-1, 1} {
		d.Exec(`INSERT INTO credit_lots (id, customer_id, amount, created_at, expires_at)
			VALUES (gen_random_uuid(), $1, 10000, now() - interval '1 month', now() + make_interval(days => $2))`, id, days)
	}

	d.sell(id, boxoffice.Payment{Method: "credit"}, 300_00, 0)

	assert.Equal(t, []int64{100_00, 200_00}, shoptest.Column[int64](d.Venue,
		"SELECT s.amount FROM credit_spends s JOIN credit_lots l ON l.id = s.lot_id ORDER BY l.expires_at"))
	account := d.credit(id)
	var sum money.Amount
	for _, entry := range account.Entries {
		sum += entry.Amount
	}
	assert.Equal(t, []money.Amount{50_00, 50_00}, []money.Amount{account.Balance, sum})

	d.give(id, returns.Gift{ID: uuid.New(), Amount: -1}).Refused(422, "invalid_request")
	d.give(uuid.NewString(), gift).Refused(404, "customer_not_found")
	for _, rewrite := range []string{"UPDATE credit_lots SET amount = 1", "DELETE FROM credit_spends"} {
		_, err := d.Pool.Exec(t.Context(), rewrite)
		assert.ErrorContains(t, err, "append-only")
	}
}
