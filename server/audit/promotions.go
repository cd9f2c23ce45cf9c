package audit

var promoRules = []rule{{
	"promo-uses", "No promo code is used more often than it may be",
	`SELECT ` + say("Promo code %s may be used %s times, but is on %s orders.", "c.id", "c.most_uses", "count(*)") + `
	FROM promo_codes c JOIN orders o ON o.promo_code_id = c.id AND o.status IN ('pending', 'reserved', 'confirmed')
	JOIN (SELECT DISTINCT order_id FROM order_lines WHERE line IS NOT NULL AND gone <> 'returned') kept ON kept.order_id = o.id
	WHERE c.most_uses > 0 GROUP BY c.id HAVING count(*) > c.most_uses`,
}, {
	"promo-discounts", "A line costs less than its price, or rests on a promo code, only in an order that has the code",
	`SELECT ` + say("Line %s of order %s owes something to a promo code that the order does not have.", "l.position", orderName) + `
	FROM order_lines l JOIN orders o ON o.id = l.order_id
	WHERE (o.promo_code_id IS NULL AND l.amount < (l.line ->> 'price')::bigint)
		OR (l.line ->> 'requires' LIKE '%"code:%' AND NOT l.line -> 'requires' ? ('code:' || coalesce(o.promo_code_id, 0)))`,
}}
