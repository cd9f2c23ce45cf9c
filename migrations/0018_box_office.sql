-- +goose Up

-- A reserved order has its number from the start, so that it can be named on the phone.
ALTER TABLE orders DROP CONSTRAINT orders_check, DROP CONSTRAINT orders_status_check,
    ADD CHECK (status IN ('pending', 'reserved', 'confirmed', 'declined', 'cancelled', 'expired', 'unfulfilled')),
    ADD CONSTRAINT numbered_orders CHECK (status NOT IN ('confirmed', 'reserved') OR number IS NOT NULL),
    ADD collected_at timestamptz;
CREATE INDEX reserved_orders_by_deadline ON orders (hold_until) WHERE status = 'reserved';
CREATE INDEX counter_entries_by_time ON ledger_entries (created_at) WHERE seller_id IS NOT NULL;

-- Money taken without a provider. The id is the source of its ledger entry.
CREATE TABLE counter_payments (
    id         uuid        PRIMARY KEY,
    order_id   uuid        NOT NULL REFERENCES orders,
    method     text        NOT NULL,
    amount     bigint      NOT NULL CHECK (amount > 0),
    -- With the change that was given back.
    received   bigint      NOT NULL CHECK (received >= amount),
    -- The terminal's slip or the invoice's number.
    reference  text        NOT NULL,
    seller_id  bigint      REFERENCES staff_members,
    created_at timestamptz NOT NULL DEFAULT now(),
    settled_at timestamptz,
    CHECK (settled_at IS NOT NULL OR method = 'invoice')
);
CREATE INDEX counter_payments_by_order ON counter_payments (order_id);
CREATE INDEX unpaid_invoices ON counter_payments (created_at) WHERE settled_at IS NULL;

-- What has been done with an order, apart from its money and its scans. A request's own id makes a repeat known.
CREATE TABLE order_events (
    id        uuid        PRIMARY KEY,
    order_id  uuid        NOT NULL REFERENCES orders ON DELETE CASCADE,
    kind      text        NOT NULL,
    seller_id bigint      REFERENCES staff_members,
    tickets   integer     NOT NULL,
    other_id  uuid        REFERENCES orders,
    until     timestamptz,
    at        timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX order_events_by_order ON order_events (order_id, at);
CREATE INDEX order_events_by_time ON order_events (at);

CREATE TABLE customer_notes (
    id          uuid        PRIMARY KEY,
    customer_id uuid        NOT NULL REFERENCES customers,
    text        text        NOT NULL,
    author_id   bigint      NOT NULL REFERENCES staff_members,
    created_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX customer_notes_by_customer ON customer_notes (customer_id, created_at);

-- The words that find a customer or an order. They are written in the background, so that no checkout pays for them.
CREATE TABLE search_entries (
    id       uuid    PRIMARY KEY,
    is_order boolean NOT NULL,
    -- Both are null until they have been read from the source.
    words    tsvector,
    made_at  timestamptz
);
CREATE INDEX search_entries_by_word ON search_entries USING gin (words);
CREATE INDEX stale_search_entries ON search_entries (id) WHERE words IS NULL;
INSERT INTO search_entries (id, is_order) SELECT id, false FROM customers;

-- Every order up to this number has an entry.
CREATE TABLE search_progress (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    order_number bigint  NOT NULL DEFAULT 0
);
INSERT INTO search_progress DEFAULT VALUES;

-- A trigger, so that whoever changes or erases a name also clears its words, in the same transaction.
-- +goose StatementBegin
CREATE FUNCTION clear_search_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO search_entries (id, is_order)
    VALUES ((to_jsonb(coalesce(NEW, OLD)) ->> TG_ARGV[0])::uuid, TG_TABLE_NAME = 'orders')
    ON CONFLICT (id) DO UPDATE SET words = NULL;
    RETURN NULL;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER clear_search AFTER UPDATE OF name, email, details ON orders
    FOR EACH ROW WHEN (NEW.number IS NOT NULL AND NEW.rehearsal_id IS NULL) EXECUTE FUNCTION clear_search_entry('id');
CREATE TRIGGER clear_search AFTER INSERT OR UPDATE OF email, first_name, middle_name, last_name, phone, mobile ON customers
    FOR EACH ROW EXECUTE FUNCTION clear_search_entry('id');
CREATE TRIGGER clear_search AFTER INSERT OR UPDATE OF address OR DELETE ON addresses
    FOR EACH ROW EXECUTE FUNCTION clear_search_entry('customer_id');
