package audit_test

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/audit"
	"parkett/server/boxoffice/returns"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

// damage breaks a rule by hand. In both fields $name stands for one of the ids that books returns.
type damage struct{ sql, named string }

const admit = `INSERT INTO admissions (door, member_id, number, order_id, position, performance_id, seat)
	SELECT 'North', 1, number, order_id, position, performance_id, `

var damages = map[string][]damage{
	"whole-hall": {{"DELETE FROM seats WHERE performance_id = 1 AND seat = 30", "Performance 1 should have 40 seats, numbered from 0, but has 39"}},
	"withheld-seats": {
		{"INSERT INTO withheld_seats (performance_id, seat) VALUES (1, 30)", "Seat 30 at performance 1 is withheld by staff, but is not marked"},
		{`INSERT INTO allocations (performance_id, name) VALUES (2, 'Press');
			INSERT INTO withheld_seats (performance_id, seat, allocation_id) SELECT 1, 39, id FROM allocations`, "which belongs to performance 2."},
	},
	"extras-delivered": {{"UPDATE order_lines SET kind = 'merchandise' WHERE order_id = '$first' AND position = 0", "Line 1 of order $first is paid for and not listed."}},
	"off-sale-seats":   {{"UPDATE seats SET off_sale = true WHERE performance_id = 1 AND seat = 30", "Seat 30 at performance 1 is free, but its section is off sale."}},
	"held-seats": {
		{"UPDATE seats SET state = 1, owner = '$basket' WHERE performance_id = 1 AND seat = 30", "Seat 30 at performance 1 is held for basket $basket, which does not have it."},
		{"UPDATE seats SET state = 0, owner = NULL WHERE owner = '$basket'", "Basket $basket has seat 10 at performance 1, which is not held for it."},
	},
	"sold-seats": {
		{"UPDATE seats SET state = 0, owner = NULL WHERE owner = '$first'", "Order $first has bought seat 0 at performance 1, which is not marked as sold to it."},
		{"UPDATE seats SET state = 2, owner = '$first' WHERE performance_id = 1 AND seat = 30", "Seat 30 at performance 1 is marked as sold to order $first, but no confirmed"},
		{"UPDATE order_lines SET line = jsonb_set(line, '{claims,seats,0,index}', '0') WHERE order_id = '$second'", "Seat 0 at performance 1 is sold 2 times"},
	},
	"ticketed-seats": {
		{"DELETE FROM tickets WHERE order_id = '$second'", "Seat 2 at performance 1 is sold to order $second, but has no valid ticket."},
		{"UPDATE tickets SET seat = 30 WHERE order_id = '$second'", "Order $second has a valid ticket for seat 30 at performance 1, which is not sold to it."},
		{"DROP INDEX one_live_ticket_a_seat; UPDATE tickets SET seat = 0 WHERE order_id = '$second'", "Seat 0 at performance 1 has 2 valid tickets"},
	},
	"servings":    {{"INSERT INTO servings (order_id, position, entry_id) VALUES ('$first', 0, 1)", "of the kind ticket, is to be served but not owed."}},
	"pool-counts": {{"INSERT INTO pools (capacity, taken) VALUES (5, 2)", "has room for 5 and counts 2 as taken, and its holders have 0."}},
	"pool-holders": {
		{"INSERT INTO pool_holdings VALUES (900, '$basket', 2)", "Basket or order $basket claims 0 of stock 900, but holds 2."},
		{`UPDATE order_lines SET line = jsonb_set(line, '{claims,units}', '[{"poolId": 900, "count": 3}]') WHERE order_id = '$second'`, "$second claims 3 of stock 900, but holds 0."},
	},
	"ticket-lines": {{"UPDATE tickets SET position = 1 - position WHERE order_id = '$first'", "Order $first has a valid ticket for seat 0 at performance 1, but its line 2 is for another."}},
	"donated-lines": {
		{"UPDATE order_lines SET kind = 'donation' WHERE order_id = '$second'", "Line 1 of order $second is a donation that is in no fund."},
		{"INSERT INTO donations VALUES ('$second', 0, 115, NULL, false, true)", "Line 1 of order $second is a donation that stands in a fund without being paid for."},
	},
	"gift-aid-claimed": {{`INSERT INTO donations VALUES ('$second', 0, 115, NULL, false, true); INSERT INTO gift_aid_claims VALUES ('$first', 7, 1, 25);
		INSERT INTO gift_aid_items VALUES ('$second', 0, '$first', NULL, 900)`, "Claim 7 has 9.00 pounds for line 1 of order $second"}},
	"admitted-tickets": {
		{admit + "seat + 1 FROM tickets WHERE order_id = '$second'", "is of seat 3 at performance 1, for which order $second has never had that ticket."},
		{"DROP INDEX one_admission_a_ticket; " + admit + "seat FROM tickets, generate_series(1, 2) WHERE order_id = '$second'", "Ticket 1 of order $second has been let in 2 times."},
	},
	"stuck-baskets": {
		{"UPDATE baskets SET held_until = now() - interval '1 hour' WHERE id = '$basket'", "Basket $basket ran out of time"},
		{`UPDATE baskets SET held_until = now() - interval '1 hour' WHERE attempt_id = '$open';
			UPDATE payment_attempts SET close_after = now() - interval '1 hour'`, "ran out of time"},
	},

	"order-total": {{"UPDATE orders SET total = 55000 WHERE id = '$first'", "Order 100001 ($first) has a total of 550.00 SEK, but its lines come to 600.00."}},
	// 6% of 300.00 with VAT is 16.98.
	"order-vat": {{"UPDATE order_lines SET vat = 1700 WHERE order_id = '$second'", "Order $second has 17.00 in VAT at 6%, which should be 16.98."}},
	"order-paid": {
		{"DELETE FROM ledger_entries WHERE order_id = '$first'", "Order 100001 ($first) is confirmed with a total of 600.00 SEK, but 0.00 is booked as paid"},
		{"UPDATE orders SET status = 'expired', number = NULL WHERE id = '$first'", "Order $first is expired with a total of 600.00 SEK, but 600.00 is booked as paid"},
	},
	"pending-orders": {{"UPDATE orders SET status = 'pending' WHERE id = '$declined'", "Order $declined is pending, but has 0 payments under way."}},
	"frozen-baskets": {
		{"UPDATE baskets SET attempt_id = NULL", "Payment $open of order"},
		{"UPDATE baskets SET attempt_id = '$paid' WHERE id = '$basket'", "Basket $basket waits for payment $paid, which is not under way."},
	},

	"payments-booked": {
		{"DELETE FROM ledger_entries WHERE source_id = '$paid'", "The payment $paid of 300.00 on order $second is not in the ledger."},
		{"UPDATE ledger_entries SET amount = 100 WHERE source_id = '$paid'", "was 300.00 (charged as 300.00) on order $second, but is booked as 1.00"},
		{"UPDATE payment_attempts SET state = 'declined' WHERE id = '$paid'", "The ledger has the payment $paid of 300.00 on order $second, but there has been none."},
	},
	"refunds-booked":   {{"DELETE FROM ledger_entries WHERE kind = 'refund'", "The refund $refund of 50.00 on order $second is not in the ledger."}},
	"reversals-booked": {{"UPDATE refunds SET state = 'failed'", "The return of refund $refund of 50.00 on order $second is not in the ledger."}},
	"chargebacks-booked": {{
		"INSERT INTO disputes (attempt_id, reference, amount, charge, reason, state) VALUES ('$paid', '', 900, 900, '', 'lost')",
		"of 9.00 on order $second is not in the ledger.",
	}},
	"refund-limit": {{"UPDATE refunds SET charge = 30001", "Payment $paid of order $second was 300.00 (charged as 300.00), but its refunds come to 50.00 (charged as 300.01)."}},
	"sandbox-payments": {
		{"UPDATE sandbox_payments SET state = 'paid' WHERE state = 'declined'", "of order $declined has ended as declined with 0.00 received, but the sandbox took 300.00."},
		{"DELETE FROM sandbox_payments WHERE rehearsal", "of order $rehearsed has ended as paid with 300.00 received, but the sandbox took 0.00."},
	},
	"sandbox-refunds": {{"DELETE FROM sandbox_refunds", "Refund $refund of order $second is booked as 50.00, but the sandbox paid back 0.00."}},
	"sandbox-pages":   {{"UPDATE sandbox_payments SET state = 'open' WHERE state = 'declined'", "of order $declined has ended as declined, but its page"}},

	"promo-uses": {{
		`INSERT INTO promo_codes (code, key, note, amount, percent, priority, unlocked_type_ids, event_ids, performance_ids, price_type_ids,
			tickets_only, most_uses, most_per_customer, paused) VALUES ('ONCE', 'ONCE', '', 0, 0, true, '{}', '{}', '{}', '{}', false, 1, 0, false);
		UPDATE orders SET promo_code_id = (SELECT max(id) FROM promo_codes) WHERE id IN ('$first', '$second')`,
		"may be used 1 times, but is on 2 orders.",
	}},
	"promo-discounts": {
		{"UPDATE order_lines SET line = jsonb_set(line, '{price}', '40000') WHERE order_id = '$first'", "Line 0 of order 100001 ($first) owes something"},
		{`UPDATE order_lines SET line = line || '{"requires": ["code:7"]}' WHERE order_id = '$first'`, "Line 1 of order 100001 ($first) owes something"},
	},

	"counter-payments": {{
		`INSERT INTO counter_payments (id, order_id, method, amount, received, reference, settled_at) VALUES ('$paid', '$second', 'cash', 30000, 30000, '', now())`,
		"Payment $paid of order $second was taken as cash",
	}},
	"stuck-reservations": {
		{"UPDATE orders SET status = 'reserved', hold_until = now() - interval '1 hour' WHERE id = '$first'", "Order 100001 ($first) is reserved until 2"},
		{"UPDATE orders SET status = 'reserved' WHERE id = '$first'", "Order 100001 ($first) is reserved until no set time"},
	},

	"receipt-numbers": {
		{"DELETE FROM receipts WHERE series = 'receipt' AND number = 1", "The number R-1 is missing."},
		{"UPDATE receipt_counters SET last = 9 WHERE series = 'receipt'", "The numbers R-7 to R-9 are missing."},
		{"UPDATE receipt_counters SET last = 0 WHERE series = 'credit_note'", "The number C-1 has been used, but its counter would give it out again."},
	},
	"one-receipt": {
		{"DELETE FROM receipts WHERE order_id = '$first'", "Order 100001 ($first) is confirmed, but has 0 receipts."},
		{"UPDATE receipts SET order_id = '$declined' WHERE order_id = '$first'", "Order $declined is declined, but has 1 receipts."},
	},
	"receipt-amounts": {{"UPDATE receipts SET content = jsonb_set(content, '{vat,0,total}', '100') WHERE order_id = '$first'", "Receipt R-1 is for 1.00 with 33.96 in VAT, but its order 100001 ($first) is for 600.00"}},
	"credit-notes":    {{"UPDATE receipts SET content = jsonb_set(content, '{vat,0,total}', '-9000') WHERE refund_id IS NOT NULL", "Credit note C-1 on order $second gives back 90.00, but its refund $refund paid back 50.00."}},

	"returned-lines": {
		{"UPDATE order_lines SET gone = '' WHERE order_id = '$returned'", "Line 1 of order $returned was 1 for 300.00 and is kept, but 1 of it for 300.00 have been returned."},
		{"UPDATE returned_lines SET quantity = 2, amount = 60000", "and is returned, but 2 of it for 600.00 have been returned."},
	},
	"returned-vat":   {{"UPDATE returned_lines SET vat = vat - 1 WHERE position = 0", "Order $returned has 0.01 left in VAT at 6% after its returns, which should be 0.00."}},
	"return-parts":   {{"DELETE FROM return_parts WHERE way = 'credit'", "on order $returned is for 300.00, but its lines come to 300.00 and its parts to 0.00."}},
	"return-refunds": {{"UPDATE return_parts SET way = 'provider' WHERE way = 'credit'", "is for 300.00 through the provider, but its refunds come to 0.00."}},
	"moved-value": {
		{"UPDATE return_parts SET amount = 100 WHERE way = 'exchange'", "Order $returned gave up 1.00 in a move, but its new order"},
		{"DELETE FROM ledger_entries WHERE method = 'exchange' AND kind = 'refund'", "The ledger's entries for moves come to 99.00, and not to nothing."},
	},
	"credit-balance": {
		{"UPDATE credit_spends SET amount = 30001", "but 300.01 of it has been spent"},
		{"UPDATE credit_lots SET expires_at = created_at", "but 201.00 of it has been spent"},
	},
	"vouchers-sold": {
		{"UPDATE vouchers SET amount = 60000", "has bought a gift voucher for 500.00, but its valid voucher is for 600.00."},
		{"UPDATE vouchers SET voided_at = now()", "but its valid voucher is for 0.00."},
	},
	"voucher-balance": {
		{"UPDATE voucher_entries SET amount = -9901", "is valid for 500.00, but 99.01 of it has been spent and 401.00 is set aside."},
		{"UPDATE voucher_entries SET amount = 100", "but -1.00 of it has been spent"},
		{"UPDATE vouchers SET voided_at = now()", "is void for 500.00"},
	},
	"vouchers-booked": {{"DELETE FROM voucher_entries", "is 0.00 on gift vouchers, but 99.00 in the ledger."}},
	"balance-holds": {
		{"DELETE FROM balance_holds", "is for 600.00, but is being paid with 199.00 while 0.00 is set aside."},
		{"UPDATE balance_holds SET voucher_id = NULL, lot_id = (SELECT lot_id FROM credit_spends LIMIT 1)", "has been spent and 401.00 is set aside."},
	},
	"credit-booked": {
		{"DELETE FROM credit_spends", "is 0.00 in account credit, but 201.00 in the ledger."},
		{"UPDATE credit_lots SET amount = 50000", "is 500.00 in account credit, but 300.00 in the ledger."},
	},

	"borrowed-lines": {{
		`UPDATE baskets SET details = '{"loan": {"orderId": "$first", "keys": ["ticket:1:10"]}}' WHERE id = '$basket'`,
		"Basket $basket has ticket:1:10 from order $first, which does not keep it for that basket.",
	}},
	"claims": {{"UPDATE returns SET reason = 'claim' WHERE reason = 'return'", "paid for line 1 of order $returned, which had no refund protection."}},

	"rehearsal-goods": {
		{"UPDATE orders SET rehearsal_id = 2 WHERE id = '$first'", "($first) is part of rehearsal 2, but has a line for performance 1."},
		{"UPDATE tickets SET number = '99' || substr(number, 3) WHERE order_id = '$rehearsed'", "in order $rehearsed, has a number of the wrong kind"},
	},
	"rehearsal-money": {
		{"UPDATE payment_attempts SET provider = 'rehearsal' WHERE id = '$paid'", "($second) is real, but its payment $paid is a rehearsal's."},
		{"UPDATE ledger_entries SET rehearsal = false", "($rehearsed) is part of rehearsal 2, but its ledger entry"},
		{"UPDATE receipts SET series = 'receipt', number = 30 WHERE order_id = '$rehearsed'", "but its receipt R-30 counts as real."},
	},
}

