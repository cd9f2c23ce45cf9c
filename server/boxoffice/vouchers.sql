-- name: FindVouchers :many
SELECT v.id FROM vouchers v LEFT JOIN orders o ON o.id = v.order_id
WHERE @text::text = '' OR right(v.code, 4) = upper(@text::text) OR o.number::text = @text::text
    OR strpos(lower(o.name), lower(@text::text)) > 0 OR strpos(lower(o.email), lower(@text::text)) > 0
    OR v.id IN (SELECT e.voucher_id FROM voucher_entries e JOIN orders paid ON paid.id = e.order_id WHERE paid.number::text = @text::text)
ORDER BY v.created_at DESC, v.position LIMIT @most::integer;

-- name: VoucherBuyers :many
SELECT v.id, o.number, o.name, o.email FROM vouchers v JOIN orders o ON o.id = v.order_id WHERE v.id = ANY (@ids::uuid[]);
