package wallet

import (
	"bytes"
	"crypto/rsa"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

const (
	googleSaveURL = "https://pay.google.com/gp/v/save/"
	// Browsers may cut a longer token.
	longestToken = 1800
)

// Google signs links that save a pass in Google Wallet.
type Google struct {
	issuerID, account string
	key               *rsa.PrivateKey
}

// NewGoogle takes the issuer's id and a service account's key file, as Google Cloud saves it.
func NewGoogle(issuerID string, keyFile []byte) (*Google, error) {
	issuerID = strings.TrimSpace(issuerID)
	if _, err := strconv.ParseUint(issuerID, 10, 64); err != nil {
		return nil, fmt.Errorf("the Google Wallet issuer id %q is not a number", issuerID)
	}
	var account struct {
		Email string `json:"client_email"`
		Key   string `json:"private_key"`
	}
	if json.Unmarshal(bytes.TrimPrefix(keyFile, []byte("\ufeff")), &account) != nil || account.Email == "" {
		return nil, errors.New("the Google Wallet key file is not a service account's JSON, with client_email and private_key")
	}
	key, err := jwt.ParseRSAPrivateKeyFromPEM([]byte(account.Key))
	if err != nil {
		return nil, fmt.Errorf("the private_key in the Google Wallet key file: %w", err)
	}
	return &Google{issuerID: issuerID, account: account.Email, key: key}, nil
}

// Link returns an address that holds the whole pass. Long texts are cut until it fits.
func (g *Google) Link(pass Pass) (string, error) {
	for longestText := 160; longestText >= 10; longestText = longestText * 3 / 4 {
		token, err := jwt.NewWithClaims(jwt.SigningMethodRS256, g.claims(pass, longestText)).SignedString(g.key)
		if err != nil || len(token) <= longestToken {
			return googleSaveURL + token, err
		}
	}
	return "", fmt.Errorf("the pass does not fit in %d characters", longestToken)
}

func (g *Google) claims(pass Pass, longestText int) jwt.MapClaims {
	cut := func(text string) string {
		if runes := []rune(text); len(runes) > longestText {
			return string(runes[:longestText-1]) + "…"
		}
		return text
	}
	localized := func(text string) map[string]any {
		return map[string]any{"defaultValue": map[string]string{"language": pass.Language, "value": cut(text)}}
	}
	seatInfo := map[string]any{}
	for name, field := range map[string]Field{"section": pass.Section, "row": pass.Row, "seat": pass.Seat} {
		if field.Value != "" {
			seatInfo[name] = localized(field.Value)
		}
	}
	// A link never changes what Google already has, so each number and each wording gets an id of its own.
	classID := g.issuerID + "." + opaque(fmt.Sprint(pass.Performance, pass.Language, pass.Event, pass.StartsAt.Unix()))
	return jwt.MapClaims{
		"iss": g.account, "aud": "google", "typ": "savetowallet", "iat": time.Now().Unix(), "origins": []string{pass.Origin},
		"payload": map[string]any{
			"eventTicketClasses": []any{map[string]any{
				"id": classID, "issuerName": cut(pass.Issuer), "reviewStatus": "UNDER_REVIEW",
				"eventName": localized(pass.Event.Value),
				"dateTime":  map[string]string{"start": pass.StartsAt.Format(time.RFC3339)},
			}},
			"eventTicketObjects": []any{map[string]any{
				"id": g.issuerID + "." + opaque(pass.Number), "classId": classID, "state": "ACTIVE",
				"barcode": map[string]string{"type": "QR_CODE", "value": pass.Number}, "seatInfo": seatInfo,
			}},
		},
	}
}
