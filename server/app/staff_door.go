package app

import (
	"parkett/server/boxoffice/door"
	"parkett/server/reports"
)

func (s *Shop) wireStaffDoor() error {
	(&door.Service{Pool: s.backends.Pool}).Routes(s.API)
	reports.New(s.backends.Pool, s.settings).Routes(s.API)
	return nil
}
