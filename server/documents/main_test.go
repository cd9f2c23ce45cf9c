package documents_test

import (
	"flag"
	"testing"

	"parkett/server/shoptest"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	shoptest.Main(m)
}
