-- name: Response :one
SELECT answers, answered_at FROM form_responses
WHERE customer_id = @customer_id AND form = @form AND coalesce(performance_id, 0) = @performance_id::bigint;

-- name: Respond :exec
INSERT INTO form_responses (customer_id, form, performance_id, answers) VALUES (@customer_id, @form, nullif(@performance_id::bigint, 0), @answers)
ON CONFLICT (customer_id, form, performance_id) DO UPDATE SET answers = excluded.answers, answered_at = now();

-- name: Withdraw :exec
DELETE FROM form_responses WHERE customer_id = @customer_id AND form = @form AND coalesce(performance_id, 0) = @performance_id::bigint;

-- name: ResponsesOf :many
SELECT form, performance_id, answers, answered_at FROM form_responses WHERE customer_id = @customer_id ORDER BY answered_at;

-- name: Erase :exec
DELETE FROM form_responses WHERE customer_id = @customer_id;

-- name: EventForms :many
-- Events that are over are listed only if they have a form.
SELECT e.id, e.title, coalesce(jsonb_array_length(f.questions), 0)::integer AS questions,
    (SELECT count(*) FROM form_responses r WHERE r.form = f.name)::integer AS responses
FROM events e LEFT JOIN forms f ON f.event_id = e.id
WHERE f.name IS NOT NULL OR coalesce((SELECT max(p.starts_at) FROM performances p WHERE p.event_id = e.id) > now(), true)
ORDER BY e.id;
