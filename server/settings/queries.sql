-- name: Installation :one
SELECT id, secret FROM installation;

-- name: Settings :one
SELECT settings, maintenance FROM installation;

-- name: MergeSettings :exec
UPDATE installation SET settings = settings || @changes::jsonb, settings_version = settings_version + 1;

-- name: VATRatesToday :many
SELECT DISTINCT ON (class) class, rate FROM vat_rates
WHERE valid_from <= (now() AT TIME ZONE @time_zone::text)::date
ORDER BY class, valid_from DESC;

-- name: LockVersions :one
SELECT settings_version, maintenance_version FROM installation FOR NO KEY UPDATE;

-- name: SaveMaintenance :exec
UPDATE installation SET maintenance = @maintenance, maintenance_version = maintenance_version + 1;

-- name: HasSales :one
SELECT EXISTS (SELECT FROM orders WHERE rehearsal_id IS NULL AND status NOT IN ('declined', 'cancelled', 'expired'));

-- name: GeneralPriceTypes :many
SELECT id, name FROM price_types WHERE 'general' = ANY (modes) AND only_for = '{}' ORDER BY id;

-- name: PerformancesWithoutPrice :one
-- Those to come in which a band has a price for one type but not for another.
SELECT count(DISTINCT p.id)::integer FROM performances p JOIN prices had ON had.performance_id = p.id AND had.price_type_id = @has
WHERE p.starts_at > now() AND NOT p.cancelled AND NOT p.rehearsal
  AND NOT EXISTS (SELECT FROM prices other WHERE other.performance_id = p.id AND other.band = had.band AND other.price_type_id = @lacks);
