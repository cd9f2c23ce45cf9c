package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

type hallCommand struct {
	Photo      hallPhotoCommand      `cmd:"" help:"Show a photo as the view from a section."`
	Companions hallCompanionsCommand `cmd:"" help:"Release a performance's companion seats to anyone, or reserve them again."`
}

type hallPhotoCommand struct {
	databaseFlags
	Hall    string `arg:"" help:"The hall's slug, such as concert-hall."`
	Section string `arg:"" help:"The section's name in the plan."`
	File    string `arg:"" optional:"" help:"A JPEG, PNG or WebP file of at most 5 MB."`
	Remove  bool   `help:"Take the section's photo away."`
}

func (c *hallPhotoCommand) Run(ctx context.Context) error {
	if c.Remove == (c.File != "") {
		return errors.New("give either a file or --remove")
	}
	if c.Remove {
		return c.change(ctx, func(tx *db.Tx) (string, error) {
			name, err := catalogue.RemovePhoto(ctx, tx, c.Hall, c.Section)
			return fmt.Sprintf("The section %q has no photo now.", name), err
		})
	}
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, catalogue.MaxPhotoBytes+1))
	if err != nil {
		return err
	}
	photo, err := catalogue.ReadPhoto(ctx, content)
	if err != nil {
		return plainly(err)
	}
	return c.change(ctx, func(tx *db.Tx) (string, error) {
		name, err := catalogue.SetPhoto(ctx, tx, c.Hall, c.Section, photo)
		return fmt.Sprintf("The photo is now the view from %q.", name), err
	})
}

type hallCompanionsCommand struct {
	databaseFlags
	Action      string `arg:"" enum:"release,reserve" help:"release or reserve."`
	Performance string `arg:"" help:"The performance's id."`
}

func (c *hallCompanionsCommand) Run(ctx context.Context) error {
	release, report := c.Action == "release", "Companion seats are now sold only with a wheelchair place."
	if release {
		report = "Companion seats are now sold to anyone."
	}
	return c.change(ctx, func(tx *db.Tx) (string, error) {
		return report, catalogue.ReleaseCompanions(ctx, tx, db.ParseID(strings.TrimSpace(c.Performance)), release)
	})
}

// change runs work in a transaction, and prints its report once that has committed.
func (f databaseFlags) change(ctx context.Context, work func(*db.Tx) (report string, err error)) error {
	pool, err := db.Open(ctx, f.DatabaseURL)
	if err != nil {
		return err
	}
	defer pool.Close()
	if err := pool.CheckSchema(ctx); err != nil {
		return err
	}
	var report string
	err = pool.InTx(ctx, func(tx *db.Tx) (err error) {
		report, err = work(tx)
		return err
	})
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return errors.New(refusal.Detail)
	}
	if err == nil {
		fmt.Println(report)
	}
	return err
}
