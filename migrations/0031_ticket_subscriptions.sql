-- +goose Up

CREATE TABLE ticket_subscription_plans (
    id             bigint   GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name           jsonb    NOT NULL,
    description    jsonb    NOT NULL,
    price          bigint   NOT NULL CHECK (price >= 0),
    vat_class      text     NOT NULL REFERENCES vat_classes,
    vouchers       integer  NOT NULL CHECK (vouchers > 0),
    months         integer  NOT NULL CHECK (months > 0),
    -- None is valid past this, however late it was bought.
    ends_at        timestamptz,
    -- The pricing structure: the tickets that a voucher pays for. An empty list is no limit.
    event_ids      bigint[] NOT NULL,
    bands          text[]   NOT NULL,
    price_type_ids bigint[] NOT NULL,
    on_sale        boolean  NOT NULL,
    version        integer  NOT NULL DEFAULT 1
);

CREATE TABLE ticket_subscriptions (
    id          bigint      GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    plan_id     bigint      NOT NULL REFERENCES ticket_subscription_plans,
    order_id    uuid        NOT NULL,
    position    integer     NOT NULL,
    -- Null once the account is erased.
    customer_id uuid        REFERENCES customers,
    -- A voucher is a unit of the pool, which the ticket's line claims.
    pool_id     bigint      NOT NULL UNIQUE REFERENCES pools,
    vouchers    integer     NOT NULL CHECK (vouchers > 0),
    vat_class   text        NOT NULL,
    issued_at   timestamptz NOT NULL DEFAULT now(),
    expires_at  timestamptz NOT NULL,
    revoked_at  timestamptz,
    UNIQUE (order_id, position),
    FOREIGN KEY (order_id, position) REFERENCES order_lines
);
CREATE INDEX ticket_subscriptions_by_customer ON ticket_subscriptions (customer_id);

-- The hash of the staff session that opened this login, on the customer's behalf.
ALTER TABLE sessions ADD staff_session bytea;
