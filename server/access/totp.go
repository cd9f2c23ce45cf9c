package access

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"image/png"
	"strings"
	"time"
	"unicode"

	"github.com/pquerna/otp/hotp"
	"github.com/pquerna/otp/totp"
	"golang.org/x/text/unicode/norm"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const (
	stepSeconds    = 30
	recoveryCodes  = 10
	recoveryLength = 10
	qrPixels       = 400
	// longestIssuer keeps the QR code coarse enough to scan from a screen.
	longestIssuer = 40
)

// Security is how a member's own login is guarded.
type Security struct {
	TOTP              bool `json:"totp"`
	TOTPRequired      bool `json:"totpRequired" doc:"The venue requires it of all staff."`
	RecoveryCodesLeft int  `json:"recoveryCodesLeft"`
}

// TOTPOffer is a secret for an authenticator app. It counts once a code from it has been confirmed.
type TOTPOffer struct {
	Secret string `json:"secret"`
	URI    string `json:"uri"`
	QR     string `json:"qr" doc:"The URI as a PNG, in a data URL."`
}

// TOTPCode is a code from the app.
type TOTPCode struct {
	Code string `json:"code" required:"false"`
}

// RecoveryCodes each stand in for the app once. They are not shown again.
type RecoveryCodes struct {
	Codes []string `json:"codes"`
}

// cleanCode reads a code as it is typed or pasted, such as "123 456" or "abcde-fghij".
func cleanCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed))
}

// stepOf returns the half-minute that a code is for, or zero. A phone's clock may be one off.
func stepOf(secret, code string) int64 {
	now := time.Now().Unix() / stepSeconds
	for step := now + 1; step >= now-1; step-- {
		if hotp.Validate(code, uint64(step), secret) {
			return step
		}
	}
	return 0
}

func (s *Service) security(ctx context.Context) (own Security, err error) {
	member, err := memberByID(ctx, s.Pool, CallerFrom(ctx).ID)
	if err != nil {
		return own, err
	}
	own.TOTP = member.TotpSecret != ""
	if own.TOTPRequired, err = sql.New(s.Pool).RequiresTOTP(ctx); err != nil {
		return own, err
	}
	own.RecoveryCodesLeft, err = sql.New(s.Pool).RecoveryCodesLeft(ctx, member.ID)
	return own, err
}

// offerTOTP leaves an earlier app working until the new one is confirmed.
func (s *Service) offerTOTP(ctx context.Context, proof Proof) (TOTPOffer, error) {
	member, err := s.prove(ctx, proof)
	if err != nil {
		return TOTPOffer{}, err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return TOTPOffer{}, err
	}
	// Apps split the label at its first colon.
	issuer := []rune(cmp.Or(strings.ReplaceAll(venue.Name, ":", ""), "Parkett"))
	key, err := totp.Generate(totp.GenerateOpts{Issuer: string(issuer[:min(len(issuer), longestIssuer)]), AccountName: member.Email})
	if err != nil {
		return TOTPOffer{}, err
	}
	picture, err := key.Image(qrPixels, qrPixels)
	if err != nil {
		return TOTPOffer{}, err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return TOTPOffer{}, err
	}
	offer := TOTPOffer{Secret: key.Secret(), URI: key.URL(), QR: "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())}
	return offer, s.Pool.InTx(ctx, func(tx *db.Tx) error { return sql.New(tx).OfferTOTP(ctx, s.Seal.close(key.Secret()), member.ID) })
}

// confirmTOTP also ends the member's other sessions, which were opened without this app.
func (s *Service) confirmTOTP(ctx context.Context, given TOTPCode) (RecoveryCodes, error) {
	caller := CallerFrom(ctx)
	var shown RecoveryCodes
	var hashes [][]byte
	for range recoveryCodes {
		code := rand.Text()[:recoveryLength]
		shown.Codes, hashes = append(shown.Codes, code[:5]+"-"+code[5:]), append(hashes, hashOf(code))
	}
	return shown, s.Pool.InTx(ctx, func(tx *db.Tx) error {
		q := sql.New(tx)
		member, err := q.LockMember(ctx, caller.ID)
		switch {
		case db.NoRows(err):
			return loginRequired()
		case err != nil:
			return err
		case member.TotpPending == "":
			return fault.New(fault.Conflict, "totp_not_offered", "No authenticator app is being set up. Start again.")
		}
		key, err := s.Seal.open(member.TotpPending)
		if err != nil {
			return err
		}
		step := stepOf(key, cleanCode(given.Code))
		if step == 0 {
			return codeWrong()
		}
		if err := q.SetTOTP(ctx, member.TotpPending, step, member.ID); err != nil {
			return err
		}
		if err := q.AddRecoveryCodes(ctx, member.ID, hashes); err != nil {
			return err
		}
		return q.EndSessions(ctx, member.ID, caller.session)
	})
}

func (s *Service) stopTOTP(ctx context.Context, proof Proof) error {
	switch required, err := sql.New(s.Pool).RequiresTOTP(ctx); {
	case err != nil:
		return err
	case required:
		return fault.New(fault.Conflict, "totp_must_stay", "The venue requires two-step login of all staff.")
	}
	member, err := s.prove(ctx, proof)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error { return sql.New(tx).SetTOTP(ctx, "", 0, member.ID) })
}

// ResetTOTP is for a lost phone. It forgets the member's app and recovery codes, and ends their sessions.
func ResetTOTP(ctx context.Context, tx *db.Tx, member Member) error {
	httpx.Describe(ctx, member.String())
	q := sql.New(tx)
	if err := q.SetTOTP(ctx, "", 0, member.ID); err != nil {
		return err
	}
	if err := q.EndSessions(ctx, member.ID, nil); err != nil {
		return err
	}
	return q.ForgetAttempts(ctx, member.Email, byCode)
}
