package audit

// ofRealTerms goes by the orders, which leaves none in the audit of a rehearsal.
const ofRealTerms = "SELECT t.* FROM membership_terms t JOIN orders o ON o.id = t.order_id"

var membershipRules = []rule{{
	"membership-terms", "Each membership line that a confirmed order still has gives one term, and no other does",
	`SELECT CASE
		WHEN t.order_id IS NULL THEN ` + say("Line %s of order %s is a membership, but gives no term.", "l.position + 1", "l.order_id") + `
		ELSE ` + say("Membership %s has a term from line %s of order %s, which is not paid for.", "t.membership_id", "t.position + 1", "t.order_id") + ` END
	FROM (
		SELECT l.order_id, l.position FROM order_lines l JOIN orders o ON o.id = l.order_id
		WHERE l.kind = 'membership' AND l.gone = '' AND o.status = 'confirmed'
	) l
	FULL JOIN (` + ofRealTerms + ` WHERE t.revoked_at IS NULL) t ON t.order_id = l.order_id AND t.position = l.position
	WHERE l.order_id IS NULL OR t.order_id IS NULL`,
}, {
	"membership-time", "No time of a membership is paid for twice, and it expires when its last term does",
	`SELECT ` + say("Membership %s has two terms that cover %s.", "membership_id", "starts_at") + `
	FROM (
		SELECT membership_id, starts_at, lag(ends_at) OVER (PARTITION BY membership_id ORDER BY starts_at) AS earlier_end
		FROM (` + ofRealTerms + ` WHERE t.revoked_at IS NULL) live
	) terms WHERE starts_at < earlier_end
	UNION ALL
	SELECT ` + say("Membership %s expires at %s, which is not when its last term ends.", "m.id", "m.expires_at") + `
	FROM memberships m
	JOIN (SELECT membership_id, max(ends_at) FILTER (WHERE revoked_at IS NULL) AS last_end FROM (` + ofRealTerms + `) t GROUP BY 1) t ON t.membership_id = m.id
	WHERE m.expires_at <> t.last_end OR t.last_end IS NULL AND m.expires_at > clock_timestamp()`,
}, {
	"membership-renewals", "Each debit that is under way is a renewal's, and auto-renew rests on its payer's mandate",
	`SELECT ` + say("Payment %s of order %s is being collected, but no renewal follows it.", "a.id", "a.order_id") + `
	FROM payment_attempts a LEFT JOIN membership_renewals r ON r.attempt_id = a.id AND r.state = 'open'
	WHERE a.unattended AND a.state = 'open' AND r.attempt_id IS NULL
	UNION ALL
	SELECT ` + say("Membership %s renews by mandate %s, which is %s or not its payer's.", "m.id", "d.id", "d.state") + `
	FROM memberships m JOIN mandates d ON d.id = m.mandate_id
	WHERE d.state <> 'active' OR d.customer_id IS DISTINCT FROM m.payer_id`,
}}
