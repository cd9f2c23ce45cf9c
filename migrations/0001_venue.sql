-- +goose Up

-- What all processes of one installation share, so that they need only the database's address.
CREATE TABLE installation (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    id       uuid  NOT NULL DEFAULT gen_random_uuid(),
    secret   bytea NOT NULL DEFAULT uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()),
    -- Only what differs from the defaults.
    settings jsonb NOT NULL DEFAULT '{}'
);
INSERT INTO installation DEFAULT VALUES;

CREATE TABLE vat_rates (
    class      text    NOT NULL,
    valid_from date    NOT NULL,
    rate       integer NOT NULL CHECK (rate BETWEEN 0 AND 10000), -- hundredths of a percent
    PRIMARY KEY (class, valid_from)
);
INSERT INTO vat_rates VALUES ('admission', '2000-01-01', 600), ('fee', '2000-01-01', 600);
