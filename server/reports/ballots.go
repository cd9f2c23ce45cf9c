package reports

import (
	"context"
	"net/http"
	"strings"

	"parkett/server/ballots"
	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/reports/internal/sql"
)

const ballotList = "ballot"

func listBallot(ctx context.Context, d *draft) error {
	w, id := d.words, db.ParseID(d.subject)
	head, err := d.q.BallotHead(ctx, id)
	if db.NoRows(err) {
		err = ballots.NotFound()
	}
	if err != nil {
		return err
	}
	if d.narrowTo(head.Title.In(w.lang)); head.Closed {
		d.Scope += " · " + w.say("seed") + " " + head.Seed
	}
	rows, err := d.q.BallotEntries(ctx, id)
	t := d.table("entries", w.columns("turn", count, "name", text, "mail", text, "tickets", count, "outcome", text, "performance", moment,
		"order", text, "choices", text, "mostPrice", amount, "wheelchair", text, "lot", text))
	for _, row := range rows {
		var turn, given, mostPrice, wheelchair any
		if row.Turn > 0 {
			turn = int64(row.Turn)
		}
		if row.StartsAt != nil {
			given = w.moment(*row.StartsAt)
		}
		if row.MostPrice > 0 {
			mostPrice = row.MostPrice
		}
		if row.Wheelchair {
			wheelchair = w.say("ticked")
		}
		choices := make([]string, len(row.Choices))
		for i, start := range row.Choices {
			choices[i] = w.moment(start)
		}
		t.add(turn, row.Name, row.Email, int64(row.Tickets), w.outcome(row), given,
			row.OrderNumber, strings.Join(choices, "; "), mostPrice, wheelchair, row.CustomerID.String())
	}
	return err
}

func (w words) outcome(entry sql.BallotEntriesRow) string {
	switch status := orders.Status(entry.Status); {
	case entry.Outcome == "":
		return ""
	case entry.Outcome == string(ballots.Lost):
		return w.say("outcome.lost")
	case status == orders.Reserved, status == orders.Confirmed:
		return w.say("outcome." + entry.Status)
	case entry.Replaced:
		return w.say("outcome.replaced")
	}
	return w.say("outcome.released")
}

type ballotFile struct {
	httpx.ByID
	Export
}

func (s *Service) ballotRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getBallotEntries", http.MethodGet, "/ballots/{id}/entries", "customers:read", "A ballot's entries and their outcomes"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[*Report], error) {
			return httpx.Reply(s.report(ctx, request{name: ballotList, subject: in.ID}))
		})
	httpx.Register(api, httpx.StaffRoute("exportBallotEntries", http.MethodGet, "/ballots/{id}/entries/file", "customers:read", "A ballot's entries, as CSV or XLSX"),
		func(ctx context.Context, in *ballotFile) (*mail.Download, error) {
			return s.export(ctx, request{name: ballotList, subject: in.ID, lang: in.Lang}, in.Export)
		})
}
