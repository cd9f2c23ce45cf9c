package settings

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"math"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings/internal/sql"
)

// Maintenance says when the shop is closed.
type Maintenance struct {
	// Windows are in the order of their starts, and may overlap.
	Windows []Window  `json:"windows"`
	Message i18n.Text `json:"message"`
	// Secret lets its holder in all the same. While it is empty, nothing does.
	Secret string `json:"secret"`
}

// Window is a time of maintenance.
type Window struct {
	From  time.Time  `json:"from"`
	Until *time.Time `json:"until,omitempty" doc:"Absent until staff open the shop."`
}

// Over reports whether the window has ended by a time.
func (w Window) Over(by time.Time) bool { return w.Until != nil && !w.Until.After(by) }

// Closure is maintenance that is under way, as one caller meets it.
type Closure struct {
	Until       *time.Time `json:"until,omitempty" doc:"When the shop opens, if that is known."`
	SecondsLeft int        `json:"secondsLeft,omitempty" doc:"To until, for a device whose clock is wrong."`
	Message     string     `json:"message,omitempty" doc:"The venue's own words."`
	Bypassed    bool       `json:"bypassed,omitempty" doc:"This caller may shop all the same."`
}

// Closure is nil while the shop is open. Windows that meet or overlap count as one.
func (m Maintenance) Closure(ctx context.Context, now time.Time) *Closure {
	closed, until := false, &now
	for _, window := range m.Windows {
		if until == nil || window.From.After(*until) {
			break
		}
		if !window.Over(*until) {
			closed, until = true, window.Until
		}
	}
	if !closed {
		return nil
	}
	closure := &Closure{Until: until, Message: m.Message.In(i18n.From(ctx)), Bypassed: m.Admits(httpx.Bypass(ctx))}
	if until != nil {
		closure.SecondsLeft = int(math.Ceil(until.Sub(now).Seconds()))
	}
	return closure
}

// Admits reports whether shown is the secret.
func (m Maintenance) Admits(shown string) bool {
	return m.Secret != "" && subtle.ConstantTimeCompare([]byte(shown), []byte(m.Secret)) == 1
}

// LockMaintenance returns the maintenance with its version, and keeps others from changing it.
func LockMaintenance(ctx context.Context, tx *db.Tx) (Maintenance, int64, error) {
	versions, err := sql.New(tx).LockVersions(ctx)
	if err != nil {
		return Maintenance{}, 0, err
	}
	venue, err := Read(ctx, tx)
	return venue.Maintenance, versions.MaintenanceVersion, err
}

// SaveMaintenance replaces the maintenance, and raises its version by one.
func SaveMaintenance(ctx context.Context, tx *db.Tx, maintenance Maintenance) error {
	encoded, err := json.Marshal(maintenance)
	if err != nil {
		return err
	}
	return sql.New(tx).SaveMaintenance(ctx, encoded)
}

// ReplaceBypass shuts out all who know the secret, if there is one.
func ReplaceBypass(ctx context.Context, tx *db.Tx) error {
	maintenance, _, err := LockMaintenance(ctx, tx)
	if err != nil || maintenance.Secret == "" {
		return err
	}
	maintenance.Secret = rand.Text()
	return SaveMaintenance(ctx, tx, maintenance)
}
