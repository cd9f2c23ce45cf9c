package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

const (
	// tokenPrefix lets people and secret scanners tell what they have found.
	tokenPrefix  = "parkett_"
	maxTokenName = 100
)

// Token describes an API token. Its secret cannot be had again.
type Token struct {
	ID int64
	// Email is its member's.
	Email     string
	Name      string
	CreatedAt time.Time
	// ExpiresAt is nil for a token that lasts until it is revoked.
	ExpiresAt *time.Time
	// LastUsedAt is right to the minute.
	LastUsedAt *time.Time
	Expired    bool
}

// AddToken returns a new token's id and its secret, of which only the hash is kept. A life of zero has no end.
func AddToken(ctx context.Context, tx *db.Tx, memberID int64, name string, life time.Duration) (id int64, secret string, err error) {
	name = strings.Join(strings.Fields(name), " ")
	if name == "" || utf8.RuneCountInString(name) > maxTokenName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return 0, "", fault.New(fault.Invalid, "token_name_invalid", "A token's name is 1 to %d printable characters.", maxTokenName).
			With(fault.Facts{Field: "name", Max: maxTokenName})
	}
	secret = tokenPrefix + rand.Text()
	id, err = sql.New(tx).AddToken(ctx, sql.AddTokenParams{MemberID: memberID, Name: name, Hash: hashOf(secret), Seconds: life.Seconds()})
	return id, secret, err
}

// hashOf needs no salt or stretching: a secret is 128 random bits.
func hashOf(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// Tokens lists the present staff's tokens that are not revoked, oldest first.
func Tokens(ctx context.Context, q db.Querier) ([]Token, error) {
	rows, err := sql.New(q).Tokens(ctx)
	tokens := make([]Token, len(rows))
	for i, row := range rows {
		tokens[i] = Token(row)
	}
	return tokens, err
}

// RevokeToken stops a token from its next request on. Repeating it changes nothing.
func RevokeToken(ctx context.Context, tx *db.Tx, id int64) error {
	found, err := sql.New(tx).RevokeToken(ctx, id)
	if err == nil && found == 0 {
		err = fault.New(fault.NotFound, "token_not_found", "There is no token %d.", id)
	}
	return err
}

func callerByToken(ctx context.Context, q db.Querier, secret string) (Caller, error) {
	row, err := sql.New(q).UseToken(ctx, hashOf(secret))
	if db.NoRows(err) {
		return Caller{}, loginRequired()
	}
	return Caller{Member: memberFrom(row.StaffMember), TokenID: row.TokenID}, err
}
