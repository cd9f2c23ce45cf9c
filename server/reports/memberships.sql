-- name: MembershipLevels :many
WITH terms AS (
    SELECT m.level_id, t.membership_id, t.starts_at, t.ends_at, t.revoked_at, o.confirmed_at, l.amount,
        EXISTS (SELECT FROM membership_terms e WHERE e.membership_id = t.membership_id AND e.ends_at = t.starts_at) AS follows,
        EXISTS (SELECT FROM membership_terms n WHERE n.membership_id = t.membership_id AND n.starts_at = t.ends_at AND n.revoked_at IS NULL) AS followed
    FROM membership_terms t
    JOIN memberships m ON m.id = t.membership_id
    JOIN orders o ON o.id = t.order_id
    JOIN order_lines l ON (l.order_id, l.position) = (t.order_id, t.position)
)
SELECT v.name,
    count(DISTINCT t.membership_id) FILTER (WHERE t.starts_at < sqlc.arg(until)::timestamptz AND sqlc.arg(until)::timestamptz <= least(t.ends_at + interval '1 second', t.revoked_at)) AS members,
    count(*) FILTER (WHERE t.confirmed_at >= sqlc.arg(since)::timestamptz AND t.confirmed_at < sqlc.arg(until)::timestamptz AND NOT t.follows) AS joined,
    count(*) FILTER (WHERE t.confirmed_at >= sqlc.arg(since)::timestamptz AND t.confirmed_at < sqlc.arg(until)::timestamptz AND t.follows) AS renewed,
    count(*) FILTER (WHERE t.ends_at >= sqlc.arg(since)::timestamptz AND t.ends_at < sqlc.arg(until)::timestamptz AND t.revoked_at IS NULL AND NOT t.followed) AS lapsed,
    coalesce(sum(t.amount) FILTER (WHERE t.confirmed_at >= sqlc.arg(since)::timestamptz AND t.confirmed_at < sqlc.arg(until)::timestamptz), 0)::bigint AS sold,
    coalesce(sum(t.amount) FILTER (WHERE t.revoked_at >= sqlc.arg(since)::timestamptz AND t.revoked_at < sqlc.arg(until)::timestamptz), 0)::bigint AS returned,
    (SELECT count(*) FROM memberships m WHERE m.level_id = v.id AND m.mandate_id IS NOT NULL) AS automatic,
    (SELECT count(*) FROM membership_renewals r JOIN memberships m ON m.id = r.membership_id
        WHERE m.level_id = v.id AND r.state = 'failed' AND r.created_at >= sqlc.arg(since)::timestamptz AND r.created_at < sqlc.arg(until)::timestamptz) AS declined
FROM membership_levels v LEFT JOIN terms t ON t.level_id = v.id
GROUP BY v.id ORDER BY v.price, v.id;
