-- +goose Up

CREATE TABLE vat_classes (
    name    text    PRIMARY KEY,
    version integer NOT NULL DEFAULT 1
);
INSERT INTO vat_classes (name) SELECT DISTINCT class FROM vat_rates;
ALTER TABLE vat_rates ADD FOREIGN KEY (class) REFERENCES vat_classes ON DELETE CASCADE;

ALTER TABLE price_types
    -- The modes of sale that offer it.
    ADD modes   text[]  NOT NULL DEFAULT '{general,boxOffice}',
    -- The door asks to see proof of the right to it.
    ADD needs_proof boolean NOT NULL DEFAULT false,
    ADD version integer NOT NULL DEFAULT 1;
-- An id is never used twice, since orders and baskets name it without a foreign key.
CREATE SEQUENCE price_type_ids START 1000;
INSERT INTO price_types (id, name)
VALUES (60, '{"sv": "Ordinarie", "en": "Standard", "de": "Normalpreis", "es": "General", "ht": "Regilye"}') ON CONFLICT DO NOTHING;

-- A pattern for performances' prices. They hold copies, so that selling never reads it.
CREATE TABLE price_tables (
    id          bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name        text    NOT NULL,
    vat_class   text    NOT NULL REFERENCES vat_classes,
    -- Null for the venue's.
    booking_fee bigint  CHECK (booking_fee >= 0),
    version     integer NOT NULL DEFAULT 1
);
CREATE UNIQUE INDEX one_price_table_a_name ON price_tables (lower(name));

CREATE TABLE price_table_prices (
    price_table_id bigint  NOT NULL REFERENCES price_tables ON DELETE CASCADE,
    position       integer NOT NULL,
    -- By name, so that one table serves every plan that has these bands.
    band           text    NOT NULL,
    price_type_id  bigint  NOT NULL REFERENCES price_types,
    amount         bigint  NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (price_table_id, position, price_type_id)
);

-- A publish_at of null marks a draft.
ALTER TABLE events
    ADD publish_at      timestamptz DEFAULT now(),
    -- The picture was drawn by the shop, for want of one.
    ADD default_picture boolean NOT NULL DEFAULT false,
    ADD version integer NOT NULL DEFAULT 1;

ALTER TABLE performances
    ADD publish_at     timestamptz DEFAULT now(),
    ADD price_table_id bigint REFERENCES price_tables ON DELETE SET NULL,
    ADD vat_class      text   NOT NULL DEFAULT 'admission' REFERENCES vat_classes,
    ADD booking_fee    bigint CHECK (booking_fee >= 0),
    ADD version integer NOT NULL DEFAULT 1;

-- All that the public may see. Timed publishing needs no job, since this reads the clock.
CREATE VIEW published_performances AS
SELECT p.id FROM performances p JOIN events e ON e.id = p.event_id WHERE p.publish_at <= now() AND e.publish_at <= now();

ALTER TABLE forms ADD version integer NOT NULL DEFAULT 1;
