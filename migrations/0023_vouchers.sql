-- +goose Up

CREATE TABLE vouchers (
    id           uuid        PRIMARY KEY DEFAULT gen_random_uuid(),
    code         text        NOT NULL UNIQUE CHECK (code ~ '^[0-9A-Z]{4}-[0-9A-Z]{6,9}$'),
    amount       bigint      NOT NULL CHECK (amount > 0),
    -- The line that bought it. Null only for the demo's.
    order_id     uuid,
    position     integer,
    created_at   timestamptz NOT NULL DEFAULT now(),
    voided_at    timestamptz,
    -- How often it has been given a new code.
    replacements integer     NOT NULL DEFAULT 0,
    UNIQUE (order_id, position),
    FOREIGN KEY (order_id, position) REFERENCES order_lines
);

-- A payment with a voucher is negative, and value that a return sends back is positive.
CREATE TABLE voucher_entries (
    -- The source of the ledger's entry.
    source_id  uuid        NOT NULL,
    voucher_id uuid        NOT NULL REFERENCES vouchers,
    order_id   uuid        NOT NULL REFERENCES orders,
    amount     bigint      NOT NULL CHECK (amount <> 0),
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (source_id, voucher_id)
);
CREATE INDEX voucher_entries_by_voucher ON voucher_entries (voucher_id);
CREATE INDEX voucher_entries_by_order ON voucher_entries (order_id);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON voucher_entries FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

-- What is set aside while a provider takes the rest. A row counts only while its attempt is open, so nothing has to release it.
CREATE TABLE balance_holds (
    attempt_id uuid   NOT NULL REFERENCES payment_attempts ON DELETE CASCADE,
    voucher_id uuid   REFERENCES vouchers,
    lot_id     uuid   REFERENCES credit_lots,
    amount     bigint NOT NULL CHECK (amount > 0),
    CHECK (num_nonnulls(voucher_id, lot_id) = 1),
    UNIQUE NULLS NOT DISTINCT (attempt_id, voucher_id, lot_id)
);
CREATE INDEX balance_holds_by_voucher ON balance_holds (voucher_id) WHERE voucher_id IS NOT NULL;
CREATE INDEX balance_holds_by_lot ON balance_holds (lot_id) WHERE lot_id IS NOT NULL;

-- Wrong codes, by the hash of a session or a network.
CREATE TABLE voucher_guesses (
    who   bytea       PRIMARY KEY,
    tries integer     NOT NULL,
    since timestamptz NOT NULL DEFAULT now()
);

-- What vouchers and credit pay of the total, as the buyer was shown it.
ALTER TABLE orders ADD deductions jsonb NOT NULL DEFAULT '[]';

ALTER TABLE return_parts DROP CONSTRAINT return_parts_fund_check, DROP CONSTRAINT return_parts_way_check,
    ADD CONSTRAINT return_parts_fund_check CHECK (fund IN ('provider', 'cash', 'terminal', 'invoice', 'credit', 'voucher')),
    ADD CONSTRAINT return_parts_way_check
        CHECK (way IN ('provider', 'cash', 'terminal', 'invoice', 'credit', 'voucher', 'manual', 'exchange', 'earlier', 'owed'));
