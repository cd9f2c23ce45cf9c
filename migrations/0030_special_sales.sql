-- +goose Up

CREATE TABLE programmes (
    id          bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug        text    NOT NULL UNIQUE,
    title       jsonb   NOT NULL,
    description jsonb   NOT NULL,
    -- Its dates are sold online only to those who have a code.
    exclusive   boolean NOT NULL,
    version     integer NOT NULL DEFAULT 1
);

CREATE TABLE programme_dates (
    programme_id   bigint NOT NULL REFERENCES programmes ON DELETE CASCADE,
    performance_id bigint NOT NULL REFERENCES performances ON DELETE CASCADE,
    PRIMARY KEY (performance_id, programme_id)
);

-- A programme's code is for its dates alone, so it must not outlive it.
ALTER TABLE promo_codes ADD programme_id bigint REFERENCES programmes ON DELETE CASCADE;

-- An event's form is named event:ID, and goes with the event.
ALTER TABLE forms ADD event_id bigint GENERATED ALWAYS AS (substring(name, '^event:([0-9]+)$')::bigint) STORED REFERENCES events ON DELETE CASCADE;
CREATE UNIQUE INDEX forms_by_event ON forms (event_id);

CREATE TABLE form_responses (
    customer_id    uuid        NOT NULL REFERENCES customers,
    form           text        NOT NULL REFERENCES forms ON DELETE CASCADE,
    -- Null for the culture survey.
    performance_id bigint      REFERENCES performances ON DELETE CASCADE,
    answers        jsonb       NOT NULL,
    answered_at    timestamptz NOT NULL DEFAULT now(),
    UNIQUE NULLS NOT DISTINCT (customer_id, form, performance_id)
);
CREATE INDEX form_responses_by_form ON form_responses (form);

CREATE TABLE ballots (
    id           bigint      GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event_id     bigint      NOT NULL REFERENCES events ON DELETE CASCADE,
    opens_at     timestamptz NOT NULL,
    closes_at    timestamptz NOT NULL,
    most_tickets integer     NOT NULL CHECK (most_tickets > 0),
    pay_hours    integer     NOT NULL CHECK (pay_hours > 0),
    -- Made by the server, and secret until the ballot has closed.
    seed         text        NOT NULL,
    drawn_at     timestamptz,
    -- The member of staff who drew, and the shop's address then, for links in mail.
    drawn_by     bigint      NOT NULL DEFAULT 0,
    origin       text        NOT NULL DEFAULT '',
    -- Every entry has its outcome.
    finished_at  timestamptz,
    version      integer     NOT NULL DEFAULT 1
);

CREATE TABLE ballot_dates (
    performance_id  bigint  PRIMARY KEY REFERENCES performances ON DELETE CASCADE,
    ballot_id       bigint  NOT NULL REFERENCES ballots ON DELETE CASCADE,
    dress_rehearsal boolean NOT NULL,
    -- The most tickets that the draw gives. 0 is every free seat.
    places          integer NOT NULL CHECK (places >= 0)
);
CREATE INDEX ballot_dates_by_ballot ON ballot_dates (ballot_id);

CREATE TABLE ballot_entries (
    ballot_id      bigint      NOT NULL REFERENCES ballots ON DELETE CASCADE,
    customer_id    uuid        NOT NULL REFERENCES customers,
    -- Performances, the most wanted first.
    choices        bigint[]    NOT NULL,
    tickets        integer     NOT NULL CHECK (tickets > 0),
    -- For one ticket. 0 is any price.
    most_price     bigint      NOT NULL CHECK (most_price >= 0),
    wheelchair     boolean     NOT NULL,
    language       text        NOT NULL,
    entered_at     timestamptz NOT NULL DEFAULT now(),
    -- What the draw gave it: its turn from 1, and a performance with seats, or 0 and none.
    turn           integer     NOT NULL DEFAULT 0,
    performance_id bigint      NOT NULL DEFAULT 0,
    seats          integer[]   NOT NULL DEFAULT '{}',
    -- Set together with the order and the mail.
    outcome        text        NOT NULL DEFAULT '' CHECK (outcome IN ('', 'won', 'lost')),
    order_id       uuid        UNIQUE REFERENCES orders,
    PRIMARY KEY (ballot_id, customer_id),
    CHECK ((outcome = 'won') = (order_id IS NOT NULL))
);
CREATE INDEX ballot_entries_by_customer ON ballot_entries (customer_id);
CREATE INDEX ballot_entries_unsettled ON ballot_entries (ballot_id, turn) WHERE outcome = '';

-- What keeps a performance from the general sale: a programme's slug, or its part in a ballot.
CREATE VIEW performance_gates AS
SELECT p.id,
    coalesce((SELECT min(g.slug) FROM programme_dates d JOIN programmes g ON g.id = d.programme_id
        WHERE d.performance_id = p.id AND g.exclusive), '')::text AS programme,
    coalesce((SELECT CASE WHEN d.dress_rehearsal THEN 'dressRehearsal' WHEN b.finished_at IS NULL THEN 'date' END
        FROM ballot_dates d JOIN ballots b ON b.id = d.ballot_id WHERE d.performance_id = p.id), '')::text AS ballot
FROM performances p;

CREATE TABLE account_views (
    id        bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug      text    NOT NULL UNIQUE,
    title     jsonb   NOT NULL,
    summary   jsonb   NOT NULL,
    tabs      jsonb   NOT NULL,
    -- Any one of these privileges shows it. With none, nobody sees it.
    only_for  text[]  NOT NULL,
    version   integer NOT NULL DEFAULT 1
);
