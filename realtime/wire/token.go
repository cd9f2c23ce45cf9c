package wire

import (
	"errors"
	"fmt"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// TokenLifetime is how long a socket token can open a connection. An open
// connection outlives it.
const TokenLifetime = 30 * time.Minute

const tokenAudience = "socket"

// SignToken returns a token that opens the events of one basket channel.
func SignToken(secret []byte, channel string, now time.Time) (string, error) {
	return jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.RegisteredClaims{
		Subject:   channel,
		Audience:  jwt.ClaimStrings{tokenAudience},
		ExpiresAt: jwt.NewNumericDate(now.Add(TokenLifetime)),
	}).SignedString(secret)
}

// VerifyToken returns the basket channel that a genuine, unexpired token opens.
func VerifyToken(secret []byte, token string) (string, error) {
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(token, &claims, func(*jwt.Token) (any, error) { return secret, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}),
		jwt.WithAudience(tokenAudience), jwt.WithExpirationRequired())
	if err != nil {
		return "", fmt.Errorf("socket token: %w", err)
	}
	if claims.Subject == "" {
		return "", errors.New("socket token: no channel")
	}
	return claims.Subject, nil
}
