package wallet

import (
	"archive/zip"
	"bytes"
	"crypto"
	"crypto/sha1" //nolint:gosec // the format of the manifest prescribes it
	"crypto/tls"
	"crypto/x509"
	"encoding/asn1"
	"encoding/hex"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/smallstep/pkcs7"
)

// AppleContentType is the media type of a pass.
const AppleContentType = "application/vnd.apple.pkpass"

// The attribute of a certificate's subject that holds the pass type.
var userID = asn1.ObjectIdentifier{0, 9, 2342, 19200300, 100, 1, 1}

// Apple signs passes for Apple Wallet.
type Apple struct {
	certificate, intermediate *x509.Certificate
	key                       crypto.PrivateKey
	passType, team            string
}

// NewApple checks that a Pass Type ID certificate, its key and Apple's WWDR
// certificate belong together. The key is PEM, and the certificates PEM or DER.
func NewApple(certificate, key, wwdr []byte) (apple *Apple, err error) {
	apple = &Apple{}
	if apple.certificate, err = readCertificate(certificate); err != nil {
		return nil, fmt.Errorf("the pass certificate: %w", err)
	}
	if apple.intermediate, err = readCertificate(wwdr); err != nil {
		return nil, fmt.Errorf("the WWDR certificate: %w", err)
	}
	pair, err := tls.X509KeyPair(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: apple.certificate.Raw}), key)
	if err != nil {
		return nil, fmt.Errorf("the pass key is not the certificate's own, as PEM without a password: %w", err)
	}
	apple.key = pair.PrivateKey
	if err := apple.certificate.CheckSignatureFrom(apple.intermediate); err != nil {
		return nil, fmt.Errorf("the pass certificate was not issued by this WWDR certificate, which should be G4: %w", err)
	}
	subject := apple.certificate.Subject
	for _, name := range subject.Names {
		if name.Type.Equal(userID) {
			apple.passType, _ = name.Value.(string)
		}
	}
	if apple.passType == "" || len(subject.OrganizationalUnit) == 0 {
		return nil, errors.New("the pass certificate names no pass type and team, so it is not a Pass Type ID certificate")
	}
	apple.team = subject.OrganizationalUnit[0]
	return apple, nil
}

func readCertificate(content []byte) (*x509.Certificate, error) {
	for block, rest := pem.Decode(content); block != nil; block, rest = pem.Decode(rest) {
		if block.Type == "CERTIFICATE" {
			return x509.ParseCertificate(block.Bytes)
		}
	}
	return x509.ParseCertificate(content)
}

// Expires is when passes can no longer be signed.
func (a *Apple) Expires() time.Time {
	return slices.MinFunc([]time.Time{a.certificate.NotAfter, a.intermediate.NotAfter}, time.Time.Compare)
}

// File returns a .pkpass.
func (a *Apple) File(pass Pass) ([]byte, error) {
	description, err := json.Marshal(a.describe(pass))
	if err != nil {
		return nil, err
	}
	files := maps.Clone(icons())
	files["pass.json"] = description
	manifest := map[string]string{}
	for name, content := range files {
		sum := sha1.Sum(content) //nolint:gosec // as above
		manifest[name] = hex.EncodeToString(sum[:])
	}
	if files["manifest.json"], err = json.Marshal(manifest); err != nil {
		return nil, err
	}
	if files["signature"], err = a.sign(files["manifest.json"]); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

func (a *Apple) sign(manifest []byte) ([]byte, error) {
	signed, err := pkcs7.NewSignedData(manifest)
	if err != nil {
		return nil, err
	}
	signed.SetDigestAlgorithm(pkcs7.OIDDigestAlgorithmSHA256)
	if err := signed.AddSignerChain(a.certificate, a.key, []*x509.Certificate{a.intermediate}, pkcs7.SignerInfoConfig{}); err != nil {
		return nil, err
	}
	signed.Detach()
	return signed.Finish()
}

func (a *Apple) describe(pass Pass) map[string]any {
	keys := 0
	fields := func(given ...Field) []map[string]string {
		list := []map[string]string{}
		for _, field := range given {
			if keys++; field.Value != "" {
				list = append(list, map[string]string{"key": fmt.Sprint("field", keys), "label": field.Label, "value": field.Value})
			}
		}
		return list
	}
	return map[string]any{
		"formatVersion": 1, "passTypeIdentifier": a.passType, "teamIdentifier": a.team,
		// By place, so that a ticket's new number replaces its old pass.
		"serialNumber":     opaque(pass.Place),
		"organizationName": pass.Issuer, "logoText": pass.Issuer, "description": pass.Event.Value,
		"relevantDate":    pass.StartsAt.Format(time.RFC3339),
		"expirationDate":  pass.EndsAt.AddDate(0, 0, 1).Format(time.RFC3339),
		"backgroundColor": "rgb(250, 246, 238)", "foregroundColor": "rgb(29, 26, 22)", "labelColor": "rgb(155, 27, 36)",
		"barcodes": []map[string]string{{
			"format": "PKBarcodeFormatQR", "message": pass.Number, "messageEncoding": "iso-8859-1", "altText": pass.Number,
		}},
		"eventTicket": map[string]any{
			"primaryFields":   fields(pass.Event),
			"secondaryFields": fields(pass.When, pass.Hall),
			"auxiliaryFields": fields(pass.Section, pass.Row, pass.Seat, pass.PriceType),
		},
	}
}
