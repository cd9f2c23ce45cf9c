package catalogue_test

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestASectionsPhotoIsServedWithItsHallsPerformances(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	var photo bytes.Buffer
	require.NoError(t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 4, 3))))
	set := func(hall, section string, content []byte) error {
		read, err := catalogue.ReadPhoto(t.Context(), content)
		if err != nil {
			return err
		}
		return venue.Pool.InTx(t.Context(), func(tx *db.Tx) error {
			_, err := catalogue.SetPhoto(t.Context(), tx, hall, section, read)
			return err
		})
	}
	venue.Unchanged(func() {
		assert.ErrorContains(t, set("barn", "Stalls", photo.Bytes()), `The halls are ["hall"]`)
		assert.ErrorContains(t, set("hall", "Gods", photo.Bytes()), `Its sections are ["Stalls"]`)
		assert.ErrorContains(t, set("hall", "Stalls", []byte("<svg/>")), "not a JPEG, PNG or WebP")
		assert.ErrorContains(t, set("hall", "Stalls", append(photo.Bytes(), make([]byte, 5<<20)...)), "larger than 5 MB")
	})

	require.NoError(t, set("Hall", " stalls ", append(photo.Bytes(), "taken at home"...)))
	buyer := venue.Node().Buyer()
	photos := func() map[string]string {
		return shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+venue.Concert).OK().Photos
	}
	served := shoptest.Get[any](buyer, photos()["Stalls"])
	assert.Equal(t, "image/jpeg", served.Header.Get("Content-Type"))
	size, err := jpeg.DecodeConfig(bytes.NewReader(served.Body))
	require.NoError(t, err)
	assert.Equal(t, []int{4, 3}, []int{size.Width, size.Height})
	assert.NotContains(t, string(served.Body), "taken at home")

	require.NoError(t, venue.Pool.InTx(t.Context(), func(tx *db.Tx) error {
		_, err := catalogue.RemovePhoto(t.Context(), tx, "hall", "Stalls")
		return err
	}))
	shoptest.Eventually(t, "the photo is gone", func() bool { return len(photos()) == 0 })
}

func TestOnlyOldPicturesThatNothingUsesAreCleared(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	save := func(body string) (hash string) {
		venue.InTx(func(ctx context.Context, tx *db.Tx) (err error) {
			hash, err = catalogue.SavePicture(ctx, tx, "image/png", []byte(body))
			return err
		})
		return hash
	}
	poster := shoptest.Column[string](venue, "SELECT picture_hash FROM events")[0]
	logo, mug := save("logo"), save("mug")
	venue.Set("logo", "/api/v1/pictures/"+logo)
	venue.AddMugs(1)
	venue.Exec("UPDATE merchandise SET picture_hash = $1", mug)
	save("forgotten")
	save("uploaded again")
	venue.Exec("UPDATE pictures SET saved_at = now() - interval '8 days'")
	kept := []string{poster, logo, mug, save("uploaded again"), save("new")}

	require.NoError(t, catalogue.New(venue.Pool, settings.NewStore(venue.Pool)).ClearPictures(t.Context()))

	assert.ElementsMatch(t, kept, shoptest.Column[string](venue, "SELECT hash FROM pictures"))
}

func TestAccessAndStreamingAreToldInTheVisitorsLanguage(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.AddEvent(shoptest.Event{
		Slug: "opera", Access: i18n.Text{"sv": "Hörslinga", "en": "Hearing loop"}, Streaming: i18n.Text{"sv": "Direktsänds"},
	}, shoptest.OnSale())

	event := shoptest.Get[catalogue.EventDetail](venue.Node().Buyer().With("Accept-Language", "en"), "events/opera").OK()

	assert.Equal(t, "Hearing loop", event.Access)
	assert.Equal(t, "Direktsänds", event.Streaming)
}
