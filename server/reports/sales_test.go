package reports_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/server/access"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func TestEveryGroupingOfTheSalesHasTheSameTotal(t *testing.T) {
	d := open(t, 10_00)
	carmen := d.AddEvent(shoptest.Event{Slug: "carmen", Title: i18n.Plain("Carmen")}, shoptest.OnSaleFor(time.Now().AddDate(0, 0, 9)))[0]
	d.giveBack(d.buy(d.Concert, 0, 1, 20), 310_00, 0)
	child := d.node.Buyer()
	child.Settle(child.Checkout(child.HoldAs(shoptest.Child, carmen, 21).OK().Total).OK(), payments.Paid).OK()
	// None of these is a sale.
	d.buy(d.node.Rehearse(d.Concert).ID, 0)
	d.node.Buyer().StartPaying(d.Concert, 5)
	d.sell("reserve", 310_00, object{"holdUntil": time.Now().Add(time.Hour)}, 6)

	const figures = " sold returned tickets sales returns net"
	const fees, total = "Fees|0|0|0|4000|-1000|3000", "Total|4|-1|3|76400|-31000|45400"
	assert.Equal(t, []string{"Concert|3|-1|2|69900|-30000|39900", "Carmen|1|0|1|2500|0|2500", fees, total}, d.lines("reports/performances", "performances", "performance"+figures))
	assert.Equal(t, []string{"A|2|-1|1|60000|-30000|30000", "B|2|0|2|12400|0|12400", fees, total}, d.lines("reports/bands", "bands", "band"+figures))
	assert.Equal(t, []string{"Standard|3|-1|2|69900|-30000|39900", "Child|1|0|1|2500|0|2500", fees, total}, d.lines("reports/price-types", "price-types", "priceType"+figures))
	byDay := d.lines("reports/days", "days", "day"+figures+" fees")
	assert.Len(t, byDay, 30+1)
	assert.Equal(t, total+"|3000", last(byDay))
	assert.Equal(t, []string{"B|2500", "Total|2500"}, d.lines("reports/bands?performanceId="+carmen, "bands", "band net"))
	assert.Equal(t, []string{"Card online|2|76400|-31000|45400", "Total|2|76400|-31000|45400"}, d.lines("reports/payments", "methods", "method payments received refunded balance"))

	onPaper := shoptest.Column[string](d.Venue, `SELECT sum((part ->> 'vat')::bigint)::text
		FROM receipts, jsonb_array_elements(content -> 'vat') part WHERE series IN ('receipt', 'credit_note')`)[0]
	for _, report := range []string{"days", "performances", "bands", "price-types", "vat"} {
		assert.Equal(t, onPaper, last(d.lines("reports/"+report, report, "vat")), "the VAT by %s is that of the receipts and credit notes", report)
	}
}

func TestADayIsTheVenuesAlsoWhenTheClocksChange(t *testing.T) {
	d := open(t, 0)
	// In Oslo, 30 March 2025 ran from 23:00 UTC the day before until 22:00.
	for seat, instant := range []string{"2025-03-29 22:59:59Z", "2025-03-29 23:00:00Z", "2025-03-30 21:59:59Z", "2025-03-30 22:00:00Z"} {
		d.backdate(d.buy(d.Concert, seat), instant)
	}

	assert.Equal(t, []string{"2025-03-28|0", "2025-03-29|1", "2025-03-30|2", "2025-03-31|1", "Total|4"}, d.lines("reports/days?from=2025-03-28&to=2025-03-31", "days", "day sold"))
	assert.Equal(t, []string{"A|2", "Total|2"}, d.lines("reports/bands?from=2025-03-30&to=2025-03-30", "bands", "band sold"))
	assert.Equal(t, "30 March 2025", d.get("reports/vat?from=2025-03-30&to=2025-03-30").Scope)
}

func TestAReturnCountsOnItsOwnDayAndLeavesThePastAsItWas(t *testing.T) {
	d := open(t, 0)
	order := d.buy(d.Concert, 0)
	d.backdate(order, "2025-01-10 12:00Z")

	d.giveBack(order, 300_00, 0)

	// 6% of 300.00 with VAT is 16.98.
	const columns = "vatRate sales returns vat exVat"
	assert.Equal(t, "600|30000|0|1698|28302", d.lines("reports/vat?from=2025-01-01&to=2025-01-31", "vat", columns)[0])
	assert.Equal(t, "600|0|-30000|-1698|-28302", d.lines("reports/vat", "vat", columns)[0])
}

func TestVATIsKeptApartByRate(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	venue.Exec("UPDATE vat_rates SET rate = 2500 WHERE class = 'fee'")
	d := deskAt(t, venue, venue.Node())
	d.buy(d.Concert, 0)

	assert.Equal(t, []string{"600|30000|1698", "2500|1000|200", "Total|31000|1898"}, d.lines("reports/vat", "vat", "vatRate net vat"))
}

