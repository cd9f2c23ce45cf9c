-- name: OpenMandate :exec
INSERT INTO sandbox_mandates (reference, method, return_url) VALUES (@reference, @method, @return_url);

-- name: Mandate :one
SELECT * FROM sandbox_mandates WHERE reference = @reference;

-- name: AnswerMandate :one
UPDATE sandbox_mandates SET state = CASE state WHEN 'open' THEN @state::text ELSE state END,
    bounces = CASE state WHEN 'open' THEN @bounces::boolean ELSE bounces END
WHERE reference = @reference RETURNING *;

-- name: ForgetMandate :exec
UPDATE sandbox_mandates SET state = 'ended' WHERE reference = @reference;

-- name: Collect :one
UPDATE sandbox_payments p SET state = CASE
    WHEN p.state <> 'open' THEN p.state
    WHEN EXISTS (SELECT FROM sandbox_mandates m WHERE m.reference = p.card_token AND m.state = 'active' AND NOT m.bounces) THEN 'paid'
    ELSE 'declined' END
WHERE p.reference = @reference RETURNING p.*;
