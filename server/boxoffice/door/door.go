// Package door owns admissions: who has been let in to a performance, when and where.
package door

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"parkett/server/boxoffice/door/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// Service answers the doors.
type Service struct{ Pool *db.Pool }

// Admission is one ticket's passing of a door.
type Admission struct {
	ID   string    `json:"id"`
	Door string    `json:"door"`
	At   time.Time `json:"at"`
}

// Ticket is what a door is shown of one.
type Ticket struct {
	Number     string     `json:"number"`
	Place      line.Place `json:"place"`
	NeedsProof bool       `json:"needsProof" doc:"Its price type is a concession, to which the holder must show a right."`
	Admission  *Admission `json:"admission,omitempty"`
}

// Count is how far a performance has filled.
type Count struct {
	Tickets  int `json:"tickets" doc:"Valid tickets."`
	Admitted int `json:"admitted" doc:"Those of them that are in."`
}

// Routes registers the doors' routes.
func (s *Service) Routes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("scanTicket", http.MethodPost, "/door/scans", "door:scan", "Admit a ticket, or say why not"),
		func(ctx context.Context, in *httpx.JSON[Scan]) (*httpx.JSON[Verdict], error) {
			return httpx.Reply(s.scan(ctx, in.Body))
		})
	httpx.Register(api, httpx.StaffRoute("undoAdmission", http.MethodDelete, "/door/admissions/{id}", "door:scan", "Undo an admission, so that its ticket admits again"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			return nil, s.undo(ctx, db.ParseID(in.ID))
		})
	httpx.Register(api, httpx.StaffRoute("countAdmissions", http.MethodGet, "/door/performances/{id}", "door:scan", "How many are in"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Count], error) {
			return httpx.Reply(s.count(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, httpx.StaffRoute("findGuests", http.MethodGet, "/door/performances/{id}/guests", "door:list", "Find a performance's tickets by name or order number"),
		func(ctx context.Context, in *guestQuery) (*httpx.JSON[Guests], error) {
			return httpx.Reply(s.findGuests(ctx, db.ParseID(in.ID), in.Search))
		})
}

func checkPerformance(ctx context.Context, q db.Querier, id int64) error {
	exists, err := sql.New(q).Exists(ctx, id)
	if err == nil && !exists {
		return catalogue.PerformanceNotFound()
	}
	return err
}

func (s *Service) count(ctx context.Context, performanceID int64) (Count, error) {
	if err := checkPerformance(ctx, s.Pool, performanceID); err != nil {
		return Count{}, err
	}
	row, err := sql.New(s.Pool).Count(ctx, performanceID)
	return Count(row), err
}

// undo may be repeated: it names one admission, and so never reaches a later one of the same ticket.
func (s *Service) undo(ctx context.Context, id int64) error {
	row, err := sql.New(s.Pool).Undo(ctx, id)
	if db.NoRows(err) {
		return fault.New(fault.NotFound, "admission_not_found", "There is no such admission.")
	}
	if err == nil {
		httpx.Describe(ctx, ticketName(row.OrderNumber, row.Position))
	}
	return err
}

func placeOf(storedLine []byte, lang string) (line.Place, error) {
	var l struct {
		Admission line.Admission `json:"admission"`
	}
	err := json.Unmarshal(storedLine, &l)
	return l.Admission.In(lang), err
}
