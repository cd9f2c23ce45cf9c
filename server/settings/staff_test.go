package settings_test

import (
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"maps"
	"net/http"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/settings"
	"parkett/server/shoptest"
)

type object = map[string]any

func formOf(admin *shoptest.Buyer) settings.Form {
	return shoptest.Get[settings.Form](admin, "staff/settings").OK()
}

func send(admin *shoptest.Buyer, version int64, values object) shoptest.Answer[settings.Form] {
	return shoptest.Send[settings.Form](admin, http.MethodPatch, "staff/settings", settings.Changes{Version: version, Values: values})
}

func change(admin *shoptest.Buyer, values object) shoptest.Answer[settings.Form] {
	return send(admin, formOf(admin).Version, values)
}

// The web app's types then demand a field for each of these labels.
func TestEverySettingIsInTheFormAndEveryNumberHasARange(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("../../web/src/locales/en/staff-settings.json")
	require.NoError(t, err)
	var texts struct{ Fields map[string]any }
	require.NoError(t, json.Unmarshal(file, &texts))
	types := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[settings.Venue]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			types[name] = field.Type
		}
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(types)), slices.Collect(maps.Keys(texts.Fields)))

	ranges := formOf(shoptest.Empty(t).Node().Staff("admin")).Ranges
	for name, kind := range types {
		_, ranged := ranges[name]
		assert.Equal(t, reflect.Zero(kind).CanInt(), ranged, name)
	}
}

func TestTheDefaultsCanAllBeSaved(t *testing.T) {
	t.Parallel()
	admin := shoptest.New(t).Node().Staff("admin")
	defaults := shoptest.Get[struct{ Defaults object }](admin, "staff/settings").OK().Defaults

	saved := change(admin, defaults).OK()
	assert.Equal(t, saved.Defaults, saved.Values)
}

func TestAChangeReachesEveryNode(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	admin, buyer := venue.Node().Staff("admin"), venue.Node().Buyer()
	assert.EqualValues(t, 300_00, buyer.Hold(venue.Concert, 1).OK().Total)

	saved := change(admin, object{
		"name": "  Vår <b>sal</b>\n", "bookingFee": 15_00, "defaultCountry": "no", "sellerAddress": []string{" Gatan 1 ", ""},
		"terms": object{"sv": " Inga ombud.\r\nTack. ", "en": "No agents.", "de": " "},
	}).OK().Values
	assert.Equal(t, "Vår <b>sal</b>", saved.Name)
	assert.Equal(t, "NO", saved.DefaultCountry)
	assert.Equal(t, []string{"Gatan 1"}, saved.SellerAddress)
	assert.True(t, saved.Guests, "what was not named stays")

	shoptest.Eventually(t, "the other node charges the fee", func() bool { return buyer.Basket().Total == 315_00 })
	for language, want := range map[string]string{"sv": "Inga ombud.\nTack.", "de": "No agents."} {
		assert.Equal(t, want, shoptest.Get[settings.Terms](buyer.With("Accept-Language", language), "terms").OK().Text)
	}
}

func TestAWrongSettingIsRefusedByNameAndNothingIsSaved(t *testing.T) {
	t.Parallel()
	admin := shoptest.New(t).Node().Staff("admin")
	before := formOf(admin)

	for _, c := range []struct {
		name  string
		value any
		code  string
	}{
		{"maxTikets", 9, "unknown_setting"},
		{"maxTickets", "nine", "invalid_setting"},
		{"maxTickets", 1.5, "invalid_setting"},
		{"maxTickets", nil, "invalid_setting"},
		{"maxTickets", 0, "setting_out_of_range"},
		{"bookingFee", -1, "setting_out_of_range"},
		{"warningSeconds", 900, "invalid_setting"},
		{"idleSeconds", 120, "invalid_setting"},
		{"name", " \x00", "setting_required"},
		{"name", strings.Repeat("å", 201), "text_too_long"},
		{"terms", object{"sv": strings.Repeat("å", 20_001)}, "text_too_long"},
		{"terms", object{"fr": "Non"}, "unknown_language"},
		{"phone", "ring oss", "invalid_setting"},
		{"logo", "//elsewhere.example/logo.png", "invalid_setting"},
		{"currency", "JPY", "invalid_setting"},
		{"timeZone", "Europe/Olso", "invalid_setting"},
		{"timeZone", "Local", "invalid_setting"},
		{"defaultCountry", "XX", "invalid_setting"},
		{"defaultPriceTypeId", "999", "invalid_setting"},
		{"singleGaps", "\x00", "invalid_setting"},
		{"ticketLayout", "poster", "invalid_setting"},
		{"locales", []object{}, "invalid_setting"},
		{"locales", []object{{"code": "sv", "iso": "\x00"}}, "invalid_setting"},
		{"locales", []object{{"code": "sv"}, {"code": "sv"}}, "invalid_setting"},
		{"locales", []object{{"code": "sv", "domain": "https://a.example"}, {"code": "en"}}, "invalid_setting"},
		{"deliveries", []string{"post"}, "invalid_setting"},
		{"checkoutSteps", []string{"basket", "payment"}, "invalid_setting"},
		{"checkoutSteps", []string{"basket", "account", "payment", "review"}, "invalid_setting"},
	} {
		refusal := send(admin, before.Version, object{"guests": false, c.name: c.value}).Refused(422, c.code)
		assert.Equal(t, c.name, refusal.Field, "%.40v", c.value)
	}
	assert.Equal(t, before, formOf(admin))
}

