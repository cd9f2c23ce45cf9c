package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"

	"parkett/server/accounts"
	"parkett/server/app"
)

type accountFlags struct {
	TrustedProxies     []string `placeholder:"CIDR" help:"The addresses or ranges of your proxies. X-Forwarded-For is believed only from these."`
	LoginRate          uint16   `placeholder:"N" help:"Logins, registrations and resets a minute from one network address (default: 300)."`
	PasswordHashes     uint8    `placeholder:"N" help:"How many passwords are hashed at once (default: half the cores)."`
	RecaptchaSiteKey   string   `placeholder:"KEY" help:"With the secret key, switches on reCAPTCHA v3 for register, login, reset and joining a queue."`
	RecaptchaSecretKey string   `placeholder:"KEY" help:"The secret half of the reCAPTCHA keys."`
	RecaptchaMinScore  float64  `default:"0.5" placeholder:"SCORE" help:"The lowest score that passes, from 0 to 1 (default: ${default})."`
	AddressLookupURL   string   `placeholder:"URL" help:"The search address of a Photon-compatible service, as https://photon.example/api."`
}

func (f accountFlags) apply(options *app.ShopOptions, log *slog.Logger) error {
	options.TriesPerMinute, options.HashesAtOnce = int(f.LoginRate), int(f.PasswordHashes)
	if options.PublicURL == "" {
		log.Warn("without --public-url no links for login, reset or confirmation are mailed, since a caller could choose where they lead")
	}
	return errors.Join(f.applyProxies(options), f.applyBotCheck(options), f.applyLookup(options))
}

func (f accountFlags) applyProxies(options *app.ShopOptions) error {
	proxies, err := parseNetworks("--trusted-proxies", f.TrustedProxies)
	for _, proxy := range proxies {
		options.TrustedProxies = append(options.TrustedProxies, proxy.String())
	}
	return err
}

func (f accountFlags) applyBotCheck(options *app.ShopOptions) error {
	siteKey, secret := strings.TrimSpace(f.RecaptchaSiteKey), strings.TrimSpace(f.RecaptchaSecretKey)
	switch inRange := f.RecaptchaMinScore >= 0 && f.RecaptchaMinScore <= 1; {
	case (siteKey == "") != (secret == ""):
		return errors.New("--recaptcha-site-key and --recaptcha-secret-key need each other")
	case !inRange:
		return fmt.Errorf("--recaptcha-min-score is %v, not from 0 to 1", f.RecaptchaMinScore)
	case siteKey != "":
		options.BotCheck = &accounts.BotCheck{SiteKey: siteKey, Secret: secret, MinScore: f.RecaptchaMinScore}
	}
	return nil
}

func (f accountFlags) applyLookup(options *app.ShopOptions) error {
	given := strings.TrimSpace(f.AddressLookupURL)
	if given == "" {
		return nil
	}
	target, err := url.Parse(given)
	if err != nil || target.Host == "" || (target.Scheme != "http" && target.Scheme != "https") {
		return errors.New("--address-lookup-url is not of the form https://photon.example/api")
	}
	options.AddressLookup = &accounts.Lookup{URL: *target}
	return nil
}
