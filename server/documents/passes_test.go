package documents_test

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha1" //nolint:gosec // the format of the manifest prescribes it
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"image/png"
	"io/fs"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/smallstep/pkcs7"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/documents"
	"parkett/server/documents/wallet"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

type identity struct {
	key         *rsa.PrivateKey
	certificate *x509.Certificate
}

func (i identity) keyPEM() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(i.key)})
}

// issue makes a pass certificate, or without an issuer, an authority.
func issue(t *testing.T, issuer *identity, validFor time.Duration) identity {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	template := &x509.Certificate{SerialNumber: big.NewInt(2), NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(validFor)}
	if issuer == nil {
		template.Subject.CommonName, template.IsCA, template.BasicConstraintsValid = "Test WWDR", true, true
		issuer = &identity{key, template}
	} else {
		template.Subject = pkix.Name{OrganizationalUnit: []string{"TEAM123456"}, ExtraNames: []pkix.AttributeTypeAndValue{
			{Type: asn1.ObjectIdentifier{0, 9, 2342, 19200300, 100, 1, 1}, Value: "pass.example.parkett"},
		}}
	}
	raw, err := x509.CreateCertificate(rand.Reader, template, issuer.certificate, &key.PublicKey, issuer.key)
	require.NoError(t, err)
	certificate, err := x509.ParseCertificate(raw)
	require.NoError(t, err)
	return identity{key, certificate}
}

func TestAnApplePassIsCompleteAndSigned(t *testing.T) {
	t.Parallel()
	wwdr := issue(t, nil, time.Hour)
	signer := issue(t, &wwdr, time.Hour)
	apple, err := wallet.NewApple(signer.certificate.Raw, signer.keyPEM(), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: wwdr.certificate.Raw}))
	require.NoError(t, err)
	venue := shoptest.New(t)
	owner := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Apple = apple })).Customer(booker)
	order := owner.Buy(venue.Concert, 0, 1)
	own := papers(owner, order)
	assert.Equal(t, documents.Wallets{Apple: true}, own.Wallets)
	base := "shared-tickets/" + share(owner, own.Items[0].Number).OK().Token + "/apple-passes/"
	shoptest.Get[any](owner, base+own.Items[1].Number).Refused(404, "ticket_not_found")

	body := download(t, owner, base+own.Items[0].Number, "application/vnd.apple.pkpass")

	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	require.NoError(t, err)
	files, sums := map[string][]byte{}, map[string]string{}
	for _, entry := range archive.File {
		files[entry.Name], err = fs.ReadFile(archive, entry.Name)
		require.NoError(t, err)
		if entry.Name != "manifest.json" && entry.Name != "signature" {
			sums[entry.Name] = fmt.Sprintf("%x", sha1.Sum(files[entry.Name])) //nolint:gosec // as above
		}
	}
	var manifest map[string]string
	require.NoError(t, json.Unmarshal(files["manifest.json"], &manifest))
	assert.Equal(t, sums, manifest)
	_, err = png.Decode(bytes.NewReader(files["icon.png"]))
	require.NoError(t, err)

	signature, err := pkcs7.Parse(files["signature"])
	require.NoError(t, err)
	assert.Empty(t, signature.Content, "detached")
	assert.Len(t, signature.Certificates, 2)
	require.NoError(t, signature.UnmarshalSignedAttribute(pkcs7.OIDAttributeSigningTime, new(time.Time)))
	trusted := x509.NewCertPool()
	trusted.AddCert(wwdr.certificate)
	signature.Content = files["manifest.json"]
	require.NoError(t, signature.VerifyWithChain(trusted))
	signature.Content = []byte("{}")
	require.Error(t, signature.VerifyWithChain(trusted))

	var pass struct {
		FormatVersion                                                                   int
		PassTypeIdentifier, TeamIdentifier, SerialNumber, OrganizationName, Description string
		Barcodes                                                                        []struct{ Format, Message string }
		EventTicket                                                                     map[string][]struct{ Key, Label, Value string }
	}
	require.NoError(t, json.Unmarshal(files["pass.json"], &pass))
	assert.Equal(t, []any{1, "pass.example.parkett", "TEAM123456", "Parkett", "Konsert", "PKBarcodeFormatQR", own.Items[0].Number},
		[]any{pass.FormatVersion, pass.PassTypeIdentifier, pass.TeamIdentifier, pass.OrganizationName, pass.Description, pass.Barcodes[0].Format, pass.Barcodes[0].Message})
	assert.NotEmpty(t, pass.SerialNumber)
	keys := map[string]bool{}
	for _, fields := range pass.EventTicket {
		for _, field := range fields {
			keys[field.Key] = true
		}
	}
	assert.Len(t, keys, 7, "each field has a key of its own")
}

