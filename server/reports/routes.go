package reports

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"parkett/server/mail"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// Wanted names a report and what it is to cover.
type Wanted struct {
	Name          string `path:"id" enum:"days,performances,bands,price-types,packages,food,products,giving,promo-codes,supplements,merchandise,memberships,ticket-subscriptions,statement,vat,payments,owed,attendance,protection"`
	From          string `query:"from" maxLength:"20" doc:"The first day, as 2027-03-27, in the venue's zone. By default the range is 30 days, and at most 366."`
	To            string `query:"to" maxLength:"20" doc:"The last day. Today by default."`
	PerformanceID string `query:"performanceId" doc:"The statement needs one. It narrows sales and attendance."`
}

func (w Wanted) in(lang string) request {
	return request{name: w.Name, from: w.From, to: w.To, performanceID: w.PerformanceID, lang: lang}
}

// Export says how a report is to be saved.
type Export struct {
	Format string `query:"format" enum:"csv,xlsx" default:"csv"`
	Table  string `query:"table" maxLength:"40" doc:"The key of the table that a CSV holds; the first by default. A workbook has them all."`
	Lang   string `query:"lang" enum:"sv,en" doc:"The language of the headings, and of a CSV's separators. The caller's by default."`
}

type reportFile struct {
	Wanted
	Export
}

type doorListFile struct {
	httpx.ByID
	Export
}

// Routes registers the reports, and the lists, which alone have personal data.
func (s *Service) Routes(api *httpx.API) {
	s.extrasRoutes(api)
	s.foodRoutes(api)
	httpx.Register(api, httpx.StaffRoute("getReport", http.MethodGet, "/reports/{id}", "reports:read", "A report, as tables"),
		func(ctx context.Context, in *Wanted) (*httpx.JSON[*Report], error) {
			return httpx.Reply(s.report(ctx, in.in("")))
		})
	httpx.Register(api, httpx.StaffRoute("exportReport", http.MethodGet, "/reports/{id}/file", "reports:read", "A report, as CSV or XLSX"),
		func(ctx context.Context, in *reportFile) (*mail.Download, error) {
			return s.export(ctx, in.in(in.Lang), in.Export)
		})
	httpx.Register(api, httpx.StaffRoute("getDoorList", http.MethodGet, "/door/performances/{id}/list", "door:list", "Who is coming, with access notes"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[*Report], error) {
			return httpx.Reply(s.report(ctx, request{name: doorList, performanceID: in.ID}))
		})
	httpx.Register(api, httpx.StaffRoute("exportDoorList", http.MethodGet, "/door/performances/{id}/list/file", "door:list", "The door list, as CSV or XLSX"),
		func(ctx context.Context, in *doorListFile) (*mail.Download, error) {
			return s.export(ctx, request{name: doorList, performanceID: in.ID, lang: in.Lang}, in.Export)
		})
	s.donorRoutes(api)
	s.answerRoutes(api)
	s.ballotRoutes(api)
}

func (s *Service) export(ctx context.Context, wanted request, how Export) (*mail.Download, error) {
	r, err := s.report(ctx, wanted)
	if err != nil {
		return nil, err
	}
	if how.Format == "xlsx" {
		return mail.File{
			Name: fileName(r.stem, "xlsx"), ContentType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
			Render: func(context.Context) ([]byte, error) { return r.xlsx() },
		}.Download(ctx)
	}
	at := slices.IndexFunc(r.Tables, func(t *Table) bool { return t.Key == how.Table || how.Table == "" })
	if at < 0 {
		return nil, fault.InvalidField("table", "invalid_request", "The report has no table %q.", how.Table)
	}
	if len(r.Tables) > 1 {
		r.stem += " " + r.Tables[at].Title
	}
	return mail.File{
		Name: fileName(r.stem, "csv"), ContentType: "text/csv; charset=utf-8",
		Render: func(context.Context) ([]byte, error) { return r.csv(r.Tables[at]) },
	}.Download(ctx)
}

func fileName(stem, extension string) string {
	const longest = 120
	name := []rune(strings.Join(i18n.Words(stem), "-"))
	return string(name[:min(len(name), longest)]) + "." + extension
}
