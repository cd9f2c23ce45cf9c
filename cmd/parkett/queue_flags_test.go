package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
)

func TestAScheduleIsReadOnTheVenuesClock(t *testing.T) {
	t.Parallel()
	stockholm, err := time.LoadLocation("Europe/Stockholm")
	require.NoError(t, err)
	for _, typed := range []string{"2027-05-03 10:00", " 2027-05-03  10:00:00 ", "2027-05-03t10:00", "2027-05-03T08:00:00Z", "2027-05-03 09:00+01:00"} {
		when, err := scheduleFlags{OpensAt: typed}.read(stockholm)
		require.NoError(t, err)
		assert.Equal(t, time.Date(2027, 5, 3, 8, 0, 0, 0, time.UTC), when.opens.UTC(), typed)
	}
	_, err = scheduleFlags{EndsAt: "tomorrow"}.read(stockholm)
	require.ErrorContains(t, err, "--ends-at")
	_, _, err = parseSeason("2028-01-01..2027-01-01", stockholm)
	assert.ErrorContains(t, err, "--season")
}

func TestExemptNetworksAreTidiedOrRefusedByName(t *testing.T) {
	t.Parallel()
	var options app.ShopOptions
	require.NoError(t, queueFlags{ExemptNetworks: []string{"192.0.2.0/24", " 2001:db8::1 ", "::ffff:192.0.2.9", ""}}.apply(&options, nil))
	assert.Equal(t, "[192.0.2.0/24 2001:db8::1/128 192.0.2.9/32]", fmt.Sprint(options.ExemptNetworks))
	assert.ErrorContains(t, queueFlags{ExemptNetworks: []string{"office"}}.apply(&options, nil), "--exempt-networks")
}
