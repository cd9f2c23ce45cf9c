package app_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/db"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestASettingThatCannotBeReadIsNotStored(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)

	venue.Unchanged(func() {
		for name, value := range map[string]any{"timeZone": "Europe/Olso", "maxTickets": "nine", "maxTikets": 9} {
			err := venue.Pool.InTx(t.Context(), func(tx *db.Tx) error { return settings.Change(t.Context(), tx, map[string]any{name: value}) })
			assert.ErrorContains(t, err, name)
		}
	})
}

func TestAVATRateAppliesFromItsDayAndLeavesOldOrdersAlone(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	old := buyer.Buy(venue.Concert, 1)
	venue.Exec("INSERT INTO vat_rates VALUES ('admission', current_date - 2, 2500), ('admission', current_date + 2, 1200)")
	buyer = buyer.At(venue.Node().URL)

	assert.EqualValues(t, 60_00, buyer.Hold(venue.Concert, 2).OK().VAT[0].VAT)
	assert.EqualValues(t, 16_98, buyer.Order(old).VAT[0].VAT)
}
