// Package picture owns the redrawing of uploads, after which nothing of a file is left but its pixels.
package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"net/http"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // for image.Decode

	"parkett/server/platform/fault"
)

const (
	mostMegapixels = 30
	// longestSide is twice as wide as the shop ever shows a picture.
	longestSide = 1400
)

// SVG is left out, since it can carry script.
var types = []string{"image/jpeg", "image/png", "image/webp"}

// decoding lets a node unpack one picture at a time, as that can take 200 MB.
var decoding = make(chan struct{}, 1)

// JPEG returns a JPEG, PNG or WebP file at web size, upright and on white. For any
// other file it returns unreadable. It is too slow to call inside a transaction.
func JPEG(ctx context.Context, file []byte, unreadable error) ([]byte, error) {
	fitted, err := fit(ctx, file, unreadable)
	if err != nil {
		return nil, err
	}
	opaque := imaging.Overlay(imaging.New(fitted.Bounds().Dx(), fitted.Bounds().Dy(), color.White), fitted, image.Point{}, 1)
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, opaque, &jpeg.Options{Quality: 85})
	return encoded.Bytes(), err
}

// PNG is JPEG for a picture whose clear parts must stay clear.
func PNG(ctx context.Context, file []byte, unreadable error) ([]byte, error) {
	fitted, err := fit(ctx, file, unreadable)
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, fitted)
	return encoded.Bytes(), err
}

func fit(ctx context.Context, file []byte, unreadable error) (image.Image, error) {
	if !slices.Contains(types, http.DetectContentType(file)) {
		return nil, unreadable
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || size.Width == 0 || size.Height == 0 {
		return nil, unreadable
	}
	if size.Width > mostMegapixels*1_000_000/size.Height {
		return nil, fault.New(fault.Invalid, "too_many_pixels", "The picture has more than %d million pixels.", mostMegapixels).
			With(fault.Facts{Max: mostMegapixels})
	}
	select {
	case decoding <- struct{}{}:
		defer func() { <-decoding }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	whole, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, unreadable
	}
	fitted := imaging.Fit(whole, longestSide, longestSide, imaging.CatmullRom)
	if fitted.Bounds().Empty() {
		return nil, unreadable
	}
	return fitted, nil
}
