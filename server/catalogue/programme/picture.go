package programme

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/picture"
)

// MaxPictureBytes is the size of the largest upload.
const MaxPictureBytes = 10 << 20

// Picture is an uploaded picture.
type Picture struct {
	Hash string `json:"hash"`
	URL  string `json:"url"`
}

func (s *Service) savePicture(ctx context.Context, file []byte) (saved Picture, err error) {
	redrawn, err := picture.JPEG(ctx, file, fault.New(fault.Invalid, "invalid_picture", "The file is not a whole JPEG, PNG or WebP picture."))
	if err != nil {
		return saved, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		saved.Hash, err = catalogue.SavePicture(ctx, tx, "image/jpeg", redrawn)
		return err
	})
	saved.URL = catalogue.PictureURL(saved.Hash)
	httpx.Describe(ctx, saved.Hash)
	return saved, err
}
