// Package planfile reads a hall plan from a file. It owns the limit on a file's
// size and the choice of reader for its format.
package planfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"parkett/seatmaps"
)

// Options says what cannot be detected. The zero value detects everything.
type Options struct {
	Mapping seatmaps.Mapping
}

// ParseMapping reads the value of --map, such as "section=2,row=Rad,seat=5". An empty one gives nil.
func ParseMapping(text string) (seatmaps.Mapping, error) { return seatmaps.ParseMapping(text) }

// Open reads the plan in the file at path, as Read does.
func Open(path string) (*seatmaps.Plan, []seatmaps.Warning, error) { return OpenWith(path, Options{}) }

// OpenWith is Open with options.
func OpenWith(path string, options Options) (*seatmaps.Plan, []seatmaps.Warning, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, unreadable(err))
	}
	defer file.Close()
	return ReadWith(path, file, options)
}

// Read reads a plan. The same bytes always give the same plan: name only says
// which file an error is about. Every error wraps a *seatmaps.Error.
func Read(name string, r io.Reader) (*seatmaps.Plan, []seatmaps.Warning, error) {
	return ReadWith(name, r, Options{})
}

// ReadWith is Read with options.
func ReadWith(name string, r io.Reader, options Options) (*seatmaps.Plan, []seatmaps.Warning, error) {
	plan, warnings, err := read(r, options)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	return plan, warnings, nil
}

// HallName is the plan's own name, unless that says as little as Untitled: then it is a tidy one from the name of its file.
func HallName(plan *seatmaps.Plan, path string) string {
	if seatmaps.NameFromFile(plan.Name) != "" {
		return plan.Name
	}
	return cmp.Or(seatmaps.NameFromFile(path), plan.Name, "Hall")
}

func read(r io.Reader, options Options) (*seatmaps.Plan, []seatmaps.Warning, error) {
	data, err := io.ReadAll(io.LimitReader(r, seatmaps.MaxFileBytes+1))
	if err != nil {
		return nil, nil, unreadable(err)
	}
	if len(data) > seatmaps.MaxFileBytes {
		return nil, nil, seatmaps.Refuse(seatmaps.CodeTooLarge, 0, "the file is larger than %d MB", seatmaps.MaxFileBytes>>20)
	}
	draft, err := readDraft(data, options.Mapping)
	if err != nil {
		return nil, nil, err
	}
	return seatmaps.Build(draft)
}

func unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return seatmaps.Refuse(seatmaps.CodeUnreadable, 0, "the file cannot be read: %v", err)
}
