package holders

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"parkett/server/access"
	"parkett/server/documents"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

const (
	writePermission  = "holders:write"
	cancelPermission = "performances:cancel"
	// Room for the longest texts in every language.
	maxNoticeBytes = 256 << 10
)

// Draft is a notice to be looked at.
type Draft struct {
	Kind     documents.NoticeKind `json:"kind" enum:"message,postponement,cancellation"`
	Language string               `json:"language" enum:"sv,en,en-US,de,es,ht"`
	Name     string               `json:"name" maxLength:"200" doc:"Stands for the holder's."`
	Subject  i18n.Text            `json:"subject" required:"false"`
	Body     i18n.Text            `json:"body" required:"false"`
	StartsAt time.Time            `json:"startsAt" required:"false" doc:"A postponement's new start."`
}

// Sample is a notice's mail, without the holder's own tickets and amounts.
type Sample struct {
	Subject    string   `json:"subject"`
	Paragraphs []string `json:"paragraphs"`
	Notes      []string `json:"notes"`
}

func (s *Service) sample(ctx context.Context, performanceID int64, draft Draft) (Sample, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Sample{}, err
	}
	p, err := readPerformance(ctx, s.Pool, performanceID)
	if err != nil {
		return Sample{}, err
	}
	n := notice{Notice: documents.Notice{Kind: draft.Kind, Title: p.Title, WasAt: p.StartsAt, StartsAt: draft.StartsAt, Subject: draft.Subject, Body: draft.Body}}
	err = n.tidy(n.Kind == documents.Message)
	m := documents.Sample(venue, n.Notice, draft.Language, draft.Name)
	return Sample{Subject: m.Subject, Paragraphs: m.Paragraphs, Notes: append([]string{}, m.Notes...)}, err
}

func post(id, path, permission, summary string) httpx.Route {
	route := httpx.StaffRoute(id, http.MethodPost, "/performances/{id}"+path, permission, summary)
	route.MaxBody = maxNoticeBytes
	return route
}

// Routes registers the staff routes for writing to holders, postponing and cancelling.
func (s *Service) Routes(api *httpx.API) {
	announce := func(ctx context.Context, id string, n notice) (*httpx.JSON[Status], error) {
		n.performanceID, n.sellerID = db.ParseID(id), access.CallerFrom(ctx).ID
		if err := s.announce(ctx, n); err != nil {
			return nil, err
		}
		status, err := s.status(ctx, n.performanceID)
		httpx.Describe(ctx, fmt.Sprintf("Performance %d, %s: %s", n.performanceID, status.Title, n.Kind))
		return httpx.Reply(status, err)
	}
	httpx.Register(api, httpx.StaffRoute("getHolders", http.MethodGet, "/performances/{id}/holders", writePermission, "A performance's holders in numbers, and what they have been told"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Status], error) {
			return httpx.Reply(s.status(ctx, db.ParseID(in.ID)))
		})
	preview := post("previewNotice", "/notice-preview", writePermission, "The mail that a notice would send")
	preview.Unaudited = "it only previews"
	httpx.Register(api, preview,
		func(ctx context.Context, in *httpx.ByIDWith[Draft]) (*httpx.JSON[Sample], error) {
			return httpx.Reply(s.sample(ctx, db.ParseID(in.ID), in.Body))
		})
	httpx.Register(api, post("writeToHolders", "/messages", writePermission, "Write to a performance's ticket holders"),
		func(ctx context.Context, in *httpx.ByIDWith[Letter]) (*httpx.JSON[Status], error) {
			b := in.Body
			return announce(ctx, in.ID, notice{Notice: documents.Notice{ID: b.ID, Kind: documents.Message, Subject: b.Subject, Body: b.Body}})
		})
	httpx.Register(api, post("postponePerformance", "/postponements", cancelPermission, "Give a performance a new date, with its tickets kept"),
		func(ctx context.Context, in *httpx.ByIDWith[Postponement]) (*httpx.JSON[Status], error) {
			b := in.Body
			return announce(ctx, in.ID, notice{Notice: documents.Notice{ID: b.ID, Kind: documents.Postponement, WasAt: b.WasAt, StartsAt: b.StartsAt, Body: b.Body}})
		})
	httpx.Register(api, post("cancelPerformance", "/cancellation", cancelPermission, "Cancel a performance, and tell and refund its holders"),
		func(ctx context.Context, in *httpx.ByIDWith[Cancellation]) (*httpx.JSON[Status], error) {
			b := in.Body
			return announce(ctx, in.ID, notice{Notice: documents.Notice{ID: b.ID, Kind: documents.Cancellation, Body: b.Body}, fees: b.Fees, toCredit: b.ToCredit})
		})
	httpx.Register(api, post("retryCancellation", "/cancellation/retry", "orders:refund", "Try again to refund the orders that a cancellation could not"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Status], error) {
			if err := s.retry(ctx, db.ParseID(in.ID)); err != nil {
				return nil, err
			}
			httpx.Describe(ctx, "Performance "+in.ID)
			return httpx.Reply(s.status(ctx, db.ParseID(in.ID)))
		})
}
