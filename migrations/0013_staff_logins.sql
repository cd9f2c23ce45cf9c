-- +goose Up

-- Empty until the member has chosen one.
ALTER TABLE staff_members ADD COLUMN password_hash text NOT NULL DEFAULT '';
-- Empty while TOTP is off. A pending secret has been shown, but no code from it has come back.
ALTER TABLE staff_members ADD COLUMN totp_secret text NOT NULL DEFAULT '';
ALTER TABLE staff_members ADD COLUMN totp_pending text NOT NULL DEFAULT '';
-- The half-minute of the last code that was taken. Only a later one is taken again.
ALTER TABLE staff_members ADD COLUMN totp_step bigint NOT NULL DEFAULT 0;
ALTER TABLE staff_members ADD COLUMN last_login_at timestamptz;
ALTER TABLE staff_members ADD COLUMN version integer NOT NULL DEFAULT 1;

-- The admin who was shown the secret.
ALTER TABLE staff_tokens ADD COLUMN issuer_id bigint REFERENCES staff_members;

CREATE TABLE staff_sessions (
    hash       bytea       PRIMARY KEY,
    member_id  bigint      NOT NULL REFERENCES staff_members,
    expires_at timestamptz NOT NULL
);
CREATE INDEX staff_sessions_by_member ON staff_sessions (member_id);

-- Links for choosing a password.
CREATE TABLE staff_links (
    hash       bytea       PRIMARY KEY,
    member_id  bigint      NOT NULL REFERENCES staff_members,
    issuer_id  bigint      REFERENCES staff_members,
    expires_at timestamptz NOT NULL
);

CREATE TABLE staff_recovery_codes (
    member_id bigint NOT NULL REFERENCES staff_members,
    hash      bytea  NOT NULL,
    PRIMARY KEY (member_id, hash)
);

-- By address and not by member, so that an unknown address locks as a known one does.
CREATE TABLE staff_attempts (
    email    text        NOT NULL,
    factor   text        NOT NULL CHECK (factor IN ('password', 'code')),
    attempts integer     NOT NULL,
    last_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (email, factor)
);

-- One row. Whoever changes a role or removes a member locks it first.
CREATE TABLE staff_rules (
    single       boolean PRIMARY KEY DEFAULT true CHECK (single),
    require_totp boolean NOT NULL DEFAULT false
);
INSERT INTO staff_rules DEFAULT VALUES;

CREATE TABLE audit_log (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- One request or command has one entry, however many transactions it runs.
    request     uuid        NOT NULL UNIQUE,
    at          timestamptz NOT NULL DEFAULT clock_timestamp(),
    via         text        NOT NULL CHECK (via IN ('session', 'token', 'command', 'demo')),
    member_id   bigint      REFERENCES staff_members,
    token_id    bigint      REFERENCES staff_tokens,
    area        text        NOT NULL,
    action      text        NOT NULL,
    summary     text        NOT NULL,
    -- The method and the path with its parameters, or the command with its arguments.
    target      text        NOT NULL,
    description text        NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

-- What was known only after an entry had committed.
CREATE TABLE audit_log_endings (
    request     uuid PRIMARY KEY REFERENCES audit_log (request),
    description text NOT NULL,
    -- The code of the error that the request ended in, or empty.
    failure     text NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log_endings
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();
