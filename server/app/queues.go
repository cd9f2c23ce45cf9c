package app

import (
	"net/netip"
	"time"

	"parkett/server/platform/httpx"
	"parkett/server/waitingroom"
)

// QueueOptions say whom the limits on hoarding leave alone.
type QueueOptions struct {
	// ExemptNetworks have no cap on baskets or places, and no bot check on joining.
	ExemptNetworks []netip.Prefix
}

type queueParts struct{ WaitingRooms *waitingroom.Service }

func (s *Shop) wireQueues() error {
	s.API.Exempt(s.options.ExemptNetworks)
	s.WaitingRooms = waitingroom.New(s.backends.Pool, s.settings, s.catalogue, s.options.BotCheck)
	s.WaitingRooms.Routes(s.API)
	s.WaitingRooms.StaffRoutes(s.API)
	s.Baskets.Gate, s.Accounts.OnNewCookie = s.WaitingRooms, waitingroom.Follow
	s.chores = append(s.chores,
		chore{waitingroom.TickInterval, "moving queues on", s.WaitingRooms.Tick},
		chore{time.Hour, "clearing old places in queues", s.WaitingRooms.ClearOld})
	return nil
}

func demoQueues() QueueOptions { return QueueOptions{ExemptNetworks: httpx.Loopback()} }
