-- +goose Up

-- A picture is uploaded before the form that uses it is saved, so a new one is kept though nothing uses it.
ALTER TABLE pictures ADD saved_at timestamptz NOT NULL DEFAULT now();
