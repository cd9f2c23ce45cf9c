package app

import (
	"parkett/server/catalogue/programme"
	"parkett/server/forms"
	"parkett/server/inventory"
	"parkett/server/waitingroom"
)

func (s *Shop) wireStaffEvents() error {
	editor := &programme.Service{Pool: s.backends.Pool, Catalogue: s.catalogue, Stock: programme.Stock{
		AddSeats: inventory.AddSeats, LockSeats: inventory.LockPerformances, RemoveSeats: inventory.RemoveSeats,
		HandOverQueue: waitingroom.HandOver,
	}}
	editor.Routes(s.API)
	forms.StaffRoutes(s.API, s.backends.Pool)
	return nil
}
