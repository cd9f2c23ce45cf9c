package programme_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func TestADraftIsNowhereInTheShopUntilItsTimeComes(t *testing.T) {
	o := open(t)
	o.AddEvent(shoptest.Event{Slug: "other", Hall: "secret-hall"})
	o.hall = o.hallID("secret-hall")
	event := o.draftEvent("Secret guest", "2090-05-01T19:00")
	id, buyer, hub := event.Dates[0].ID, o.node.Buyer(), o.Hub()
	lists := []string{"events", "events?q=secret", "events?from=2090-05-01", "performances", "performances?onSale=true", "event-filters"}

	event = o.publish(event, programme.Publishing{State: programme.Scheduled, At: "2090-01-10T10:00"}).OK()

	assert.Equal(t, programme.Publishing{State: programme.Scheduled, At: "2090-01-10T10:00"}, event.Publishing)
	for _, list := range lists {
		assert.NotRegexp(t, "(?i)secret|jazz", fmt.Sprint(shoptest.Get[any](buyer, list).OK()), list)
	}
	shoptest.Get[any](buyer, "events/secret-guest").Refused(404, "event_not_found")
	shown(buyer, id).Refused(404, "performance_not_found")
	shoptest.Get[any](buyer, "performances/"+id+"/availability").Refused(404, "performance_not_found")
	buyer.Hold(id, 1).Refused(404, "performance_not_found")
	buyer.HoldBest(shoptest.Party(id, 2)).Refused(404, "performance_not_found")
	post[any](o, "rehearsals", map[string]string{"performanceId": id}).Refused(404, "performance_not_found")
	assert.ErrorContains(t, watch(t, hub, id), "performance_not_found")
	assert.Len(t, get[catalogue.StaffPerformances](o, "performances").OK().Items, 1)
	assert.True(t, get[catalogue.StaffPerformances](o, "performances?drafts=true&q=secret").OK().Items[0].Draft)
	assert.Len(t, get[catalogue.EventDetail](o, "events/"+event.ID+"/preview").OK().Performances, 1)
	assert.EqualValues(t, 200_00, get[catalogue.PerformanceDetail](o, "performances/"+id+"/preview").OK().ToPrice)

	o.Exec("UPDATE events SET publish_at = now() WHERE slug = 'secret-guest'")

	buyer = o.Node().Buyer()
	for _, list := range lists {
		assert.Regexp(t, "(?i)secret", fmt.Sprint(shoptest.Get[any](buyer, list).OK()), list)
	}
	assert.NoError(t, watch(t, o.Hub(), id))
	assert.EqualValues(t, 200_00, buyer.Order(buyer.Buy(id, 1)).Total)
}

func watch(t *testing.T, hub, id string) error {
	socket := shoptest.Connect(t, hub, "")
	return socket.Watch(t.Context(), id)
}

func TestADraftDateIsLeftOutOfAPublishedEvent(t *testing.T) {
	o := open(t)
	event, _ := o.onSale("Trio")
	extra := o.run("2090-05-02T19:00")
	extra.Publishing = draft

	id := o.addRun(event, extra).OK().Dates[1].ID

	buyer := o.node.Buyer()
	assert.Len(t, shoptest.Get[catalogue.EventDetail](buyer, "events/trio").OK().Performances, 1)
	buyer.Hold(id, 1).Refused(404, "performance_not_found")
	assert.Equal(t, 1, get[programme.EventList](o, "events?show=drafts").OK().Items[0].DraftDates)

	o.change(id, func(c *programme.PerformanceChange) { c.Publishing = published }).OK()
	shoptest.Eventually(t, "it can be held", func() bool { return buyer.Hold(id, 1).Outcome() == "ok" })
}

func TestASeatHeldAsItsEventIsWithdrawnCannotBeBought(t *testing.T) {
	o := open(t)
	_, id := o.onSale("Trio")
	buyer := o.node.Buyer()
	buyer.Hold(id, 1).OK()

	o.Exec("UPDATE events SET publish_at = NULL")

	buyer.Checkout(200_00).Refused(404, "performance_not_found")
	assert.Empty(t, buyer.At(o.Node().URL).Release(id, 1).OK().Lines)
}

