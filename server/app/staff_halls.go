package app

import (
	"time"

	"parkett/server/catalogue"
	"parkett/server/catalogue/halls"
	"parkett/server/maintenance"
	"parkett/server/settings"
)

func (s *Shop) wireStaffHalls() error {
	pool := s.backends.Pool
	rooms := halls.New(pool, s.settings)
	rooms.Routes(s.API)
	s.chores = append(s.chores,
		chore{time.Hour, "clearing old plan uploads", rooms.ClearUploads},
		chore{24 * time.Hour, "clearing unused pictures", s.catalogue.ClearPictures})

	settings.Desk{Pool: pool, SavePicture: catalogue.SavePicture}.Routes(s.API)

	closing := &maintenance.Service{Pool: pool, Settings: s.settings}
	closing.Routes(s.API)
	s.API.Closed = closing.Closed
	return nil
}
