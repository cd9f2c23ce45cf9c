-- name: AllowPayLater :exec
UPDATE performances SET pay_later_hours = @hours;
