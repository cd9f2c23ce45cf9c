package audit

// ownLines is the start of a path to those of a basket's lines whose stock it holds itself, and loanKeys the variables that it needs.
const (
	ownLines = `$[*] ? (!(@.key == $borrowed[*]))`
	loanKeys = `jsonb_build_object('borrowed', coalesce(details #> '{loan,keys}', '[]'))`
)

var laterRules = []rule{{
	"borrowed-lines", "What a basket has from a reserved order is still reserved, and lent to that basket alone",
	`SELECT ` + say("Basket %s has %s from order %s, which does not keep it for that basket.", "b.id", "k.key", "b.details #>> '{loan,orderId}'") + `
	FROM baskets b, jsonb_array_elements_text(b.details #> '{loan,keys}') k (key)
	WHERE b.held_until IS NOT NULL AND NOT EXISTS (
		SELECT FROM orders o JOIN order_lines l ON l.order_id = o.id, jsonb_array_elements(b.lines) had
		WHERE o.id = (b.details #>> '{loan,orderId}')::uuid AND o.status = 'reserved' AND o.lent_to = b.id
			AND l.line ->> 'key' = k.key AND had ->> 'key' = k.key AND had -> 'claims' = l.line -> 'claims')`,
}, {
	"claims", "A claim is settled only for tickets that had refund protection",
	`SELECT ` + say("Claim %s paid for line %s of order %s, which had no refund protection.", "r.id", "x.position + 1", "r.order_id") + `
	FROM returns r JOIN returned_lines x ON x.return_id = r.id
	JOIN order_lines ticket ON (ticket.order_id, ticket.position) = (x.order_id, x.position) AND ticket.line IS NOT NULL
	WHERE r.reason = 'claim' AND NOT EXISTS (
		SELECT FROM protections p JOIN order_lines l USING (order_id, position)
		WHERE p.order_id = r.order_id AND l.line ->> 'needs' = ticket.line ->> 'key')`,
}}
