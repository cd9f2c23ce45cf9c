package documents

import (
	"context"

	"github.com/google/uuid"
	"github.com/riverqueue/river"

	"parkett/server/documents/internal/sql"
	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/jobs"
)

// A lane of its own, as wide as that of real confirmations, which never wait behind it.
const rehearsalLane, rehearsalWorkers = "mail_rehearsed", 2

// RehearsalSeries names the series of a rehearsal's receipts.
func RehearsalSeries(rehearsalID int64) string { return "trial-" + db.FormatID(rehearsalID) }

// OpenRehearsalSeries gives a rehearsal its counter, for which its orders queue as real ones do for theirs.
func OpenRehearsalSeries(ctx context.Context, tx *db.Tx, rehearsalID int64) error {
	return sql.New(tx).OpenSeries(ctx, RehearsalSeries(rehearsalID))
}

// rehearsedMail is the work of a confirmation, without a mail.
type rehearsedMail struct {
	OrderID  uuid.UUID `json:"orderId"`
	Language string    `json:"language"`
}

func (rehearsedMail) Kind() string { return "rehearsed_mail" }

func (rehearsedMail) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: rehearsalLane, MaxAttempts: 1}
}

// RehearseMail makes a node that sends mail also draw, and throw away, the files of
// each rehearsed order's confirmation. They are a large part of what an on-sale costs it.
func (s *Service) RehearseMail(queue *jobs.Queue) error {
	s.rehearsals = queue
	jobs.Handle(queue, func(ctx context.Context, job rehearsedMail) error {
		m := mail.Message{Language: job.Language, Ref: job.OrderID.String(), Action: &mail.Link{}}
		err := s.composeConfirmed(ctx, &m)
		for i := 0; i < len(m.Files) && err == nil; i++ {
			_, err = m.Files[i].Render(ctx)
		}
		if fault.Code(err) == orders.Unknown {
			// The rehearsal has been deleted.
			return nil
		}
		return err
	})
	return queue.AddLane(rehearsalLane, rehearsalWorkers)
}

// send is the one way from an order to the outbox. Nothing of a rehearsal's gets there.
func (s *Service) send(ctx context.Context, tx *db.Tx, l letter) error {
	switch {
	case l.order.RehearsalID == 0:
		return s.Outbox.Send(ctx, tx, l.Message)
	case l.Topic == topicConfirmed && s.rehearsals != nil:
		return s.rehearsals.Insert(ctx, tx, rehearsedMail{OrderID: l.order.ID, Language: l.Language})
	}
	return nil
}
