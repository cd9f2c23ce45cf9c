// Package surveys owns what customers answer outside the checkout: the culture survey, and events' forms.
package surveys

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
	"parkett/server/surveys/internal/sql"
)

// Service takes customers' answers.
type Service struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Catalogue *catalogue.Catalogue
}

// Sheet is a form with one customer's answers.
type Sheet struct {
	Questions  []forms.QuestionView `json:"questions"`
	Answers    []forms.Answer       `json:"answers"`
	AnsweredAt *time.Time           `json:"answeredAt,omitempty"`
	Closed     bool                 `json:"closed,omitempty" doc:"The performance has begun or is cancelled, so answers can only be withdrawn."`
}

// Given is a customer's answers.
type Given struct {
	Answers map[string][]string `json:"answers" doc:"By the question's id: its text, the ids of options, or \"yes\" for a tick box."`
}

// Subject is what a customer answers once.
type Subject struct {
	Form string
	// PerformanceID is 0 for the culture survey.
	PerformanceID int64
	closed        bool
}

func formNotFound() error {
	return fault.New(fault.NotFound, "form_not_found", "There are no questions to answer.")
}

func (s *Service) eventForm(ctx context.Context, performanceID int64) (Subject, error) {
	offer, err := s.Catalogue.Offer(ctx, performanceID)
	if err != nil {
		return Subject{}, err
	}
	if offer.Rehearsal {
		return Subject{}, formNotFound()
	}
	return Subject{Form: forms.OfEvent(offer.EventID), PerformanceID: offer.ID, closed: offer.Cancelled || !time.Now().Before(offer.StartsAt)}, nil
}

func (s *Service) sheet(ctx context.Context, customerID uuid.UUID, of Subject) (Sheet, error) {
	form, err := forms.Read(ctx, s.Pool, of.Form)
	if err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{Questions: form.In(i18n.From(ctx)), Answers: []forms.Answer{}, Closed: of.closed}
	row, err := sql.New(s.Pool).Response(ctx, customerID, of.Form, of.PerformanceID)
	if db.NoRows(err) {
		return sheet, nil
	}
	if err != nil {
		return sheet, err
	}
	sheet.AnsweredAt = &row.AnsweredAt
	err = json.Unmarshal(row.Answers, &sheet.Answers)
	return sheet, err
}

// Respond checks a customer's answers, and stores them in place of any earlier ones.
func Respond(ctx context.Context, tx *db.Tx, venue settings.Venue, customerID uuid.UUID, to Subject, given Given) error {
	form, err := forms.Read(ctx, tx, to.Form)
	switch {
	case err != nil:
		return err
	case len(form) == 0:
		return formNotFound()
	case to.closed:
		return fault.New(fault.Conflict, "form_closed", "The performance has begun or is cancelled.")
	}
	answers, err := form.Answer(given.Answers, i18n.From(ctx), venue.NoteCharacters)
	if err != nil {
		return err
	}
	if len(answers) == 0 {
		return fault.New(fault.Invalid, "nothing_answered", "Answer at least one question.")
	}
	encoded, err := json.Marshal(answers)
	if err != nil {
		return err
	}
	// So that nothing is stored for an account that is being erased.
	if _, err := accounts.Lock(ctx, tx, customerID); err != nil {
		return err
	}
	return sql.New(tx).Respond(ctx, sql.RespondParams{CustomerID: customerID, Form: to.Form, PerformanceID: to.PerformanceID, Answers: encoded})
}

// Records is the answers' part in a customer's data.
func Records() accounts.Records {
	type response struct {
		Form          string          `json:"form"`
		PerformanceID *int64          `json:"performanceId,omitempty,string"`
		Answers       json.RawMessage `json:"answers"`
		AnsweredAt    time.Time       `json:"answeredAt"`
	}
	erase := func(ctx context.Context, tx *db.Tx, c accounts.Customer) error { return sql.New(tx).Erase(ctx, c.ID) }
	return accounts.Records{
		Erase: erase, Reclaimed: erase,
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			rows, err := sql.New(q).ResponsesOf(ctx, c.ID)
			all := make([]response, len(rows))
			for i, row := range rows {
				all[i] = response{row.Form, row.PerformanceID, row.Answers, row.AnsweredAt}
			}
			return all, err
		},
	}
}
