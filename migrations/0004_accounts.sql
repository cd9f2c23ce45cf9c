-- +goose Up

-- An erased customer keeps a blank row, so that receipts need not change.
CREATE TABLE customers (
    id            uuid        PRIMARY KEY DEFAULT gen_random_uuid(),
    -- In lower case. Empty for a customer who has no login.
    email         text        NOT NULL DEFAULT '',
    email_proven  boolean     NOT NULL DEFAULT false,
    password_hash text        NOT NULL DEFAULT '',
    -- Who added this household member, and gets their mail.
    guardian_id   uuid        REFERENCES customers,
    title         text        NOT NULL DEFAULT '',
    prefix        text        NOT NULL DEFAULT '',
    first_name    text        NOT NULL DEFAULT '',
    middle_name   text        NOT NULL DEFAULT '',
    last_name     text        NOT NULL DEFAULT '',
    phone         text        NOT NULL DEFAULT '' CHECK (phone ~ '^[0-9]*$'),
    mobile        text        NOT NULL DEFAULT '' CHECK (mobile ~ '^[0-9]*$'),
    birth_year    integer     NOT NULL DEFAULT 0,
    birth_month   integer     NOT NULL DEFAULT 0,
    birth_day     integer     NOT NULL DEFAULT 0,
    created_at    timestamptz NOT NULL DEFAULT now(),
    erased        boolean     NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX one_customer_an_email ON customers (email) WHERE email <> '';

CREATE TABLE addresses (
    id          bigint  PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    customer_id uuid    NOT NULL REFERENCES customers,
    address     jsonb   NOT NULL,
    is_primary  boolean NOT NULL,
    is_billing  boolean NOT NULL,
    is_delivery boolean NOT NULL
);
CREATE INDEX addresses_by_customer ON addresses (customer_id);
CREATE UNIQUE INDEX one_primary_address ON addresses (customer_id) WHERE is_primary;

-- Only added to. The newest row of a topic is its answer.
CREATE TABLE consents (
    id          bigint      PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    customer_id uuid        NOT NULL REFERENCES customers,
    kind        text        NOT NULL CHECK (kind IN ('contact', 'interest')),
    topic       text        NOT NULL,
    answer      boolean     NOT NULL,
    wording     text        NOT NULL,
    source      text        NOT NULL,
    given_by    uuid        NOT NULL REFERENCES customers,
    given_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX consents_by_customer ON consents (customer_id, id);

-- A tie is two rows, one each way. It is between two people, so nobody is let in on a third's word.
CREATE TABLE household_ties (
    customer_id uuid NOT NULL REFERENCES customers,
    member_id   uuid NOT NULL REFERENCES customers,
    PRIMARY KEY (customer_id, member_id),
    CHECK (customer_id <> member_id)
);
CREATE INDEX household_ties_by_member ON household_ties (member_id);

CREATE TABLE mailed_links (
    id          bigint      PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    token_hash  bytea       NOT NULL UNIQUE,
    purpose     text        NOT NULL CHECK (purpose IN ('login', 'reset', 'confirm', 'invite')),
    -- Whose account it opens; for an invitation, who invites.
    customer_id uuid        NOT NULL REFERENCES customers,
    sent_to     text        NOT NULL,
    next        text        NOT NULL,
    expires_at  timestamptz NOT NULL
);
CREATE INDEX mailed_links_by_customer ON mailed_links (customer_id);

-- By address and not by customer, so that an unknown address locks as a known one does.
CREATE TABLE password_attempts (
    email    text        PRIMARY KEY,
    attempts integer     NOT NULL,
    last_at  timestamptz NOT NULL DEFAULT now()
);

ALTER TABLE sessions ADD COLUMN login_id uuid REFERENCES customers;
-- The household member whom the login has switched to.
ALTER TABLE sessions ADD COLUMN acting_id uuid;
ALTER TABLE sessions ADD COLUMN active_at timestamptz NOT NULL DEFAULT now();
ALTER TABLE sessions ADD COLUMN idled_out boolean NOT NULL DEFAULT false;
-- Ending a tie ends every switch that rests on it, even one being made at that instant.
ALTER TABLE sessions ADD FOREIGN KEY (login_id, acting_id) REFERENCES household_ties ON DELETE SET NULL (acting_id);
CREATE INDEX sessions_by_login ON sessions (login_id) WHERE login_id IS NOT NULL;
CREATE INDEX logins_by_activity ON sessions (active_at) WHERE login_id IS NOT NULL;

ALTER TABLE baskets DROP CONSTRAINT baskets_session_id_fkey;
ALTER TABLE baskets ADD FOREIGN KEY (session_id) REFERENCES sessions ON DELETE CASCADE;
