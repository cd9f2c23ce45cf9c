package audit

var packageRules = []rule{{
	"package-tickets", "A ticket is in a package or a subscription exactly while its line is in a confirmed order",
	`SELECT ` + say("Line %s of order %s is %s.", "position + 1", "order_id",
		"CASE WHEN listed.purchase_id IS NULL THEN 'a part of a package, and in no purchase of one' ELSE 'in a package, and not paid for' END") + `
	FROM (SELECT order_id, position, purchase_id FROM package_sales WHERE revoked_at IS NULL) listed
	FULL JOIN (
		SELECT l.order_id, l.position, l.kind FROM order_lines l JOIN orders o ON o.id = l.order_id
		WHERE l.kind = 'package' AND l.gone = '' AND o.status = 'confirmed'
	) bought USING (order_id, position)
	WHERE listed.purchase_id IS NULL OR bought.kind IS NULL`,
}, {
	"whole-packages", "A package is bought with all the concerts that it takes, and as many places at each",
	`SELECT ` + say("Order %s has %s of the %s concerts that package %s takes, with %s to %s places at each.",
		"u.order_id", "count(c.places)", "u.fewest", "u.package_id", "coalesce(min(c.places), 0)", "coalesce(max(c.places), 0)") + `
	FROM package_purchases u
	LEFT JOIN (SELECT purchase_id, order_id, count(*) AS places FROM package_sales GROUP BY purchase_id, order_id, concert) c
		ON c.purchase_id = u.id AND c.order_id = u.order_id
	GROUP BY u.id, u.order_id, u.fewest, u.package_id HAVING count(c.places) < u.fewest OR min(c.places) <> max(c.places)`,
}}
