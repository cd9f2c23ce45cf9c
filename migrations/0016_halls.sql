-- +goose Up

ALTER TABLE installation
    ADD settings_version    bigint NOT NULL DEFAULT 1,
    -- Beside the settings, so that one read gives both.
    ADD maintenance         jsonb  NOT NULL DEFAULT '{}',
    ADD maintenance_version bigint NOT NULL DEFAULT 1;

-- Terms are one text for each language.
UPDATE installation SET settings = jsonb_set(settings, '{terms}', jsonb_build_object('', settings -> 'terms'))
WHERE jsonb_typeof(settings -> 'terms') = 'string';

ALTER TABLE sites ADD version bigint NOT NULL DEFAULT 1;
ALTER TABLE halls ADD version bigint NOT NULL DEFAULT 1;

-- Plans that have been read from a file and are being corrected. They are cleared after a week.
CREATE TABLE plan_uploads (
    hash        text        PRIMARY KEY,
    document    bytea       NOT NULL,
    uploaded_at timestamptz NOT NULL DEFAULT now()
);
