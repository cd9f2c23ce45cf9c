package seatmaps

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLabelsSortNaturally(t *testing.T) {
	ordered := []string{
		"", "1", "1A", "02", "2", "9", "10", "11", "100000000000000000000000", "A", "a", "A2", "A10", "b", "Z", "Ö", "AA", "AB", "BB", "AAA",
		"Balcony 2", "Balcony 10", "Stalls",
	}
	for i, a := range ordered {
		for j, b := range ordered {
			assert.Equal(t, cmp.Compare(i, j), cmp.Compare(CompareLabels(a, b), 0), "%q and %q", a, b)
		}
	}
}

func TestSlugsAreUniqueASCII(t *testing.T) {
	taken := slugs{}
	for _, c := range [][2]string{
		{"Första balkong", "forsta-balkong"},
		{"Forsta  Balkong!", "forsta-balkong-2"},
		{"forsta balkong 2", "forsta-balkong-2-2"},
		{"PŘÍZEMÍ", "prizemi"},
		{"Großer Sø", "grosser-so"},
		{"Партер", "section"},
		{"", "section-2"},
	} {
		assert.Equal(t, c[1], taken.take(c[0]))
	}
}

func TestLabelsThatLookAlikeAreEqual(t *testing.T) {
	assert.Equal(t, "Kör 1", CleanText(" Ko\u0308r\u00a0\n 1\u200b\u009b"))
}
