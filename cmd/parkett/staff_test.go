package main_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/shoptest"
)

// succeed returns what a command that must succeed has said.
func succeed(t *testing.T, variables []string, args ...string) string {
	t.Helper()
	p := start(t, variables, args...)
	require.Zero(t, p.wait(), p.said())
	return p.said()
}

func TestStaffAndTheirTokensAreManagedFromTheCommandLine(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	buyer, env := venue.Node().Buyer(), []string{"PARKETT_DATABASE_URL=" + venue.DatabaseURL}
	staff := func(args ...string) string { return succeed(t, env, append([]string{"staff"}, args...)...) }
	try := func(output string) string {
		lines := strings.Split(strings.TrimSpace(output), "\n")
		return shoptest.Get[any](buyer.WithToken(lines[len(lines)-1]), "staff/rehearsals").Outcome()
	}

	first := staff("add", "--email", " Kim@Parkett.example", "--name", "Invented  Kim", "--role", "Admin")
	second := staff("token", "add", "--email", "KIM@parkett.example", "--name", "load tests", "--expires-in", "30d")
	assert.Equal(t, "ok", try(first))
	assert.Regexp(t, `kim@parkett.example +Invented Kim +admin`, staff("list"))
	assert.Regexp(t, `1 .* first token .* never .* UTC\n2 .* load tests .* UTC +never\n`, staff("token", "list"))
	assert.Equal(t, 1, venue.Count("staff_tokens WHERE expires_at = created_at + interval '720 hours'"))

	for said, args := range map[string]string{
		"is a member of staff already": "add --email kim@parkett.example --name Kim --role door",
		`There is no role "boss"`:      "add --email lo@parkett.example --name Lo --role boss",
		"is not a time such as":        "token add --email kim@parkett.example --name x --expires-in 0d",
		"No member of staff has":       "remove --email lo@parkett.example",
		"There is no token 7":          "token revoke 7",
	} {
		assert.Contains(t, start(t, env, strings.Fields("staff "+args)...).refusal(), said)
	}

	staff("token", "revoke", "1")
	assert.Equal(t, []string{"401 staff_login_required", "ok"}, []string{try(first), try(second)})
	staff("remove", "--email", "kim@parkett.example")
	assert.Equal(t, "401 staff_login_required", try(second))

	const kim = "Invented Kim <kim@parkett.example>, admin"
	assert.Equal(t, []string{"parkett staff add: " + kim, "parkett staff token add: " + kim, "parkett staff token revoke 1: ", "parkett staff remove: " + kim},
		shoptest.Column[string](venue, "SELECT target || ': ' || description FROM audit_log WHERE via = 'command' ORDER BY id"),
		"the changes are logged, and no list or refusal")
}

func TestTheCommandLineGivesAnAdminAWayIn(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	env := []string{"PARKETT_DATABASE_URL=" + venue.DatabaseURL, "PARKETT_PUBLIC_URL=https://tickets.example/"}
	choose := func(output string) string {
		link := regexp.MustCompile(`(?m)^https://tickets\.example/staff/password\?token=(\w+)$`).FindStringSubmatch(output)
		require.NotNil(t, link, output)
		choice := map[string]string{"token": link[1], "password": "a long enough one"}
		return shoptest.Send[any](node.Buyer(), http.MethodPost, "staff/auth/password", choice).Outcome()
	}

	added := succeed(t, env, "staff", "add", "--email", "kim@parkett.example", "--name", "Invented Kim", "--role", "admin")
	assert.Equal(t, []string{"ok", "404 staff_link_expired"}, []string{choose(added), choose(added)})

	venue.Exec("UPDATE staff_members SET totp_secret = 'JBSWY3DPEHPK3PXP'")
	again := succeed(t, env, "staff", "link", "--email", "kim@parkett.example")
	assert.Equal(t, "422 totp_code_required", choose(again))
	succeed(t, env, "staff", "reset-totp", "--email", "kim@parkett.example")
	assert.Equal(t, "ok", choose(again))
}
