-- name: IssueVoucher :exec
INSERT INTO vouchers (code, amount, order_id, position) VALUES (@code, @amount, @order_id::uuid, @position::integer);

-- name: InventVoucher :exec
INSERT INTO vouchers (id, code, amount) VALUES (@id, @code, @amount) ON CONFLICT DO NOTHING;

-- name: Vouchers :many
-- Held is what other payments under way than the own have set aside.
SELECT v.*,
    (CASE WHEN v.voided_at IS NULL THEN v.amount + coalesce((SELECT sum(e.amount) FROM voucher_entries e WHERE e.voucher_id = v.id), 0)
        ELSE 0 END)::bigint AS balance,
    coalesce((SELECT sum(h.amount) FROM balance_holds h JOIN payment_attempts a ON a.id = h.attempt_id
        WHERE h.voucher_id = v.id AND a.state = 'open' AND a.id <> @own::uuid), 0)::bigint AS held
FROM vouchers v WHERE v.id = ANY (@ids::uuid[]) ORDER BY v.created_at DESC, v.position, v.id;

-- name: LockVouchers :exec
SELECT FROM vouchers WHERE id = ANY (@ids::uuid[]) ORDER BY id FOR NO KEY UPDATE;

-- name: VoucherWithCode :many
SELECT id FROM vouchers WHERE code = @code AND voided_at IS NULL;

-- name: VouchersBought :many
SELECT id FROM vouchers WHERE order_id = @order_id::uuid;

-- name: VouchersAt :many
SELECT id FROM vouchers WHERE order_id = @order_id::uuid AND position = ANY (@positions::integer[]);

-- name: VoidVouchers :exec
UPDATE vouchers SET voided_at = now() WHERE id = ANY (@ids::uuid[]) AND voided_at IS NULL;

-- name: ReplaceVoucher :execrows
UPDATE vouchers SET code = @code, replacements = replacements + 1 WHERE id = @id AND replacements = @replacements AND voided_at IS NULL;

-- name: AddVoucherEntry :exec
INSERT INTO voucher_entries (source_id, voucher_id, order_id, amount) VALUES (@source_id, @voucher_id, @order_id, @amount);

-- name: VouchersSpentOn :many
SELECT voucher_id, (-sum(amount))::bigint AS spent FROM voucher_entries WHERE order_id = @order_id GROUP BY 1 ORDER BY 1;

-- name: VoucherUses :many
SELECT e.order_id, coalesce(o.number::text, '')::text AS order_number, e.amount, e.created_at
FROM voucher_entries e JOIN orders o ON o.id = e.order_id WHERE e.voucher_id = @voucher_id ORDER BY e.created_at DESC, e.amount DESC;

-- name: HoldBalance :exec
INSERT INTO balance_holds (attempt_id, voucher_id, lot_id, amount) VALUES (@attempt_id, @voucher_id, @lot_id, @amount);

-- name: CountGuess :execrows
INSERT INTO voucher_guesses AS g (who, tries) VALUES (@who, 1)
ON CONFLICT (who) DO UPDATE SET
    tries = CASE WHEN g.since > now() - make_interval(mins => @minutes::integer) THEN g.tries + 1 ELSE 1 END,
    since = CASE WHEN g.since > now() - make_interval(mins => @minutes::integer) THEN g.since ELSE now() END
WHERE g.tries < @most::integer OR g.since <= now() - make_interval(mins => @minutes::integer);

-- name: UncountGuess :exec
UPDATE voucher_guesses SET tries = tries - 1 WHERE who = @who AND tries > 0;

-- name: ClearGuesses :exec
DELETE FROM voucher_guesses WHERE since <= now() - make_interval(mins => @minutes::integer);
