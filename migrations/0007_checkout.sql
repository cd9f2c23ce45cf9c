-- +goose Up

-- Questions that the venue asks. Each is known by its id within the form.
CREATE TABLE forms (
    name      text  PRIMARY KEY,
    questions jsonb NOT NULL
);

-- The organisation's buildings. An empty name stands for the venue's own.
CREATE TABLE sites (
    slug text  PRIMARY KEY,
    name jsonb NOT NULL
);
INSERT INTO sites VALUES ('main', '{}');
ALTER TABLE halls ADD site text NOT NULL DEFAULT 'main' REFERENCES sites;

-- The most that one customer may buy: of one price type, or without one, of all together.
CREATE TABLE ticket_limits (
    performance_id bigint  NOT NULL REFERENCES performances,
    price_type_id  bigint  REFERENCES price_types,
    most           integer NOT NULL CHECK (most > 0),
    UNIQUE NULLS NOT DISTINCT (performance_id, price_type_id)
);

-- What the buyer has said in the checkout's steps.
ALTER TABLE baskets ADD details jsonb NOT NULL DEFAULT '{}';

ALTER TABLE orders
    ADD details      jsonb   NOT NULL DEFAULT '{}',
    -- The shop's address when the order was made.
    ADD origin       text    NOT NULL DEFAULT '',
    -- Who was logged in. Only this account's saved cards can pay.
    ADD customer_id  uuid    REFERENCES customers ON DELETE SET NULL,
    -- Whom it is for: a member of the household, or the proven owner of a guest's address.
    ADD booker_id    uuid    REFERENCES customers ON DELETE SET NULL,
    ADD subscription boolean NOT NULL DEFAULT false,
    -- Set while the order is reserved, to be paid later.
    ADD hold_until   timestamptz,
    ADD returned_at  timestamptz,
    -- Its value went to account credit.
    ADD credited     boolean NOT NULL DEFAULT false,
    -- Its account is erased, so the personal data goes once its last performance is over.
    ADD to_forget    boolean NOT NULL DEFAULT false;
CREATE INDEX orders_by_customer ON orders (customer_id) WHERE customer_id IS NOT NULL;
CREATE INDEX orders_by_booker ON orders (booker_id) WHERE booker_id IS NOT NULL;
CREATE INDEX orders_by_email ON orders (email);
CREATE INDEX orders_to_forget ON orders (id) WHERE to_forget;

-- Copied from the line, for lists and limits.
ALTER TABLE order_lines ADD performance_id bigint, ADD price_type_id bigint;
