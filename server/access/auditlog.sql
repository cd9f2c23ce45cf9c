-- name: AddEntry :exec
INSERT INTO audit_log (request, via, member_id, token_id, area, action, summary, target, description)
VALUES (@request, @via, nullif(@member_id::bigint, 0), nullif(@token_id::bigint, 0), @area, @action, @summary, @target, @description)
ON CONFLICT (request) DO NOTHING;

-- name: AddEnding :exec
INSERT INTO audit_log_endings (request, description, failure) VALUES (@request, @description, @failure);

-- name: Entries :many
SELECT a.id, a.at, a.via, a.area, a.action, a.summary, a.target,
    coalesce(@titles::jsonb ->> a.action, a.summary)::text AS title,
    coalesce(e.description, a.description)::text AS description, coalesce(e.failure, '')::text AS failure,
    coalesce(m.name, '')::text AS member, coalesce(t.name, '')::text AS token
FROM audit_log a
LEFT JOIN audit_log_endings e ON e.request = a.request
LEFT JOIN staff_members m ON m.id = a.member_id
LEFT JOIN staff_tokens t ON t.id = a.token_id
WHERE a.id < @before AND a.at >= @since AND a.at < @until
    AND (NOT @by_member::boolean OR a.member_id = @member_id::bigint)
    AND (@area::text = '' OR a.area = @area)
    AND (cardinality(@words::text[]) = 0 OR NOT EXISTS (
        SELECT FROM unnest(@words::text[]) AS word
        WHERE strpos(lower(concat_ws(' ', @titles::jsonb ->> a.action, a.summary, a.target, coalesce(e.description, a.description), m.name, t.name)), lower(word)) = 0
    ))
ORDER BY a.id DESC
LIMIT @most::integer;

-- name: EveryMember :many
SELECT id, name, (removed_at IS NOT NULL)::boolean AS removed FROM staff_members ORDER BY removed_at IS NOT NULL, lower(name), id;

-- name: Areas :many
SELECT DISTINCT area FROM audit_log ORDER BY area;
