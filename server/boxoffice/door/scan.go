package door

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"

	"parkett/server/access"
	"parkett/server/boxoffice/door/internal/sql"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/packages"
	"parkett/server/products/tickets"
)

const longestDoorName = 40

// Scan is a number shown at a door.
type Scan struct {
	ID            uuid.UUID `json:"id" doc:"Made by the caller for each scan. A repeat with the same id is told that it admitted the ticket, if it did."`
	PerformanceID string    `json:"performanceId"`
	Door          string    `json:"door" doc:"Its name, of at most 40 characters."`
	Number        string    `json:"number" maxLength:"200" doc:"As scanned or typed, with any spaces and hyphens."`
}

// Outcome is a door's answer.
type Outcome string

// The outcomes. Only the first lets anyone in.
const (
	Admitted         Outcome = "admitted"
	Used             Outcome = "used"
	WrongPerformance Outcome = "wrongPerformance"
	Void             Outcome = "void"
	Unknown          Outcome = "unknown"
)

// Verdict answers a scan. An unknown number and a rehearsal's have only an outcome and a reason.
type Verdict struct {
	Outcome     Outcome      `json:"outcome" enum:"admitted,used,wrongPerformance,void,unknown"`
	Reason      string       `json:"reason,omitempty" enum:"rehearsal,cancelled,returned,moved,reissued,malformed,notIssued" doc:"Why it is void or unknown."`
	Ticket      *Ticket      `json:"ticket,omitempty"`
	Performance *Performance `json:"performance,omitempty" doc:"The ticket's own."`
	Card        *Count       `json:"card,omitempty" doc:"For a subscription card, its places at this performance."`
	Name        string       `json:"name,omitempty" doc:"The booker's."`
	AccessNote  string       `json:"accessNote,omitempty"`
}

// Performance is as it stands now, which after a postponement is not what the ticket says.
type Performance struct {
	Title    string    `json:"title"`
	Hall     string    `json:"hall"`
	StartsAt time.Time `json:"startsAt"`
}

var (
	// Some scanners start with "]Q1" to name the kind of code, and our own CSV puts an apostrophe first.
	aroundDigits = regexp.MustCompile(`^\s*\][A-Za-z][0-9]|[\p{Z}\p{C}\p{Pd}'−]`)
	wellFormed   = regexp.MustCompile(`^[0-9]{20}$`)
)

func (s *Service) scan(ctx context.Context, scan Scan) (verdict Verdict, err error) {
	if scan.Door, err = forms.CleanText("door", strings.Join(strings.Fields(scan.Door), " "), longestDoorName); err != nil {
		return verdict, err
	}
	if scan.Door == "" {
		return verdict, fault.InvalidField("door", "door_required", "Give the door a name.")
	}
	if scan.ID == uuid.Nil {
		return verdict, fault.InvalidField("id", "invalid_request", "Each scan needs an id of its own.")
	}
	if err := checkPerformance(ctx, s.Pool, db.ParseID(scan.PerformanceID)); err != nil {
		return verdict, err
	}
	httpx.Describe(ctx, "No valid ticket")
	scan.Number = aroundDigits.ReplaceAllString(norm.NFKC.String(scan.Number), "")
	switch {
	case !wellFormed.MatchString(scan.Number):
		return Verdict{Outcome: Unknown, Reason: "malformed"}, nil
	case tickets.OfRehearsal(scan.Number):
		return Verdict{Outcome: Void, Reason: "rehearsal"}, nil
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
		if packages.IsCard(scan.Number) {
			verdict, err = judgeCard(ctx, sql.New(tx), scan)
		} else {
			verdict, err = judge(ctx, sql.New(tx), scan)
		}
		return err
	})
	return verdict, err
}

func judge(ctx context.Context, q *sql.Queries, scan Scan) (Verdict, error) {
	ticket, err := q.LockTicket(ctx, scan.Number)
	if db.NoRows(err) {
		return Verdict{Outcome: Unknown, Reason: "notIssued"}, nil
	}
	if err != nil {
		return Verdict{}, err
	}
	about, err := q.Describe(ctx, ticket.OrderID, ticket.Position)
	if err != nil {
		return Verdict{}, err
	}
	verdict, err := describe(ctx, scan.Number, about)
	if err != nil {
		return verdict, err
	}
	switch {
	case about.Cancelled:
		verdict.Outcome, verdict.Reason = Void, "cancelled"
	case about.Gone != "":
		verdict.Outcome, verdict.Reason = Void, about.Gone
	case ticket.RevokedAt != nil:
		verdict.Outcome, verdict.Reason = Void, "reissued"
	case ticket.PerformanceID != db.ParseID(scan.PerformanceID):
		verdict.Outcome = WrongPerformance
	default:
		standing, err := admit(ctx, q, scan, ticket)
		if err != nil {
			return verdict, err
		}
		verdict.Outcome = Used
		if standing.RequestID == scan.ID && standing.Number == scan.Number {
			verdict.Outcome = Admitted
		}
		verdict.Ticket.Admission = &Admission{ID: db.FormatID(standing.ID), Door: standing.Door, At: standing.AdmittedAt}
	}
	httpx.Describe(ctx, fmt.Sprintf("%s: %s", ticketName(about.OrderNumber, ticket.Position), verdict.Outcome))
	return verdict, nil
}

// admit returns the ticket's admission, which is this scan's unless another came first.
func admit(ctx context.Context, q *sql.Queries, scan Scan, ticket sql.LockTicketRow) (sql.Admission, error) {
	own, err := q.OfRequest(ctx, sql.OfRequestParams{PerformanceID: ticket.PerformanceID, Seat: ticket.Seat, Number: scan.Number, RequestID: scan.ID})
	if err == nil && own.UndoneAt != nil {
		return own, fault.New(fault.Conflict, "admission_undone", "This scan admitted the ticket, but that has been undone. Scan it anew.")
	}
	if !db.NoRows(err) {
		return own, err
	}
	return q.Admit(ctx, sql.AdmitParams{
		RequestID: scan.ID, Number: scan.Number, OrderID: ticket.OrderID, Position: ticket.Position,
		PerformanceID: ticket.PerformanceID, Seat: ticket.Seat, Door: scan.Door, MemberID: access.CallerFrom(ctx).ID,
	})
}

func describe(ctx context.Context, number string, about sql.DescribeRow) (Verdict, error) {
	lang := i18n.From(ctx)
	place, err := placeOf(about.Line, lang)
	verdict := Verdict{
		Ticket:      &Ticket{Number: number, Place: place, NeedsProof: about.NeedsProof},
		Performance: &Performance{Title: about.Title.In(lang), Hall: about.Hall.In(lang), StartsAt: about.StartsAt},
	}
	if access.May(ctx, "door:list") {
		verdict.Name, verdict.AccessNote = about.Name, about.AccessNote
	}
	return verdict, err
}

// ticketName leaves out the ticket's number, which would let in whoever reads it. An order with tickets has a number.
func ticketName(orderNumber *int64, position int) string {
	return fmt.Sprintf("Order %d, ticket %d", *orderNumber, position+1)
}
