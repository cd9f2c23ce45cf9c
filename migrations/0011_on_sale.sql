-- +goose Up

-- The network that a basket counts against while it holds something. Empty if that is exempt.
ALTER TABLE baskets ADD network text NOT NULL DEFAULT '';
CREATE INDEX baskets_by_network ON baskets (network) WHERE network <> '';