func TestAGooglePassIsSignedAndFitsInALink(t *testing.T) {
	t.Parallel()
	account := issue(t, nil, time.Hour)
	keyFile, err := json.Marshal(map[string]string{"client_email": "wallet-passes@parkett-tickets.iam.example", "private_key": string(account.keyPEM())})
	require.NoError(t, err)
	google, err := wallet.NewGoogle(" 3388000000012345678\n", keyFile)
	require.NoError(t, err)
	venue := shoptest.New(t)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Google = google }))
	long := venue.AddEvent(shoptest.Event{Slug: "long", Title: i18n.Plain(strings.Repeat("Щ", 400))}, shoptest.OnSale())[0]
	for concert, title := range map[string]string{venue.Concert: `^Konsert$`, long: `^Щ{20,}…$`} {
		buyer := node.Buyer()
		order := buyer.Buy(concert, 0)
		number := papers(buyer, order).Items[0].Number

		// The buyer follows no redirect, so nothing is asked of Google.
		link := shoptest.Get[any](buyer, "orders/"+order.OrderToken+"/google-passes/"+number).Header.Get("Location")

		token, found := strings.CutPrefix(link, "https://pay.google.com/gp/v/save/")
		require.True(t, found, link)
		assert.LessOrEqual(t, len(token), 1800)
		var claims struct {
			jwt.RegisteredClaims
			Typ     string
			Origins []string
			Payload struct {
				EventTicketClasses []struct {
					ID        string
					EventName struct{ DefaultValue struct{ Value string } }
				}
				EventTicketObjects []struct {
					ID, ClassID, State string
					Barcode            struct{ Type, Value string }
				}
			}
		}
		_, err = jwt.ParseWithClaims(token, &claims, func(*jwt.Token) (any, error) { return &account.key.PublicKey, nil },
			jwt.WithValidMethods([]string{"RS256"}), jwt.WithAudience("google"), jwt.WithIssuer("wallet-passes@parkett-tickets.iam.example"))
		require.NoError(t, err)
		class, object := claims.Payload.EventTicketClasses[0], claims.Payload.EventTicketObjects[0]
		assert.Equal(t, []any{"savetowallet", []string{node.URL}, class.ID, "ACTIVE", "QR_CODE", number},
			[]any{claims.Typ, claims.Origins, object.ClassID, object.State, object.Barcode.Type, object.Barcode.Value})
		assert.Regexp(t, `^3388000000012345678\.\w+ 3388000000012345678\.\w+$`, class.ID+" "+object.ID)
		assert.Regexp(t, title, class.EventName.DefaultValue.Value)
	}
}

func TestWithoutValidKeysNoPassIsOffered(t *testing.T) {
	t.Parallel()
	wwdr, stranger := issue(t, nil, time.Hour), issue(t, nil, time.Hour)
	lapsed := issue(t, &wwdr, -time.Minute)
	for want, files := range map[string][3][]byte{
		"the pass certificate:":     {[]byte("hello"), lapsed.keyPEM(), wwdr.certificate.Raw},
		"not the certificate's own": {lapsed.certificate.Raw, stranger.keyPEM(), wwdr.certificate.Raw},
		"not issued by":             {lapsed.certificate.Raw, lapsed.keyPEM(), stranger.certificate.Raw},
		"names no pass type":        {wwdr.certificate.Raw, wwdr.keyPEM(), wwdr.certificate.Raw},
	} {
		_, err := wallet.NewApple(files[0], files[1], files[2])
		require.ErrorContains(t, err, want)
	}
	_, err := wallet.NewGoogle("issuer", nil)
	require.ErrorContains(t, err, "not a number")
	_, err = wallet.NewGoogle("1", wwdr.keyPEM())
	require.ErrorContains(t, err, "not a service account's JSON")

	apple, err := wallet.NewApple(lapsed.certificate.Raw, lapsed.keyPEM(), wwdr.certificate.Raw)
	require.NoError(t, err)
	venue := shoptest.New(t)
	buyer := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Apple = apple })).Buyer()
	order := buyer.Buy(venue.Concert, 0)
	own := papers(buyer, order)
	assert.Equal(t, documents.Wallets{}, own.Wallets)
	for _, kind := range []string{"/apple-passes/", "/google-passes/"} {
		shoptest.Get[any](buyer, "orders/"+order.OrderToken+kind+own.Items[0].Number).Refused(404, "wallet_not_offered")
	}
}
