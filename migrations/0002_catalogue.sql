-- +goose Up
-- A jsonb column of text holds one string per language.

CREATE TABLE plans (
    hash     text  PRIMARY KEY,
    -- bytea, so that the bytes served are the bytes hashed.
    document bytea NOT NULL
);

CREATE TABLE pictures (
    hash         text  PRIMARY KEY,
    content_type text  NOT NULL,
    body         bytea NOT NULL
);

CREATE TABLE halls (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug      text  NOT NULL UNIQUE,
    name      jsonb NOT NULL,
    plan_hash text  NOT NULL REFERENCES plans
);

CREATE TABLE section_photos (
    hall_id      bigint NOT NULL REFERENCES halls,
    -- By name, so that a photo outlives a new plan of the hall.
    section      text   NOT NULL,
    picture_hash text   NOT NULL REFERENCES pictures,
    PRIMARY KEY (hall_id, section)
);

CREATE TABLE events (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug         text    NOT NULL UNIQUE,
    genre        text    NOT NULL,
    title        jsonb   NOT NULL,
    summary      jsonb   NOT NULL,
    description  jsonb   NOT NULL,
    ensemble     jsonb   NOT NULL,
    programme    jsonb   NOT NULL,
    access       jsonb   NOT NULL,
    streaming    jsonb   NOT NULL,
    minutes      integer NOT NULL CHECK (minutes > 0),
    picture_hash text    NOT NULL REFERENCES pictures,
    -- Every text in every language, in lower case and without accents.
    search_text  text    NOT NULL,
    -- Higher ranks are listed first; equal ones by date.
    rank         integer NOT NULL DEFAULT 0
);

CREATE TABLE performances (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event_id      bigint      NOT NULL REFERENCES events,
    hall_id       bigint      NOT NULL REFERENCES halls,
    -- Its own copy, so that it keeps its seat indexes when the hall gets a new plan.
    plan_hash     text        NOT NULL REFERENCES plans,
    seat_count    integer     NOT NULL CHECK (seat_count > 0),
    starts_at     timestamptz NOT NULL,
    priority_from timestamptz,
    sale_from     timestamptz NOT NULL,
    sale_until    timestamptz NOT NULL,
    cancelled     boolean     NOT NULL DEFAULT false,
    distanced     boolean     NOT NULL DEFAULT false,
    companions_released boolean NOT NULL DEFAULT false
);
CREATE INDEX performances_by_event ON performances (event_id, starts_at);
CREATE INDEX performances_by_start ON performances (starts_at);

-- Apart from the performance, whose row every list reads. They never change.
CREATE TABLE distanced_blocks (
    performance_id bigint PRIMARY KEY REFERENCES performances,
    blocks         jsonb  NOT NULL -- lists of seat indexes
);

CREATE TABLE price_types (
    id   bigint PRIMARY KEY,
    name jsonb  NOT NULL
);

CREATE TABLE prices (
    performance_id bigint  NOT NULL REFERENCES performances,
    band           integer NOT NULL CHECK (band >= 0), -- index into the plan's bands
    price_type_id  bigint  NOT NULL REFERENCES price_types,
    amount         bigint  NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (performance_id, band, price_type_id)
);

-- The one truth about who has a seat. No column that changes is indexed, and
-- pages are left part empty, so that a hold rewrites its row in place.
CREATE TABLE seats (
    performance_id bigint   NOT NULL REFERENCES performances,
    seat           integer  NOT NULL CHECK (seat >= 0),
    state          smallint NOT NULL CHECK (state BETWEEN 0 AND 3), -- free, held, sold, not for sale
    version        bigint   NOT NULL DEFAULT 0,
    owner          uuid, -- the basket that holds it or the order that bought it
    PRIMARY KEY (performance_id, seat),
    CHECK ((owner IS NOT NULL) = (state IN (1, 2)))
) WITH (fillfactor = 70);