// books makes one of everything, and returns what replaces a $name with its id.
func books(t *testing.T, venue *shoptest.Venue) func(string) string {
	node := venue.Node()
	one := func(sql string, args ...any) string { return shoptest.Column[string](venue, sql, args...)[0] }
	order := func(token string) string { return one("SELECT id::text FROM orders WHERE token = $1", token) }
	loser := node.Buyer()
	declined := loser.StartPaying(venue.Concert, 10)
	loser.Settle(declined, payments.Declined).OK()
	node.Buyer().StartPaying(venue.Concert, 11)
	ids := map[string]string{
		"$first": order(node.Buyer().Buy(venue.Concert, 0, 1).OrderToken), "$second": order(node.Buyer().Buy(venue.Concert, 2).OrderToken),
		"$rehearsed": order(node.Buyer().Buy(node.Rehearse(venue.Concert).ID, 0).OrderToken),
		"$declined":  order(declined.OrderToken), "$basket": loser.Basket().ID, "$open": one("SELECT id::text FROM payment_attempts WHERE state = 'open'"),
	}
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return node.Checkout.Gateway.Refund(ctx, tx, uuid.MustParse(ids["$second"]), 50_00, "goodwill")
	})
	shoptest.Eventually(t, "the refund is made", func() bool { return venue.Count("refunds WHERE state = 'succeeded'") == 1 })
	ids["$refund"], ids["$paid"] = one("SELECT id::text FROM refunds"), one("SELECT attempt_id::text FROM refunds")
	ids["$returned"] = returnAndMove(venue, node)
	spendVoucher(venue, node)
	return func(text string) string {
		return regexp.MustCompile(`\$\w+`).ReplaceAllStringFunc(text, func(name string) string { return ids[name] })
	}
}

