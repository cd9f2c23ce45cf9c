package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"parkett/realtime/wire"
	"parkett/server/platform/db"
	"parkett/server/waitingroom"
)

type queueCommand struct {
	Add    queueAddCommand    `cmd:"" help:"Put performances behind a waiting room, and print its id."`
	List   queueListCommand   `cmd:"" help:"List the waiting rooms, with how many wait and shop."`
	Set    queueSetCommand    `cmd:"" help:"Change a waiting room's rate, cap, schedule or switch, also while it runs."`
	LetIn  queueLetInCommand  `cmd:"" help:"Let one waiting visitor in at once."`
	Remove queueRemoveCommand `cmd:"" help:"Remove a waiting room with its places."`
}

type queueAddCommand struct {
	shopFlags
	Performance []string `placeholder:"ID" help:"The performances. They share one queue and one pass."`
	Season      string   `placeholder:"FIRST..LAST" help:"Every performance from one day to another, as 2027-08-15..2028-06-10."`
	Name        string   `placeholder:"NAME" help:"What staff call it (default: the first event)."`
	scheduleFlags
	PerMinute   int  `default:"300" placeholder:"N" help:"The most who are let in a minute (default: ${default})."`
	MaxActive   int  `default:"500" placeholder:"N" help:"The most who shop at one time (default: ${default})."`
	PassMinutes int  `default:"10" placeholder:"N" help:"How long a pass lasts (default: ${default})."`
	Off         bool `help:"Leave it switched off."`
}

func (c *queueAddCommand) Run(ctx context.Context) error {
	if min(c.PerMinute, c.MaxActive, c.PassMinutes) < 1 {
		return errors.New("--per-minute, --max-active and --pass-minutes must be at least 1")
	}
	plan := waitingroom.Plan{Name: c.Name, PerMinute: c.PerMinute, MaxActive: c.MaxActive, PassMinutes: c.PassMinutes, Off: c.Off}
	return changeRoom(ctx, &c.shopFlags, func(tx *db.Tx, zone *time.Location) (int64, error) {
		when, err := c.read(zone)
		if err != nil {
			return 0, err
		}
		plan.GathersAt, plan.OpensAt, plan.EndsAt = when.gathers, when.opens, when.ends
		if plan.PerformanceIDs, err = c.performances(ctx, tx, zone); err != nil {
			return 0, err
		}
		return waitingroom.Create(ctx, tx, plan)
	}, func(room waitingroom.Room) { fmt.Printf("\nThe waiting room's id:\n%s\n", room.ID) })
}

func (c *queueAddCommand) performances(ctx context.Context, q db.Querier, zone *time.Location) (ids []int64, err error) {
	if c.Season != "" {
		first, beyond, err := parseSeason(c.Season, zone)
		if err != nil {
			return nil, err
		}
		if ids, err = waitingroom.Season(ctx, q, first, beyond); err != nil {
			return nil, err
		}
		if len(ids) == 0 {
			return nil, fmt.Errorf("--season: no performance is given in %s", c.Season)
		}
	}
	for id := range strings.FieldsSeq(strings.Join(c.Performance, " ")) {
		ids = append(ids, db.ParseID(id))
	}
	if len(ids) == 0 {
		return nil, errors.New("name what to guard with --performance or --season")
	}
	return ids, nil
}

type queueListCommand struct{ shopFlags }

func (c *queueListCommand) Run(ctx context.Context) error {
	return c.withDatabase(ctx, func(pool *db.Pool) error {
		zone, err := venueZone(ctx, pool)
		if err != nil {
			return err
		}
		rooms, err := waitingroom.List(ctx, pool)
		if err != nil {
			return err
		}
		if len(rooms) == 0 {
			fmt.Println("There is no waiting room. Add one with `parkett queue add`.")
			return nil
		}
		return printRooms(zone, rooms...)
	})
}

type roomArgument struct {
	shopFlags
	ID string `arg:"" help:"The waiting room's id."`
}

type queueSetCommand struct {
	roomArgument
	On   bool    `xor:"switch" help:"Switch it on."`
	Off  bool    `xor:"switch" help:"Switch it off. Places are kept."`
	Name *string `placeholder:"NAME" help:"What staff call it."`
	scheduleFlags
	NoEnd       bool `help:"Remove the end."`
	PerMinute   *int `placeholder:"N" help:"The most who are let in a minute. 0 pauses the queue."`
	MaxActive   *int `placeholder:"N" help:"The most who shop at one time."`
	PassMinutes *int `placeholder:"N" help:"How long a new pass lasts."`
}

