package accessscheme

import (
	"crypto/rand"
	"strings"

	"parkett/server/platform/i18n"
)

// A code is 50 random bits in Crockford's base 32, which can be read out over the phone.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 10
)

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

func newCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // it never fails
	for i, bits := range code {
		code[i] = codeAlphabet[int(bits)%len(codeAlphabet)]
	}
	return string(code)
}

// readCode returns a typed or pasted code as it is stored.
func readCode(typed string) string {
	return lookAlikes.Replace(strings.ToUpper(strings.Join(i18n.Words(typed), "")))
}

func showCode(code string) string { return code[:codeLength/2] + "-" + code[codeLength/2:] }
