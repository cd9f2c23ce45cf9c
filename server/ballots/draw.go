package ballots

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/ballots/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

const mostShown = 200

// Preview is what the draw gives, as long as the entries and the free seats stay as they are.
type Preview struct {
	Fingerprint string      `json:"fingerprint" doc:"Of every entry's turn and seats. The draw takes it, and refuses any other outcome."`
	Winners     int         `json:"winners"`
	Losers      int         `json:"losers"`
	Dates       []DateShare `json:"dates"`
	Turns       []Turn      `json:"turns" doc:"The first 200."`
}

// DateShare is what the draw does with one performance.
type DateShare struct {
	PerformanceID string `json:"performanceId"`
	Room          int    `json:"room" doc:"The tickets that it has to give."`
	Wanted        int    `json:"wanted" doc:"Tickets that were asked for as a first choice."`
	Winners       int    `json:"winners"`
	Tickets       int    `json:"tickets"`
}

// Turn is one entry in the draw.
type Turn struct {
	Name          string `json:"name"`
	Tickets       int    `json:"tickets"`
	PerformanceID string `json:"performanceId,omitempty" doc:"Absent if it gets nothing."`
	Choice        int    `json:"choice,omitempty" doc:"Which of its choices that is, from 1."`
}

// Order sorts lots into their turns. A lot is a customer's id, so entering early, again or with other wishes changes nothing.
func Order(seed string, lots []uuid.UUID) {
	keys := make(map[uuid.UUID][]byte, len(lots))
	for _, lot := range lots {
		key := sha256.Sum256([]byte(seed + ":" + lot.String()))
		keys[lot] = key[:]
	}
	slices.SortFunc(lots, func(a, b uuid.UUID) int { return bytes.Compare(keys[a], keys[b]) })
}

// plan lets the entries choose in turn. It writes nothing.
func plan(ctx context.Context, q db.Querier, venue settings.Venue, b ballot, offered offers) ([]sql.BallotEntry, Preview, error) {
	if b.state() != Closed {
		return nil, Preview{}, fault.New(fault.Conflict, "ballot_not_closed", "The ballot is %s. It is drawn once, after it has closed.", b.state())
	}
	all, err := openHouses(ctx, q, venue, b, offered)
	if err != nil {
		return nil, Preview{}, err
	}
	preview, shares := Preview{Dates: make([]DateShare, len(b.dates)), Turns: []Turn{}}, map[int64]*DateShare{}
	for i, id := range b.performanceIDs() {
		preview.Dates[i].PerformanceID, shares[id] = db.FormatID(id), &preview.Dates[i]
		if all[id] != nil {
			shares[id].Room = all[id].room()
		}
	}
	rows, err := sql.New(q).Entries(ctx, b.ID)
	lots, byLot := make([]uuid.UUID, len(rows)), make(map[uuid.UUID]sql.EntriesRow, len(rows))
	for i, row := range rows {
		lots[i], byLot[row.BallotEntry.CustomerID] = row.BallotEntry.CustomerID, row
	}
	Order(b.Seed, lots)

	entries, digest := make([]sql.BallotEntry, len(lots)), sha256.New()
	for i, lot := range lots {
		entry := &entries[i]
		*entry = byLot[lot].BallotEntry
		entry.Turn = i + 1
		all.allot(entry)
		fmt.Fprintln(digest, lot, entry.PerformanceID, entry.Seats)
		preview.count(shares, *entry, byLot[lot].Name)
	}
	preview.Fingerprint = hex.EncodeToString(digest.Sum(nil))
	return entries, preview, err
}

func (p *Preview) count(shares map[int64]*DateShare, entry sql.BallotEntry, name string) {
	turn := Turn{Name: name, Tickets: entry.Tickets}
	if first := shares[entry.Choices[0]]; first != nil {
		first.Wanted += entry.Tickets
	}
	if share := shares[entry.PerformanceID]; share != nil {
		p.Winners, share.Winners, share.Tickets = p.Winners+1, share.Winners+1, share.Tickets+len(entry.Seats)
		turn.PerformanceID, turn.Choice = share.PerformanceID, slices.Index(entry.Choices, entry.PerformanceID)+1
	} else {
		p.Losers++
	}
	if len(p.Turns) < mostShown {
		p.Turns = append(p.Turns, turn)
	}
}

// prepare reads what a draw needs and a transaction must not fetch.
func (s *Service) prepare(ctx context.Context, id int64) (venue settings.Venue, b ballot, offered offers, err error) {
	if venue, err = s.Settings.Current(ctx); err != nil {
		return venue, b, nil, err
	}
	if b, err = read(ctx, s.Pool, id); err != nil {
		return venue, b, nil, err
	}
	offered, err = s.offersOf(ctx, b)
	return venue, b, offered, err
}

func (s *Service) preview(ctx context.Context, id int64) (Preview, error) {
	venue, b, offered, err := s.prepare(ctx, id)
	if err != nil {
		return Preview{}, err
	}
	_, preview, err := plan(ctx, s.Pool, venue, b, offered)
	return preview, err
}

// draw stores every entry's turn and seats in one transaction, unless that has been done. Resume does the rest.
func (s *Service) draw(ctx context.Context, id int64, fingerprint string) error {
	venue, _, offered, err := s.prepare(ctx, id)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		b, err := lock(ctx, tx, id)
		if err != nil || b.DrawnAt != nil {
			return err
		}
		entries, preview, err := plan(ctx, tx, venue, b, offered)
		if err != nil {
			return err
		}
		if preview.Fingerprint != fingerprint {
			return fault.New(fault.Conflict, "draw_changed", "Entries or free seats have changed since the preview.")
		}
		httpx.Describe(ctx, fmt.Sprintf("%s: %d of %d entries win", b.name(), preview.Winners, len(entries)))
		for _, entry := range entries {
			err := sql.New(tx.Later()).Allot(ctx, sql.AllotParams{
				BallotID: id, CustomerID: entry.CustomerID, Turn: entry.Turn, PerformanceID: entry.PerformanceID, Seats: entry.Seats,
			})
			if err != nil {
				return err
			}
		}
		return sql.New(tx).NoteDrawn(ctx, access.CallerFrom(ctx).ID, httpx.Origin(ctx), id)
	})
}
