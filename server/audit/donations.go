package audit

var donationRules = []rule{{
	"donated-lines", "Each donation that a confirmed order has paid for stands in its fund, and no other",
	`SELECT ` + say("Line %s of order %s is a donation that %s.", "position + 1", "order_id",
		"CASE WHEN d.order_id IS NULL THEN 'is in no fund' ELSE 'stands in a fund without being paid for' END") + `
	FROM (
		SELECT l.order_id, l.position FROM order_lines l JOIN orders o ON o.id = l.order_id
		WHERE l.kind = 'donation' AND l.gone = '' AND l.amount > 0 AND o.status = 'confirmed'
	) l FULL JOIN (SELECT order_id, position FROM donations WHERE revoked_at IS NULL) d USING (order_id, position)
	WHERE l.order_id IS NULL OR d.order_id IS NULL`,
}, {
	"gift-aid-claimed", "Gift Aid is claimed on no more than was given, and only while its declaration stood",
	`SELECT ` + say("Claim %s has %s pounds for line %s of order %s, which its amount or its declaration does not bear out.",
		"c.number", amount("i.pence"), "i.position + 1", "i.order_id") + `
	FROM gift_aid_items i
	JOIN gift_aid_claims c ON c.id = i.claim_id
	JOIN donations d USING (order_id, position)
	JOIN order_lines l USING (order_id, position)
	LEFT JOIN gift_aid_declarations a ON a.id = i.declaration_id
	WHERE i.pence * 10000 > l.amount * c.rate OR d.given_at < a.covers_from OR d.given_at >= a.withdrawn_at`,
}}
