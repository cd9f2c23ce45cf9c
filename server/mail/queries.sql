-- name: Add :one
INSERT INTO mails (recipient, message, expires_at)
VALUES (@recipient, @message, now() + make_interval(secs => @seconds::float8)) RETURNING id;

-- name: ByID :one
SELECT *, extract(epoch FROM now() - created_at)::float8 AS age FROM mails WHERE id = @id AND expires_at > now();

-- name: Delete :exec
DELETE FROM mails WHERE id = @id;

-- name: DeleteExpired :one
WITH gone AS (DELETE FROM mails WHERE expires_at <= now() RETURNING recipient, message), kept AS (
    INSERT INTO undelivered_mails (recipient, message, order_id, batch, cause)
    SELECT recipient, message, (message ->> 'orderId')::uuid, (message ->> 'batch')::uuid, 'expired'
    FROM gone WHERE @unsent::boolean AND message ->> 'orderId' IS NOT NULL
)
SELECT count(*) FROM gone;

-- name: KeepNewest :exec
DELETE FROM mails WHERE id <= (SELECT id FROM mails newest ORDER BY id DESC OFFSET @keep::integer LIMIT 1);

-- name: Newest :many
SELECT id, recipient, (message ->> 'subject')::text AS subject, created_at FROM mails
WHERE expires_at > now() AND (@recipient::text = '' OR lower(recipient) = lower(@recipient))
ORDER BY id DESC LIMIT @most::integer;

-- name: GiveUp :exec
WITH gone AS (DELETE FROM mails WHERE mails.id = @id RETURNING recipient, message)
INSERT INTO undelivered_mails (recipient, message, order_id, batch, cause)
SELECT recipient, message, (message ->> 'orderId')::uuid, (message ->> 'batch')::uuid, 'refused'
FROM gone WHERE message ->> 'orderId' IS NOT NULL;

-- name: Undelivered :many
SELECT id, recipient, (message ->> 'subject')::text AS subject, order_id, cause, created_at FROM undelivered_mails
WHERE @recipient::text IN ('', recipient) ORDER BY created_at;

-- name: TakeUndelivered :one
DELETE FROM undelivered_mails WHERE id = @id RETURNING message;

-- name: EraseUndelivered :exec
DELETE FROM undelivered_mails WHERE recipient = @recipient;

-- name: DropOldUndelivered :exec
-- Also those of an order whose personal data has been cleared.
DELETE FROM undelivered_mails u
WHERE u.created_at < now() - make_interval(days => @days::integer) OR (SELECT o.name = '' AND o.email = '' FROM orders o WHERE o.id = u.order_id);

-- name: WaitingInBatch :one
SELECT count(*)::integer FROM mails WHERE message ->> 'batch' = @batch::text;
