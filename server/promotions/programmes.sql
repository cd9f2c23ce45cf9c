-- name: Programmes :many
-- One by its id or its slug, or with the id -1, all.
SELECT sqlc.embed(g),
    ARRAY(SELECT p.id FROM programme_dates d JOIN performances p ON p.id = d.performance_id
        WHERE d.programme_id = g.id ORDER BY p.starts_at, p.id)::bigint[] AS dates,
    (SELECT count(*) FROM promo_codes c WHERE c.programme_id = g.id)::integer AS codes,
    (SELECT count(*) FROM promo_codes c JOIN promo_uses u ON u.promo_code_id = c.id WHERE c.programme_id = g.id AND @slug::text = '')::integer AS orders
FROM programmes g WHERE @id::bigint IN (-1, g.id) OR g.slug = @slug::text ORDER BY g.id DESC;

-- name: LockProgramme :exec
SELECT FROM programmes WHERE id = @id FOR NO KEY UPDATE;

-- name: AddProgramme :one
INSERT INTO programmes (slug, title, description, exclusive) VALUES (@slug, @title, @description, @exclusive) RETURNING id;

-- name: ChangeProgramme :exec
UPDATE programmes SET slug = @slug, title = @title, description = @description, exclusive = @exclusive, version = version + 1 WHERE id = @id;

-- name: SetProgrammeDates :exec
WITH gone AS (DELETE FROM programme_dates d WHERE d.programme_id = @id::bigint AND d.performance_id <> ALL (@dates::bigint[]))
INSERT INTO programme_dates (programme_id, performance_id) SELECT @id::bigint, unnest(@dates::bigint[]) ON CONFLICT DO NOTHING;

-- name: DeleteProgramme :exec
DELETE FROM programmes WHERE id = @id;
