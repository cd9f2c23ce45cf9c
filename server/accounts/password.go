package accounts

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"parkett/server/platform/capacity"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Argon2id's cost is the least that OWASP recommends: 19 MiB, two passes, one lane.
const (
	hashMemory = 19 * 1024
	hashPasses = 2
	hashFormat = "$argon2id$v=19$m=%d,t=%d,p=1$%s"
	saltBytes  = 16
	keyBytes   = 32

	hashWait       = 10 * time.Second
	waitersPerSlot = 100
)

// Hasher keeps a wave of logins from taking every core. A request waits its turn
// for a bounded time, in a bounded queue.
type Hasher struct{ running, admitted chan struct{} }

// NewHasher returns a hasher that works on atOnce passwords at a time.
func NewHasher(atOnce int) *Hasher {
	return &Hasher{running: make(chan struct{}, atOnce), admitted: make(chan struct{}, atOnce*(1+waitersPerSlot))}
}

// Turn runs work when one of the slots is free, or refuses with logins_busy.
func (h *Hasher) Turn(ctx context.Context, work func() error) error {
	busy := fault.New(fault.Unavailable, "logins_busy", "Many are logging in just now. Try again in a moment.")
	select {
	case h.admitted <- struct{}{}:
		defer func() { <-h.admitted }()
	default:
		return busy
	}
	defer capacity.StepAside(ctx)()
	ctx, cancel := context.WithTimeout(ctx, hashWait)
	defer cancel()
	select {
	case h.running <- struct{}{}:
		defer func() { <-h.running }()
		return work()
	case <-ctx.Done():
		return busy
	}
}

// Hash is HashPassword in a Turn.
func (h *Hasher) Hash(ctx context.Context, password string) (encoded string, err error) {
	err = h.Turn(ctx, func() error {
		encoded = HashPassword(password)
		return nil
	})
	return encoded, err
}

// HashPassword salts and stretches a password. A request calls it in a Turn.
func HashPassword(password string) string {
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // never fails
	return encodeHash(password, salt, hashMemory, hashPasses)
}

func encodeHash(password string, salt []byte, memory, passes uint32) string {
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), salt, passes, memory, 1, keyBytes)
	text := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, memory, passes, text(salt)+"$"+text(key))
}

// PasswordMatches takes as long when there is no hash as when there is one.
func PasswordMatches(encoded, password string) bool {
	var memory, passes uint32
	var rest string
	if _, err := fmt.Sscanf(encoded, hashFormat, &memory, &passes, &rest); err != nil {
		memory, passes = hashMemory, hashPasses
	}
	saltText, _, _ := strings.Cut(rest, "$")
	salt, _ := base64.RawStdEncoding.DecodeString(saltText) // a damaged salt matches nothing
	return subtle.ConstantTimeCompare([]byte(encodeHash(password, salt, memory, passes)), []byte(encoded)) == 1
}

// NewPassword is a password and its repetition.
type NewPassword struct {
	Password        string `json:"password" required:"false"`
	ConfirmPassword string `json:"confirmPassword" required:"false"`
}

func (p NewPassword) check(venue settings.Venue) error {
	switch err := checkPassword(venue, p.Password); {
	case err != nil:
		return err
	case p.ConfirmPassword == "":
		return required("confirmPassword")
	case norm.NFKC.String(p.ConfirmPassword) != norm.NFKC.String(p.Password):
		return fault.InvalidField("confirmPassword", "password_mismatch", "The two passwords do not match.")
	}
	return nil
}

func checkPassword(venue settings.Venue, password string) error {
	if password == "" {
		return required("password")
	}
	password = norm.NFC.String(password)
	length := utf8.RuneCountInString(password)
	if length < venue.PasswordMin || length > venue.PasswordMax || !strings.ContainsFunc(password, unicode.IsUpper) ||
		!strings.ContainsFunc(password, unicode.IsLower) || !strings.ContainsFunc(password, unicode.IsDigit) {
		return fault.New(fault.Invalid, "password_weak",
			"The password must be %d - %d characters consisting of uppercase and lowercase letters and at least one digit.",
			venue.PasswordMin, venue.PasswordMax).With(fault.Facts{Field: "password", Min: venue.PasswordMin, Max: venue.PasswordMax})
	}
	return nil
}
