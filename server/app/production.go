package app

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parkett/server/access"
	"parkett/server/demo"
	"parkett/server/settings"
)

// RefuseDemoData names what the database has of the demo, whose passwords and voucher anyone can look up.
func (b *Backends) RefuseDemoData(ctx context.Context) error {
	venue, err := settings.Read(ctx, b.Pool)
	if err != nil {
		return err
	}
	members, err := access.Members(ctx, b.Pool)
	if err != nil {
		return err
	}
	var found []error
	if venue.Demo {
		found = append(found, errors.New("the database holds the demo's invented venue: start from an empty one"))
	}
	for _, login := range demo.StaffLogins() {
		if slices.ContainsFunc(members, func(member access.Member) bool { return member.Email == login.Email }) {
			found = append(found, fmt.Errorf("the database has the demo's login %s, whose password is public", login.Email))
		}
	}
	return errors.Join(found...)
}
