package audit

var extrasRules = []rule{{
	"extras-delivered", "Merchandise and supplementary items are on the lists exactly while their lines are in confirmed orders",
	`SELECT ` + say("Line %s of order %s is %s.", "position + 1", "order_id",
		"CASE WHEN listed.kind IS NULL THEN 'paid for and not listed' ELSE 'listed and not paid for' END") + `
	FROM (
		SELECT order_id, position, 'merchandise' AS kind FROM merchandise_sales WHERE revoked_at IS NULL
		UNION ALL
		SELECT order_id, position, 'supplement' FROM supplement_sales WHERE revoked_at IS NULL
	) listed
	FULL JOIN (
		SELECT l.order_id, l.position, l.kind FROM order_lines l JOIN orders o ON o.id = l.order_id
		WHERE l.kind IN ('merchandise', 'supplement') AND l.gone = '' AND o.status = 'confirmed'
	) bought USING (order_id, position)
	WHERE listed.kind IS DISTINCT FROM bought.kind`,
}}
