// Package svgassets holds the drawings of Parkett's three invented halls.
package svgassets

import "embed"

// Halls holds concert-hall.svg, small-hall.svg and studio.svg.
//
//go:embed concert-hall.svg small-hall.svg studio.svg
var Halls embed.FS
