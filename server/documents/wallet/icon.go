package wallet

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"
)

// icons are the pictures without which a pass does not open.
var icons = sync.OnceValue(func() map[string][]byte {
	return map[string][]byte{"icon.png": icon(29), "icon@2x.png": icon(58), "icon@3x.png": icon(87)}
})

// icon draws three pale seats on the shop's red.
func icon(side int) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	size := float64(side)
	for y := range side {
		for x := range side {
			cover := 0.0
			for _, seat := range [][2]float64{{0.22, 0.45}, {0.5, 0.55}, {0.78, 0.45}} {
				distance := math.Hypot(float64(x)+0.5-seat[0]*size, float64(y)+0.5-seat[1]*size)
				cover = max(cover, min(0.11*size-distance+0.5, 1))
			}
			mix := func(red, pale float64) uint8 { return uint8(red + (pale-red)*cover) }
			picture.Set(x, y, color.RGBA{R: mix(155, 250), G: mix(27, 246), B: mix(36, 238), A: 255})
		}
	}
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // writing to memory cannot fail
	return out.Bytes()
}
