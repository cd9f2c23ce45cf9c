package access

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"strings"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/fault"
)

// sealedPrefix cannot start a bare key, which is in base 32.
const sealedPrefix = "sealed:"

// Seal encrypts the keys of authenticator apps, so that a copy of the database
// makes no codes. The zero value stores them as they are.
type Seal struct{ cipher cipher.AEAD }

// NewSeal takes a long random text that is kept outside the database.
func NewSeal(secret string) (Seal, error) {
	key := sha256.Sum256([]byte(secret))
	block, err := aes.NewCipher(key[:])
	if err != nil {
		return Seal{}, err
	}
	sealing, err := cipher.NewGCMWithRandomNonce(block)
	return Seal{sealing}, err
}

func (s Seal) close(key string) string {
	if s.cipher == nil {
		return key
	}
	return sealedPrefix + base64.RawStdEncoding.EncodeToString(s.cipher.Seal(nil, nil, []byte(key), nil))
}

func (s Seal) open(stored string) (string, error) {
	encoded, sealed := strings.CutPrefix(stored, sealedPrefix)
	if !sealed {
		return stored, nil
	}
	if box, err := base64.RawStdEncoding.DecodeString(encoded); err == nil && s.cipher != nil {
		if key, err := s.cipher.Open(nil, nil, box, nil); err == nil {
			return string(key), nil
		}
	}
	return "", fault.New(fault.Conflict, "totp_key_unreadable", "The shop cannot read your app's key. Use a recovery code, and set the app up again.").
		Because(errors.New("an authenticator app's key was sealed with another --encryption-key"))
}

// SealBareKeys encrypts the keys that were stored before the shop had a Seal.
func (s *Service) SealBareKeys(ctx context.Context) error {
	if s.Seal.cipher == nil {
		return nil
	}
	q := sql.New(s.Pool)
	members, err := q.Members(ctx)
	for _, member := range members {
		if bare := member.TotpSecret; bare != "" && !strings.HasPrefix(bare, sealedPrefix) {
			err = errors.Join(err, q.SealTOTP(ctx, s.Seal.close(bare), member.ID, bare))
		}
	}
	return err
}
