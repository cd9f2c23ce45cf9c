-- name: BalanceMovements :many
-- A lot that expires at midnight was still owed at the end of the day before.
WITH movements AS (
    SELECT 'voucher' AS balance, 'issued' AS cause, v.amount, v.created_at AS at FROM vouchers v
    UNION ALL SELECT 'voucher', 'lapsed', -v.amount, v.voided_at FROM vouchers v WHERE v.voided_at IS NOT NULL
    UNION ALL SELECT 'voucher', CASE WHEN e.amount < 0 THEN 'spent' ELSE 'cameBack' END, e.amount, e.created_at FROM voucher_entries e
    UNION ALL SELECT 'credit', CASE WHEN l.order_id IS NULL THEN 'issued' ELSE 'cameBack' END, l.amount, l.created_at FROM credit_lots l
    UNION ALL SELECT 'credit', 'spent', -s.amount, s.created_at FROM credit_spends s
    UNION ALL SELECT 'credit', 'lapsed', coalesce(s.spent, 0) - l.amount, l.expires_at
    FROM credit_lots l LEFT JOIN (SELECT c.lot_id, sum(c.amount) AS spent FROM credit_spends c GROUP BY 1) s ON s.lot_id = l.id
)
SELECT m.balance::text AS balance, (CASE WHEN m.at < @since::timestamptz THEN 'opening' ELSE m.cause END)::text AS cause, sum(m.amount)::bigint AS amount
FROM movements m WHERE m.at < @until::timestamptz GROUP BY 1, 2;

-- name: OpenVouchers :many
SELECT v.created_at, coalesce(o.number::text, '')::text AS order_number, right(v.code, 4)::text AS ending, v.amount,
    (v.amount + coalesce(e.moved, 0))::bigint AS balance
FROM vouchers v LEFT JOIN orders o ON o.id = v.order_id
LEFT JOIN (SELECT x.voucher_id, sum(x.amount) AS moved FROM voucher_entries x WHERE x.created_at < @until::timestamptz GROUP BY 1) e ON e.voucher_id = v.id
WHERE v.created_at < @until::timestamptz AND (v.voided_at IS NULL OR v.voided_at >= @until::timestamptz) AND v.amount + coalesce(e.moved, 0) > 0
ORDER BY v.created_at, v.position;
