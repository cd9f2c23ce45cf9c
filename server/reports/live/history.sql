-- name: Holder :one
SELECT o.id, o.number, o.name, o.hold_until
FROM seats s LEFT JOIN orders o ON s.state = 2 AND o.id = s.owner
WHERE s.performance_id = @id AND s.seat = @seat;

-- name: Happenings :many
WITH issued AS (
    SELECT t.order_id, t.position, t.revoked_at,
        row_number() OVER (PARTITION BY t.order_id, t.position ORDER BY t.revoked_at DESC NULLS FIRST) AS newest
    FROM tickets t WHERE t.performance_id = @id AND t.seat = @seat
), scans AS (
    SELECT a.order_id, a.door, a.member_id, a.admitted_at, a.undone_at FROM admissions a WHERE a.performance_id = @id AND a.seat = @seat
), happenings AS (
    SELECT 'sold' AS kind, o.confirmed_at AS at, o.id AS order_id, o.seller_id AS member_id, '' AS note
    FROM issued JOIN orders o ON o.id = issued.order_id WHERE issued.newest = 1
    UNION ALL
    SELECT CASE WHEN issued.newest > 1 THEN 'reissued' WHEN l.gone = 'moved' THEN 'moved' ELSE 'returned' END,
        issued.revoked_at, issued.order_id, NULL, ''
    FROM issued JOIN order_lines l ON l.order_id = issued.order_id AND l.position = issued.position WHERE issued.revoked_at IS NOT NULL
    UNION ALL
    SELECT 'reserved', o.created_at, o.id, o.seller_id, ''
    FROM seats s JOIN orders o ON o.id = s.owner WHERE s.performance_id = @id AND s.seat = @seat AND o.status = 'reserved'
    UNION ALL
    SELECT 'scanned', scans.admitted_at, scans.order_id, scans.member_id, scans.door FROM scans
    UNION ALL
    SELECT 'scanUndone', scans.undone_at, scans.order_id, NULL, scans.door FROM scans WHERE scans.undone_at IS NOT NULL
    UNION ALL
    SELECT CASE WHEN w.allocation_id IS NULL THEN 'blocked' ELSE 'allocated' END, w.created_at, NULL, w.member_id, coalesce(a.name, w.reason)
    FROM withheld_seats w LEFT JOIN allocations a ON a.id = w.allocation_id WHERE w.performance_id = @id AND w.seat = @seat
)
SELECT h.kind::text AS kind, h.at::timestamptz AS at, h.note::text AS note, coalesce(m.name, '')::text AS member,
    o.id AS order_id, o.number AS order_number
FROM happenings h
LEFT JOIN orders o ON o.id = h.order_id
LEFT JOIN staff_members m ON m.id = h.member_id
ORDER BY h.at DESC LIMIT 100;