func TestOfEditsToOneVersionOneIsSaved(t *testing.T) {
	t.Parallel()
	admin := shoptest.New(t).Node().Staff("admin")
	version := formOf(admin).Version

	answers := shoptest.Together(8, func(i int) shoptest.Answer[settings.Form] { return send(admin, version, object{"maxTickets": i + 1}) })
	require.Equal(t, map[string]int{"ok": 1, "409 edit_conflict": 7}, shoptest.Tally(answers))
	winner := slices.IndexFunc(answers, func(a shoptest.Answer[settings.Form]) bool { return a.Outcome() == "ok" })
	assert.Equal(t, winner+1, formOf(admin).Values.MaxTickets)
	// The control: the same edit goes through once it has seen the other.
	change(admin, object{"maxTickets": 20}).OK()
}

func TestTheCurrencyIsLockedByTheFirstRealSale(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin := node.Staff("admin")
	node.Buyer().Buy(node.Rehearse(venue.Concert).ID, 1)
	assert.False(t, change(admin, object{"currency": "nok"}).OK().CurrencyLocked)

	venue.Node().Buyer().StartPaying(venue.Concert, 1)
	assert.Equal(t, "currency", change(admin, object{"currency": "SEK"}).Refused(409, "has_sales").Field)
	assert.True(t, change(admin, object{"currency": "NOK"}).OK().CurrencyLocked)
}

func TestALogoIsAPictureThatRunsNoScript(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	admin := venue.Node().Staff("admin")
	upload := func(file string) shoptest.Answer[settings.Logo] {
		return shoptest.Send[settings.Logo](admin.With("Content-Type", "application/octet-stream"), http.MethodPost, "staff/settings/logo", []byte(file))
	}
	upload("<html><body>A page</body></html>").Refused(422, "invalid_logo")
	upload("\x89PNG\r\n\x1a\n"+strings.Repeat("x", 1<<20)).Refused(413, "body_too_large")

	const drawing = `<?xml version="1.0" encoding="ISO-8859-1"?><!-- ours --><svg xmlns="http://www.w3.org/2000/svg"/>`
	change(admin, object{"logo": upload(drawing).OK().URL}).OK()
	buyer := venue.Node().Buyer()
	logo := shoptest.Get[any](buyer, shoptest.Get[settings.Public](buyer, "venue").OK().Logo)
	assert.Equal(t, drawing, string(logo.Body))
	assert.Equal(t, "image/svg+xml", logo.Header.Get("Content-Type"))
	assert.Contains(t, logo.Header.Get("Content-Security-Policy"), "sandbox")

	var clearPicture strings.Builder
	require.NoError(t, png.Encode(&clearPicture, image.NewNRGBA(image.Rect(0, 0, 2, 2))))
	redrawn := string(shoptest.Get[any](buyer, upload(clearPicture.String()+"<script>").OK().URL).Body)
	assert.NotContains(t, redrawn, "<script>")
	read, err := png.Decode(strings.NewReader(redrawn))
	require.NoError(t, err)
	assert.Equal(t, color.NRGBA{}, read.At(0, 0))
}

func TestTheDefaultPriceTypeMustBeOnSaleInEveryBand(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	admin := venue.Node().Staff("admin")
	venue.Exec("UPDATE price_types SET modes = '{boxOffice}' WHERE id = " + shoptest.Guest)
	change(admin, object{"defaultPriceTypeId": shoptest.Guest}).Refused(422, "invalid_setting")

	change(admin, object{"defaultPriceTypeId": shoptest.Child}).OK()
	assert.EqualValues(t, 25_00, venue.Node().Buyer().Hold(venue.Concert, 1).OK().Total)

	venue.Exec("DELETE FROM prices WHERE band = 1 AND price_type_id = 60")
	change(admin, object{"defaultPriceTypeId": "60"}).Refused(422, "default_unpriced")
}
