package app

import (
	"time"

	"parkett/server/access"
	"parkett/server/demo"
)

func (s *Shop) wireStaffAccess() error {
	s.API.AuditStaff = access.Audited(s.backends.Pool, s.log)
	staff := &access.Service{
		Pool: s.backends.Pool, Settings: s.settings, Outbox: s.Outbox,
		Hasher: s.Accounts.Hasher, Limiter: s.Accounts.Limiter, Seal: s.options.Seal,
		TriesPerMinute: s.Accounts.TriesPerMinute, CanMailLinks: s.Accounts.CanMailLinks,
	}
	staff.Routes(s.API)
	if s.options.DemoTokens {
		access.ShowDemoLogins(s.API, demo.StaffLogins())
	}
	s.chores = append(s.chores,
		chore{time.Hour, "clearing old staff sessions and links", staff.ClearOld},
		chore{time.Hour, "encrypting the keys of authenticator apps", staff.SealBareKeys})
	return nil
}
