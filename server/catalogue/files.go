package catalogue

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"parkett/seatmaps"
	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// storedPlan is a plan both as the server reads it and as browsers fetch it.
type storedPlan struct {
	plan    *seatmaps.Plan
	seating *layouts
	asset   *httpx.Asset
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:16])
}

func planURL(hash string) string { return httpx.Prefix + "/plans/" + hash }

// PictureURL is where the picture with a hash is served.
func PictureURL(hash string) string { return httpx.Prefix + "/pictures/" + hash }

// SavePlan stores a plan and returns its hash. Saving the same plan again changes nothing.
func SavePlan(ctx context.Context, tx *db.Tx, plan *seatmaps.Plan) (string, error) {
	document, err := json.Marshal(plan)
	if err != nil {
		return "", err
	}
	hash := hashOf(document)
	return hash, sql.New(tx).SavePlan(ctx, hash, document)
}

// SavePicture stores a picture and returns its hash.
func SavePicture(ctx context.Context, tx *db.Tx, contentType string, body []byte) (string, error) {
	hash := hashOf(body)
	return hash, sql.New(tx).SavePicture(ctx, hash, contentType, body)
}

// ClearPictures deletes those that were uploaded over a week ago and that nothing uses.
func (c *Catalogue) ClearPictures(ctx context.Context) error {
	venue, err := settings.Read(ctx, c.pool)
	if err != nil {
		return err
	}
	q := sql.New(c.pool)
	strays, err := q.StrayPictures(ctx)
	for _, hash := range strays {
		if PictureURL(hash) == venue.Logo {
			continue
		}
		// A product's picture is kept by its foreign key, so a new kind has nothing to register here.
		if err := q.DeleteOldPicture(ctx, hash); err != nil && !db.Violation(err) {
			return err
		}
	}
	return err
}

func (c *Catalogue) loadPlan(ctx context.Context, hash string) (*storedPlan, error) {
	document, err := sql.New(c.pool).Plan(ctx, hash)
	if db.NoRows(err) {
		return nil, fault.New(fault.NotFound, "plan_not_found", "There is no such plan.")
	}
	if err != nil {
		return nil, err
	}
	stored := &storedPlan{asset: httpx.NewAsset("application/json", document)}
	if err := json.Unmarshal(document, &stored.plan); err != nil {
		return nil, fmt.Errorf("plan %s: %w", hash, err)
	}
	stored.seating = newLayouts(stored.plan)
	return stored, nil
}

func (c *Catalogue) loadPicture(ctx context.Context, hash string) (*httpx.Asset, error) {
	picture, err := sql.New(c.pool).Picture(ctx, hash)
	if db.NoRows(err) {
		return nil, fault.New(fault.NotFound, "picture_not_found", "There is no such picture.")
	}
	if err != nil {
		return nil, err
	}
	return httpx.NewAsset(picture.ContentType, picture.Body), nil
}
