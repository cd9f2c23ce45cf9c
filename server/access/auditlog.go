package access

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// How a change was asked for.
const (
	viaSession = "session"
	viaToken   = "token"
	viaCommand = "command"
	viaDemo    = "demo"
)

const (
	longestLogText = 500
	lateWrite      = 10 * time.Second
)

func newEntry(via, area, action, summary, target string) sql.AddEntryParams {
	return sql.AddEntryParams{Request: uuid.New(), Via: via, Area: area, Action: action, Summary: summary, Target: loggable(target)}
}

// loggable makes any text storable, so that the log never stops the change that it rides with.
func loggable(text string) string {
	runes := []rune(strings.ReplaceAll(text, "\x00", ""))
	if len(runes) > longestLogText {
		runes = append(runes[:longestLogText-1], '…')
	}
	return string(runes)
}

// recording is one entry on its way to the audit log.
type recording struct {
	entry     sql.AddEntryParams
	rider     db.Rider
	described func() string
	// written is the description as it stood when the entry was written.
	written atomic.Pointer[string]
}

// record returns a context whose first transaction that changes something also writes the entry.
func record(ctx context.Context, entry sql.AddEntryParams) (context.Context, *recording) {
	r := &recording{entry: entry}
	ctx, r.described = httpx.WithDescription(ctx)
	r.rider.Write = r.write
	return db.WithRider(ctx, &r.rider), r
}

func (r *recording) write(ctx context.Context, q db.Querier) error {
	entry := r.entry
	entry.Description = loggable(r.described())
	r.written.Store(&entry.Description)
	return sql.New(q).AddEntry(ctx, entry)
}

// end writes what no transaction could: the entry of a request that succeeded
// without one, a description that came late, or a failure after a commit.
func (r *recording) end(ctx context.Context, pool *db.Pool, outcome error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lateWrite)
	defer cancel()
	arrived, description := r.rider.Dismiss(), loggable(r.described())
	switch {
	case !arrived && outcome == nil:
		return r.write(ctx, pool)
	case !arrived:
		return nil
	case outcome != nil:
		return sql.New(pool).AddEnding(ctx, r.entry.Request, description, cmp.Or(fault.Code(outcome), "internal_error"))
	case description != *r.written.Load():
		return sql.New(pool).AddEnding(ctx, r.entry.Request, description, "")
	}
	return nil
}

// Audited returns what httpx runs every staff change through. A refusal that changed nothing leaves no entry.
func Audited(pool *db.Pool, log *slog.Logger) httpx.StaffAudit {
	return func(ctx context.Context, route httpx.Route, path string, change func(context.Context) error) error {
		caller, via := CallerFrom(ctx), viaSession
		switch {
		case caller.Role == demoVisitor:
			via = viaDemo
		case caller.TokenID != 0:
			via = viaToken
		}
		area, _, _ := strings.Cut(route.Permission, ":")
		entry := newEntry(via, area, route.ID, route.Summary, route.Method+" "+path)
		entry.MemberID, entry.TokenID = caller.ID, caller.TokenID
		return recorded(ctx, pool, log, entry, change)
	}
}

// recorded runs a change, with which the entry is written.
func recorded(ctx context.Context, pool *db.Pool, log *slog.Logger, entry sql.AddEntryParams, change func(context.Context) error) error {
	ctx, r := record(ctx, entry)
	outcome := change(ctx)
	// The change stands, so its caller must not be told that it failed.
	if err := r.end(ctx, pool, outcome); err != nil {
		log.Error("the audit log could not be written", "action", entry.Action, "target", entry.Target, "member", entry.MemberID, "error", err)
	}
	return outcome
}

// OnCommandLine returns a context whose first transaction that changes something enters a command in the audit log.
func OnCommandLine(ctx context.Context, command, summary, typed string) context.Context {
	ctx, _ = record(ctx, newEntry(viaCommand, "command", command, summary, typed))
	return ctx
}
