package mail_test

import (
	"testing"

	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }
