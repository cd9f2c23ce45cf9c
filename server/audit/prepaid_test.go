package audit_test

const (
	aSubscription = `INSERT INTO pools (id, capacity) OVERRIDING SYSTEM VALUE VALUES (900, 1);
		INSERT INTO ticket_subscriptions (id, plan_id, order_id, position, pool_id, vouchers, vat_class, expires_at)
		OVERRIDING SYSTEM VALUE VALUES (7, 1, '$first', 0, 900, 1, 'admission', now());`
	onVoucher = `UPDATE order_lines SET line = line || '{"prepaid": {"id": 7, "poolId": 900}}' WHERE order_id IN ('$first', '$second') AND position = 0;`
)

func init() {
	damages["ticket-subscriptions"] = []damage{
		{"UPDATE order_lines SET kind = 'ticketSubscription' WHERE order_id = '$second' AND position = 0", "Line 1 of order $second is a ticket subscription that was not issued."},
		{aSubscription, "Line 1 of order $first is not paid for, but its ticket subscription is valid."},
	}
	damages["ticket-voucher-counts"] = []damage{
		{aSubscription + onVoucher, "Ticket subscription 7 has 1 vouchers and room for 1, and pays for 2 tickets."},
		{aSubscription + "UPDATE ticket_subscriptions SET revoked_at = now()", "Ticket subscription 7 has 0 vouchers and room for 1"},
	}
	damages["ticket-vouchers"] = []damage{
		{aSubscription + onVoucher, "but it also costs money."},
		{aSubscription + onVoucher + "UPDATE order_lines SET amount = 0", "but it claims none."},
	}
}
