-- +goose Up

-- Any one of these privileges opens the priority window, as does a promo code that says so.
ALTER TABLE performances ADD priority_for text[] NOT NULL DEFAULT '{member}';
-- Empty for a price type that is open to all. Otherwise as above, where 'code' is a privilege that nobody has.
ALTER TABLE price_types ADD only_for text[] NOT NULL DEFAULT '{}';

CREATE TABLE promo_codes (
    id                bigint   GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code              text     NOT NULL,
    -- Its letters and digits, which is what a typed code is compared by.
    key               text     NOT NULL UNIQUE,
    note              text     NOT NULL,
    amount            bigint   NOT NULL CHECK (amount >= 0),
    percent           integer  NOT NULL CHECK (percent BETWEEN 0 AND 100),
    priority          boolean  NOT NULL,
    -- No foreign keys: a scope must not widen when the last thing in it is deleted.
    unlocked_type_ids bigint[] NOT NULL,
    event_ids         bigint[] NOT NULL,
    performance_ids   bigint[] NOT NULL,
    price_type_ids    bigint[] NOT NULL,
    tickets_only      boolean  NOT NULL,
    valid_from        timestamptz,
    valid_until       timestamptz,
    -- 0 is no limit.
    most_uses         integer  NOT NULL CHECK (most_uses >= 0),
    most_per_customer integer  NOT NULL CHECK (most_per_customer >= 0),
    paused            boolean  NOT NULL,
    version           integer  NOT NULL DEFAULT 1,
    CHECK (amount = 0 OR percent = 0)
);

-- A copy of the code's terms. It is apart from the details, since it outlasts an emptied basket.
ALTER TABLE baskets ADD promo jsonb;

-- Set if the code lowered the order or unlocked a part of it. The text is the code as it was then.
ALTER TABLE orders ADD promo_code_id bigint REFERENCES promo_codes, ADD promo_code text NOT NULL DEFAULT '';
CREATE INDEX orders_by_promo_code ON orders (promo_code_id) WHERE promo_code_id IS NOT NULL;

-- An order uses its code from the start of its payment, until it fails or all of it is returned.
CREATE VIEW promo_uses AS
SELECT o.promo_code_id, o.id AS order_id, o.status, o.basket_id, o.email, o.customer_id, o.booker_id
FROM orders o
WHERE o.promo_code_id IS NOT NULL AND o.status IN ('pending', 'reserved', 'confirmed')
  AND EXISTS (SELECT FROM order_lines l WHERE l.order_id = o.id AND l.line IS NOT NULL AND l.gone <> 'returned');

CREATE TABLE promo_attempts (
    -- The hash of a cookie or of a network address.
    who      bytea       PRIMARY KEY,
    attempts integer     NOT NULL,
    since    timestamptz NOT NULL DEFAULT now()
);
