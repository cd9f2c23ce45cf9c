-- name: Questions :one
SELECT questions FROM forms WHERE name = @name;

-- name: Put :exec
INSERT INTO forms (name, questions) VALUES (@name, @questions)
ON CONFLICT (name) DO UPDATE SET questions = excluded.questions, version = forms.version + 1;

-- name: Versioned :one
SELECT questions, version FROM forms WHERE name = @name;

-- name: PutVersion :one
-- A form that was never saved has version 0.
INSERT INTO forms (name, questions) VALUES (@name, @questions)
ON CONFLICT (name) DO UPDATE SET questions = excluded.questions, version = forms.version + 1 WHERE forms.version = @version
RETURNING version;
