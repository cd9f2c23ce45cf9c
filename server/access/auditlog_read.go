package access

import (
	"context"
	_ "embed"
	"math"
	"strings"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
)

// swedishActions names actions by their operationId.
//
//go:embed actions_sv.json
var swedishActions []byte

// LogFilter chooses entries of the audit log.
type LogFilter struct {
	Member string `query:"member" doc:"A member's id."`
	Area   string `query:"area" maxLength:"40"`
	Query  string `query:"q" maxLength:"200" doc:"Words that must all be in the entry."`
	From   string `query:"from" format:"date" doc:"The first day, in the venue's zone."`
	To     string `query:"to" format:"date" doc:"The last day."`
	Before string `query:"before" doc:"The next of the page before."`
	Limit  int    `query:"limit" minimum:"1" maximum:"200" default:"50"`
}

// LogEntry is one change by staff.
type LogEntry struct {
	ID          string    `json:"id"`
	At          time.Time `json:"at"`
	Via         string    `json:"via" enum:"session,token,command,demo"`
	Area        string    `json:"area" doc:"The object of the route's permission, or login or command."`
	Action      string    `json:"action" doc:"The route's operationId, or the command."`
	Summary     string    `json:"summary"`
	Title       string    `json:"title" doc:"The action in the caller's language where it has a name there, and else the summary."`
	Target      string    `json:"target" doc:"The method and path, or the command with its ids."`
	Description string    `json:"description"`
	Failure     string    `json:"failure" doc:"The code that the request failed with after a part of it had been saved, or empty."`
	Member      string    `json:"member" doc:"The member's name, or empty."`
	Token       string    `json:"token" doc:"The API token's name, or empty."`
}

// LogPage is entries, newest first.
type LogPage struct {
	Items []LogEntry `json:"items"`
	Next  string     `json:"next,omitempty" doc:"Absent on the last page."`
}

// LogChoices is what the log can be filtered by.
type LogChoices struct {
	Members []LogMember `json:"members"`
	Areas   []string    `json:"areas"`
}

// LogMember is anyone who is or was staff.
type LogMember struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Removed bool   `json:"removed"`
}

func (s *Service) readLog(ctx context.Context, filter LogFilter) (LogPage, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return LogPage{}, err
	}
	wanted := sql.EntriesParams{
		Before: math.MaxInt64, Until: time.Now().AddDate(100, 0, 0), Most: filter.Limit + 1,
		ByMember: filter.Member != "", MemberID: db.ParseID(filter.Member), Area: filter.Area,
		Words: append([]string{}, strings.Fields(filter.Query)...), Titles: []byte("{}"),
	}
	if i18n.From(ctx) == "sv" {
		wanted.Titles = swedishActions
	}
	if filter.Before != "" {
		wanted.Before = db.ParseID(filter.Before)
	}
	if day, err := time.ParseInLocation(time.DateOnly, filter.From, venue.Zone); err == nil {
		wanted.Since = day
	}
	if day, err := time.ParseInLocation(time.DateOnly, filter.To, venue.Zone); err == nil {
		if wanted.Until = day.AddDate(0, 0, 1); day.Before(wanted.Since) {
			return LogPage{}, fault.InvalidField("to", "invalid_dates", "The last day is before the first.")
		}
	}
	rows, err := sql.New(s.Pool).Entries(ctx, wanted)
	page := LogPage{Items: []LogEntry{}}
	if len(rows) > filter.Limit {
		rows = rows[:filter.Limit]
		page.Next = db.FormatID(rows[len(rows)-1].ID)
	}
	for _, row := range rows {
		page.Items = append(page.Items, LogEntry{
			ID: db.FormatID(row.ID), At: row.At, Via: row.Via, Area: row.Area, Action: row.Action, Summary: row.Summary,
			Title: row.Title, Target: row.Target, Description: row.Description, Failure: row.Failure, Member: row.Member, Token: row.Token,
		})
	}
	return page, err
}

func (s *Service) logChoices(ctx context.Context) (LogChoices, error) {
	members, err := sql.New(s.Pool).EveryMember(ctx)
	if err != nil {
		return LogChoices{}, err
	}
	choices := LogChoices{Members: make([]LogMember, len(members))}
	for i, m := range members {
		choices.Members[i] = LogMember{ID: db.FormatID(m.ID), Name: m.Name, Removed: m.Removed}
	}
	areas, err := sql.New(s.Pool).Areas(ctx)
	choices.Areas = append([]string{}, areas...)
	return choices, err
}