func TestAStatementAccountsForEveryPlace(t *testing.T) {
	d := open(t, 0)
	early := d.buy(d.Concert, 0, 1, 20)
	d.backdate(early, "2025-01-10 12:00Z")
	d.giveBack(early, 300_00, 1)
	d.sell("cash", 300_00, nil, 2)
	d.sell("complimentary", 0, nil, 3, 4)
	d.sell("reserve", 99_00, object{"holdUntil": time.Now().Add(time.Hour)}, 21)
	d.node.Buyer().Hold(d.Concert, 9).OK()
	statement := "reports/statement?performanceId=" + d.Concert

	assert.Equal(t, []string{"A|Standard|30000|3|-1|60000", "A|Standard|0|2|0|0", "B|Standard|9900|1|0|9900", "Total|||6|-1|69900"},
		d.lines(statement, "statement", "band priceType price sold returned net"))
	assert.Equal(t, []string{"Online|2|39900", "Box office|3|30000", "Total|5|69900"}, d.lines(statement, "channels", "channel tickets net"))
	assert.Equal(t, []string{"Paid tickets|3|750", "Complimentary tickets|2|500", "Reserved, unpaid|1|250", "Not for sale|1|250", "Unsold|33|8250", "Total|40|"},
		d.lines(statement, "house", "state places share"))
}

func TestAttendanceCountsThoseWhoAreIn(t *testing.T) {
	d := open(t, 0)
	d.buy(d.Concert, 0, 1, 2, 3, 4)
	d.node.Rehearse(d.Concert)
	d.admit("Öster", 0)
	d.admit("Norr", 1)
	d.admit("Norr", 2)
	shoptest.Send[any](d.admin, http.MethodDelete, "staff/door/admissions/"+d.admit("Norr", 3), nil).OK()
	d.Exec("UPDATE admissions SET admitted_at = '2025-06-01 17:04Z'::timestamptz + (seat / 2) * interval '7 minutes'")
	one := "reports/attendance?performanceId=" + d.Concert

	assert.Equal(t, []string{"Concert|40|5|3|2|6000|750", "Total|40|5|3|2|6000|750"},
		d.lines("reports/attendance?to="+time.Now().AddDate(0, 0, 10).Format(time.DateOnly), "attendance", "performance places tickets admitted absent turnout filled"))
	assert.Equal(t, []string{"Total|"}, d.lines("reports/attendance", "attendance", "performance turnout"), "it has not been given yet")
	assert.Equal(t, []string{"Norr|2", "Öster|1", "Total|3"}, d.lines(one, "doors", "door admitted"))
	assert.Equal(t, []string{"2025-06-01 19:00|2", "2025-06-01 19:05|0", "2025-06-01 19:10|1", "Total|3"}, d.lines(one, "arrivals", "since admitted"))
}

func TestABadRangeOrPerformanceIsRefusedByName(t *testing.T) {
	d := open(t, 0)
	ask := func(target string) shoptest.Answer[any] { return shoptest.Get[any](d.admin, "staff/reports/"+target) }

	ask("days?from=2024-01-01&to=2024-12-31").OK()
	assert.Equal(t, 366, ask("days?from=2024-01-01&to=2025-01-01").Refused(422, "report_too_long").Max)
	ask("days/file?from=2000-01-01").Refused(422, "report_too_long")
	ask("days?from=2025-03-02&to=2025-03-01").Refused(422, "report_days_reversed")
	assert.Equal(t, "from", ask("days?from=2025-02-30").Refused(422, "report_bad_day").Field)
	assert.Equal(t, "to", ask("days?to=0025-01-01").Refused(422, "report_bad_day").Field)
	for _, target := range []string{"statement", "vat?performanceId=" + d.Concert, "nothing", "days/file?format=pdf", "days/file?table=nothing"} {
		ask(target).Refused(422, "invalid_request")
	}
	for _, id := range []string{"999", "x", d.node.Rehearse(d.Concert).ID} {
		ask("statement?performanceId="+id).Refused(404, "performance_not_found")
	}
}

func TestOnlyTheDoorListNamesAnyoneOrHasATicketsNumber(t *testing.T) {
	d := open(t, 0)
	d.sell("cash", 300_00, object{"name": "Secret Person", "email": "secret@parkett.example", "accessNote": "Secret need"}, 0)
	d.admit("North", 0)
	monitor := d.node.Staff(access.Monitor)

	for _, target := range d.everyReport() {
		answer := shoptest.Get[any](monitor, "staff/"+target.path+"?"+target.query)
		if target.personal {
			answer.Refused(403, "not_permitted")
			continue
		}
		answer.OK()
		assert.NotRegexp(t, "(?i)secret|"+d.number(0), string(answer.Body), target.path)
	}
	shoptest.Get[any](monitor, "staff/reports/door-list?performanceId="+d.Concert).Refused(422, "invalid_request")
}
