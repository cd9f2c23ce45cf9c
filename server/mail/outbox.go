package mail

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/riverqueue/river"

	"parkett/server/mail/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/jobs"
	"parkett/server/settings"
)

const (
	promptLane, promptWorkers     = "mail_prompt", 4
	composedLane, composedWorkers = "mail_composed", 2
	batchLane, batchWorkers       = "mail_batch", 2

	shortestPause = time.Second
	longestPause  = 5 * time.Minute
)

// Outbox takes mail inside a transaction and delivers it after the commit.
type Outbox struct {
	pool      *db.Pool
	settings  *settings.Store
	log       *slog.Logger
	composers map[string]Composer
	// queue is nil in an inbox.
	queue  *jobs.Queue
	server *Server
}

// NewInbox returns an outbox that sends nothing, and keeps the newest mail for anyone to read.
func NewInbox(pool *db.Pool, store *settings.Store, log *slog.Logger) *Outbox {
	return &Outbox{pool: pool, settings: store, log: log, composers: map[string]Composer{}}
}

// NewOutbox returns an outbox that sends through server. If that is nil, mail waits for a node that has one.
func NewOutbox(pool *db.Pool, store *settings.Store, log *slog.Logger, queue *jobs.Queue, server *Server) (*Outbox, error) {
	o := NewInbox(pool, store, log)
	o.queue, o.server = queue, server
	jobs.Handle(queue, o.deliver)
	if server == nil {
		return o, nil
	}
	return o, errors.Join(queue.AddLane(promptLane, promptWorkers), queue.AddLane(composedLane, composedWorkers),
		queue.AddLane(batchLane, batchWorkers))
}

// Compose names the composer of a topic. Call it while wiring.
func (o *Outbox) Compose(topic string, composer Composer) { o.composers[topic] = composer }

type job struct {
	MailID int64 `json:"mailId"`
	lane   string
}

func (job) Kind() string { return "mail" }

func (j job) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: j.lane} }

// Send delivers a message if tx commits. A message to nobody is dropped, since
// a customer of the box office may have no address.
func (o *Outbox) Send(ctx context.Context, tx *db.Tx, message Message) error {
	if message.To == "" {
		return nil
	}
	message.Subject = strings.Join(strings.Fields(message.Subject), " ")
	encoded, err := json.Marshal(message)
	if err != nil {
		return err
	}
	id, err := sql.New(tx).Add(ctx, message.To, encoded, message.lifetime().Seconds())
	if err != nil || o.queue == nil {
		return err
	}
	lane := promptLane
	if message.Batch != uuid.Nil {
		lane = batchLane
	} else if message.Topic != "" {
		lane = composedLane
	}
	return o.queue.Insert(ctx, tx, job{MailID: id, lane: lane})
}

// deliver may send a mail twice if the node dies just after the server took it.
// Both copies then have one Message-ID, by which mail programs merge them.
func (o *Outbox) deliver(ctx context.Context, j job) error {
	row, err := sql.New(o.pool).ByID(ctx, j.MailID)
	if db.NoRows(err) {
		return nil
	} else if err != nil {
		return err
	}
	letter, err := o.write(ctx, row)
	if err == nil {
		err = o.server.send(ctx, letter)
	}
	if errors.Is(err, errUndeliverable) {
		o.log.Error("a mail was refused for good", "mail", row.ID, "error", err)
		return sql.New(o.pool).GiveUp(context.WithoutCancel(ctx), row.ID)
	} else if err != nil {
		o.log.Warn("a mail was not sent, and will be tried again", "mail", row.ID, "error", err)
		// River's own pauses grow to days, which would keep tickets back long after an outage.
		return river.JobSnooze(min(max(time.Duration(row.Age/4)*time.Second, shortestPause), longestPause))
	}
	return sql.New(o.pool).Delete(context.WithoutCancel(ctx), row.ID)
}

// write composes and lays out a stored mail. It renders no attachment.
func (o *Outbox) write(ctx context.Context, row sql.ByIDRow) (letter, error) {
	l := letter{key: row.Key, date: row.CreatedAt}
	if err := json.Unmarshal(row.Message, &l.Message); err != nil {
		return l, err
	}
	if l.Topic != "" {
		compose, ok := o.composers[l.Topic]
		if !ok {
			return l, fmt.Errorf("nothing composes mail about %q", l.Topic)
		}
		if err := compose(ctx, &l.Message); err != nil {
			return l, err
		}
	}
	venue, err := o.settings.Current(ctx)
	if err != nil {
		return l, err
	}
	return l, l.layOut(venue)
}

// Tidy deletes mail that is past its time, and all but the newest in an inbox.
func (o *Outbox) Tidy(ctx context.Context) error {
	if err := sql.New(o.pool).DropOldUndelivered(ctx, undeliveredDays); err != nil {
		return err
	}
	expired, err := sql.New(o.pool).DeleteExpired(ctx, o.queue != nil)
	switch {
	case err != nil:
		return err
	case o.queue == nil:
		return sql.New(o.pool).KeepNewest(ctx, InboxKeeps)
	case expired > 0:
		o.log.Error("mail was deleted unsent, since no mail server took it in time", "mails", expired)
	}
	return nil
}
