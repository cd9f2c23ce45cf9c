-- +goose Up

CREATE TABLE packages (
    id           bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    type         text    NOT NULL CHECK (type IN ('package', 'series', 'flex', 'super')),
    name         jsonb   NOT NULL,
    description  jsonb   NOT NULL,
    -- Prices, discount, minimum and members.
    terms        jsonb   NOT NULL,
    published    boolean NOT NULL,
    -- Null is no bound.
    sale_from    timestamptz,
    sale_until   timestamptz,
    -- The series of the season before, whose subscribers may renew.
    previous_id  bigint  UNIQUE REFERENCES packages ON DELETE SET NULL,
    renew_until  timestamptz,
    rehearsal_id bigint  UNIQUE REFERENCES rehearsals,
    version      integer NOT NULL DEFAULT 1
);

-- The performances of one concert are alternatives, of which a buyer takes one.
CREATE TABLE package_dates (
    package_id     bigint  NOT NULL REFERENCES packages ON DELETE CASCADE,
    concert        integer NOT NULL,
    performance_id bigint  NOT NULL REFERENCES performances,
    PRIMARY KEY (package_id, performance_id)
);
CREATE INDEX package_dates_by_performance ON package_dates (performance_id);

-- One order's places in one package.
CREATE TABLE package_purchases (
    id         uuid    PRIMARY KEY,
    package_id bigint  NOT NULL REFERENCES packages,
    order_id   uuid    NOT NULL REFERENCES orders ON DELETE CASCADE,
    -- The concerts that it had to have.
    fewest     integer NOT NULL,
    card       text    UNIQUE CHECK (card ~ '^98[0-9]{18}$')
);
CREATE INDEX package_purchases_by_package ON package_purchases (package_id);
CREATE INDEX package_purchases_by_order ON package_purchases (order_id);

-- A ticket that has been exchanged is in a later order than its purchase.
CREATE TABLE package_sales (
    order_id    uuid    NOT NULL,
    position    integer NOT NULL,
    purchase_id uuid    NOT NULL REFERENCES package_purchases ON DELETE CASCADE,
    concert     integer NOT NULL,
    revoked_at  timestamptz,
    PRIMARY KEY (order_id, position),
    FOREIGN KEY (order_id, position) REFERENCES order_lines ON DELETE CASCADE
);
CREATE INDEX package_sales_by_purchase ON package_sales (purchase_id);

-- A subscriber of the season before, and the order that keeps their seats.
CREATE TABLE series_renewals (
    package_id  bigint NOT NULL REFERENCES packages,
    purchase_id uuid   NOT NULL REFERENCES package_purchases,
    state       text   NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'reserved', 'failed')),
    -- The code of the refusal, if it failed.
    problem     text   NOT NULL DEFAULT '',
    order_id    uuid   REFERENCES orders,
    -- Tickets that are not for the subscriber's own seats.
    displaced   integer NOT NULL DEFAULT 0,
    PRIMARY KEY (package_id, purchase_id),
    CHECK ((state = 'reserved') = (order_id IS NOT NULL))
);
CREATE INDEX series_renewals_by_purchase ON series_renewals (purchase_id);
