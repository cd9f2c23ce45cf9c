package main

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/payments/stripe"
)

const shortestEncryptionKey = 32

// examplePasswords are those that a manual or an image's default would leave behind.
var examplePasswords = []string{"parkett", "postgres", "password", "secret", "changeme", "change-me", "demo", "example"}

type productionFlags struct {
	Production    bool   `help:"Refuse to start with anything missing, unsafe or left from the demo. A live Stripe key implies it."`
	EncryptionKey string `placeholder:"KEY" help:"At least 32 random characters, which encrypt the keys of the staff's authenticator apps."`
}

func (f productionFlags) apply(options *app.ShopOptions) (err error) {
	switch key := strings.TrimSpace(f.EncryptionKey); {
	case key == "":
	case len(key) < shortestEncryptionKey:
		err = fmt.Errorf("--encryption-key is shorter than %d characters: make one with `openssl rand -hex 32`", shortestEncryptionKey)
	default:
		options.Seal, err = access.NewSeal(key)
	}
	return err
}

func (c *serveCommand) inProduction() bool {
	return c.Production || strings.Contains(string(c.StripeKey), "k_live_")
}

// checkProduction names every flag that a trial may leave as it is, but a shop with real customers may not.
func (c *serveCommand) checkProduction() error {
	if !c.inProduction() {
		return nil
	}
	plain := func(o origin) bool { return strings.HasPrefix(string(o), "http:") }
	blank := func(text string) bool { return strings.TrimSpace(text) == "" }
	// What cannot be read has been reported by the flag's own check.
	proxies, unread := parseNetworks("", c.TrustedProxies)
	exempt, _ := parseNetworks("", c.ExemptNetworks)
	everyone := func(network netip.Prefix) bool { return network.Bits() == 0 }
	database, _ := pgconn.ParseConfig(strings.TrimSpace(c.DatabaseURL))

	var faults []error
	for _, rule := range []struct {
		broken bool
		says   string
	}{
		{c.PublicURL == "" || plain(c.PublicURL), "--public-url must be the shop's https:// address"},
		{plain(c.SocketURL), "--socket-url must be an https:// address"},
		{plain(c.AssetURL), "--asset-url must be an https:// address"},
		{len(proxies) == 0 && unread == nil, "--trusted-proxies must name the proxy that ends TLS, or all visitors share one limit"},
		{slices.ContainsFunc(proxies, everyone), "--trusted-proxies must not be every address, or visitors can choose their own"},
		{slices.ContainsFunc(exempt, everyone), "--exempt-networks must not be every address"},
		{!strings.EqualFold(strings.TrimSpace(c.PaymentProvider), stripe.Name), "--payment-provider must be stripe, since the sandbox gives tickets away"},
		{strings.Contains(string(c.StripeKey), "k_test_"), "--stripe-key must not be a test key, which takes test cards"},
		{blank(c.SMTPURL), "--smtp-url is missing, so no ticket would be mailed"},
		{blank(c.EncryptionKey), "--encryption-key is missing: make one with `openssl rand -hex 32`"},
		{database != nil && slices.Contains(examplePasswords, strings.ToLower(database.Password)), "--database-url must not have an example's password"},
	} {
		if rule.broken {
			faults = append(faults, errors.New("in production, "+rule.says))
		}
	}
	return errors.Join(faults...)
}