func TestTextsAreTidiedAndFoundAndASecondEditorGetsAConflict(t *testing.T) {
	o := open(t)
	typed := texts("  Dvořák’s \t <b>kväll</b>\x00 ")
	typed.Description = i18n.Text{"sv": "Ett.\r\n\r\nTvå. ", "de": " "}
	typed.Programme = []catalogue.Work{{Composer: " Dag  Wirén", Work: i18n.Text{"en": "Serenade"}}, {Work: i18n.Text{}}}

	event := post[programme.Event](o, "events", typed).OK()

	assert.Equal(t, i18n.Text{"sv": "Dvořák’s <b>kväll</b>"}, event.Title)
	assert.Equal(t, i18n.Text{"sv": "Ett.\n\nTvå."}, event.Description)
	assert.Equal(t, []catalogue.Work{{Composer: "Dag Wirén", Work: i18n.Text{"en": "Serenade"}}}, event.Programme)
	assert.Equal(t, "dvoraks-b-kvall-b", event.Slug)
	assert.Equal(t, draft, event.Publishing)
	assert.Equal(t, "dvoraks-b-kvall-b-2", post[programme.Event](o, "events", typed).OK().Slug)
	assert.Equal(t, "image/svg+xml", shoptest.Get[any](o.admin, event.PictureURL).Header.Get("Content-Type"))

	change := programme.EventChange{Version: event.Version, EventTexts: event.EventTexts}
	change.Title = i18n.Text{"sv": "Stråkar", "de": "Streicher"}
	answers := shoptest.Together(4, func(int) shoptest.Answer[any] { return put[any](o, "events/"+event.ID, change) })

	assert.Equal(t, map[string]int{"ok": 1, "409 edit_conflict": 3}, shoptest.Tally(answers))
	o.publish(event, published).Refused(409, "edit_conflict")
	o.remove("events/"+event.ID, event.Version).Refused(409, "edit_conflict")
	assert.Len(t, get[programme.EventList](o, "events?q=STREICH+wiren").OK().Items, 1)
	assert.Equal(t, "Streicher", get[catalogue.EventDetail](o, "events/"+event.ID+"/preview?lang=de").OK().Title)
}

func TestABadEventNamesItsField(t *testing.T) {
	o := open(t)
	for _, c := range []struct {
		edit           func(*programme.EventTexts)
		outcome, field string
	}{
		{func(e *programme.EventTexts) { e.Title = i18n.Text{"sv": " \n"} }, "text_required", "title"},
		{func(e *programme.EventTexts) { e.Title["de"] = strings.Repeat("ä", 151) }, "text_too_long", "title.de"},
		{func(e *programme.EventTexts) { e.Title["fr"] = "Soirée" }, "unknown_language", "title"},
		{func(e *programme.EventTexts) { e.Genre = "" }, "text_required", "genre"},
		{func(e *programme.EventTexts) { e.PictureHash = "abc" }, "picture_not_found", "pictureHash"},
		{func(e *programme.EventTexts) { e.Minutes = 0 }, "invalid_request", ""},
	} {
		given := texts("Trio")
		c.edit(&given)
		assert.Equal(t, c.field, post[any](o, "events", given).Refused(422, c.outcome).Field)
	}
	taken := texts("Trio")
	taken.Slug = " Concert "
	post[any](o, "events", taken).Refused(409, "slug_taken")
	assert.Equal(t, 1, o.Count("events"))
}

func pngOf(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	require.NoError(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func TestAPictureIsJudgedByItsContentAndScaledDown(t *testing.T) {
	o := open(t)
	whole := pngOf(t, 2000, 500)
	o.admin = o.admin.With("Content-Type", "image/png")

	picture := post[programme.Picture](o, "pictures", whole).OK()

	size, format, err := image.DecodeConfig(bytes.NewReader(shoptest.Get[any](o.admin, picture.URL).Body))
	require.NoError(t, err)
	assert.Equal(t, []any{"jpeg", 1400, 350}, []any{format, size.Width, size.Height})
	post[any](o, "pictures", whole[:len(whole)/2]).Refused(422, "invalid_picture")
	post[any](o, "pictures", []byte(`<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>`)).Refused(422, "invalid_picture")
	post[any](o, "pictures", pngOf(t, 6000, 5001)).Refused(422, "too_many_pixels")
	assert.Equal(t, 10<<20, post[any](o, "pictures", make([]byte, 10<<20+1)).Refused(413, "body_too_large").Max)

	o.admin = o.admin.With("Content-Type", "application/json")
	given := texts("Trio")
	given.PictureHash = picture.Hash
	assert.Equal(t, picture.URL, post[programme.Event](o, "events", given).OK().PictureURL)
}

func TestACopyIsADraftWithItsDatesMovedByWholeDays(t *testing.T) {
	o := open(t)
	run := o.run("2090-01-10T19:30", "2090-01-12T15:00")
	run.SaleFrom, run.Limits = "2090-01-01T10:00", []programme.Limit{{Most: 2}}
	source := o.publish(o.addRun(post[programme.Event](o, "events", texts("Trio")).OK(), run).OK(), published).OK()

	copied := post[programme.Event](o, "events/"+source.ID+"/copies", programme.EventCopy{FirstDay: "2090-07-10"}).OK()

	assert.Equal(t, []any{"trio-2", draft, source.Title}, []any{copied.Slug, copied.Publishing, copied.Title})
	require.Len(t, copied.Dates, 2)
	second := get[programme.Performance](o, "performances/"+copied.Dates[1].ID).OK()
	assert.Equal(t, "2090-07-12T13:00:00Z", second.StartsAt.UTC().Format(time.RFC3339))
	run.SaleFrom = "2090-07-01T10:00"
	assert.Equal(t, run.Terms, second.Terms)
	assert.Empty(t, post[programme.Event](o, "events/"+source.ID+"/copies", programme.EventCopy{}).OK().Dates)
}
