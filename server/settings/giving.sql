-- name: FundIsOpen :one
SELECT EXISTS (SELECT FROM funds WHERE id = @id AND NOT closed);
