package sheet

import (
	"embed"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

//go:embed fonts/*.ttf
var fontFiles embed.FS

// Face is one of the embedded fonts, which are the shop's own.
type Face string

// The faces. Serif has only Latin letters, and other text is set in Sans.
const (
	Sans  Face = "Inter_400Regular"
	Bold  Face = "Inter_600SemiBold"
	Serif Face = "Newsreader_400Regular"
)

// file returns a copy of the font, which the PDF library may write to.
func (f Face) file() []byte {
	content, err := fontFiles.ReadFile("fonts/" + string(f) + ".ttf")
	if err != nil {
		panic(err)
	}
	return content
}

var parsed = sync.OnceValue(func() map[Face]*sfnt.Font {
	fonts := map[Face]*sfnt.Font{}
	for _, face := range []Face{Sans, Bold, Serif} {
		font, err := sfnt.Parse(face.file())
		if err != nil {
			panic(err)
		}
		fonts[face] = font
	}
	return fonts
})

func (f Face) lacks(r rune) bool {
	// The PDF library writes each character as one UTF-16 unit.
	if r > 0xffff || !unicode.IsGraphic(r) || r == unicode.ReplacementChar {
		return true
	}
	glyph, err := parsed()[f].GlyphIndex(nil, r)
	return err != nil || glyph == 0
}

// Printable returns text as it will be printed: on one line, without the symbols
// that the fonts lack, and without any word that has a letter they lack, since
// part of a name is a wrong name.
func Printable(text string) string {
	var kept []string
	breaks := func(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' }
	for word := range strings.FieldsFuncSeq(norm.NFC.String(text), breaks) {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) && Sans.lacks(r) }) {
			continue
		}
		word = strings.Map(func(r rune) rune {
			if Sans.lacks(r) {
				return -1
			}
			return r
		}, word)
		if word != "" {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}
