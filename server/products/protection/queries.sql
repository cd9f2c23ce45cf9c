-- name: Start :exec
INSERT INTO protections (order_id, position) SELECT unnest(@order_ids::uuid[]), unnest(@positions::integer[]);

-- name: Revoke :exec
UPDATE protections SET revoked_at = now()
FROM (SELECT unnest(@order_ids::uuid[]) AS order_id, unnest(@positions::integer[]) AS position) given
WHERE protections.order_id = given.order_id AND protections.position = given.position AND protections.revoked_at IS NULL;
