package maintenance

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"time"

	"parkett/server/maintenance/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

const mostInMessage = 500

// Status is the maintenance as staff see it.
type Status struct {
	Version    int64             `json:"version"`
	Closure    *settings.Closure `json:"closure,omitempty" doc:"Present while the shop is closed."`
	Windows    []settings.Window `json:"windows" doc:"Those that are not over, by their start."`
	Message    i18n.Text         `json:"message"`
	BypassURL  string            `json:"bypassUrl,omitempty" doc:"Absent until the maintenance is first changed."`
	ServerTime time.Time         `json:"serverTime"`

	Baskets      int `json:"baskets" doc:"Those that hold something now, and are not being paid."`
	Payments     int `json:"payments" doc:"Those under way now."`
	WaitingRooms int `json:"waitingRooms" doc:"Those that are on now."`
}

// Change is an edit. What it leaves out stays as it is.
type Change struct {
	Version   int64      `json:"version"`
	Windows   *[]Window  `json:"windows,omitempty" maxItems:"100" doc:"They replace all others."`
	Message   *i18n.Text `json:"message,omitempty" doc:"Shown on the maintenance page, by language."`
	NewSecret bool       `json:"newSecret,omitempty" doc:"Replaces the bypass link, and shuts out all who have used the old one."`
}

// Window is a time of maintenance that staff ask for.
type Window struct {
	From  *time.Time `json:"from,omitempty" doc:"Absent for now."`
	Until *time.Time `json:"until,omitempty" doc:"Absent until staff open the shop."`
}

// Routes registers the staff's routes and those of the bypass.
func (s *Service) Routes(api *httpx.API) {
	s.bypassRoutes(api)
	httpx.Register(api, httpx.StaffRoute("getMaintenance", http.MethodGet, "/maintenance", "settings:edit", "When the shop is closed"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Status], error) {
			return httpx.Reply(s.status(ctx, func(*db.Tx) error { return nil }))
		})
	httpx.Register(api, httpx.StaffRoute("changeMaintenance", http.MethodPatch, "/maintenance", "settings:edit", "Close or open the shop, or plan to"),
		func(ctx context.Context, in *httpx.JSON[Change]) (*httpx.JSON[Status], error) {
			return httpx.Reply(s.status(ctx, func(tx *db.Tx) error { return in.Body.apply(ctx, tx) }))
		})
}

// status is read in one transaction with what is done first.
func (s *Service) status(ctx context.Context, first func(*db.Tx) error) (status Status, err error) {
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := first(tx); err != nil {
			return err
		}
		stored, version, err := settings.LockMaintenance(ctx, tx)
		if err != nil {
			return err
		}
		counts, err := sql.New(tx).UnderWay(ctx)
		now := time.Now()
		status = Status{
			Version: version, Closure: stored.Closure(ctx, now), Message: stored.Message.Tidied(), ServerTime: now,
			Windows: slices.DeleteFunc(append([]settings.Window{}, stored.Windows...), func(w settings.Window) bool { return w.Over(now) }),
			Baskets: counts.Baskets, Payments: counts.Payments, WaitingRooms: counts.WaitingRooms,
		}
		if stored.Secret != "" {
			// After #, so that no server's log gets it.
			status.BypassURL = httpx.Origin(ctx) + "/maintenance-bypass#" + stored.Secret
		}
		return err
	})
	return status, err
}

func (c Change) apply(ctx context.Context, tx *db.Tx) error {
	stored, version, err := settings.LockMaintenance(ctx, tx)
	if err != nil {
		return err
	}
	if c.Version != version {
		return fault.Stale("maintenance")
	}
	now := time.Now()
	if c.Windows != nil {
		if stored.Windows, err = settle(*c.Windows, stored.Windows, now); err != nil {
			return err
		}
	}
	if c.Message != nil {
		stored.Message = c.Message.Tidied()
		if err := stored.Message.Within("message", mostInMessage); err != nil {
			return err
		}
	}
	if c.NewSecret || stored.Secret == "" {
		stored.Secret = rand.Text()
	}
	state := "open"
	if stored.Closure(ctx, now) != nil {
		state = "closed"
	}
	if c.NewSecret {
		state += ", new bypass link"
	}
	httpx.Describe(ctx, fmt.Sprintf("shop %s, windows: %d", state, len(stored.Windows)))
	return settings.SaveMaintenance(ctx, tx, stored)
}

// settle puts windows in order. One that is over is dropped if it was there before, and is otherwise a mistake.
func settle(wanted []Window, before []settings.Window, now time.Time) ([]settings.Window, error) {
	var windows []settings.Window
	for _, one := range wanted {
		window := settings.Window{From: now, Until: one.Until}
		if one.From != nil {
			window.From = *one.From
		}
		switch {
		case window.Over(window.From) && one.From != nil:
			return nil, fault.InvalidField("until", "window_backwards", "A window must end after it starts.")
		case !window.Over(now):
			windows = append(windows, window)
		case !slices.ContainsFunc(before, func(old settings.Window) bool { return old.Until != nil && old.Until.Equal(*window.Until) }):
			return nil, fault.InvalidField("until", "window_passed", "A window cannot end in the past.")
		}
	}
	slices.SortStableFunc(windows, func(a, b settings.Window) int { return a.From.Compare(b.From) })
	return windows, nil
}
