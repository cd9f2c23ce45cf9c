package mail

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parkett/server/mail/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

const (
	undeliveredDays = 90
	resentLifetime  = 7 * 24 * time.Hour
)

// Undelivered is a mail about an order that no mail server took.
type Undelivered struct {
	ID      uuid.UUID `json:"-"`
	OrderID uuid.UUID `json:"-"`
	To      string    `json:"to"`
	Subject string    `json:"subject"`
	// Cause is "refused" if there is no such mailbox, and "expired" if no server answered in time.
	Cause string    `json:"cause"`
	At    time.Time `json:"at"`
}

// ListUndelivered returns the undelivered mail to an address, or with "" to anyone, oldest first.
func ListUndelivered(ctx context.Context, q db.Querier, to string) ([]Undelivered, error) {
	rows, err := sql.New(q).Undelivered(ctx, to)
	all := make([]Undelivered, len(rows))
	for i, row := range rows {
		all[i] = Undelivered{ID: row.ID, OrderID: row.OrderID, To: row.Recipient, Subject: row.Subject, Cause: row.Cause, At: row.CreatedAt}
	}
	return all, err
}

// EraseUndelivered deletes the undelivered mail to an address.
func EraseUndelivered(ctx context.Context, tx *db.Tx, to string) error {
	return sql.New(tx).EraseUndelivered(ctx, to)
}

// Resend queues an undelivered mail again, to the same address or another.
func (o *Outbox) Resend(ctx context.Context, tx *db.Tx, id uuid.UUID, to string) error {
	var message Message
	stored, err := sql.New(tx).TakeUndelivered(ctx, id)
	if db.NoRows(err) {
		return fault.New(fault.NotFound, "mail_not_found", "There is no such undelivered mail. It may have been sent again already.")
	}
	if err == nil {
		err = json.Unmarshal(stored, &message)
	}
	if err != nil {
		return err
	}
	message.To, message.ValidFor = to, resentLifetime
	return o.Send(ctx, tx, message)
}

// Waiting counts the mails of a batch that are still to be sent.
func (o *Outbox) Waiting(ctx context.Context, batch uuid.UUID) (int, error) {
	if o.queue == nil {
		return 0, nil
	}
	return sql.New(o.pool).WaitingInBatch(ctx, batch.String())
}
