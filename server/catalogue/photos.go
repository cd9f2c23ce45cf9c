package catalogue

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"parkett/seatmaps"
	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/picture"
)

// MaxPhotoBytes is the size of the largest photo.
const MaxPhotoBytes = 5 << 20

// Photo is an upload that has been redrawn.
type Photo struct{ jpeg []byte }

// ReadPhoto redraws a file, which is too slow to do inside a transaction.
func ReadPhoto(ctx context.Context, file []byte) (Photo, error) {
	if len(file) > MaxPhotoBytes {
		return Photo{}, fault.New(fault.Invalid, "photo_too_large", "The photo is larger than %d MB.", MaxPhotoBytes>>20).
			With(fault.Facts{Max: MaxPhotoBytes})
	}
	redrawn, err := picture.JPEG(ctx, file, fault.New(fault.Invalid, "invalid_photo", "The photo is not a JPEG, PNG or WebP file."))
	return Photo{redrawn}, err
}

// SetPhoto shows a photo as the view from a section, at all of a hall's
// performances. It returns the section's name as the plan has it.
func SetPhoto(ctx context.Context, tx *db.Tx, hallSlug, section string, photo Photo) (string, error) {
	hallID, name, err := findSection(ctx, tx, hallSlug, section)
	if err != nil {
		return "", err
	}
	hash, err := SavePicture(ctx, tx, "image/jpeg", photo.jpeg)
	if err != nil {
		return "", err
	}
	return name, sql.New(tx).SavePhoto(ctx, hallID, name, hash)
}

// RemovePhoto undoes SetPhoto. Repeating it changes nothing.
func RemovePhoto(ctx context.Context, tx *db.Tx, hallSlug, section string) (string, error) {
	hallID, name, err := findSection(ctx, tx, hallSlug, section)
	if err != nil {
		return "", err
	}
	return name, sql.New(tx).RemovePhoto(ctx, hallID, name)
}

// CheckPhoto refuses a change by someone who saw another photo, or none, where the section now has one.
func CheckPhoto(ctx context.Context, tx *db.Tx, hallSlug, section, seenURL string) error {
	hallID, name, err := findSection(ctx, tx, hallSlug, section)
	if err != nil {
		return err
	}
	urls, err := photoURLs(ctx, tx, hallID)
	if err == nil && urls[name] != "" && urls[name] != seenURL {
		err = fault.Stale("photo")
	}
	return err
}

func findSection(ctx context.Context, tx *db.Tx, hallSlug, section string) (hallID int64, name string, err error) {
	halls, err := sql.New(tx).Halls(ctx)
	if err != nil {
		return 0, "", err
	}
	slugs := make([]string, len(halls))
	for i, hall := range halls {
		slugs[i] = hall.Slug
	}
	found := indexAsTyped(slugs, hallSlug)
	if found < 0 {
		return 0, "", fault.New(fault.NotFound, "hall_not_found", "There is no hall %q. The halls are %q.", hallSlug, slugs)
	}
	hall := halls[found]
	document, err := sql.New(tx).Plan(ctx, hall.PlanHash)
	if err != nil {
		return 0, "", err
	}
	var plan struct{ Sections []seatmaps.Section }
	if err := json.Unmarshal(document, &plan); err != nil {
		return 0, "", err
	}
	names := make([]string, len(plan.Sections))
	for i, its := range plan.Sections {
		names[i] = its.Name
	}
	if found = indexAsTyped(names, section); found < 0 {
		return 0, "", fault.New(fault.NotFound, "section_not_found", "%s has no section %q. Its sections are %q.", hall.Slug, section, names)
	}
	return hall.ID, names[found], nil
}

// indexAsTyped prefers the exact name, and then disregards letter case, accents and punctuation.
func indexAsTyped(names []string, typed string) int {
	if exact := slices.Index(names, strings.TrimSpace(typed)); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(names, func(name string) bool { return slices.Equal(i18n.Words(name), i18n.Words(typed)) })
}

func photoURLs(ctx context.Context, q db.Querier, hallID int64) (map[string]string, error) {
	rows, err := sql.New(q).Photos(ctx, hallID)
	urls := make(map[string]string, len(rows))
	for _, row := range rows {
		urls[row.Section] = PictureURL(row.PictureHash)
	}
	return urls, err
}
