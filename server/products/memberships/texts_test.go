package memberships_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/i18n"
)

func TestEveryLanguageHasEveryText(t *testing.T) {
	t.Parallel()
	assert.Empty(t, i18n.MustLoad(os.DirFS(".")).Faults())
}
