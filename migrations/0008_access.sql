-- +goose Up

-- A removed member keeps the row, so that what they did still has a name.
CREATE TABLE staff_members (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- In lower case.
    email      text        NOT NULL,
    name       text        NOT NULL,
    role       text        NOT NULL CHECK (role IN ('admin', 'box-office', 'monitor', 'door')),
    created_at timestamptz NOT NULL DEFAULT now(),
    removed_at timestamptz
);
CREATE UNIQUE INDEX one_staff_member_an_email ON staff_members (email) WHERE removed_at IS NULL;

-- A token has no rights of its own: it has its member's role as that is at each request.
CREATE TABLE staff_tokens (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    member_id    bigint      NOT NULL REFERENCES staff_members,
    name         text        NOT NULL,
    hash         bytea       NOT NULL UNIQUE,
    created_at   timestamptz NOT NULL DEFAULT now(),
    expires_at   timestamptz,
    last_used_at timestamptz,
    revoked_at   timestamptz
);
CREATE INDEX staff_tokens_by_member ON staff_tokens (member_id);
