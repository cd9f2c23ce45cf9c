-- name: Exists :one
SELECT EXISTS (SELECT FROM performances WHERE id = @id AND NOT rehearsal);

-- name: LockTicket :one
-- The lock makes a scan wait for a return or a reissue that is under way.
SELECT order_id, position, performance_id, seat, revoked_at FROM tickets WHERE number = @number FOR SHARE;

-- name: Describe :one
SELECT o.number AS order_number, o.name, coalesce(o.details #>> '{notes,access}', '')::text AS access_note,
    l.line, l.gone, coalesce(pt.needs_proof, false)::boolean AS needs_proof,
    p.starts_at, p.cancelled, e.title, h.name AS hall
FROM order_lines l
JOIN orders o ON o.id = l.order_id
JOIN performances p ON p.id = l.performance_id
JOIN events e ON e.id = p.event_id
JOIN halls h ON h.id = p.hall_id
LEFT JOIN price_types pt ON pt.id = l.price_type_id
WHERE l.order_id = @order_id AND l.position = @position;

-- name: OfRequest :one
SELECT * FROM admissions WHERE performance_id = @performance_id AND seat = @seat AND number = @number AND request_id = @request_id;

-- name: Admit :one
-- Returns the admission that stands, whoever made it. The update changes nothing, and is there to have the row returned.
INSERT INTO admissions (request_id, number, order_id, position, performance_id, seat, door, member_id)
VALUES (@request_id, @number, @order_id, @position, @performance_id, @seat, @door, @member_id)
ON CONFLICT (order_id, position) WHERE undone_at IS NULL DO UPDATE SET door = admissions.door
RETURNING *;

-- name: Undo :one
UPDATE admissions SET undone_at = coalesce(undone_at, now()) WHERE admissions.id = @id
RETURNING position, (SELECT o.number FROM orders o WHERE o.id = admissions.order_id) AS order_number;

-- name: Count :one
SELECT (SELECT count(*) FROM tickets t WHERE t.performance_id = @id AND t.revoked_at IS NULL)::integer AS tickets,
    (SELECT count(*) FROM admissions a
     WHERE a.performance_id = @id AND a.undone_at IS NULL
        AND EXISTS (SELECT FROM tickets t WHERE t.order_id = a.order_id AND t.position = a.position AND t.revoked_at IS NULL))::integer AS admitted;

-- name: Bookers :many
SELECT o.id, coalesce(o.number::text, '')::text AS number, o.status, o.name,
    coalesce(o.details ->> 'payer', '')::text AS payer, coalesce(o.details #>> '{notes,access}', '')::text AS access_note
FROM orders o WHERE o.id IN (SELECT owner FROM seats WHERE performance_id = @id AND state = 2);

-- name: TicketsOf :many
SELECT t.order_id, t.number, l.line, coalesce(pt.needs_proof, false)::boolean AS needs_proof, a.id AS admission_id, a.door, a.admitted_at
FROM tickets t
JOIN order_lines l ON l.order_id = t.order_id AND l.position = t.position
LEFT JOIN price_types pt ON pt.id = l.price_type_id
LEFT JOIN admissions a ON a.order_id = t.order_id AND a.position = t.position AND a.undone_at IS NULL
WHERE t.order_id = ANY (@order_ids::uuid[]) AND t.performance_id = @performance_id AND t.revoked_at IS NULL
ORDER BY t.seat;

-- name: LockCard :one
-- Doors that scan one card at once take turns, so each gets a place of its own.
SELECT id FROM package_purchases WHERE card = @number::text FOR NO KEY UPDATE;

-- name: CardTickets :many
-- This performance's first, and then the next to come. One that is passed on to a friend is not on the card.
SELECT t.number, t.performance_id, a.request_id
FROM package_sales s
JOIN tickets t ON t.order_id = s.order_id AND t.position = s.position AND t.revoked_at IS NULL
JOIN performances p ON p.id = t.performance_id
LEFT JOIN admissions a ON a.order_id = t.order_id AND a.position = t.position AND a.undone_at IS NULL
WHERE s.purchase_id = @purchase_id AND NOT EXISTS (SELECT FROM ticket_shares h WHERE h.number = t.number AND h.withdrawn_at IS NULL)
ORDER BY t.performance_id <> @performance_id::bigint, p.starts_at < now(), p.starts_at, t.seat;
