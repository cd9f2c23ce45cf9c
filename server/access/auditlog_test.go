package access_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/shoptest"
)

func readLog(admin *shoptest.Buyer, query string) access.LogPage {
	return shoptest.Get[access.LogPage](admin, "staff/audit-log?"+query).OK()
}

func actions(page access.LogPage) (all []string) {
	for _, entry := range page.Items {
		all = append(all, entry.Action)
	}
	return all
}

func TestARouteIsLoggedWithoutKnowingOfTheLog(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.Exec("CREATE TABLE notes (note text)")
	node := venue.Node()
	write := func(ctx context.Context, outcome error) error {
		return venue.Pool.InTx(ctx, func(tx *db.Tx) error {
			_, err := tx.Later().Exec(ctx, "INSERT INTO notes VALUES ($1)", "a")
			require.NoError(t, err)
			return outcome
		})
	}
	refusal := fault.New(fault.Conflict, "too_late", "It is too late.")
	cases := []struct {
		name string
		work func(context.Context) error
		// logged is the entry's description and failure, or empty for no entry.
		logged string
	}{
		{"twoCommits", func(ctx context.Context) error {
			httpx.Describe(ctx, "early")
			require.NoError(t, write(ctx, nil))
			assert.Equal(t, 1, venue.Count("audit_log WHERE xmin::text = (SELECT xmin::text FROM notes)"), "one transaction wrote both")
			return write(ctx, nil)
		}, "early/"},
		{"describedLate", func(ctx context.Context) error {
			defer httpx.Describe(ctx, "late\x00\xff")
			return write(ctx, nil)
		}, "late\ufffd/"},
		{"noTransaction", func(ctx context.Context) error {
			_, err := venue.Pool.Exec(ctx, "DELETE FROM notes")
			return err
		}, "/"},
		{"failsHalfway", func(ctx context.Context) error {
			require.NoError(t, write(ctx, nil))
			return write(ctx, refusal)
		}, "/too_late"},
		{"rolledBack", func(ctx context.Context) error { return write(ctx, refusal) }, ""},
		{"onlyRead", func(ctx context.Context) error {
			require.NoError(t, venue.Pool.InTx(ctx, func(tx *db.Tx) error {
				_, err := tx.Exec(ctx, "SET TRANSACTION READ ONLY; SELECT FROM notes")
				return err
			}))
			return refusal
		}, ""},
		{"preview", func(context.Context) error { return nil }, ""},
	}
	for _, c := range cases {
		httpx.Register(node.API, httpx.Route{
			ID: c.name, Method: http.MethodPost, Path: httpx.Prefix + "/staff/" + c.name + "/{id}/{token}/{number}",
			Access: httpx.Staff, Permission: "notes:write", Unaudited: map[string]string{"preview": "it only previews"}[c.name],
		}, func(ctx context.Context, _ *struct{}) (*struct{}, error) { return nil, c.work(ctx) })
	}
	admin := node.Staff(access.Admin)

	for _, c := range cases {
		post(admin, c.name+"/12/SECRETLINK/9912%203456%207890%201234%205678", nil)
		entries := readLog(admin, "q="+c.name).Items
		if c.logged == "" {
			assert.Empty(t, entries, c.name)
		} else if assert.Len(t, entries, 1, c.name) {
			assert.Equal(t, c.logged, entries[0].Description+"/"+entries[0].Failure, c.name)
			assert.Equal(t, "POST /staff/"+c.name+"/12/…/…5678", entries[0].Target)
			assert.Equal(t, []string{"token", "Invented colleague", "test", "notes"}, []string{entries[0].Via, entries[0].Member, entries[0].Token, entries[0].Area})
		}
	}
}

func TestAChangeThatCannotBeLoggedIsNotMade(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	admin := venue.Node().Staff(access.Admin)
	venue.Exec("ALTER TABLE audit_log ADD CHECK (false)")
	post(admin, "members", access.Invitation{Email: lo, Name: "Lo", Role: "door"}).Refused(500, "internal_error")
	assert.Zero(t, venue.Count("staff_members WHERE email = $1", lo))
}

func TestTheLogHasNoSecretsAndCannotBeRewritten(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	admin := venue.Node().LoggedIn(kim, access.Admin)
	app := offer(t, admin, "").confirm(admin)
	secrets := []string{password, app.secret, tokenIn(t, invite(admin, lo, "door").URL), issue(admin, colleague(t, admin, lo).ID).Secret}
	secrets = append(secrets, app.recovery...)

	assert.Equal(t, []string{"issueStaffToken", "inviteStaff", "confirmTOTP", "offerTOTP", "logInStaff"}, actions(readLog(admin, "")))
	stored := strings.Join(shoptest.Column[string](venue, "SELECT a::text FROM audit_log a"), "")
	for _, secret := range secrets {
		assert.NotContains(t, stored, secret)
	}
	for _, statement := range []string{"UPDATE %s SET description = ''", "DELETE FROM %s", "TRUNCATE %s CASCADE"} {
		for _, table := range []string{"audit_log", "audit_log_endings"} {
			_, err := venue.Pool.Exec(t.Context(), fmt.Sprintf(statement, table))
			assert.ErrorContains(t, err, "append-only")
		}
	}
}

func TestTheLogIsFilteredAndPaged(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	// Oslo is an hour ahead, so the first is on 1 January there and the second on the 2nd.
	venue.Exec(`INSERT INTO audit_log (request, at, via, area, action, summary, target, description)
		SELECT gen_random_uuid(), at::timestamptz, 'command', 'command', action, '', '', description
		FROM (VALUES ('2020-01-01 22:59:59Z', 'first', '100% Åsa'), ('2020-01-01 23:00:00Z', 'second', '100 kr')) AS old (at, action, description)`)
	node := venue.Node()
	admin := node.LoggedIn(kim, access.Admin)
	node.LoggedIn(lo, access.Door)
	gone := colleague(t, admin, lo).ID
	remove(admin, "members/"+gone).OK()

	for query, want := range map[string][]string{
		"to=2020-01-01":                 {"first"},
		"from=2020-01-02&to=2020-01-02": {"second"},
		"q=+Åsa++100%25":                {"first"},
		"q=%25":                         {"first"},
		"q=LO@parkett":                  {"removeStaff"},
		"area=login":                    {"logInStaff", "logInStaff"},
		"member=" + gone:                {"logInStaff"},
		"member=nobody":                 nil,
	} {
		assert.Equal(t, want, actions(readLog(admin, query)), query)
	}
	shoptest.Get[any](admin, "staff/audit-log?from=2020-01-02&to=2020-01-01").Refused(422, "invalid_dates")

	page := readLog(admin, "limit=3")
	rest := readLog(admin, "limit=2&before="+page.Next)
	assert.Equal(t, []string{"removeStaff", "logInStaff", "logInStaff", "second", "first"}, append(actions(page), actions(rest)...))
	assert.Empty(t, rest.Next)
	choices := shoptest.Get[access.LogChoices](admin, "staff/audit-log/choices").OK()
	assert.Equal(t, []string{"command", "login", "staff"}, choices.Areas)
	assert.Contains(t, choices.Members, access.LogMember{ID: gone, Name: "Invented colleague", Removed: true})
}

func TestTheLogIsReadAndSearchedInTheAdminsLanguage(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().LoggedIn(kim, access.Admin)

	found := readLog(admin.With("Accept-Language", "sv"), "q=loggade").Items
	require.Len(t, found, 1)
	assert.Equal(t, "Loggade in", found[0].Title)
	assert.Equal(t, "Log in", readLog(admin.With("Accept-Language", "en"), "").Items[0].Title)
}
