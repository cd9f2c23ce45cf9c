-- +goose Up

-- Extras that are bought for a performance.
CREATE TABLE supplements (
    id           bigint   GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    type         text     NOT NULL CHECK (type IN ('cloakroom', 'parking', 'programme', 'tour')),
    name         jsonb    NOT NULL,
    description  jsonb    NOT NULL,
    instructions jsonb    NOT NULL,
    price        bigint   NOT NULL CHECK (price >= 0),
    vat_class    text     NOT NULL REFERENCES vat_classes,
    -- For each performance. Null is no limit.
    stock        integer  CHECK (stock >= 0),
    -- Empty for all events.
    event_ids    bigint[] NOT NULL,
    on_sale      boolean  NOT NULL,
    upsell       boolean  NOT NULL,
    version      integer  NOT NULL DEFAULT 1
);

-- Made when the first buyer asks, also without a limit, so that one set later counts what is already sold.
CREATE TABLE supplement_pools (
    supplement_id  bigint NOT NULL REFERENCES supplements ON DELETE CASCADE,
    performance_id bigint NOT NULL REFERENCES performances ON DELETE CASCADE,
    pool_id        bigint NOT NULL REFERENCES pools ON DELETE CASCADE,
    PRIMARY KEY (supplement_id, performance_id)
);

CREATE TABLE supplement_sales (
    order_id       uuid    NOT NULL,
    position       integer NOT NULL,
    supplement_id  bigint  NOT NULL REFERENCES supplements,
    performance_id bigint  NOT NULL,
    revoked_at     timestamptz,
    PRIMARY KEY (order_id, position),
    FOREIGN KEY (order_id, position) REFERENCES order_lines
);
CREATE INDEX supplement_sales_by_performance ON supplement_sales (performance_id);

-- Events that an outside promoter puts on.
CREATE TABLE external_events (
    event_id bigint PRIMARY KEY REFERENCES events ON DELETE CASCADE
);

CREATE TABLE merchandise (
    id           bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name         jsonb   NOT NULL,
    description  jsonb   NOT NULL,
    picture_hash text    REFERENCES pictures,
    vat_class    text    NOT NULL REFERENCES vat_classes,
    on_sale      boolean NOT NULL,
    upsell       boolean NOT NULL,
    version      integer NOT NULL DEFAULT 1
);

CREATE TABLE merchandise_variants (
    id       bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    item_id  bigint  NOT NULL REFERENCES merchandise,
    position integer NOT NULL,
    name     jsonb   NOT NULL,
    price    bigint  NOT NULL CHECK (price >= 0),
    pool_id  bigint  NOT NULL REFERENCES pools ON DELETE CASCADE
);

CREATE TABLE merchandise_sales (
    order_id   uuid    NOT NULL,
    position   integer NOT NULL,
    variant_id bigint  NOT NULL REFERENCES merchandise_variants,
    revoked_at timestamptz,
    PRIMARY KEY (order_id, position),
    FOREIGN KEY (order_id, position) REFERENCES order_lines
);
CREATE INDEX merchandise_sales_by_variant ON merchandise_sales (variant_id);

-- When the order's goods were posted or collected. Its tickets have collected_at.
ALTER TABLE orders ADD shipped_at timestamptz;
