package main

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestImportsMustFollowTheOrder(t *testing.T) {
	const (
		backwards = "comes before it"
		unlisted  = "has no place in the order"
	)
	for _, c := range []struct{ name, file, imports, breach string }{
		{"a later line", "checkout/a.go", "parkett/server/inventory", ""},
		{"later on the same line", "orders/a.go", "parkett/server/basket", ""},
		{"earlier on the same line", "basket/a.go", "parkett/server/orders", backwards},
		{"an earlier line", "platform/db/a.go", "parkett/server/settings", backwards},
		{"its own subfolder", "basket/a.go", "parkett/server/basket/internal/sql", ""},
		{"its own parent", "payments/sandbox/a.go", "parkett/server/payments", ""},
		{"from a subfolder", "basket/internal/sql/a.go", "parkett/server/checkout", backwards},
		{"a kind's own subfolder", "products/tickets/a.go", "parkett/server/products/tickets/internal/sql", ""},
		{"another kind", "products/tickets/a.go", "parkett/server/products/vouchers", "never import each other"},
		{"a kind from above", "checkout/a.go", "parkett/server/products/tickets", ""},
		{"a kind from the basket", "basket/a.go", "parkett/server/products/tickets", backwards},
		{"the basket from a kind", "products/tickets/a.go", "parkett/server/basket", ""},
		{"within the platform", "platform/jobs/a.go", "parkett/server/platform/db", ""},
		{"outside the server", "platform/db/a.go", "parkett/migrations", ""},
		{"an unlisted package", "extras/a.go", "fmt", unlisted},
		{"an unlisted import", "app/a.go", "parkett/server/extras", unlisted},
		{"a name that only begins like a listed one", "baskets/a.go", "fmt", unlisted},
		{"a file in server itself", "a.go", "fmt", unlisted},
		{"a file in products itself", "products/a.go", "fmt", unlisted},
		{"a file for another system", "basket/a_windows.go", "parkett/server/app", backwards},
		{"a test", "basket/a_test.go", "parkett/server/shoptest", ""},
		{"test data", "basket/testdata/a.go", "parkett/server/app", ""},
		{"test support", "shoptest/a.go", "parkett/server/app", ""},
		{"test support from the product", "app/a.go", "parkett/server/shoptest", backwards},
	} {
		t.Run(c.name, func(t *testing.T) {
			breaches, err := check(fstest.MapFS{
				"server/" + c.file: {Data: []byte("package p\n\nimport _ \"" + c.imports + "\"\n")},
			})
			require.NoError(t, err)
			if c.breach == "" {
				assert.Empty(t, breaches)
				return
			}
			require.Len(t, breaches, 1)
			assert.Contains(t, breaches[0], "server/"+c.file+":")
			assert.Contains(t, breaches[0], c.breach)
		})
	}
}

func TestWhatCannotBeReadIsNotAPass(t *testing.T) {
	_, err := check(fstest.MapFS{})
	require.ErrorContains(t, err, "server")

	_, err = check(fstest.MapFS{"server/app/a.go": {Data: []byte("import")}})
	require.ErrorContains(t, err, "server/app/a.go")
}
