-- +goose Up

CREATE TABLE sessions (
    id          uuid        PRIMARY KEY DEFAULT gen_random_uuid(),
    cookie_hash bytea       NOT NULL UNIQUE,
    created_at  timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE baskets (
    id         uuid    PRIMARY KEY,
    session_id uuid    NOT NULL UNIQUE REFERENCES sessions,
    version    bigint  NOT NULL DEFAULT 0,
    -- In the row, so that one statement locks and reads the whole basket.
    lines      jsonb   NOT NULL DEFAULT '[]',
    held_until timestamptz,
    extensions integer NOT NULL DEFAULT 0,
    warned     boolean NOT NULL DEFAULT false,
    -- The payment under way. While it is set, the lines cannot change or expire.
    attempt_id uuid,
    -- Why the basket is empty, if the buyer did not empty it.
    ended      text    NOT NULL DEFAULT '' CHECK (ended IN ('', 'expired', 'ordered')),
    CHECK ((held_until IS NULL) = (lines = '[]'))
);
CREATE INDEX baskets_by_deadline ON baskets (held_until) WHERE held_until IS NOT NULL;

CREATE SEQUENCE order_numbers START 100001;

CREATE TABLE orders (
    id           uuid        PRIMARY KEY,
    -- The secret in the order's link.
    token        text        NOT NULL UNIQUE,
    number       bigint      UNIQUE,
    status       text        NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'confirmed', 'declined', 'cancelled', 'expired', 'unfulfilled')),
    -- No foreign key: an order outlives its basket.
    basket_id    uuid,
    name         text        NOT NULL,
    email        text        NOT NULL,
    language     text        NOT NULL,
    currency     text        NOT NULL,
    total        bigint      NOT NULL CHECK (total >= 0),
    created_at   timestamptz NOT NULL DEFAULT now(),
    confirmed_at timestamptz,
    CHECK ((status = 'confirmed') = (number IS NOT NULL))
);
CREATE INDEX orders_by_basket ON orders (basket_id);

CREATE TABLE order_lines (
    order_id uuid    NOT NULL REFERENCES orders,
    position integer NOT NULL,
    -- A kind of product, or the code of a fee.
    kind     text    NOT NULL,
    quantity integer NOT NULL CHECK (quantity > 0),
    amount   bigint  NOT NULL CHECK (amount >= 0), -- for the whole quantity, with VAT
    vat_rate integer NOT NULL,
    vat      bigint  NOT NULL,
    -- The basket line as it was bought; null for a fee.
    line     jsonb,
    PRIMARY KEY (order_id, position)
);

CREATE TABLE tickets (
    number         text    PRIMARY KEY CHECK (number ~ '^99[0-9]{18}$'),
    order_id       uuid    NOT NULL,
    position       integer NOT NULL,
    performance_id bigint  NOT NULL,
    seat           integer NOT NULL,
    revoked_at     timestamptz,
    FOREIGN KEY (order_id, position) REFERENCES order_lines,
    FOREIGN KEY (performance_id, seat) REFERENCES seats
);
CREATE UNIQUE INDEX one_live_ticket_a_seat ON tickets (performance_id, seat) WHERE revoked_at IS NULL;
CREATE INDEX tickets_by_order ON tickets (order_id, position);

CREATE TABLE payment_attempts (
    id                uuid        PRIMARY KEY,
    order_id          uuid        NOT NULL REFERENCES orders,
    provider          text        NOT NULL,
    amount            bigint      NOT NULL CHECK (amount > 0),
    currency          text        NOT NULL,
    -- Frozen with the amount, so that asking the provider again sends the same request.
    return_url        text        NOT NULL,
    language          text        NOT NULL,
    -- Empty until the provider has opened its page.
    reference         text        NOT NULL DEFAULT '',
    url               text        NOT NULL DEFAULT '',
    -- An abandoned attempt has lost its seats, but the provider has yet to say how it ended.
    state             text        NOT NULL DEFAULT 'open'
        CHECK (state IN ('open', 'abandoned', 'paid', 'declined', 'cancelled', 'expired')),
    unreachable_since timestamptz,
    -- These space out the calls to the provider, across all nodes. They are two, so
    -- that a return page that keeps asking cannot keep the attempt from being closed.
    ask_after         timestamptz NOT NULL DEFAULT now(),
    close_after       timestamptz NOT NULL DEFAULT now(),
    created_at        timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX payment_attempts_by_order ON payment_attempts (order_id);
CREATE INDEX abandoned_payment_attempts ON payment_attempts (close_after) WHERE state = 'abandoned';

CREATE TABLE refunds (
    id           uuid        PRIMARY KEY,
    attempt_id   uuid        NOT NULL REFERENCES payment_attempts,
    amount       bigint      NOT NULL CHECK (amount > 0),
    method       text        NOT NULL,
    reason       text        NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    completed_at timestamptz
);
CREATE UNIQUE INDEX one_refund_an_unfulfilled_payment ON refunds (attempt_id) WHERE reason = 'unfulfilled';

CREATE TABLE ledger_entries (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    order_id   uuid        NOT NULL REFERENCES orders,
    kind       text        NOT NULL CHECK (kind IN ('payment', 'refund')),
    -- The attempt or refund that moved the money; each is booked once.
    source_id  uuid        NOT NULL UNIQUE,
    method     text        NOT NULL,
    amount     bigint      NOT NULL CHECK (amount > 0),
    currency   text        NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ledger_entries_by_order ON ledger_entries (order_id);

-- +goose StatementBegin
CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

-- The sandbox provider's own books. Like a real provider's, they refer to nothing of ours.
CREATE TABLE sandbox_payments (
    reference  text   PRIMARY KEY,
    attempt_id uuid   NOT NULL UNIQUE,
    amount     bigint NOT NULL,
    currency   text   NOT NULL,
    return_url text   NOT NULL,
    state      text   NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'paid', 'declined', 'cancelled', 'expired'))
);

CREATE TABLE sandbox_refunds (
    id        uuid   PRIMARY KEY,
    reference text   NOT NULL REFERENCES sandbox_payments,
    amount    bigint NOT NULL
);
CREATE INDEX sandbox_refunds_by_payment ON sandbox_refunds (reference);
