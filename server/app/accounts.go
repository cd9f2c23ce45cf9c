package app

import (
	"cmp"
	"fmt"
	"runtime"
	"time"

	"parkett/server/accounts"
	"parkett/server/platform/ratelimit"
)

const defaultTriesPerMinute = 300

// AccountOptions say how logins are guarded.
type AccountOptions struct {
	// TrustedProxies are the addresses and ranges whose X-Forwarded-For is believed.
	TrustedProxies []string
	// TriesPerMinute limits logins, registrations and resets from one network address. Zero is the default.
	TriesPerMinute int
	// HashesAtOnce is how many passwords are hashed at a time. Zero is half the cores.
	HashesAtOnce int
	// BotCheck and AddressLookup are off if nil.
	BotCheck      *accounts.BotCheck
	AddressLookup *accounts.Lookup
}

type accountParts struct{ Accounts *accounts.Service }

func (s *Shop) wireAccounts() error {
	options := s.options
	if err := s.API.TrustProxies(options.TrustedProxies); err != nil {
		return fmt.Errorf("the trusted proxies: %w", err)
	}
	s.Accounts = &accounts.Service{
		Pool: s.backends.Pool, Settings: s.settings, Outbox: s.Outbox, Log: s.log,
		Hasher:         accounts.NewHasher(cmp.Or(options.HashesAtOnce, max(1, runtime.GOMAXPROCS(0)/2))),
		Limiter:        ratelimit.New(s.backends.Redis, s.backends.Installation.RedisPrefix),
		TriesPerMinute: cmp.Or(options.TriesPerMinute, defaultTriesPerMinute),
		CanMailLinks:   options.PublicURL != "" || options.Inbox,
		BotCheck:       options.BotCheck, Lookup: options.AddressLookup,
	}
	s.Accounts.Routes(s.API)
	s.chores = append(s.chores,
		chore{time.Second, "ending idle logins", s.Accounts.EndIdleLogins},
		chore{time.Hour, "clearing old sessions and links", s.Accounts.ClearOld})
	return nil
}
