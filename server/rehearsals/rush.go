package rehearsals

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/rehearsals/internal/sql"
)

// NewRush asks for a rehearsal, and for simulated buyers to rush it.
type NewRush struct {
	PerformanceID string `json:"performanceId" minLength:"1"`
	Buyers        int    `json:"buyers" minimum:"1" maximum:"1000"`
	Seconds       int    `json:"seconds" minimum:"1" maximum:"180" doc:"The time in which the buyers arrive."`
	Queue         bool   `json:"queue,omitempty" doc:"Puts a waiting room before the copy."`
}

// Progress is how far a rush has come.
type Progress struct {
	Buyers   int      `json:"buyers"`
	Arrived  int      `json:"arrived"`
	Finished int      `json:"finished" doc:"Those who have paid or left."`
	Orders   int      `json:"orders"`
	Errors   int      `json:"errors"`
	Checked  bool     `json:"checked" doc:"The rush has ended, and its sales have been compared with the shop's."`
	Failures []string `json:"failures,omitempty" doc:"What that check found wrong, or why the rush broke off."`
}

// Rush is a rush that was started here.
type Rush struct {
	RehearsalID string `json:"rehearsalId"`
	SourceID    string `json:"sourceId"`
	State       string `json:"state" enum:"running,stopping,ended,lost" doc:"A lost rush went down with the node that ran it."`
	Progress
}

// RushList is the rushes whose rehearsals still exist, oldest first.
type RushList struct {
	Items []Rush `json:"items"`
}

func (r Rush) underWay() bool { return r.State == "running" || r.State == "stopping" }

func readRushes(ctx context.Context, q db.Querier) (RushList, error) {
	rows, err := sql.New(q).Rushes(ctx)
	list := RushList{Items: make([]Rush, len(rows))}
	for i, row := range rows {
		list.Items[i] = Rush{RehearsalID: db.FormatID(row.RehearsalID), SourceID: db.FormatID(row.SourceID), State: row.State}
		if err := json.Unmarshal(row.Progress, &list.Items[i].Progress); err != nil {
			return list, err
		}
	}
	return list, err
}

// queue lets buyers in more slowly than they come, so that there is a queue to see.
func (n NewRush) queue() *Queue {
	if !n.Queue {
		return nil
	}
	return &Queue{OpensInSeconds: min(5, float64(n.Seconds)/4), PerMinute: max(60, n.Buyers*60/n.Seconds), MaxActive: 200}
}

func (r *Rusher) start(ctx context.Context, wanted NewRush) (Rush, error) {
	if r.crowd == nil {
		return Rush{}, fault.New(fault.Conflict, "rush_unavailable", "This server cannot run a rush by itself. Use parkett rush.")
	}
	source, err := r.rehearsals.source(ctx, Request{PerformanceID: wanted.PerformanceID})
	if err != nil {
		return Rush{}, err
	}
	rush := Rush{SourceID: db.FormatID(source.ID), State: "running", Progress: Progress{Buyers: wanted.Buyers}}
	progress, err := json.Marshal(rush.Progress)
	if err != nil {
		return rush, err
	}
	err = r.rehearsals.Pool.InTx(ctx, func(tx *db.Tx) error {
		// This also takes the lock that keeps two nodes from starting one each.
		if err := checkRoomForOneMore(ctx, tx); err != nil {
			return err
		}
		others, err := readRushes(ctx, tx)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(others.Items, Rush.underWay) {
			return fault.New(fault.Conflict, "rush_running", "A rush is under way. Stop it, or wait until it has ended.")
		}
		id, err := add(ctx, tx, source, Request{Queue: wanted.queue()})
		if err != nil {
			return err
		}
		rush.RehearsalID = db.FormatID(id)
		tx.AfterCommit(func() {
			r.begin(Plot{RehearsalID: rush.RehearsalID, Buyers: wanted.Buyers, Over: time.Duration(wanted.Seconds) * time.Second})
		})
		return sql.New(tx).AddRush(ctx, id, progress)
	})
	httpx.Describe(ctx, fmt.Sprintf("Started a rush of %d buyers on a copy of performance %d", wanted.Buyers, source.ID))
	return rush, err
}

// Routes registers the staff's routes for rushes.
func (r *Rusher) Routes(api *httpx.API) {
	pool := r.rehearsals.Pool
	httpx.Register(api, httpx.StaffRoute("startRush", http.MethodPost, "/rushes", "rehearsal:run", "Make a rehearsal, and have this server send simulated buyers to it"),
		func(ctx context.Context, in *httpx.JSON[NewRush]) (*httpx.JSON[Rush], error) {
			return httpx.Reply(r.start(ctx, in.Body))
		})
	httpx.Register(api, httpx.StaffRoute("listRushes", http.MethodGet, "/rushes", "rehearsal:run", "The rushes that were started here"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[RushList], error) {
			return httpx.Reply(readRushes(ctx, pool))
		})
	httpx.Register(api, httpx.StaffRoute("stopRush", http.MethodPost, "/rushes/{id}/stop", "rehearsal:run", "Send a rehearsal's simulated buyers home"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			id := db.ParseID(in.ID)
			httpx.Describe(ctx, fmt.Sprintf("Stopped the rush on rehearsal %d", id))
			found, err := sql.New(pool).StopRush(ctx, id)
			if err == nil && found == 0 {
				err = notFound()
			}
			return nil, err
		})
}
