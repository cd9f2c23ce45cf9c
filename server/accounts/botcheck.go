package accounts

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const (
	recaptchaURL     = "https://www.google.com/recaptcha/api/siteverify"
	recaptchaVersion = 3
)

// BotCheck is reCAPTCHA v3.
type BotCheck struct {
	SiteKey, Secret string
	MinScore        float64
	// VerifyURL is Google's if empty.
	VerifyURL string
}

// Verify lets nobody through while Google cannot be asked.
func (b *BotCheck) Verify(ctx context.Context, action, token string) error {
	failed := fault.New(fault.Forbidden, "bot_check_failed", "The check against robots was not passed.")
	if token == "" {
		return failed
	}
	form := url.Values{"secret": {b.Secret}, "response": {token}, "remoteip": {httpx.NetworkAddress(ctx).String()}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, cmp.Or(b.VerifyURL, recaptchaURL), strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	var verdict struct {
		Success          bool
		Score            *float64
		Action, Hostname string
		Errors           []string `json:"error-codes"`
	}
	if err := askOutside(request, &verdict); err != nil {
		return fault.New(fault.Unavailable, "bot_check_unavailable", "The check against robots cannot be made just now.").Because(err)
	}
	shop, err := url.Parse(httpx.Origin(ctx))
	switch {
	case slices.Contains(verdict.Errors, "missing-input-secret") || slices.Contains(verdict.Errors, "invalid-input-secret"):
		return fault.New(fault.Unavailable, "bot_check_no_key", "The check against robots has no valid key.").
			Because(errors.New("reCAPTCHA refuses the secret key"))
	case verdict.Success && verdict.Score == nil:
		return fault.New(fault.Unavailable, "bot_check_no_version", "The check against robots is not of version 3.").
			Because(errors.New("reCAPTCHA gave no score, so the keys are not for version 3"))
	case err != nil || !verdict.Success || verdict.Action != action ||
		!strings.EqualFold(verdict.Hostname, shop.Hostname()) || *verdict.Score < b.MinScore:
		return failed
	}
	return nil
}
