// Package forms owns the questions that a venue asks, and the checking of answers.
package forms

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"parkett/server/forms/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
)

// Checkout names the form of the step for additional details.
const Checkout = "checkout"

// CultureSurvey names the form in the customer's account.
const CultureSurvey = "culture-survey"

// OfEvent names an event's form.
func OfEvent(id int64) string { return "event:" + db.FormatID(id) }

// Named is the input of a route that is about one form.
type Named struct {
	Form string `query:"form" default:"checkout" pattern:"^(checkout|culture-survey|event:[1-9][0-9]{0,14})$" doc:"checkout, culture-survey or event:ID."`
}

// Type is how a question is answered.
type Type string

// The types.
const (
	Text    Type = "text"
	OneOf   Type = "oneOf"
	AnyOf   Type = "anyOf"
	TickBox Type = "tickBox"
)

// Question is one question, as it is stored.
type Question struct {
	ID       string    `json:"id" maxLength:"60" pattern:"^[A-Za-z0-9_-]*$" doc:"Answers are kept under it. Empty for a new question."`
	Type     Type      `json:"type" enum:"text,oneOf,anyOf,tickBox"`
	Label    i18n.Text `json:"label"`
	Required bool      `json:"required,omitempty"`
	Options  []Option  `json:"options,omitempty" maxItems:"50"`
}

// Option is one of the answers that a question offers.
type Option struct {
	ID    string    `json:"id" maxLength:"60" pattern:"^[A-Za-z0-9_-]*$" doc:"Empty for a new option."`
	Label i18n.Text `json:"label"`
}

// Form is questions in the order they are asked.
type Form []Question

// Read returns a form. One that was never saved has no questions.
func Read(ctx context.Context, q db.Querier, name string) (Form, error) {
	stored, err := sql.New(q).Questions(ctx, name)
	if db.NoRows(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var form Form
	if err = json.Unmarshal(stored, &form); err == nil {
		err = form.check()
	}
	if err != nil {
		return nil, fmt.Errorf("the form %q: %w", name, err)
	}
	return form, nil
}

// Save replaces a form. Answers already given keep their own wording.
func Save(ctx context.Context, tx *db.Tx, name string, form Form) error {
	if err := form.check(); err != nil {
		return err
	}
	encoded, err := json.Marshal(form)
	if err != nil {
		return err
	}
	return sql.New(tx).Put(ctx, name, encoded)
}

func (f Form) check() error {
	for i, q := range f {
		switch {
		case q.ID == "" || slices.ContainsFunc(f[:i], func(other Question) bool { return other.ID == q.ID }):
			return fmt.Errorf("question %d needs an id of its own", i+1)
		case !slices.Contains([]Type{Text, OneOf, AnyOf, TickBox}, q.Type):
			return fmt.Errorf("question %q has the unknown type %q", q.ID, q.Type)
		case (q.Type == OneOf || q.Type == AnyOf) && len(q.Options) == 0:
			return fmt.Errorf("question %q has no options", q.ID)
		}
	}
	return nil
}

// QuestionView is a question in one language.
type QuestionView struct {
	ID       string       `json:"id"`
	Type     Type         `json:"type" enum:"text,oneOf,anyOf,tickBox"`
	Label    string       `json:"label"`
	Required bool         `json:"required"`
	Options  []OptionView `json:"options"`
}

// OptionView is an option in one language.
type OptionView struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// In words the form in a language.
func (f Form) In(lang string) []QuestionView {
	views := make([]QuestionView, len(f))
	for i, q := range f {
		views[i] = QuestionView{ID: q.ID, Type: q.Type, Label: q.Label.In(lang), Required: q.Required, Options: []OptionView{}}
		for _, option := range q.Options {
			views[i].Options = append(views[i].Options, OptionView{ID: option.ID, Label: option.Label.In(lang)})
		}
	}
	return views
}
