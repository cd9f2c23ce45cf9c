package catalogue_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func found(buyer *shoptest.Buyer, query string) string {
	var slugs []string
	for _, event := range shoptest.Get[catalogue.EventList](buyer, "events?"+query).OK().Items {
		slugs = append(slugs, event.Slug)
	}
	return strings.Join(slugs, " ")
}

func TestSearchFindsWhatPeopleType(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.AddEvent(shoptest.Event{
		Slug: "world", Title: i18n.Text{"sv": "Från nya världen", "en": "From the New World"},
		Programme: []catalogue.Work{{Composer: "Antonín Dvořák", Work: i18n.Plain("Symphony No. 9")}},
	}, shoptest.OnSale())
	venue.AddEvent(shoptest.Event{
		Slug: "castle", Title: i18n.Text{"sv": "Riddar Blåskäggs borg", "en": "Bluebeard’s Castle"},
		Programme: []catalogue.Work{{Composer: "Camille Saint-Saëns", Work: i18n.Plain("Danse macabre")}},
	}, shoptest.OnSale())
	buyer := venue.Node().Buyer()

	for typed, want := range map[string]string{
		"": "world castle", "  ": "world castle",
		"dvorak": "world", "DVOŘÁK": "world", "dvor": "world", " world   new ": "world", "varlden": "world",
		"va\u0308rlden": "world", "dvorak's 9": "world", "symphony no.9": "world",
		"bluebeard's": "castle", "bluebeards castle": "castle", "saint saens": "castle", "Saint-Saens": "castle", "saintsaens": "castle",
		"dvorak castle": "", "w_rld z": "", "z%": "",
	} {
		assert.Equal(t, want, found(buyer, "q="+url.QueryEscape(typed)), "%q", typed)
	}
}

func TestDaysAreThoseOfTheVenuesZone(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	// Oslo goes from UTC+1 to UTC+2 on 28 March 2055, a day of 23 hours.
	for slug, start := range map[string]string{
		"eve": "2055-03-27T22:59:00Z", "first": "2055-03-27T23:00:00Z", "last": "2055-03-28T21:59:00Z", "next": "2055-03-28T22:00:00Z",
	} {
		at, err := time.Parse(time.RFC3339, start)
		require.NoError(t, err)
		venue.AddEvent(shoptest.Event{Slug: slug}, shoptest.OnSaleFor(at))
	}
	buyer := venue.Node().Buyer()

	assert.Equal(t, "first last", found(buyer, "from=2055-03-28&to=2055-03-28"))
	assert.Equal(t, "next", found(buyer, "from=2055-03-29"))
	assert.Equal(t, "eve", found(buyer, "from=2055-03-01&to=2055-03-27"))
}

func TestEventsAreListedByDateFilteredAndPaged(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.AddEvent(shoptest.Event{Slug: "c", Genre: "jazz", Hall: "cellar"}, shoptest.OnSaleFor(inDays(3)))
	venue.AddEvent(shoptest.Event{Slug: "a", Genre: "jazz"}, shoptest.OnSaleFor(inDays(1)))
	venue.AddEvent(shoptest.Event{Slug: "b", Genre: "opera"}, shoptest.OnSaleFor(inDays(-2)), shoptest.OnSaleFor(inDays(2)))
	venue.AddEvent(shoptest.Event{Slug: "over", Genre: "folk"}, shoptest.OnSaleFor(inDays(-1)))
	buyer := venue.Node().Buyer()

	for query, want := range map[string]string{
		"": "a b c", "genre=jazz": "a c", "hall=cellar": "c", "genre=opera&hall=cellar": "", "limit=1&offset=1": "b",
	} {
		assert.Equal(t, want, found(buyer, query), query)
	}
	assert.Equal(t, 3, shoptest.Get[catalogue.EventList](buyer, "events?limit=1").OK().Total)
	assert.Equal(t, []string{"jazz", "opera"}, shoptest.Get[catalogue.Filters](buyer, "event-filters").OK().Genres)
}

func TestPagesOfPerformancesOnSaleSkipTheSoldOut(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	for day, slug := range []string{"a", "full", "b", "c"} {
		venue.AddEvent(shoptest.Event{Slug: slug}, shoptest.OnSaleFor(inDays(day+1)))
	}
	node := venue.Node()
	buyer := node.Buyer()
	full := shoptest.Get[catalogue.PerformanceList](buyer, "performances").OK().Items[1]
	for seat := range full.SeatCount {
		node.Buyer().Hold(full.ID, seat)
	}

	first := shoptest.Get[catalogue.PerformanceList](buyer, "performances?onSale=true&limit=2").OK()
	last := shoptest.Get[catalogue.PerformanceList](buyer, "performances?onSale=true&limit=1&offset=2").OK()

	assert.Equal(t, []any{"a", "b", true}, []any{first.Items[0].EventSlug, first.Items[1].EventSlug, first.More})
	assert.Equal(t, []any{"c", false}, []any{last.Items[0].EventSlug, last.More})
}

func TestTextsComeInTheVisitorsLanguage(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	swedish := venue.Node().Buyer()
	english := swedish.With("Accept-Language", "en-GB,en;q=0.9")
	swedish.Hold(venue.Concert, 12).OK()
	words := func(buyer *shoptest.Buyer) []string {
		performance := shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+venue.Concert).OK()
		place := buyer.Basket().Lines[0].Place
		return []string{performance.Title, performance.Hall.Name, performance.Bands[0].Prices[0].Name, place.Section, place.Row, place.Label}
	}

	assert.Equal(t, []string{"Konsert", "Salen", "Ordinarie", "Parkett", "B", "3"}, words(swedish))
	assert.Equal(t, []string{"Concert", "The Hall", "Standard", "Stalls", "B", "3"}, words(english))
	assert.Equal(t, words(swedish), words(english.With("Cookie", "lang=sv")))
}

func TestAPlanIsCachedForEverAndAPerformanceNever(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	performance := shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+venue.Concert)
	assert.Equal(t, "no-store", performance.Header.Get("Cache-Control"))
	assert.EqualValues(t, 99_00, performance.OK().FromPrice)
	assert.EqualValues(t, 300_00, performance.OK().ToPrice)

	plain := shoptest.Get[seatmaps.Plan](buyer.With("Accept-Encoding", "gzip;q=0"), performance.OK().PlanURL)
	packed := shoptest.Get[any](buyer.With("Accept-Encoding", "deflate, gzip"), performance.OK().PlanURL)

	assert.Equal(t, shoptest.Plan().Seats, plain.OK().Seats)
	assert.Equal(t, []string{"public, max-age=31536000, immutable"}, plain.Header.Values("Cache-Control"))
	assert.Equal(t, "Accept-Encoding", plain.Header.Get("Vary"))
	assert.Empty(t, plain.Header.Values("Set-Cookie"))
	assert.Empty(t, plain.Header.Values("Content-Encoding"))
	reader, err := gzip.NewReader(bytes.NewReader(packed.Body))
	require.NoError(t, err)
	unpacked, err := io.ReadAll(reader)
	require.NoError(t, err)
	assert.Equal(t, plain.Body, unpacked)
	assert.Equal(t, "no-store", shoptest.Get[any](buyer, "plans/nothing").Header.Get("Cache-Control"))
	assert.Contains(t, shoptest.Get[any](buyer, performance.OK().PictureURL).Header.Get("Content-Security-Policy"), "sandbox")
}
