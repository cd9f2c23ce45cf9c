package catalogue

import (
	"context"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
)

// AllowPayLater lets customers reserve seats at every performance, for some hours.
func AllowPayLater(ctx context.Context, tx *db.Tx, hours int) error {
	return sql.New(tx).AllowPayLater(ctx, hours)
}
