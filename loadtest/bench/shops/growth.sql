-- Adds upcoming performances in the first performance's hall, two to an event, until there are :performances.
-- Every fifth is sold out, and the others have about half their seats sold. The orders are of four tickets and
-- have their session and basket, but no payment, which no hold or list reads.
SET LOCAL session_replication_role = replica;

CREATE TEMPORARY TABLE added ON COMMIT DROP AS
SELECT n, 1000 + n AS id, 1000 + n / 2 AS event_id FROM generate_series(0, :performances - (SELECT count(*) FROM performances) - 1) n;

INSERT INTO events (id, slug, genre, title, summary, description, ensemble, programme, access, streaming, minutes, picture_hash, search_text)
OVERRIDING SYSTEM VALUE
SELECT event_id, 'added-' || event_id, genre, title, summary, description, ensemble, programme, access, streaming, minutes, picture_hash, search_text
FROM (SELECT DISTINCT event_id FROM added) fresh, (SELECT * FROM events ORDER BY id LIMIT 1) model;

INSERT INTO performances (id, event_id, hall_id, plan_hash, seat_count, starts_at, sale_from, sale_until) OVERRIDING SYSTEM VALUE
SELECT added.id, added.event_id, hall_id, plan_hash, seat_count, day, sale_from, day
FROM added, performances model, LATERAL (SELECT now() + (n + 2) * interval '1 day' AS day) given WHERE model.id = :model;

INSERT INTO prices SELECT added.id, band, price_type_id, amount FROM added, prices WHERE performance_id = :model;

CREATE TEMPORARY TABLE placed ON COMMIT DROP AS
SELECT added.id AS performance_id, seat, state,
    CASE WHEN state = 0 AND (n % 5 = 4 OR abs(hashint8(n * 100000 + seat / 4)) % 100 < 52)
        THEN lpad(to_hex(added.id * 100000 + seat / 4), 32, '0')::uuid END AS order_id
FROM added, seats WHERE performance_id = :model ORDER BY 1, 2;

INSERT INTO seats SELECT performance_id, seat, CASE WHEN order_id IS NULL THEN state ELSE 2 END, 0, order_id FROM placed;

DELETE FROM placed WHERE order_id IS NULL;
INSERT INTO sessions (id, cookie_hash) SELECT md5(order_id::text)::uuid, sha256(uuid_send(order_id)) FROM placed GROUP BY order_id;
INSERT INTO baskets (id, session_id, version, ended)
SELECT md5(order_id::text)::uuid, md5(order_id::text)::uuid, 3, 'ordered' FROM placed GROUP BY order_id;
INSERT INTO orders (id, token, number, status, name, email, language, currency, total, confirmed_at)
SELECT order_id, order_id, nextval('order_numbers'), 'confirmed', 'Invented buyer', 'buyer@parkett.example', 'sv', 'SEK', 0, now()
FROM placed GROUP BY order_id;
INSERT INTO order_lines (order_id, position, kind, quantity, amount, vat_rate, vat, performance_id)
SELECT order_id, seat % 4, 'ticket', 1, 0, 0, 0, performance_id FROM placed;
INSERT INTO tickets (number, order_id, position, performance_id, seat)
SELECT '99' || lpad((performance_id * 100000 + seat)::text, 18, '0'), order_id, seat % 4, performance_id, seat FROM placed;
