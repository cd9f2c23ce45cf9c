package settings

import (
	"bytes"
	"context"
	"encoding/xml"
	"io"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/picture"
)

const maxLogoBytes = 1 << 20

// Logo is a stored picture.
type Logo struct {
	URL string `json:"url" doc:"A value for the setting logo."`
}

func (d Desk) uploadLogo(ctx context.Context, in *struct{ RawBody []byte }) (*httpx.JSON[Logo], error) {
	// An SVG is kept as it is, and served under a policy that lets it run and load nothing.
	contentType, logo := "image/svg+xml", in.RawBody
	if !isSVG(logo) {
		unreadable := fault.InvalidField("logo", "invalid_logo", "The logo is not an SVG, PNG, JPEG or WebP file.")
		redrawn, err := picture.PNG(ctx, logo, unreadable)
		if err != nil {
			return nil, err
		}
		contentType, logo = "image/png", redrawn
	}
	var hash string
	err := d.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
		hash, err = d.SavePicture(ctx, tx, contentType, logo)
		return err
	})
	return httpx.Reply(Logo{URL: httpx.Prefix + "/pictures/" + hash}, err)
}

// isSVG asks for the namespace too, without which a browser draws nothing.
func isSVG(file []byte) bool {
	decoder := xml.NewDecoder(bytes.NewReader(file))
	decoder.Strict, decoder.CharsetReader = false, func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	for {
		token, err := decoder.Token()
		if err != nil {
			return false
		}
		if root, isRoot := token.(xml.StartElement); isRoot {
			return root.Name.Local == "svg" && root.Name.Space != ""
		}
	}
}
