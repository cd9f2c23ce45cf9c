package waitingroom

import (
	"strings"
	"unicode"
)

// A code is a place's id, scattered over 40 bits so that a slip of the tongue
// names nobody else, in Crockford's base 32. It is no secret: only staff can use it.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 8
	codeMask     = 1<<(5*codeLength) - 1
	// Their product is 1, modulo 2^40.
	scatter, gather = 0x9E3779B97F, 0x4C19BC067F
)

func codeOf(placeID int64) string {
	bits := placeID * scatter & codeMask
	var code [codeLength]byte
	for i := range code {
		code[i] = codeAlphabet[bits>>(5*(codeLength-1-i))&31]
	}
	return string(code[:4]) + "-" + string(code[4:])
}

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// placeOf reads a code as it is typed, and returns 0 for what is none.
func placeOf(code string) int64 {
	var bits, length int64
	for _, letter := range lookAlikes.Replace(strings.ToUpper(code)) {
		if unicode.IsSpace(letter) || unicode.Is(unicode.Dash, letter) {
			continue
		}
		value := strings.IndexRune(codeAlphabet, letter)
		if value < 0 {
			return 0
		}
		bits, length = bits<<5|int64(value), length+1
	}
	if length != codeLength {
		return 0
	}
	return bits * gather & codeMask
}
