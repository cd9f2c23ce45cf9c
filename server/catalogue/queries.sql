-- name: SavePlan :exec
INSERT INTO plans (hash, document) VALUES (@hash, @document) ON CONFLICT DO NOTHING;

-- name: Plan :one
SELECT document FROM plans WHERE hash = @hash;

-- name: SavePicture :exec
INSERT INTO pictures (hash, content_type, body) VALUES (@hash, @content_type, @body)
ON CONFLICT (hash) DO UPDATE SET saved_at = now() WHERE pictures.saved_at < now() - interval '1 day';

-- name: StrayPictures :many
SELECT hash FROM pictures
WHERE saved_at < now() - interval '7 days'
    AND NOT EXISTS (SELECT FROM events WHERE events.picture_hash = pictures.hash)
    AND NOT EXISTS (SELECT FROM section_photos WHERE section_photos.picture_hash = pictures.hash);

-- name: DeleteOldPicture :exec
DELETE FROM pictures WHERE hash = @hash AND saved_at < now() - interval '7 days';

-- name: Picture :one
SELECT content_type, body FROM pictures WHERE hash = @hash;

-- name: SaveHall :one
INSERT INTO halls (slug, name, plan_hash) VALUES (@slug, @name, @plan_hash)
ON CONFLICT (slug) DO UPDATE SET name = excluded.name, plan_hash = excluded.plan_hash, version = halls.version + 1
RETURNING id;

-- name: PresentPlan :one
SELECT plans.hash, plans.document FROM halls JOIN plans ON plans.hash = halls.plan_hash WHERE halls.id = @id;

-- name: SavePriceType :exec
INSERT INTO price_types (id, name) VALUES (@id, @name) ON CONFLICT (id) DO UPDATE SET name = excluded.name;

-- name: LockPriceType :exec
UPDATE price_types SET only_for = @only_for WHERE id = @id;

-- name: AddEvent :one
INSERT INTO events (slug, genre, title, summary, description, ensemble, programme, access, streaming, minutes, picture_hash, search_text)
VALUES (@slug, @genre, @title, @summary, @description, @ensemble, @programme, @access, @streaming, @minutes, @picture_hash, @search_text)
RETURNING id;

-- name: ListFirst :exec
UPDATE events SET rank = (SELECT max(other.rank) + 1 FROM events other) WHERE events.id = @id;

-- name: AddPerformance :one
INSERT INTO performances (event_id, hall_id, plan_hash, seat_count, starts_at, priority_from, sale_from, sale_until, cancelled)
VALUES (@event_id, @hall_id, @plan_hash, @seat_count, @starts_at, @priority_from, @sale_from, @sale_until, @cancelled)
RETURNING id;

-- name: AddPrices :copyfrom
INSERT INTO prices (performance_id, band, price_type_id, amount) VALUES ($1, $2, $3, $4);

-- name: HasEvents :one
SELECT EXISTS (SELECT FROM events);

-- name: EventBySlug :one
SELECT sqlc.embed(events), coalesce(publish_at <= now(), false)::boolean AS published FROM events WHERE slug = @slug;

-- name: FindEvents :many
SELECT sqlc.embed(events), array_agg(p.id)::bigint[] AS performance_ids, count(*) OVER ()::integer AS total
FROM events
JOIN performances p ON p.event_id = events.id
JOIN halls h ON h.id = p.hall_id
WHERE NOT p.rehearsal AND p.starts_at >= @starts_from AND p.starts_at < @starts_before
  AND p.id IN (SELECT id FROM published_performances)
  AND (@genre::text = '' OR events.genre = @genre)
  AND (@hall::text = '' OR h.slug = @hall)
  AND events.search_text LIKE ALL (@patterns::text[])
GROUP BY events.id
ORDER BY events.rank DESC, min(p.starts_at), events.id
LIMIT @page_size::integer OFFSET @skipped::integer;

-- name: PerformanceIDsOfEvent :many
SELECT id FROM performances WHERE event_id = @event_id AND NOT rehearsal;

-- name: FindPerformances :many
-- Only those on the page are searched for a free seat, which in a sold-out hall reads every seat. OFFSET 0 keeps it so.
SELECT listed.id FROM (
SELECT p.id, e.rank, p.starts_at
FROM performances p JOIN events e ON e.id = p.event_id
WHERE p.starts_at > @now AND NOT p.rehearsal AND p.id IN (SELECT id FROM published_performances)
  AND (NOT @on_sale::boolean OR (
        NOT p.cancelled AND NOT p.paused AND NOT p.distanced AND p.sale_from <= @now AND p.sale_until > @now
        AND EXISTS (SELECT FROM performance_gates gates WHERE gates.id = p.id AND gates.programme = '' AND gates.ballot = '')
        AND p.id NOT IN (SELECT performance_id FROM waiting_room_performances WHERE room_id IN (SELECT id FROM waiting_rooms_on))))
ORDER BY e.rank DESC, p.starts_at, p.id OFFSET 0
) listed
WHERE NOT @on_sale OR (SELECT true FROM seats s WHERE s.performance_id = listed.id AND s.state = 0 LIMIT 1)
ORDER BY listed.rank DESC, listed.starts_at, listed.id
LIMIT @page_size::integer OFFSET @skipped::integer;

