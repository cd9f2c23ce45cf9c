package surveys

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/surveys/internal/sql"
)

// EventForm is an event in the staff's list of forms.
type EventForm struct {
	Form      string `json:"form"`
	Title     string `json:"title"`
	Questions int    `json:"questions"`
	Responses int    `json:"responses"`
}

// ByPerformance is the input of a route about a performance's form.
type ByPerformance struct {
	PerformanceID string `path:"performanceId"`
}

type eventAnswers struct {
	ByPerformance
	Body Given
}

// act is something that a customer does to their answers.
type act func(ctx context.Context, customerID uuid.UUID, to Subject) error

func look(context.Context, uuid.UUID, Subject) error { return nil }

func (s *Service) answer(given Given) act {
	return func(ctx context.Context, customerID uuid.UUID, to Subject) error {
		venue, err := s.Settings.Current(ctx)
		if err != nil {
			return err
		}
		return s.Pool.InTx(ctx, func(tx *db.Tx) error { return Respond(ctx, tx, venue, customerID, to, given) })
	}
}

func (s *Service) withdraw(ctx context.Context, customerID uuid.UUID, to Subject) error {
	return sql.New(s.Pool).Withdraw(ctx, customerID, to.Form, to.PerformanceID)
}

// visit acts for the open account. A household shares answers only for a member who has no login.
func (s *Service) visit(ctx context.Context, to Subject, do act) (_ *httpx.JSON[Sheet], err error) {
	customer := accounts.CustomerFrom(ctx)
	if customer.Email != "" {
		if customer, err = accounts.OwnerFrom(ctx); err != nil {
			return nil, err
		}
	}
	if err := do(ctx, customer.ID, to); err != nil {
		return nil, err
	}
	return httpx.Reply(s.sheet(ctx, customer.ID, to))
}

func (s *Service) visitEvent(ctx context.Context, in ByPerformance, do act) (*httpx.JSON[Sheet], error) {
	to, err := s.eventForm(ctx, db.ParseID(in.PerformanceID))
	if err != nil {
		return nil, err
	}
	return s.visit(ctx, to, do)
}

// Routes registers the customers' routes, and the staff's list of events' forms.
func (s *Service) Routes(api *httpx.API) {
	const surveyPath, eventPath = "/account/culture-survey", "/account/event-forms/{performanceId}"
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Summary: summary, Access: httpx.Customer}
	}
	survey := Subject{Form: forms.CultureSurvey}
	httpx.Register(api, route("getCultureSurvey", http.MethodGet, surveyPath, "The culture survey, with the account's answers"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Sheet], error) { return s.visit(ctx, survey, look) })
	httpx.Register(api, route("answerCultureSurvey", http.MethodPut, surveyPath, "Answer the culture survey, in place of any earlier answers"),
		func(ctx context.Context, in *httpx.JSON[Given]) (*httpx.JSON[Sheet], error) {
			return s.visit(ctx, survey, s.answer(in.Body))
		})
	httpx.Register(api, route("withdrawCultureSurvey", http.MethodDelete, surveyPath, "Delete the answers to the culture survey"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Sheet], error) {
			return s.visit(ctx, survey, s.withdraw)
		})

	httpx.Register(api, route("getEventForm", http.MethodGet, eventPath, "An event's questions, with the account's answers for one performance"),
		func(ctx context.Context, in *ByPerformance) (*httpx.JSON[Sheet], error) {
			return s.visitEvent(ctx, *in, look)
		})
	httpx.Register(api, route("answerEventForm", http.MethodPut, eventPath, "Answer an event's questions, in place of any earlier answers"),
		func(ctx context.Context, in *eventAnswers) (*httpx.JSON[Sheet], error) {
			return s.visitEvent(ctx, in.ByPerformance, s.answer(in.Body))
		})
	httpx.Register(api, route("withdrawEventForm", http.MethodDelete, eventPath, "Delete the answers for a performance"),
		func(ctx context.Context, in *ByPerformance) (*httpx.JSON[Sheet], error) {
			return s.visitEvent(ctx, *in, s.withdraw)
		})

	httpx.Register(api, httpx.StaffRoute("listEventForms", http.MethodGet, "/event-forms", "catalogue:read", "The events that have a form or can be given one"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[[]EventForm], error) {
			rows, err := sql.New(s.Pool).EventForms(ctx)
			all := make([]EventForm, len(rows))
			for i, row := range rows {
				all[i] = EventForm{Form: forms.OfEvent(row.ID), Title: row.Title.In(i18n.From(ctx)), Questions: row.Questions, Responses: row.Responses}
			}
			return httpx.Reply(all, err)
		})
}
