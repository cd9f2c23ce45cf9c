package settings

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"

	"parkett/server/platform/db"
	"parkett/server/settings/internal/sql"
)

// Installation is made once, with the database.
type Installation struct {
	// RedisPrefix keeps installations apart on a shared Redis, whose channels ignore the database number.
	RedisPrefix string
	secret      []byte
}

// ReadInstallation returns the database's installation.
func ReadInstallation(ctx context.Context, q db.Querier) (Installation, error) {
	row, err := sql.New(q).Installation(ctx)
	return Installation{RedisPrefix: "parkett:" + row.ID.String(), secret: row.Secret}, err
}

// SocketKey signs the tokens that open a basket's events.
func (i Installation) SocketKey() []byte { return i.Key("socket") }

// SandboxKey signs the sandbox provider's callbacks.
func (i Installation) SandboxKey() []byte { return i.Key("sandbox") }

// Key derives a signing key, another for each purpose.
func (i Installation) Key(purpose string) []byte {
	mac := hmac.New(sha256.New, i.secret)
	mac.Write([]byte(purpose))
	return mac.Sum(nil)
}
