package access_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/shoptest"
)

const (
	password = shoptest.StaffPassword
	kim      = "kim@parkett.example"
	lo       = "lo@parkett.example"
)

type body = map[string]any

func post(caller *shoptest.Buyer, path string, content any) shoptest.Answer[any] {
	return shoptest.Send[any](caller, http.MethodPost, "staff/"+path, content)
}

func put(caller *shoptest.Buyer, path string, content any) shoptest.Answer[any] {
	return shoptest.Send[any](caller, http.MethodPut, "staff/"+path, content)
}

func remove(caller *shoptest.Buyer, path string) shoptest.Answer[any] {
	return shoptest.Send[any](caller, http.MethodDelete, "staff/"+path, nil)
}

func logIn(caller *shoptest.Buyer, email, password, code string) string {
	return post(caller, "auth/login", access.Credentials{Email: email, Password: password, Code: code}).Outcome()
}

func me(caller *shoptest.Buyer) string { return shoptest.Get[any](caller, "staff/me").Outcome() }

func choose(caller *shoptest.Buyer, token, password, code string) string {
	return post(caller, "auth/password", body{"token": token, "password": password, "code": code}).Outcome()
}

func tokenIn(t *testing.T, link string) string {
	t.Helper()
	parsed, err := url.Parse(link)
	require.NoError(t, err)
	return parsed.Query().Get("token")
}

func colleague(t *testing.T, admin *shoptest.Buyer, email string) access.Colleague {
	t.Helper()
	for _, member := range shoptest.Get[access.Team](admin, "staff/members").OK().Items {
		if member.Email == email {
			return member
		}
	}
	require.FailNow(t, "no such member", email)
	return access.Colleague{}
}