// returnAndMove returns one of an order's tickets to credit, and pays with that for moving the other to a dearer seat.
func returnAndMove(venue *shoptest.Venue, node *shoptest.Node) (orderID string) {
	clerk := node.Staff(access.BoxOffice)
	id := venue.OrderID(node.Customer("ingrid@parkett.example").Buy(venue.Concert, 15, 35))
	clerk.Return(id, returns.Wish{Positions: []int{0}, ToCredit: true}).OK()
	clerk.Move(id, returns.MoveWish{Positions: []int{1}, PerformanceID: venue.Concert, Seats: []int{16}}, returns.Credit).OK()
	return id
}

// spendVoucher buys a voucher, spends some of it, and starts a payment that sets the rest aside.
func spendVoucher(venue *shoptest.Venue, node *shoptest.Node) {
	buyer := node.Buyer()
	code, _ := buyer.BuyVoucher(500_00)
	for _, seats := range [][]int{{25}, {18, 19}} {
		buyer.Hold(venue.Concert, seats...).OK()
		buyer.CheckoutAs(buyer.ApplyVoucher(code).OK()).OK()
	}
}

// after audits the books as sql leaves them, with triggers and foreign keys off, and undoes it.
func after(t *testing.T, venue *shoptest.Venue, sql string) audit.Report {
	t.Helper()
	tx, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	defer func() { assert.NoError(t, tx.Rollback(t.Context())) }()
	_, err = tx.Exec(t.Context(), "SET LOCAL session_replication_role = replica; "+sql)
	require.NoError(t, err, sql)
	report, err := audit.Inspect(t.Context(), tx)
	require.NoError(t, err)
	return report
}

func TestEachRuleNamesABreachMadeByHand(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	fill := books(t, venue)
	sound := after(t, venue, "")
	require.Empty(t, sound.Breaches())

	var rules []string
	for i, result := range sound.Results {
		rules = append(rules, result.Rule)
		require.NotEmpty(t, damages[result.Rule], "the rule %s needs a case that breaks it", result.Rule)
		for _, d := range damages[result.Rule] {
			assert.Contains(t, strings.Join(after(t, venue, fill(d.sql)).Results[i].Named, "\n"), fill(d.named), d.sql)
		}
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(damages)), rules)
}

func TestWhatOnlyLooksWrongIsNoBreach(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	fill := books(t, venue)
	for what, sql := range map[string]string{
		"baskets ran out while the shop was stopped": `UPDATE baskets SET held_until = held_until - interval '1 day';
			UPDATE sessions SET created_at = created_at - interval '1 day'; UPDATE orders SET created_at = created_at - interval '1 day'`,
		"a payment is still being closed": "UPDATE baskets SET held_until = now() - interval '1 hour' WHERE attempt_id = '$open'",
	} {
		assert.Empty(t, after(t, venue, fill(sql)).Breaches(), what)
	}
}
