package audit

// These read the claim on a seat that a line has in its JSON, as c.
const (
	claimedPerformance = "(c ->> 'performanceId')::bigint AS performance_id"
	claimedSeat        = "(c ->> 'index')::integer AS seat"
)

var seatRules = []rule{{
	"whole-hall", "A performance has exactly the seats of its plan",
	`SELECT ` + say("Performance %s should have %s seats, numbered from 0, but has %s, up to number %s.", "p.id", "p.seat_count", "coalesce(s.count, 0)", "s.last") + `
	FROM performances p
	LEFT JOIN (SELECT performance_id, count(*), max(seat) AS last FROM seats GROUP BY 1) s ON s.performance_id = p.id
	WHERE (s.count, s.last + 1) IS DISTINCT FROM (p.seat_count, p.seat_count)`,
}, {
	"held-seats", "The held seats are those in baskets",
	`SELECT CASE
		WHEN claim.owner IS NULL THEN ` + say("Seat %s at performance %s is held for basket %s, which does not have it.", "seat", "performance_id", "owner") + `
		ELSE ` + say("Basket %s has seat %s at performance %s, which is not held for it.", "owner", "seat", "performance_id") + ` END
	FROM (SELECT performance_id, seat, owner FROM seats WHERE state = 1) held
	FULL JOIN (
		SELECT ` + claimedPerformance + `, ` + claimedSeat + `, owner
		FROM (SELECT id AS owner, jsonb_path_query(lines, '` + ownLines + `.claims.seats[*]', ` + loanKeys + `) AS c FROM baskets WHERE held_until IS NOT NULL) claims
	) claim USING (performance_id, seat, owner)
	WHERE held.owner IS NULL OR claim.owner IS NULL`,
}, {
	"sold-seats", "The sold seats are those in confirmed and reserved orders, and none is sold twice",
	`SELECT CASE
		WHEN claim.times > 1 THEN ` + say("Seat %s at performance %s is sold %s times, in the orders %s.", "seat", "performance_id", "claim.times", "claim.owners") + `
		WHEN claim.times IS NULL THEN ` + say("Seat %s at performance %s is marked as sold to order %s, but no confirmed order has it.", "seat", "performance_id", "sold.owner") + `
		ELSE ` + say("Order %s has bought seat %s at performance %s, which is not marked as sold to it.", "claim.owners", "seat", "performance_id") + ` END
	FROM (SELECT performance_id, seat, owner FROM seats WHERE state = 2) sold
	FULL JOIN (
		SELECT ` + claimedPerformance + `, ` + claimedSeat + `, count(*) AS times, string_agg(order_id::text, ' and ') AS owners
		FROM (
			SELECT l.order_id, jsonb_array_elements(l.line #> '{claims,seats}') AS c
			FROM order_lines l JOIN orders o ON o.id = l.order_id WHERE l.gone = '' AND o.status IN ('confirmed', 'reserved')
		) claims GROUP BY 1, 2
	) claim USING (performance_id, seat)
	WHERE claim.owners IS DISTINCT FROM sold.owner::text`,
}, {
	"ticketed-seats", "Each sold seat has one valid ticket, and no other seat has any",
	`SELECT CASE
		WHEN t.times IS NULL THEN ` + say("Seat %s at performance %s is sold to order %s, but has no valid ticket.", "seat", "performance_id", "sold.owner") + `
		WHEN t.times > 1 THEN ` + say("Seat %s at performance %s has %s valid tickets, in the orders %s.", "seat", "performance_id", "t.times", "t.owners") + `
		ELSE ` + say("Order %s has a valid ticket for seat %s at performance %s, which is not sold to it.", "t.owners", "seat", "performance_id") + ` END
	FROM (
		SELECT performance_id, seat, owner FROM seats s
		WHERE state = 2 AND NOT EXISTS (SELECT FROM orders o WHERE o.id = s.owner AND o.status = 'reserved')
	) sold
	FULL JOIN (
		SELECT performance_id, seat, count(*) AS times, string_agg(order_id::text, ' and ') AS owners
		FROM tickets WHERE revoked_at IS NULL GROUP BY 1, 2
	) t USING (performance_id, seat)
	WHERE t.owners IS DISTINCT FROM sold.owner::text`,
}, {
	"ticket-lines", "A ticket is for the seat that its order's line names",
	`SELECT ` + say("Order %s has a valid ticket for seat %s at performance %s, but its line %s is for another.", "t.order_id", "t.seat", "t.performance_id", "t.position + 1") + `
	FROM tickets t
	JOIN (
		SELECT order_id, position, performance_id, (line #>> '{admission,seat,index}')::integer AS seat FROM order_lines OFFSET 0
	) l USING (order_id, position)
	WHERE t.revoked_at IS NULL AND (t.performance_id, t.seat) IS DISTINCT FROM (l.performance_id, l.seat)`,
}, {
	// Measured against the last sign of life and not the clock, since nothing is freed while the shop is stopped.
	// While a payment's provider is away, the shop moves close_after at each try.
	"stuck-baskets", "No basket keeps its seats long after its time has run out",
	`SELECT ` + say("Basket %s ran out of time at %s, but still holds its seats.", "b.id", "date_trunc('second', b.held_until)") + `
	FROM baskets b LEFT JOIN payment_attempts a ON a.id = b.attempt_id
	WHERE b.held_until IS NOT NULL AND greatest(b.held_until, a.close_after) + interval '5 minutes' <
		(SELECT greatest((SELECT max(created_at) FROM sessions), (SELECT max(created_at) FROM orders)))`,
}}
