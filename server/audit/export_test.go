package audit

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Inspect is Run inside a transaction that a test has done damage in.
func Inspect(ctx context.Context, tx pgx.Tx) (Report, error) { return inspect(ctx, tx, "") }
