-- name: Sales :many
-- The key is empty for all but tickets, unless the grouping is by day or VAT rate.
SELECT coalesce(CASE @grouping::text
        WHEN 'days' THEN to_char(m.at AT TIME ZONE @zone::text, 'YYYY-MM-DD')
        WHEN 'performances' THEN m.performance_id::text
        WHEN 'bands' THEN m.band::text
        WHEN 'price-types' THEN m.price_type_id::text
        WHEN 'vat' THEN m.vat_rate::text
    END, '')::text AS key,
    (m.performance_id IS NOT NULL)::boolean AS ticket, m.fee::boolean AS fee, m.returned::boolean AS returned,
    sum(m.quantity)::bigint AS quantity, sum(m.amount)::bigint AS amount, sum(m.vat)::bigint AS vat
FROM line_movements m
WHERE m.at >= @since::timestamptz AND m.at < @until::timestamptz AND (@performance_id::bigint = 0 OR m.performance_id = @performance_id::bigint)
GROUP BY 1, 2, 3, 4;

-- name: Statement :many
-- The tickets' index finds the orders, where the lines have none by performance.
SELECT coalesce(m.band, '')::text AS band, m.price_type_id::bigint AS price_type_id, m.amount::bigint AS price,
    m.at_counter::boolean AS at_counter, m.returned::boolean AS returned,
    sum(m.quantity)::bigint AS quantity, sum(m.amount)::bigint AS amount, sum(m.vat)::bigint AS vat
FROM line_movements m
WHERE m.performance_id = @id::bigint AND m.order_id = ANY (ARRAY(SELECT DISTINCT t.order_id FROM tickets t WHERE t.performance_id = @id::bigint))
GROUP BY 1, 2, 3, 4, 5;

-- name: Seats :one
SELECT count(*) FILTER (WHERE state = 2) AS taken, count(*) FILTER (WHERE state = 3) AS withheld FROM seats WHERE performance_id = @id;

-- name: Performances :many
SELECT p.id, e.title, h.name AS hall, p.starts_at, p.seat_count, p.cancelled
FROM performances p JOIN events e ON e.id = p.event_id JOIN halls h ON h.id = p.hall_id
WHERE NOT p.rehearsal AND p.id = ANY (@ids::bigint[])
ORDER BY p.starts_at, p.id;

-- name: Given :many
SELECT id FROM performances WHERE NOT cancelled AND starts_at >= @since AND starts_at < @until;

-- name: PriceTypes :many
SELECT id, name FROM price_types;

-- name: LooseCreditNotes :many
SELECT (part ->> 'vatRate')::bigint AS vat_rate, count(*) AS notes,
    sum((part ->> 'total')::bigint)::bigint AS amount, sum((part ->> 'vat')::bigint)::bigint AS vat
FROM (
    SELECT jsonb_array_elements(c.content -> 'vat') AS part
    FROM receipts c JOIN refunds r ON r.id = c.refund_id
    WHERE c.series = 'credit_note' AND r.reason <> 'return' AND c.issued_at >= @since::timestamptz AND c.issued_at < @until::timestamptz
) parts
GROUP BY 1 ORDER BY 1;

-- name: Methods :many
-- An exchange only carries value from one order of a move to the other.
SELECT method, count(*) FILTER (WHERE kind = 'payment') AS payments,
    coalesce(sum(amount) FILTER (WHERE kind = 'payment'), 0)::bigint AS received,
    coalesce(sum(CASE kind WHEN 'refund' THEN -amount WHEN 'refund_reversal' THEN amount END), 0)::bigint AS refunded,
    coalesce(sum(CASE kind WHEN 'chargeback' THEN -amount WHEN 'chargeback_reversal' THEN amount END), 0)::bigint AS charged_back
FROM ledger_entries
WHERE NOT rehearsal AND method <> 'exchange' AND created_at >= @since AND created_at < @until
GROUP BY method ORDER BY 3 DESC, method;

