package reports_test

import (
	"fmt"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/checkout"
	"parkett/server/platform/db"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

type object = map[string]any

// desk is a venue with an admin who reads English.
type desk struct {
	*shoptest.Venue
	t     *testing.T
	node  *shoptest.Node
	admin *shoptest.Buyer
}

// open takes a booking fee for each ticket.
func open(t *testing.T, fee int) desk {
	t.Helper()
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("bookingFee", fee)
	return deskAt(t, venue, venue.Node())
}

func deskAt(t *testing.T, venue *shoptest.Venue, node *shoptest.Node) desk {
	return desk{venue, t, node, node.Staff(access.Admin).With("Accept-Language", "en")}
}

// buy returns the id of an order from the shop.
func (d desk) buy(performanceID string, seats ...int) string {
	return d.idOf(d.node.Buyer().Buy(performanceID, seats...))
}

func (d desk) idOf(order checkout.Started) string {
	return shoptest.Column[string](d.Venue, "SELECT id::text FROM orders WHERE token = $1", order.OrderToken)[0]
}

// post makes a staff request with an id of its own, and returns the answer's id.
func (d desk) post(path string, body object) string {
	d.t.Helper()
	body["id"] = uuid.New()
	return shoptest.Send[struct{ ID string }](d.admin, http.MethodPost, "staff/"+path, body).OK().ID
}

// sell is a sale at the counter.
func (d desk) sell(method string, total int, more object, seats ...int) string {
	d.t.Helper()
	var picks []object
	for _, seat := range seats {
		picks = append(picks, object{"performanceId": d.Concert, "seat": seat})
	}
	sale := object{"tickets": picks, "name": "Bo Ek", "expectedTotal": total, "payment": object{"method": method}}
	maps.Copy(sale, more)
	return d.post("orders", sale)
}

// giveBack returns tickets with their fees, and waits for any refund.
func (d desk) giveBack(order string, back int, positions ...int) {
	d.t.Helper()
	d.post("orders/"+order+"/returns", object{"positions": positions, "fees": true, "expectedBack": back})
	d.awaitRefunds()
}

func (d desk) awaitRefunds() {
	shoptest.Eventually(d.t, "the refunds are made", func() bool { return d.Count("refunds WHERE state = 'requested'") == 0 })
}

// backdate moves an order's sale, and its payment, to another instant.
func (d desk) backdate(order, instant string) {
	d.Exec(fmt.Sprintf(`BEGIN; SET LOCAL session_replication_role = replica;
		UPDATE orders SET confirmed_at = '%[2]s' WHERE id = '%[1]s';
		UPDATE ledger_entries SET created_at = '%[2]s' WHERE order_id = '%[1]s' AND kind = 'payment'; COMMIT`, order, instant))
}

func (d desk) number(seat int) string {
	return shoptest.Column[string](d.Venue, "SELECT number FROM tickets WHERE performance_id = $1 AND seat = $2 AND revoked_at IS NULL", db.ParseID(d.Concert), seat)[0]
}

func (d desk) admit(door string, seat int) string {
	scan := object{"id": uuid.New(), "performanceId": d.Concert, "door": door, "number": d.number(seat)}
	return shoptest.Send[struct {
		Ticket struct{ Admission struct{ ID string } }
	}](d.admin, http.MethodPost, "staff/door/scans", scan).OK().Ticket.Admission.ID
}

func (d desk) get(target string) reports.Report {
	d.t.Helper()
	return shoptest.Get[reports.Report](d.admin, "staff/"+target).OK()
}

// lines gives the named columns of a table's rows and total, as in "Total|5|49500".
func (d desk) lines(target, table, columns string) (all []string) {
	d.t.Helper()
	for _, t := range d.get(target).Tables {
		if t.Key != table {
			continue
		}
		at := map[string]int{}
		for i, column := range t.Columns {
			at[column.Key] = i
		}
		for _, row := range rowsOf(t) {
			var cells []string
			for key := range strings.FieldsSeq(columns) {
				require.Contains(d.t, at, key)
				cells = append(cells, plain(row[at[key]]))
			}
			all = append(all, strings.Join(cells, "|"))
		}
		return all
	}
	require.Failf(d.t, "no such table", "%s has no %s", target, table)
	return nil
}

func rowsOf(t *reports.Table) [][]any {
	if t.Total == nil {
		return t.Rows
	}
	return append(t.Rows, t.Total)
}

func plain(cell any) string {
	if number, ok := cell.(float64); ok {
		return fmt.Sprint(int64(number))
	}
	text, _ := cell.(string)
	return text
}

func last(lines []string) string { return lines[len(lines)-1] }
