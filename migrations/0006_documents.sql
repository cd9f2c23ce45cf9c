-- +goose Up

-- Mail that waits to be sent, or lies in the demo's inbox. A job holds only the id,
-- since finished jobs are kept for days and a message may hold a login link.
CREATE TABLE mails (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Its Message-ID, the same at every attempt.
    key        uuid        NOT NULL DEFAULT gen_random_uuid(),
    recipient  text        NOT NULL,
    message    jsonb       NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX mails_by_expiry ON mails (expires_at);

-- Rows and not sequences, so that a transaction that fails leaves no gap.
CREATE TABLE receipt_counters (
    series text   PRIMARY KEY,
    last   bigint NOT NULL DEFAULT 0
);
INSERT INTO receipt_counters (series) VALUES ('receipt'), ('credit_note');

-- Receipts and credit notes. The content is all that is printed, as it was when issued.
CREATE TABLE receipts (
    series    text        NOT NULL,
    number    bigint      NOT NULL,
    order_id  uuid        NOT NULL REFERENCES orders,
    refund_id uuid        UNIQUE,
    content   jsonb       NOT NULL,
    issued_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (series, number),
    CHECK ((series = 'credit_note') = (refund_id IS NOT NULL))
);
CREATE INDEX receipts_by_order ON receipts (order_id);
CREATE UNIQUE INDEX one_receipt_an_order ON receipts (order_id) WHERE series = 'receipt';
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON receipts
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

CREATE TABLE ticket_shares (
    -- The secret in the link.
    token        text        PRIMARY KEY,
    number       text        NOT NULL UNIQUE REFERENCES tickets,
    customer_id  uuid        NOT NULL REFERENCES customers,
    created_at   timestamptz NOT NULL DEFAULT now(),
    withdrawn_at timestamptz
);
CREATE INDEX ticket_shares_by_customer ON ticket_shares (customer_id);
