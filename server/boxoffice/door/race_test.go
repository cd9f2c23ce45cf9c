package door_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/boxoffice/door"
	"parkett/server/platform/db"
	"parkett/server/products/tickets"
	"parkett/server/shoptest"
)

const doors = 6

// race lets each door read all it wants, and none write until all are about to.
func race[T any](h house, scan func(i int) T) []T {
	var wait func() []T
	h.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := tx.Exec(ctx, "LOCK admissions IN SHARE MODE")
		wait = shoptest.Begin(doors, scan)
		h.AwaitLockWaiters(doors)
		return err
	})
	return wait()
}

func TestOfDoorsThatScanOneTicketAtOnceOneAdmitsIt(t *testing.T) {
	h := open(t)
	number := h.ticket(0)
	nodes := []house{h, {usher: h.Node().Staff(access.Door)}}

	answers := race(h, func(i int) shoptest.Answer[door.Verdict] {
		return nodes[i%2].send(h.at(fmt.Sprint("Door ", i), number))
	})

	winner := shoptest.Column[string](h.Venue, "SELECT door FROM admissions")
	require.Len(t, winner, 1)
	for i, answer := range answers {
		want := door.Used
		if winner[0] == fmt.Sprint("Door ", i) {
			want = door.Admitted
		}
		assert.Equal(t, want, answer.OK().Outcome)
		assert.Equal(t, winner[0], answer.OK().Ticket.Admission.Door)
	}
}

func TestControlWithoutTheIndexDoorsThatLookFirstAllAdmit(t *testing.T) {
	h := open(t)
	number := h.ticket(0)
	h.Broken = true
	h.Exec("DROP INDEX one_admission_a_ticket")
	pool, err := db.Open(t.Context(), h.DatabaseURL)
	require.NoError(t, err)
	defer pool.Close()

	outcomes := race(h, func(int) door.Outcome {
		var used bool
		assert.NoError(t, pool.QueryRow(t.Context(), "SELECT EXISTS (SELECT FROM admissions WHERE number = $1)", number).Scan(&used))
		if used {
			return door.Used
		}
		_, err := pool.Exec(t.Context(), `INSERT INTO admissions (number, order_id, position, performance_id, seat, door, member_id)
			SELECT number, order_id, position, performance_id, seat, '', (SELECT min(id) FROM staff_members) FROM tickets WHERE number = $1`, number)
		assert.NoError(t, err)
		return door.Admitted
	})

	assert.Equal(t, slices.Repeat([]door.Outcome{door.Admitted}, doors), outcomes)
}

func TestAScanWaitsForAReissueUnderWay(t *testing.T) {
	h := open(t)
	number := h.ticket(0)
	var wait func() []shoptest.Answer[door.Verdict]

	h.InTx(func(ctx context.Context, tx *db.Tx) error {
		err := tickets.Renumber(ctx, tx, number)
		wait = shoptest.Begin(1, func(int) shoptest.Answer[door.Verdict] { return h.send(h.at("North", number)) })
		h.AwaitLockWaiters(1)
		return err
	})

	assert.Equal(t, "reissued", wait()[0].OK().Reason)
}
