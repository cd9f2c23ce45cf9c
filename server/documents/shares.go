package documents

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"parkett/server/accounts"
	"parkett/server/documents/internal/sql"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/tickets"
)

// Each withdrawal leaves rows behind, so their number is bounded.
const sharesATicket = 20

// Share is a link that opens one ticket: /shared-tickets?share={token}.
type Share struct {
	Token string `json:"token"`
}

// plainCode reads a token or a number as it was pasted: in any case, and with any spaces.
func plainCode(text string) string { return strings.ToUpper(strings.Join(strings.Fields(text), "")) }

func noSuchShare() error {
	return fault.New(fault.NotFound, "share_not_found", "No shared ticket has this link.")
}

// share returns the link to one of the customer's tickets. Repeating it returns the same link.
func (s *Service) share(ctx context.Context, customer accounts.Customer, number string) (Share, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Share{}, err
	}
	if !venue.TicketSharing {
		return Share{}, fault.New(fault.Forbidden, "sharing_off", "The venue does not allow tickets to be shared.")
	}
	number = plainCode(number)
	if strings.Trim(number, "0123456789") != "" {
		return Share{}, noSuchTicket()
	}
	queries := sql.New(s.Pool)
	ticket, err := queries.OwnedTicket(ctx, number, customer.ID)
	if db.NoRows(err) {
		return Share{}, noSuchTicket()
	} else if err != nil {
		return Share{}, err
	}
	if ticket.Replaced >= sharesATicket {
		return Share{}, fault.New(fault.Conflict, "share_limit", "A ticket can be shared and withdrawn %d times.", sharesATicket).
			With(fault.Facts{Max: sharesATicket})
	}
	token, err := queries.Share(ctx, rand.Text(), number, customer.ID)
	return Share{Token: token}, err
}

// withdraw ends a link and gives its ticket a new number, since the old one may have been copied. Repeating it changes nothing.
func (s *Service) withdraw(ctx context.Context, customer accounts.Customer, token string) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		queries := sql.New(tx)
		share, err := queries.ShareByToken(ctx, plainCode(token))
		if db.NoRows(err) {
			return noSuchShare()
		} else if err != nil {
			return err
		}
		// A refund takes this lock too, and so cannot miss the new number.
		order, err := orders.Lock(ctx, tx, share.OrderID)
		if err != nil {
			return err
		}
		if !orders.Owns(order, customer.ID) {
			return noSuchShare()
		}
		if err := queries.Withdraw(ctx, share.Token); err != nil {
			return err
		}
		return tickets.Renumber(ctx, tx, share.Number)
	})
}

// openShare returns what a shared link opens: one ticket, and nothing of its order.
func (s *Service) openShare(ctx context.Context, token string) (holding, error) {
	share, err := sql.New(s.Pool).ShareByToken(ctx, plainCode(token))
	switch {
	case db.NoRows(err):
		return holding{}, noSuchShare()
	case err != nil:
		return holding{}, err
	case share.WithdrawnAt != nil:
		return holding{}, fault.New(fault.NotFound, "share_withdrawn", "The ticket's owner has withdrawn this link.")
	}
	order, err := orders.ByID(ctx, s.Pool, share.OrderID)
	if err != nil {
		return holding{}, err
	}
	h, err := s.holdingOf(ctx, order, i18n.From(ctx))
	if h = h.only(share.Number); err == nil && len(h.tickets) == 0 {
		return holding{}, fault.New(fault.NotFound, "share_inactive", "The shared ticket is no longer valid.")
	}
	h.order = nil
	return h, err
}

func exportShares(ctx context.Context, q db.Querier, customer accounts.Customer) (any, error) {
	type record struct {
		TicketNumber string     `json:"ticketNumber"`
		SharedAt     time.Time  `json:"sharedAt"`
		WithdrawnAt  *time.Time `json:"withdrawnAt,omitempty"`
	}
	rows, err := sql.New(q).SharesOf(ctx, customer.ID)
	records := make([]record, len(rows))
	for i, row := range rows {
		records[i] = record{TicketNumber: row.Number, SharedAt: row.CreatedAt, WithdrawnAt: row.WithdrawnAt}
	}
	return records, err
}

// eraseShares ends the links. The tickets keep their numbers, so a copy that a friend has saved still admits.
func eraseShares(ctx context.Context, tx *db.Tx, customer accounts.Customer) error {
	return sql.New(tx).EraseShares(ctx, customer.ID)
}
