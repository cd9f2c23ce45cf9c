package demo

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/settings"
)

const payLaterHours = 72

// addAfterwards lets customers pay later for every performance, return tickets and protect them.
func (s *seeder) addAfterwards(ctx context.Context) error {
	if err := settings.Change(ctx, s.tx, map[string]any{"customerReturns": true, "refundProtection": true}); err != nil {
		return err
	}
	return catalogue.AllowPayLater(ctx, s.tx, payLaterHours)
}
