package access

import (
	"context"
	"fmt"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// ListedToken is a Token as the API shows it.
type ListedToken struct {
	ID         string     `json:"id"`
	Email      string     `json:"email" doc:"Of the member whose role it has."`
	Name       string     `json:"name"`
	CreatedAt  time.Time  `json:"createdAt"`
	ExpiresAt  *time.Time `json:"expiresAt,omitempty"`
	LastUsedAt *time.Time `json:"lastUsedAt,omitempty" doc:"Right to the minute."`
	Expired    bool       `json:"expired"`
}

// TokenList is the tokens that are not revoked, oldest first.
type TokenList struct {
	Items []ListedToken `json:"items"`
}

// TokenRequest asks for an API token.
type TokenRequest struct {
	MemberID string `json:"memberId" doc:"The member whose role it has."`
	Name     string `json:"name" required:"false" doc:"What it is for."`
	Days     int    `json:"days,omitempty" minimum:"0" maximum:"3650" doc:"How long it lasts. If absent, until it is revoked."`
}

// IssuedToken has the secret, which is not shown again.
type IssuedToken struct {
	ID     string `json:"id"`
	Secret string `json:"secret"`
}

func (s *Service) listTokens(ctx context.Context) (TokenList, error) {
	tokens, err := Tokens(ctx, s.Pool)
	list := TokenList{Items: make([]ListedToken, len(tokens))}
	for i, t := range tokens {
		list.Items[i] = ListedToken{
			ID: db.FormatID(t.ID), Email: t.Email, Name: t.Name, CreatedAt: t.CreatedAt, ExpiresAt: t.ExpiresAt, LastUsedAt: t.LastUsedAt, Expired: t.Expired,
		}
	}
	return list, err
}

func (s *Service) issueToken(ctx context.Context, request TokenRequest) (issued IssuedToken, err error) {
	err = s.withMember(ctx, db.ParseID(request.MemberID), func(tx *db.Tx, member sql.StaffMember) error {
		id, secret, err := AddToken(ctx, tx, member.ID, request.Name, time.Duration(request.Days)*24*time.Hour)
		if err != nil {
			return err
		}
		issued = IssuedToken{ID: db.FormatID(id), Secret: secret}
		httpx.Describe(ctx, fmt.Sprintf("Token %d for %s", id, memberFrom(member)))
		return sql.New(tx).NoteIssuer(ctx, CallerFrom(ctx).ID, id)
	})
	return issued, err
}
