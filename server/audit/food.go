package audit

var foodRules = []rule{{
	"servings", "The kitchen and the restaurant are to serve exactly the food and tables that confirmed orders still have",
	`SELECT ` + say("Line %s of order %s, of the kind %s, is %s.", "l.position + 1", orderName, "l.kind",
		"CASE WHEN s.order_id IS NULL THEN 'paid for but not to be served' ELSE 'to be served but not owed' END") + `
	FROM order_lines l JOIN orders o ON o.id = l.order_id
	LEFT JOIN servings s ON (s.order_id, s.position) = (l.order_id, l.position) AND s.revoked_at IS NULL
	WHERE (s.order_id IS NOT NULL) <> (l.kind IN ('food', 'reservation') AND o.status = 'confirmed' AND l.gone = '')`,
}}
