package audit

var poolRules = []rule{{
	"pool-counts", "What is taken of a counted stock is what its holders have, and no more than there is",
	`SELECT ` + say("Stock %s has room for %s and counts %s as taken, and its holders have %s.", "p.id", "p.capacity", "p.taken", "coalesce(h.units, 0)") + `
	FROM pools p LEFT JOIN (SELECT pool_id, sum(units) AS units FROM pool_holdings GROUP BY 1) h ON h.pool_id = p.id
	WHERE p.taken <> coalesce(h.units, 0) OR p.taken > p.capacity`,
}, {
	"pool-holders", "Counted stock is held by the baskets and the confirmed and reserved orders that claim it",
	`SELECT ` + say("Basket or order %s claims %s of stock %s, but holds %s.", "owner", "coalesce(claim.units, 0)", "pool_id", "coalesce(h.units, 0)") + `
	FROM pool_holdings h
	FULL JOIN (
		SELECT (c ->> 'poolId')::bigint AS pool_id, owner, sum((c ->> 'count')::integer) AS units
		FROM (
			SELECT id AS owner, jsonb_path_query(lines, '` + ownLines + `.claims.units[*]', ` + loanKeys + `) AS c FROM baskets WHERE held_until IS NOT NULL
			UNION ALL
			SELECT l.order_id, jsonb_array_elements(l.line #> '{claims,units}')
			FROM order_lines l JOIN orders o ON o.id = l.order_id WHERE l.gone = '' AND o.status IN ('confirmed', 'reserved')
		) claims GROUP BY 1, 2
	) claim USING (pool_id, owner)
	WHERE h.units IS DISTINCT FROM claim.units`,
}}