func (c *queueSetCommand) Run(ctx context.Context) error {
	change := waitingroom.Change{Name: c.Name, NoEnd: c.NoEnd, PerMinute: c.PerMinute, MaxActive: c.MaxActive, PassMinutes: c.PassMinutes}
	if c.On || c.Off {
		change.Enabled = &c.On
	}
	given := func(t time.Time) *time.Time {
		if t.IsZero() {
			return nil
		}
		return &t
	}
	return changeRoom(ctx, &c.shopFlags, func(tx *db.Tx, zone *time.Location) (int64, error) {
		when, err := c.read(zone)
		if err != nil {
			return 0, err
		}
		change.GathersAt, change.OpensAt, change.EndsAt = given(when.gathers), given(when.opens), given(when.ends)
		if change == (waitingroom.Change{}) {
			return 0, errors.New("say what to change, such as --per-minute 600 or --off")
		}
		return db.ParseID(c.ID), waitingroom.Steer(ctx, tx, db.ParseID(c.ID), change)
	}, func(waitingroom.Room) {})
}

type queueLetInCommand struct {
	roomArgument
	Code []string `arg:"" help:"The code on the visitor's waiting page."`
}

func (c *queueLetInCommand) Run(ctx context.Context) error {
	err := c.inTx(ctx, func(tx *db.Tx) error {
		return waitingroom.LetIn(ctx, tx, db.ParseID(c.ID), strings.Join(c.Code, ""))
	})
	if err == nil {
		fmt.Println("The visitor is let in.")
	}
	return err
}

type queueRemoveCommand struct{ roomArgument }

func (c *queueRemoveCommand) Run(ctx context.Context) error {
	err := c.inTx(ctx, func(tx *db.Tx) error { return waitingroom.Delete(ctx, tx, db.ParseID(c.ID)) })
	if err == nil {
		fmt.Printf("Waiting room %s is removed. Its performances need no pass.\n", c.ID)
	}
	return err
}

// changeRoom runs work in a transaction, prints the room whose id it returns, and then calls done.
func changeRoom(ctx context.Context, shop *shopFlags, work func(*db.Tx, *time.Location) (int64, error), done func(waitingroom.Room)) error {
	return shop.withDatabase(ctx, func(pool *db.Pool) error {
		zone, err := venueZone(ctx, pool)
		if err != nil {
			return err
		}
		var room waitingroom.Room
		err = pool.InTx(ctx, func(tx *db.Tx) error {
			id, err := work(tx, zone)
			if err == nil {
				room, err = waitingroom.Read(ctx, tx, id)
			}
			return err
		})
		if err != nil {
			return err
		}
		defer done(room)
		return printRooms(zone, room)
	})
}

func printRooms(zone *time.Location, rooms ...waitingroom.Room) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tNAME\tPERFORMANCES\tSTATE\tGATHERS\tOPENS\tENDS\tA MINUTE\tWAITING\tACTIVE")
	for _, r := range rooms {
		ends, performances := "-", strings.Join(r.PerformanceIDs, ",")
		if r.EndsAt != nil {
			ends = r.EndsAt.In(zone).Format(localMinute)
		}
		if count := len(r.PerformanceIDs); count > 4 {
			performances = fmt.Sprintf("%d in all", count)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%d\t%d\t%d of %d\n", r.ID, r.Name, performances, roomState(r),
			r.GathersAt.In(zone).Format(localMinute), r.OpensAt.In(zone).Format(localMinute), ends, r.PerMinute, r.Waiting, r.Active, r.MaxActive)
	}
	return table.Flush()
}

func roomState(r waitingroom.Room) string {
	switch {
	case !r.Enabled:
		return "off"
	case r.Queue.Phase == wire.QueueOff && r.GathersAt.After(time.Now()):
		return "scheduled"
	case r.Queue.Phase == wire.QueueOff:
		return "ended"
	case r.Queue.Phase == wire.QueueEarly:
		return "gathering"
	case r.Queue.SoldOut:
		return "sold out"
	case r.Queue.AllHeld:
		return "all held"
	case r.PerMinute == 0:
		return "paused"
	}
	return "open"
}
