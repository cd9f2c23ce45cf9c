-- name: Halls :many
SELECT h.id, h.slug, h.name, h.site, h.plan_hash, h.version, s.name AS site_name,
    count(p.id)::integer AS performances,
    count(p.id) FILTER (WHERE p.starts_at > now() AND NOT p.cancelled AND NOT p.rehearsal)::integer AS upcoming,
    count(p.id) FILTER (WHERE p.starts_at > now() AND NOT p.cancelled AND NOT p.rehearsal AND p.plan_hash <> h.plan_hash)::integer AS on_older_plans
FROM halls h JOIN sites s ON s.slug = h.site LEFT JOIN performances p ON p.hall_id = h.id
WHERE @id::bigint IN (-1, h.id)
GROUP BY h.id, s.slug
ORDER BY h.site <> 'main', h.site, h.id;

-- name: LockHall :one
SELECT slug, name, plan_hash, version FROM halls WHERE id = @id FOR NO KEY UPDATE;

-- name: AddHall :one
INSERT INTO halls (slug, name, site, plan_hash) VALUES (@slug, @name, @site, @plan_hash)
ON CONFLICT (slug) DO NOTHING RETURNING id;

-- name: ChangeHall :exec
UPDATE halls SET name = @name, site = @site, version = version + 1 WHERE id = @id;

-- name: ChangePlan :exec
UPDATE halls SET plan_hash = @plan_hash, version = version + 1 WHERE id = @id;

-- name: HallHasSales :one
SELECT EXISTS (SELECT FROM tickets t JOIN performances p ON p.id = t.performance_id WHERE p.hall_id = @hall_id AND NOT p.rehearsal);

-- name: DeletePhotos :exec
DELETE FROM section_photos WHERE hall_id = @hall_id;

-- name: DeleteHall :exec
DELETE FROM halls WHERE id = @id;

-- name: Photos :many
SELECT section, picture_hash FROM section_photos WHERE hall_id = @hall_id;

-- name: CopyPhoto :exec
INSERT INTO section_photos (hall_id, section, picture_hash)
SELECT old.hall_id, @new_name::text, old.picture_hash FROM section_photos old WHERE old.hall_id = @hall_id AND old.section = @old_name
ON CONFLICT DO NOTHING;

-- name: Sites :many
SELECT s.slug, s.name, s.version, (SELECT count(*) FROM halls WHERE site = s.slug)::integer AS halls
FROM sites s ORDER BY s.slug <> 'main', s.slug;

-- name: LockSite :one
SELECT version FROM sites WHERE slug = @slug FOR NO KEY UPDATE;

-- name: AddSite :execrows
INSERT INTO sites (slug, name) VALUES (@slug, @name) ON CONFLICT DO NOTHING;

-- name: RenameSite :exec
UPDATE sites SET name = @name, version = version + 1 WHERE slug = @slug;

-- name: DeleteSite :exec
DELETE FROM sites WHERE slug = @slug;

-- name: SaveUpload :exec
INSERT INTO plan_uploads (hash, document) VALUES (@hash, @document) ON CONFLICT (hash) DO UPDATE SET uploaded_at = now();

-- name: Document :one
SELECT document FROM plans WHERE plans.hash = @hash
UNION ALL SELECT document FROM plan_uploads WHERE plan_uploads.hash = @hash LIMIT 1;

-- name: ClearUploads :exec
DELETE FROM plan_uploads WHERE uploaded_at < now() - interval '7 days'
   OR hash NOT IN (SELECT hash FROM plan_uploads ORDER BY uploaded_at DESC LIMIT 100);