-- name: Performances :many
SELECT sqlc.embed(performances), sqlc.embed(halls), e.slug AS event_slug, e.title AS event_title, e.picture_hash,
    coalesce(room.id, 0)::bigint AS room_id, room.gathers_at, room.ends_at,
    EXISTS (SELECT FROM published_performances shown WHERE shown.id = performances.id) AS published,
    gates.programme, gates.ballot, EXISTS (SELECT FROM forms f WHERE f.event_id = e.id AND f.questions <> '[]') AS has_form
FROM performances
JOIN performance_gates gates ON gates.id = performances.id
JOIN halls ON halls.id = performances.hall_id
JOIN events e ON e.id = performances.event_id
LEFT JOIN waiting_room_performances guarded ON guarded.performance_id = performances.id
LEFT JOIN waiting_rooms room ON room.id = guarded.room_id AND room.enabled
WHERE performances.id = ANY (@ids::bigint[])
ORDER BY performances.starts_at, performances.id;

-- name: Prices :many
SELECT prices.performance_id, prices.band, prices.price_type_id, price_types.name, price_types.modes, price_types.only_for, prices.amount
FROM prices JOIN price_types ON price_types.id = prices.price_type_id
WHERE prices.performance_id = ANY (@ids::bigint[])
ORDER BY prices.band, prices.price_type_id;

-- name: CountSeats :one
SELECT count(*) FILTER (WHERE state = 0)::integer AS free, count(*) FILTER (WHERE state = 1)::integer AS held,
       count(*) FILTER (WHERE state <> 3)::integer AS for_sale
FROM seats WHERE performance_id = @performance_id;

-- name: UpcomingGenres :many
SELECT DISTINCT e.genre FROM events e JOIN performances p ON p.event_id = e.id
WHERE p.starts_at > now() AND NOT p.rehearsal AND p.id IN (SELECT id FROM published_performances) ORDER BY 1;

-- name: UpcomingHalls :many
SELECT * FROM halls WHERE halls.id IN (
    SELECT p.hall_id FROM performances p WHERE p.starts_at > now() AND NOT p.rehearsal AND p.id IN (SELECT id FROM published_performances)
) ORDER BY halls.id;

-- name: Distance :exec
WITH marked AS (UPDATE performances SET distanced = true WHERE id = @performance_id RETURNING id)
INSERT INTO distanced_blocks (performance_id, blocks) SELECT id, @blocks FROM marked;

-- name: Blocks :one
SELECT blocks FROM distanced_blocks WHERE performance_id = @performance_id;

-- name: ReleaseCompanions :execrows
UPDATE performances SET companions_released = @released WHERE id = @id;

-- name: Halls :many
SELECT * FROM halls ORDER BY slug;

-- name: SavePhoto :exec
INSERT INTO section_photos (hall_id, section, picture_hash) VALUES (@hall_id, @section, @picture_hash)
ON CONFLICT (hall_id, section) DO UPDATE SET picture_hash = excluded.picture_hash;

-- name: RemovePhoto :exec
DELETE FROM section_photos WHERE hall_id = @hall_id AND section = @section;

-- name: Photos :many
SELECT section, picture_hash FROM section_photos WHERE hall_id = @hall_id;

-- name: SetLimit :exec
INSERT INTO ticket_limits (performance_id, price_type_id, most) VALUES (@performance_id, @price_type_id, @most)
ON CONFLICT (performance_id, price_type_id) DO UPDATE SET most = excluded.most;

-- name: Limits :many
SELECT * FROM ticket_limits WHERE performance_id = ANY (@ids::bigint[]) ORDER BY price_type_id;

-- name: Rules :many
-- A row for each limit, or one without.
SELECT p.id, p.starts_at, p.priority_from, p.priority_for, p.sale_from, p.sale_until, p.cancelled, p.paused, l.price_type_id, coalesce(l.most, 0)::integer AS most,
    EXISTS (SELECT FROM published_performances shown WHERE shown.id = p.id) AS published, gates.programme, gates.ballot
FROM performances p JOIN performance_gates gates ON gates.id = p.id LEFT JOIN ticket_limits l ON l.performance_id = p.id
WHERE p.id = ANY (@ids::bigint[])
ORDER BY p.starts_at, p.id, l.price_type_id;

-- name: SaveSite :exec
INSERT INTO sites (slug, name) VALUES (@slug, @name) ON CONFLICT (slug) DO UPDATE SET name = excluded.name;

-- name: MoveHall :exec
UPDATE halls SET site = @site WHERE id = @id;

-- name: Sites :many
SELECT * FROM sites ORDER BY slug <> 'main', slug;
