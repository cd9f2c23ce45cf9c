package outline_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps/outline"
)

func TestPathsReduceToAbsoluteLinesAndCurves(t *testing.T) {
	for data, want := range map[string]string{
		"m1 2 3 4h5v-6z l1 1":        "M1 2L4 6L9 6L9 0ZL2 3",
		"M1-2.5.5 1e1H3V4":           "M1 -2.5L0.5 10L3 10L3 4",
		"M0 0c1 1 2 1 3 0s2-1 3 0":   "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0",
		"M1. 2.L3 4.":                "M1 2L3 4",
		"M0 0Q3 3 6 0t6 0":           "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0",
		"M10 0a10 10 0 01-10 10":     "M10 0C10 5.52 5.52 10 0 10",
		"M10 0A10 10 0 0 0 0 10":     "M10 0C4.48 0 0 4.48 0 10",
		"M0 0A0 5 0 0 0 7 -0.000001": "M0 0L7 0",
	} {
		path, err := outline.ParsePath(data, 100)
		require.NoError(t, err, data)
		assert.Equal(t, want, path.Format(2), data)
	}
}

func TestBoundsFollowTheCurveAndNotItsHandles(t *testing.T) {
	for data, want := range map[string][]float64{
		"M0 0C0 40 10 40 10 0":      {0, 0, 10, 30},
		"M10 0A10 10 0 1 0 0 10":    {-10, -10, 10, 10},
		"M0 0A1 1 0 0 1 20 0":       {0, -10, 20, 0},
		"M0 0A20 5 90 0 1 0 40M9 9": {0, 0, 9, 40},
	} {
		path, err := outline.ParsePath(data+"h0", 100)
		require.NoError(t, err)
		box := path.Bounds(outline.Identity)
		assert.InDeltaSlice(t, want, []float64{box.Min.X, box.Min.Y, box.Max.X, box.Max.Y}, 0.01, data)
	}
}

func TestTransformsApplyFromTheRight(t *testing.T) {
	for text, want := range map[string][]float64{
		"translate(10) scale(2,3)":     {12, 6},
		" rotate(90 1 0),scale(-1)":    {3, -2},
		"matrix(0 1 1 0 5-5)":          {7, -4},
		"skewX(45)":                    {3, 2},
		"translateY(1px)rotate(90deg)": {-2, 2},
	} {
		m, err := outline.ParseTransform(text)
		require.NoError(t, err, text)
		p := m.Apply(outline.Point{X: 1, Y: 2})
		assert.InDeltaSlice(t, want, []float64{p.X, p.Y}, 1e-9, text)
	}
}

func TestBrokenGeometryIsAnError(t *testing.T) {
	for _, data := range []string{"L1 2", "1 2", "M1", "M0 0X", "M0 0Z1 1", "M0 0A1 1 0 2 0 1 1", "M1e999 0"} {
		_, err := outline.ParsePath(data, 100)
		assert.Error(t, err, data)
	}
	for _, text := range []string{"scale()", "rotate(1 2)", "spin(1)", "translate(1", "scale(NaN)"} {
		_, err := outline.ParseTransform(text)
		assert.Error(t, err, text)
	}
}