-- name: Differences :many
-- Money less sales, for each order and side of its books. A side that cancels out is left out.
WITH movements AS (
    SELECT m.order_id, CASE WHEN m.returned THEN 'returning' ELSE 'paying' END AS side,
        CASE WHEN m.returned THEN m.amount ELSE -m.amount END AS amount, m.at
    FROM line_movements m WHERE m.at >= @since::timestamptz AND m.at < @until::timestamptz
    UNION ALL
    SELECT e.order_id,
        CASE WHEN e.kind IN ('chargeback', 'chargeback_reversal') THEN 'chargeback'
            WHEN e.kind = 'payment' OR r.reason = 'unfulfilled' THEN 'paying'
            WHEN r.reason <> 'return' THEN 'looseRefund'
            ELSE 'returning' END,
        CASE WHEN e.kind IN ('refund', 'chargeback') THEN -e.amount ELSE e.amount END, e.created_at
    FROM ledger_entries e LEFT JOIN refunds r ON r.id = e.source_id
    WHERE NOT e.rehearsal AND e.created_at >= @since::timestamptz AND e.created_at < @until::timestamptz
    UNION ALL
    SELECT p.paid_on, 'returning', -p.amount, x.created_at FROM return_parts p JOIN returns x ON x.id = p.return_id
    WHERE p.way = 'earlier' AND x.created_at >= @since::timestamptz AND x.created_at < @until::timestamptz
    UNION ALL
    SELECT p.paid_on, 'paidBackBefore', p.amount, x.created_at FROM return_parts p JOIN returns x ON x.id = p.return_id
    WHERE p.way = 'earlier' AND x.created_at >= @since::timestamptz AND x.created_at < @until::timestamptz
), sides AS (
    SELECT order_id, side, sum(amount) AS amount, max(at) AS at FROM movements GROUP BY order_id, side HAVING sum(amount) <> 0
)
SELECT coalesce(o.number::text, '')::text AS order_number, s.side::text AS side, s.amount::bigint AS amount, s.at::timestamptz AS at,
    EXISTS (SELECT FROM payment_attempts a JOIN refunds f ON f.attempt_id = a.id WHERE a.order_id = o.id AND f.reason = 'unfulfilled') AS paid_late,
    EXISTS (SELECT FROM returns y WHERE y.order_id = o.id) AS has_returns
FROM sides s JOIN orders o ON o.id = s.order_id
ORDER BY 4, 1, 2;

-- name: Turnout :many
SELECT t.performance_id, count(*) AS tickets, count(a.id) AS admitted
FROM tickets t LEFT JOIN admissions a ON a.order_id = t.order_id AND a.position = t.position AND a.undone_at IS NULL
WHERE t.performance_id = ANY (@ids::bigint[]) AND t.revoked_at IS NULL
GROUP BY 1;

-- name: Arrivals :many
SELECT a.door, date_bin('5 minutes', a.admitted_at, '2000-01-01Z')::timestamptz AS since, count(*) AS admitted
FROM admissions a JOIN tickets t ON t.order_id = a.order_id AND t.position = a.position AND t.revoked_at IS NULL
WHERE a.performance_id = @id AND a.undone_at IS NULL
GROUP BY 1, 2 ORDER BY 2, 1;

-- name: Holders :many
SELECT t.number, coalesce(o.number::text, '')::text AS order_number, o.name, (l.line -> 'admission')::jsonb AS admission,
    coalesce(o.details #>> '{notes,access}', '')::text AS access_note, coalesce(pt.needs_proof, false)::boolean AS needs_proof, a.admitted_at
FROM tickets t
JOIN orders o ON o.id = t.order_id
JOIN order_lines l ON l.order_id = t.order_id AND l.position = t.position
LEFT JOIN price_types pt ON pt.id = l.price_type_id
LEFT JOIN admissions a ON a.order_id = t.order_id AND a.position = t.position AND a.undone_at IS NULL
WHERE t.performance_id = @id AND t.revoked_at IS NULL
ORDER BY o.number, t.seat;
