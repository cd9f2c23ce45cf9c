package basket

import (
	"cmp"
	"context"
	"slices"

	"parkett/server/basket/internal/sql"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// networkOf returns the network that a basket with these lines counts against, or "" for none.
func networkOf(ctx context.Context, lines []line.Line) string {
	if key, limited := httpx.Network(ctx); limited && !lines[0].Traits.Rehearsal {
		return key
	}
	return ""
}

// lockNetworks keeps each network's first holds in line. It comes between the
// basket and the seats in the lock order, and may be repeated.
func lockNetworks(ctx context.Context, tx *db.Tx, venue settings.Venue, networks ...string) error {
	if venue.MaxBasketsPerNetwork == 0 || cmp.Or(networks...) == "" {
		return nil
	}
	return sql.New(tx.Later()).LockNetworks(ctx, networks)
}

// checkNetworks refuses if one of the baskets, which tx has written, is too many for its network.
func checkNetworks(ctx context.Context, tx *db.Tx, venue settings.Venue, baskets ...*Basket) error {
	var networks []string
	for _, b := range baskets {
		if b.network != "" {
			networks = append(networks, b.network)
		}
	}
	most := venue.MaxBasketsPerNetwork
	if len(networks) == 0 || most == 0 {
		return nil
	}
	slices.Sort(networks)
	if err := lockNetworks(ctx, tx, venue, networks...); err != nil {
		return err
	}
	live, err := sql.New(tx).MostOnANetwork(ctx, networks)
	if err == nil && live > most {
		err = fault.New(fault.TooMany, "too_many_baskets", "At most %d baskets can be open from one network address.", most).
			With(fault.Facts{Max: most})
	}
	return err
}
