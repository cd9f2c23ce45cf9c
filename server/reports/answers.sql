-- name: CheckoutAnswers :many
SELECT confirmed_at::timestamptz AS at, number::text AS order_number, name, email, (details ->> 'answers')::text AS answers
FROM orders
WHERE status = 'confirmed' AND confirmed_at >= @since::timestamptz AND confirmed_at < @until::timestamptz
  AND rehearsal_id IS NULL AND details ->> 'answers' IS NOT NULL
ORDER BY confirmed_at DESC;

-- name: FormAnswers :many
SELECT r.answered_at, (c.first_name || ' ' || c.last_name)::text AS name, c.email, r.answers, p.starts_at,
    (SELECT count(*) FROM orders o JOIN tickets t ON t.order_id = o.id
        WHERE (o.customer_id = c.id OR o.booker_id = c.id) AND t.performance_id = r.performance_id AND t.revoked_at IS NULL) AS tickets
FROM form_responses r JOIN customers c ON c.id = r.customer_id LEFT JOIN performances p ON p.id = r.performance_id
WHERE r.form = @form ORDER BY p.starts_at, r.answered_at DESC;

-- name: EventTitle :one
SELECT title FROM events WHERE id = @id;

-- name: BallotHead :one
SELECT e.title, b.seed, (b.closes_at <= now())::boolean AS closed FROM ballots b JOIN events e ON e.id = b.event_id WHERE b.id = @id;

-- name: BallotEntries :many
SELECT n.customer_id, n.turn, (c.first_name || ' ' || c.last_name)::text AS name, c.email, n.tickets, n.most_price, n.wheelchair, n.outcome,
    ARRAY(SELECT p.starts_at FROM performances p WHERE p.id = ANY (n.choices) ORDER BY array_position(n.choices, p.id))::timestamptz[] AS choices,
    won.starts_at, coalesce(o.number::text, '')::text AS order_number, coalesce(o.status, '')::text AS status, coalesce(o.replaced, false)::boolean AS replaced
FROM ballot_entries n JOIN customers c ON c.id = n.customer_id
LEFT JOIN orders o ON o.id = n.order_id LEFT JOIN performances won ON won.id = n.performance_id AND n.outcome = 'won'
WHERE n.ballot_id = @ballot_id ORDER BY n.turn, n.entered_at;
