-- name: Ballots :many
-- By the clock and not by the transaction's start, since an entry may have waited for a lock.
SELECT sqlc.embed(b), e.title, clock_timestamp()::timestamptz AS now FROM ballots b JOIN events e ON e.id = b.event_id
WHERE @id::bigint IN (-1, b.id) ORDER BY b.id DESC;

-- name: Dates :many
SELECT d.performance_id, d.dress_rehearsal, d.places, p.starts_at, p.cancelled
FROM ballot_dates d JOIN performances p ON p.id = d.performance_id WHERE d.ballot_id = @ballot_id ORDER BY p.starts_at, p.id;

-- name: BallotOf :one
SELECT ballot_id FROM ballot_dates WHERE performance_id = @performance_id;

-- name: Lock :exec
SELECT FROM ballots WHERE id = @id FOR UPDATE;

-- name: ShareLock :exec
SELECT FROM ballots WHERE id = @id FOR SHARE;

-- name: Counts :one
SELECT count(*)::integer AS entries, coalesce(sum(tickets), 0)::integer AS tickets, coalesce(max(tickets), 0)::integer AS largest,
    count(*) FILTER (WHERE outcome = 'won')::integer AS won, count(*) FILTER (WHERE outcome = 'lost')::integer AS lost
FROM ballot_entries WHERE ballot_id = @ballot_id;

-- name: IsChosen :one
SELECT EXISTS (SELECT FROM ballot_entries WHERE ballot_id = @ballot_id AND @performance_id::bigint = ANY (choices));

-- name: Add :one
INSERT INTO ballots (event_id, opens_at, closes_at, most_tickets, pay_hours, seed)
VALUES (@event_id, @opens_at, @closes_at, @most_tickets, @pay_hours, @seed) RETURNING id;

-- name: Change :exec
UPDATE ballots SET event_id = @event_id, opens_at = @opens_at, closes_at = @closes_at, most_tickets = @most_tickets, pay_hours = @pay_hours,
    seed = @seed, version = version + 1
WHERE id = @id;

-- name: Close :exec
UPDATE ballots SET closes_at = clock_timestamp(), version = version + 1 WHERE id = @id;

-- name: ClearDates :exec
DELETE FROM ballot_dates WHERE ballot_id = @ballot_id;

-- name: AddDate :exec
INSERT INTO ballot_dates (performance_id, ballot_id, dress_rehearsal, places) VALUES (@performance_id, @ballot_id, @dress_rehearsal, @places);

-- name: Delete :exec
DELETE FROM ballots WHERE id = @id;

-- name: Enter :one
INSERT INTO ballot_entries (ballot_id, customer_id, choices, tickets, most_price, wheelchair, language)
VALUES (@ballot_id, @customer_id, @choices, @tickets, @most_price, @wheelchair, @language)
ON CONFLICT (ballot_id, customer_id) DO UPDATE
SET choices = excluded.choices, tickets = excluded.tickets, most_price = excluded.most_price, wheelchair = excluded.wheelchair, language = excluded.language
RETURNING (entered_at = now())::boolean AS fresh;

-- name: Withdraw :exec
DELETE FROM ballot_entries WHERE ballot_id = @ballot_id AND customer_id = @customer_id;

-- name: EntriesOf :many
SELECT sqlc.embed(n), o.token, o.status, o.hold_until
FROM ballot_entries n LEFT JOIN orders o ON o.id = n.order_id WHERE n.customer_id = @customer_id ORDER BY n.ballot_id DESC;

-- name: Erase :exec
DELETE FROM ballot_entries WHERE customer_id = @customer_id;

-- name: Entries :many
SELECT sqlc.embed(n), (c.first_name || ' ' || c.last_name)::text AS name, c.email
FROM ballot_entries n JOIN customers c ON c.id = n.customer_id WHERE n.ballot_id = @ballot_id;

-- name: FreeSeats :many
SELECT seat FROM seats WHERE performance_id = @performance_id AND state = 0;

-- name: Allot :exec
UPDATE ballot_entries SET turn = @turn, performance_id = @performance_id, seats = @seats WHERE ballot_id = @ballot_id AND customer_id = @customer_id;

-- name: NoteDrawn :exec
UPDATE ballots SET drawn_at = now(), drawn_by = @drawn_by, origin = @origin, version = version + 1 WHERE id = @id;

-- name: Unfinished :many
SELECT id FROM ballots WHERE drawn_at IS NOT NULL AND finished_at IS NULL ORDER BY id;

-- name: Unsettled :many
SELECT customer_id FROM ballot_entries WHERE ballot_id = @ballot_id AND outcome = '' ORDER BY turn LIMIT @most::integer;

-- name: LockUnsettled :one
SELECT * FROM ballot_entries WHERE ballot_id = @ballot_id AND customer_id = @customer_id AND outcome = '' FOR UPDATE;

-- name: Allotted :many
SELECT performance_id, seats FROM ballot_entries WHERE ballot_id = @ballot_id AND customer_id <> @except_customer AND performance_id <> 0;

-- name: Settle :exec
UPDATE ballot_entries SET outcome = @outcome, order_id = @order_id, performance_id = @performance_id, seats = @seats
WHERE ballot_id = @ballot_id AND customer_id = @customer_id;

-- name: Finish :execrows
UPDATE ballots b SET finished_at = now()
WHERE b.id = @id AND b.finished_at IS NULL AND NOT EXISTS (SELECT FROM ballot_entries n WHERE n.ballot_id = b.id AND n.outcome = '');
