package app_test

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/httpx"
	"parkett/server/shoptest"
)

func TestEveryRouteDeclaresWhoMayCallIt(t *testing.T) {
	t.Parallel()
	node := shoptest.Empty(t).Node()
	document := shoptest.Get[struct {
		Paths map[string]map[string]struct {
			Access string `json:"x-access"`
		}
	}](node.Buyer(), "openapi.json").OK()
	parameter := regexp.MustCompile(`:(\w+)`)

	require.NotEmpty(t, node.API.Routes())
	for _, route := range node.API.Routes() {
		operation := document.Paths[parameter.ReplaceAllString(route.Path, "{$1}")][strings.ToLower(route.Method)]
		assert.NotEmpty(t, operation.Access, "%s %s", route.Method, route.Path)
	}
	assert.PanicsWithValue(t, "route GET /open declares no access", func() {
		httpx.Register(node.API, httpx.Route{Method: "GET", Path: "/open"},
			func(context.Context, *struct{}) (*struct{}, error) { return &struct{}{}, nil })
	})
}
