-- name: PerformancesForStaff :many
SELECT p.id, p.event_id, e.title, h.name AS hall, p.starts_at, p.seat_count, p.cancelled,
    EXISTS (SELECT FROM published_performances shown WHERE shown.id = p.id) AS published
FROM performances p JOIN events e ON e.id = p.event_id JOIN halls h ON h.id = p.hall_id
WHERE NOT p.rehearsal AND e.search_text LIKE ALL (@patterns::text[])
  AND (@drafts::boolean OR @id::bigint <> 0 OR p.id IN (SELECT id FROM published_performances))
  AND CASE WHEN @id::bigint <> 0 THEN p.id = @id ELSE (p.starts_at < now() - interval '12 hours') = @past::boolean END
ORDER BY CASE WHEN @past THEN p.starts_at END DESC, p.starts_at, p.id
LIMIT @page_size::integer;
