package access_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const refused = "401 staff_login_required"

func try(caller *shoptest.Buyer) string {
	return shoptest.Get[any](caller, "staff/rehearsals").Outcome()
}

func addAdmin(venue *shoptest.Venue, email string, life time.Duration) (member access.Member, tokenID int64, secret string) {
	venue.InTx(func(ctx context.Context, tx *db.Tx) (err error) {
		if member, err = access.AddMember(ctx, tx, email, "Invented colleague", access.Admin); err == nil {
			tokenID, secret, err = access.AddToken(ctx, tx, member.ID, "test", life)
		}
		return err
	})
	return member, tokenID, secret
}

func TestATokenStopsAtOnce(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	for when, end := range map[string]func(ctx context.Context, tx *db.Tx, memberID, tokenID int64) error{
		"revoked": func(ctx context.Context, tx *db.Tx, _, id int64) error { return access.RevokeToken(ctx, tx, id) },
		"removed": func(ctx context.Context, tx *db.Tx, id, _ int64) error { return access.RemoveMember(ctx, tx, id) },
		"expired": func(ctx context.Context, tx *db.Tx, _, id int64) error {
			_, err := tx.Exec(ctx, "UPDATE staff_tokens SET expires_at = expires_at - interval '1 hour' WHERE id = $1", id)
			return err
		},
	} {
		member, id, secret := addAdmin(venue, when+"@parkett.example", time.Hour)
		caller := node.Buyer().WithToken(secret)
		assert.Equal(t, "ok", try(caller), when)
		venue.InTx(func(ctx context.Context, tx *db.Tx) error { return end(ctx, tx, member.ID, id) })
		assert.Equal(t, refused, try(caller), when)
	}
}

func TestSomeoneWhoComesBackDoesNotGetTheOldTokens(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	member, _, old := addAdmin(venue, "kim@parkett.example", 0)
	err := venue.Pool.InTx(t.Context(), func(tx *db.Tx) error {
		_, err := access.AddMember(t.Context(), tx, " Kim@Parkett.example ", "Kim", access.Door)
		return err
	})
	assert.Equal(t, "staff_exists", fault.Code(err))

	venue.InTx(func(ctx context.Context, tx *db.Tx) error { return access.RemoveMember(ctx, tx, member.ID) })
	_, _, fresh := addAdmin(venue, "kim@parkett.example", 0)
	buyer := venue.Node().Buyer()
	assert.Equal(t, refused, try(buyer.WithToken(old)))
	assert.Equal(t, "ok", try(buyer.WithToken(fresh)))
}

func TestATokenIsKeptAsAHashWithItsLastUseAndHasItsMembersPresentRole(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	_, _, secret := addAdmin(venue, "kim@parkett.example", 0)
	assert.Equal(t, 1, venue.Count("staff_tokens t WHERE hash = sha256($1::text::bytea) AND strpos(t::text, $1) = 0", secret))
	lastUse := func() *time.Time {
		tokens, err := access.Tokens(t.Context(), venue.Pool)
		require.NoError(t, err)
		return tokens[0].LastUsedAt
	}
	assert.Nil(t, lastUse())

	buyer := venue.Node().Buyer()
	assert.Equal(t, "ok", try(buyer.With("Authorization", "bearer   "+secret)))
	assert.NotNil(t, lastUse())
	for _, header := range []string{secret, "Basic " + secret, "Bearer", "Bearer " + strings.ToLower(secret), "Bearer parkett_\xff"} {
		assert.Equal(t, refused, try(buyer.With("Authorization", header)), header)
	}
	venue.Exec("UPDATE staff_members SET role = 'door'")
	assert.Equal(t, "403 not_permitted", try(buyer.WithToken(secret)))
}

func TestADemoTokenIsShortLivedAndGoodOnlyInTheDemo(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	demo, shop := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.DemoTokens = true })).Buyer(), venue.Node().Buyer()
	shoptest.Send[any](shop, http.MethodPost, "staff/auth/demo-token", nil).Refused(404, "not_found")
	given := shoptest.Send[access.DemoToken](demo, http.MethodPost, "staff/auth/demo-token", nil).OK()
	assert.WithinRange(t, given.ExpiresAt, time.Now(), time.Now().Add(time.Hour))
	assert.Equal(t, "ok", try(demo.WithToken(given.Token)))
	assert.Equal(t, refused, try(shop.WithToken(given.Token)))

	installation, err := settings.ReadInstallation(t.Context(), venue.Pool)
	require.NoError(t, err)
	signed := func(key []byte, life time.Duration) *shoptest.Buyer {
		token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"exp": time.Now().Add(life).Unix()}).SignedString(key)
		require.NoError(t, err)
		return demo.WithToken(token)
	}
	assert.Equal(t, "ok", try(signed(installation.Key("demo token"), time.Hour)))
	assert.Equal(t, refused, try(signed(installation.Key("demo token"), -time.Minute)))
	assert.Equal(t, refused, try(signed(installation.SocketKey(), time.Hour)))
}

func TestARoleIsReadAsItIsTyped(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"box-office", " Box Office\n", "BOX_OFFICE"} {
		role, err := access.ParseRole(typed)
		require.NoError(t, err)
		assert.Equal(t, access.BoxOffice, role)
	}
	for _, typed := range []string{"", "boss", "demo-visitor"} {
		_, err := access.ParseRole(typed)
		assert.Equal(t, "role_invalid", fault.Code(err), typed)
	}
}
