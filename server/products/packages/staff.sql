-- name: Add :one
INSERT INTO packages (type, name, description, terms, published, sale_from, sale_until, previous_id, rehearsal_id)
VALUES (@type, @name, @description, @terms, @published, @sale_from, @sale_until, @previous_id, @rehearsal_id) RETURNING id;

-- name: Lock :one
SELECT * FROM packages WHERE id = @id AND rehearsal_id IS NULL FOR NO KEY UPDATE;

-- name: Change :exec
UPDATE packages SET name = @name, description = @description, terms = @terms, published = @published,
    sale_from = @sale_from, sale_until = @sale_until, version = version + 1
WHERE id = @id;

-- name: ClearDates :exec
DELETE FROM package_dates WHERE package_id = @id;

-- name: AddDate :exec
INSERT INTO package_dates (package_id, concert, performance_id) VALUES (@package_id, @concert, @performance_id);

-- name: Delete :exec
DELETE FROM packages WHERE id = @id;

-- name: IsOrdered :one
SELECT EXISTS (SELECT FROM order_lines WHERE kind = 'package' AND line #>> '{bundle,key}' = @key::text);

-- name: SetRenewUntil :exec
UPDATE packages SET renew_until = @renew_until WHERE id = @id;

-- name: Sold :many
-- A place is one person at all of a purchase's concerts.
SELECT u.package_id, count(*)::integer AS purchases, sum(kept.places)::integer AS places
FROM package_purchases u
JOIN (
    SELECT purchase_id, max(tickets) AS places
    FROM (SELECT purchase_id, count(*) AS tickets FROM package_sales WHERE revoked_at IS NULL GROUP BY purchase_id, concert) concerts
    GROUP BY purchase_id
) kept ON kept.purchase_id = u.id
GROUP BY u.package_id;

-- name: Candidates :many
-- What can be put in a package: dates to come, and those that are in one.
SELECT p.id FROM performances p
WHERE NOT p.rehearsal AND (p.starts_at > now() AND NOT p.cancelled AND NOT p.distanced OR p.id IN (SELECT performance_id FROM package_dates))
ORDER BY p.starts_at, p.id LIMIT 1000;

-- name: RehearsalDates :many
SELECT d.performance_id FROM package_dates d JOIN packages p ON p.id = d.package_id
WHERE p.rehearsal_id = @id::bigint AND d.performance_id <> p.rehearsal_id ORDER BY d.performance_id;

-- name: DeleteOfRehearsal :exec
DELETE FROM packages WHERE rehearsal_id = @id::bigint;
