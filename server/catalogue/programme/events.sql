-- name: Now :one
SELECT now()::timestamptz;

-- name: Event :one
SELECT * FROM events WHERE id = @id;

-- name: LockEvent :one
SELECT * FROM events WHERE id = @id FOR UPDATE;

-- name: FindEvents :many
-- What still needs dates comes first, then what is next, then what was last.
SELECT e.id, e.slug, e.title, e.ensemble, e.picture_hash, e.publish_at, d.dates, d.drafts,
    coalesce(d.first_start, 'epoch')::timestamptz AS first_start, coalesce(d.last_start, 'epoch')::timestamptz AS last_start,
    count(*) OVER ()::integer AS total
FROM events e CROSS JOIN LATERAL (
    SELECT count(*)::integer AS dates, count(*) FILTER (WHERE p.publish_at IS NULL OR p.publish_at > now())::integer AS drafts,
        min(p.starts_at) AS first_start, max(p.starts_at) AS last_start, min(p.starts_at) FILTER (WHERE p.starts_at > now()) AS next_start
    FROM performances p WHERE p.event_id = e.id AND NOT p.rehearsal
) d
WHERE e.search_text LIKE ALL (@patterns::text[])
  AND CASE @show::text
        WHEN 'current' THEN d.dates = 0 OR d.next_start IS NOT NULL
        WHEN 'drafts' THEN e.publish_at IS NULL OR e.publish_at > now() OR d.drafts > 0
        WHEN 'past' THEN d.dates > 0 AND d.next_start IS NULL
        ELSE true END
ORDER BY d.dates > 0, d.next_start NULLS LAST, d.last_start DESC, e.id DESC
LIMIT @page_size::integer OFFSET @skipped::integer;

-- name: SlugsLike :many
SELECT slug FROM events WHERE starts_with(slug, @stem::text) AND id <> @id;

-- name: HasPicture :one
SELECT EXISTS (SELECT FROM pictures WHERE hash = @hash);

-- name: MarkNewEvent :exec
UPDATE events SET publish_at = NULL, default_picture = @default_picture WHERE id = @id;

-- name: ChangeEvent :exec
UPDATE events SET slug = @slug, genre = @genre, title = @title, summary = @summary, description = @description, ensemble = @ensemble,
    programme = @programme, access = @access, streaming = @streaming, minutes = @minutes, picture_hash = @picture_hash,
    default_picture = @default_picture, search_text = @search_text, version = version + 1
WHERE id = @id;

-- name: PublishEvent :exec
UPDATE events SET publish_at = @publish_at, version = version + 1 WHERE id = @id;

-- name: DeleteEvent :exec
DELETE FROM events WHERE id = @id;
