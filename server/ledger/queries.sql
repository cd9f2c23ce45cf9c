-- name: Record :exec
INSERT INTO ledger_entries (order_id, kind, source_id, method, amount, currency, charge, charge_currency, rehearsal, seller_id)
VALUES (@order_id, @kind, @source_id, @method, @amount, @currency, @charge, @charge_currency, @rehearsal, nullif(@seller_id::bigint, 0));

-- name: Sums :one
SELECT coalesce(sum(amount) FILTER (WHERE kind = 'payment'), 0)::bigint AS paid,
       greatest(sum(CASE kind WHEN 'refund' THEN amount WHEN 'refund_reversal' THEN -amount END), 0)::bigint AS refunded
FROM ledger_entries e
WHERE e.order_id = @order_id AND (e.method <> 'exchange' OR (SELECT p.way FROM return_parts p WHERE p.id = e.source_id) IS NULL);
