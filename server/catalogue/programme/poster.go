package programme

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"
)

// palettes are a ground, the seats and the stage.
var palettes = [][3]string{
	{"#1f3a4d", "#e9dfc8", "#dd6b2c"},
	{"#6d1a22", "#f3e3cf", "#e0a93b"},
	{"#24463a", "#e8e0c9", "#d98f4e"},
	{"#e8dcc2", "#2b2823", "#9b1b24"},
	{"#2c2a4a", "#d9d3ea", "#e6b450"},
	{"#c9d8d6", "#1f3a4d", "#b8452c"},
}

// poster draws rows of seats around a stage. The seed chooses the colours and the layout, so that events differ.
func poster(seed string) []byte {
	dice := sha256.Sum256([]byte(seed))
	colours := palettes[int(dice[0])%len(palettes)]
	x, y, stage := 250+float64(dice[1])*300/255, 400+float64(dice[2])*200/255, 80+float64(dice[3])*50/255
	step := 52 + float64(dice[4]%20)

	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 1000"><rect width="800" height="1000" fill="%s"/>`, colours[0])
	fmt.Fprintf(&svg, `<circle cx="%.0f" cy="%.0f" r="%.0f" fill="%s"/>`, x, y, stage, colours[2])
	fmt.Fprintf(&svg, `<g fill="none" stroke="%s" stroke-linecap="round">`, colours[1])
	for row := range 11 {
		radius := stage + step*float64(row+1)
		// A dash of no length with round ends is a dot.
		fmt.Fprintf(&svg, `<circle cx="%.0f" cy="%.0f" r="%.0f" pathLength="%.0f" stroke-dasharray="0 1" stroke-width="%.1f" opacity="%.2f"/>`,
			x, y, radius, math.Round(2*math.Pi*radius/(step*0.75)), step*(0.44-0.025*float64(row)), 0.95-0.06*float64(row))
	}
	svg.WriteString("</g></svg>")
	return svg.Bytes()
}
