-- name: MarkGone :exec
UPDATE order_lines SET gone = @gone WHERE order_id = @order_id AND position = ANY (@positions::integer[]);

-- name: MarkReturned :exec
UPDATE orders SET returned_at = now(), credited = @credited
WHERE id = @id AND NOT EXISTS (SELECT FROM order_lines l WHERE l.order_id = @id AND l.line IS NOT NULL AND l.gone = '');

-- name: InheritErasure :exec
UPDATE orders SET to_forget = true WHERE orders.id = @new_id AND (SELECT o.to_forget FROM orders o WHERE o.id = @old_id);

-- name: CountAsReturned :exec
UPDATE orders SET returned_at = now(), credited = @credited WHERE id = @id;
