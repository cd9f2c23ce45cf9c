package shoptest

import (
	"context"
	"crypto/rand"

	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/platform/db"
	"parkett/server/rehearsals"
)

// Staff returns a client that calls with the token of a new member of staff.
func (n *Node) Staff(role access.Role) *Buyer {
	n.t.Helper()
	var token string
	n.venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		member, err := access.AddMember(ctx, tx, rand.Text()+"@parkett.example", "Invented colleague", role)
		if err == nil {
			_, token, err = access.AddToken(ctx, tx, member.ID, "test", 0)
		}
		return err
	})
	return n.Buyer().WithToken(token)
}

// WithToken returns the same client, showing a staff token.
func (b *Buyer) WithToken(token string) *Buyer { return b.With("Authorization", "Bearer "+token) }

// Rehearse makes a rehearsal of a performance.
func (n *Node) Rehearse(performanceID string) rehearsals.Rehearsal {
	n.t.Helper()
	made, err := n.Rehearsals.Create(n.t.Context(), rehearsals.Request{PerformanceID: performanceID})
	require.NoError(n.t, err)
	return made
}
