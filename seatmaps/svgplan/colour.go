package svgplan

import (
	"encoding/hex"
	"image/color"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// parseColour reads a CSS colour. None is the zero colour.
func parseColour(text string) (color.NRGBA, bool) {
	text = strings.ToLower(text)
	if text == "none" || text == "transparent" {
		return color.NRGBA{}, true
	}
	if named, ok := colornames.Map[text]; ok {
		return color.NRGBA(named), true
	}
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		digits, _, _ = strings.Cut(digits, " ") // an icc-color() may follow
		return hexColour(digits)
	}
	function, list, _ := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	args := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' || r == '/' })
	if len(args) != 3 && len(args) != 4 {
		return color.NRGBA{}, false
	}
	alpha := 1.0
	if len(args) == 4 {
		alpha = fraction(args[3], 1)
	}
	switch function {
	case "rgb", "rgba":
		return color.NRGBA{toByte(fraction(args[0], 255)), toByte(fraction(args[1], 255)), toByte(fraction(args[2], 255)), toByte(alpha)}, true
	case "hsl", "hsla":
		hue, err := strconv.ParseFloat(strings.TrimSuffix(args[0], "deg"), 64)
		saturation, light := fraction(args[1], 100), fraction(args[2], 100)
		channel := func(n float64) uint8 {
			k := math.Mod(n+math.Mod(hue, 360)/30+12, 12)
			return toByte(light - saturation*min(light, 1-light)*max(-1, min(k-3, 9-k, 1)))
		}
		return color.NRGBA{channel(0), channel(8), channel(4), toByte(alpha)}, err == nil && !math.IsNaN(hue) && !math.IsInf(hue, 0)
	}
	return color.NRGBA{}, false
}

func hexColour(digits string) (color.NRGBA, bool) {
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	b, err := hex.DecodeString(digits)
	if err != nil || len(b) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{b[0], b[1], b[2], b[3]}, true
}

// fraction reads a share of whole, or a percentage, as 0 to 1. Nonsense counts as all of it.
func fraction(text string, whole float64) float64 {
	number, isPercentage := strings.CutSuffix(text, "%")
	if isPercentage {
		whole = 100
	}
	v, err := strconv.ParseFloat(number, 64)
	if err != nil || math.IsNaN(v) {
		return 1
	}
	return max(0, min(1, v/whole))
}

func toByte(share float64) uint8 { return uint8(math.Round(share * 255)) }

// formatColour gives #rrggbb, #rrggbbaa, or nothing for a colour that cannot be seen.
func formatColour(c color.NRGBA, opacity float64) string {
	switch alpha := toByte(float64(c.A) / 255 * opacity); alpha {
	case 0:
		return ""
	case 255:
		return "#" + hex.EncodeToString([]byte{c.R, c.G, c.B})
	default:
		return "#" + hex.EncodeToString([]byte{c.R, c.G, c.B, alpha})
	}
}
