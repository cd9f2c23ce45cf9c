-- name: AddRush :exec
INSERT INTO rehearsal_rushes (rehearsal_id, progress) VALUES (@rehearsal_id, @progress);

-- name: Rushes :many
-- A rush that has not been heard of for a while went down with its node.
SELECT rush.rehearsal_id, r.source_id, rush.progress,
    (CASE WHEN rush.state <> 'ended' AND rush.heard_at < now() - interval '20 seconds' THEN 'lost' ELSE rush.state END)::text AS state
FROM rehearsal_rushes rush JOIN rehearsals r ON r.id = rush.rehearsal_id
ORDER BY rush.rehearsal_id;

-- name: NoteRush :one
UPDATE rehearsal_rushes SET progress = @progress, heard_at = now(), state = CASE WHEN @ended::boolean THEN 'ended' ELSE state END
WHERE rehearsal_id = (SELECT id FROM rehearsals WHERE id = @id AND closed_at IS NULL)
RETURNING state;

-- name: StopRush :execrows
UPDATE rehearsal_rushes SET state = CASE WHEN state = 'running' THEN 'stopping' ELSE state END WHERE rehearsal_id = @id;
