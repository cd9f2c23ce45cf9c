package ledger

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"regexp"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parkett/server/ledger/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// codeAlphabet is Crockford's, which has no letter that looks like a digit. Thirteen of it are 65 bits.
const codeAlphabet, codeLength, codeHead, codeEnding = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 13, 4, 4

// The limits on wrong codes.
const (
	GuessesASession = 10
	GuessesANetwork = 100
	guessMinutes    = 15
)

var (
	bareCode  = regexp.MustCompile(`^[0-9A-Z]{10,13}$`)
	lookAlike = strings.NewReplacer("O", "0", "I", "1", "L", "1")
)

func newCode() string {
	code := make([]byte, codeLength)
	rand.Read(code)
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code[:codeHead]) + "-" + string(code[codeHead:])
}

// ParseCode reads a voucher's code as people type or paste it.
func ParseCode(typed string) (string, error) {
	bare := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(typed))
	if !bareCode.MatchString(bare) {
		return "", fault.InvalidField("code", "voucher_code_malformed", "A code is four letters or digits, a hyphen, and six to nine more.")
	}
	bare = lookAlike.Replace(bare)
	return bare[:codeHead] + "-" + bare[codeHead:], nil
}

func ending(code string) string { return code[len(code)-codeEnding:] }

// VoucherByCode is for staff. A visitor's code goes through TryCode.
func VoucherByCode(ctx context.Context, q db.Querier, typed string) (Voucher, error) {
	code, err := ParseCode(typed)
	if err != nil {
		return Voucher{}, err
	}
	ids, err := sql.New(q).VoucherWithCode(ctx, code)
	if err != nil {
		return Voucher{}, err
	}
	if len(ids) == 0 {
		return Voucher{}, notRecognised()
	}
	return VoucherByID(ctx, q, ids[0])
}

func notRecognised() error {
	return fault.New(fault.NotFound, "voucher_not_found", "The gift voucher is not recognised.").With(fault.Facts{Field: "code"})
}

// TryCode finds the voucher whose code a visitor has typed, within the limits on wrong ones.
// It counts before it looks, so that guesses made at once get no more tries than guesses made in turn.
func TryCode(ctx context.Context, pool *db.Pool, typed string) (Voucher, error) {
	if _, err := ParseCode(typed); err != nil {
		return Voucher{}, err
	}
	var counted [][]byte
	count := func(who []byte, most int) error {
		hash := sha256.Sum256(who)
		rows, err := sql.New(pool).CountGuess(ctx, hash[:], guessMinutes, most)
		if err == nil && rows == 0 {
			refusal := fault.New(fault.TooMany, "voucher_guesses", "There have been too many wrong codes. Try again in %d minutes.", guessMinutes)
			refusal.RetryAfter = guessMinutes * time.Minute
			return refusal.With(fault.Facts{Field: "code", Max: guessMinutes})
		}
		counted = append(counted, hash[:])
		return err
	}
	// The network first, so that a flood of new sessions adds no rows.
	if network, limited := httpx.Network(ctx); limited {
		if err := count([]byte(network), GuessesANetwork); err != nil {
			return Voucher{}, err
		}
	}
	session := httpx.VisitorFrom(ctx)
	if err := count(session[:], GuessesASession); err != nil {
		return Voucher{}, err
	}
	voucher, err := VoucherByCode(ctx, pool, typed)
	for i := 0; i < len(counted) && err == nil; i++ {
		err = sql.New(pool).UncountGuess(ctx, counted[i])
	}
	return voucher, err
}

// ClearGuesses forgets the wrong codes that no longer count.
func ClearGuesses(ctx context.Context, pool *db.Pool) error {
	return sql.New(pool).ClearGuesses(ctx, guessMinutes)
}
