// Package wallet owns tickets as passes for Apple Wallet and Google Wallet. It
// signs them with the venue's keys and calls neither company.
package wallet

import (
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// Pass is one ticket, worded.
type Pass struct {
	// Place is the same for a ticket and one that replaces it; Performance for all tickets to one.
	Place, Performance string
	Number             string
	Language           string
	Issuer             string
	// Origin is the shop's address.
	Origin string
	// StartsAt and EndsAt are in the venue's zone.
	StartsAt, EndsAt time.Time

	Event, When, Hall, Section, Row, Seat, PriceType Field
}

// Field is a labelled value. One without a value is left out.
type Field struct{ Label, Value string }

// opaque makes an id that does not give away what it is made of.
func opaque(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:10])
}
