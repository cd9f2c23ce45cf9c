package forms

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"parkett/server/forms/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

var label = Wording{Most: 300, Required: true}

// Questionnaire is a form as staff edit it.
type Questionnaire struct {
	Version   int        `json:"version" minimum:"0" maximum:"2000000000"`
	Questions []Question `json:"questions" maxItems:"30"`
}

type formChange struct {
	Named
	Body Questionnaire
}

// StaffRoutes registers the routes that edit the forms.
func StaffRoutes(api *httpx.API, pool *db.Pool) {
	route := func(id, method, summary string) httpx.Route {
		return httpx.StaffRoute(id, method, "/questions", "catalogue:edit", summary)
	}
	httpx.Register(api, route("getQuestions", http.MethodGet, "A form's questions, in every language"),
		func(ctx context.Context, in *Named) (*httpx.JSON[Questionnaire], error) {
			return httpx.Reply(readVersioned(ctx, pool, in.Form))
		})
	httpx.Register(api, route("saveQuestions", http.MethodPut, "Replace a form's questions. Answers already given keep their wording"),
		func(ctx context.Context, in *formChange) (*httpx.JSON[Questionnaire], error) {
			httpx.Describe(ctx, fmt.Sprintf("%s: %d questions", in.Form, len(in.Body.Questions)))
			return httpx.Reply(saveVersioned(ctx, pool, in.Form, in.Body))
		})
}

func readVersioned(ctx context.Context, q db.Querier, name string) (Questionnaire, error) {
	row, err := sql.New(q).Versioned(ctx, name)
	if db.NoRows(err) {
		return Questionnaire{Questions: Form{}}, nil
	}
	if err != nil {
		return Questionnaire{}, err
	}
	var stored Form
	err = json.Unmarshal(row.Questions, &stored)
	return Questionnaire{Version: row.Version, Questions: append(Form{}, stored...)}, err
}

func saveVersioned(ctx context.Context, q db.Querier, name string, given Questionnaire) (Questionnaire, error) {
	ids := takenIDs{}
	for i := range given.Questions {
		if err := given.Questions[i].clean(fmt.Sprint("questions.", i), ids); err != nil {
			return Questionnaire{}, err
		}
	}
	encoded, err := json.Marshal(given.Questions)
	if err != nil {
		return Questionnaire{}, err
	}
	if given.Version, err = sql.New(q).PutVersion(ctx, name, encoded, given.Version); db.NoRows(err) {
		err = fault.Stale("form")
	} else if db.Violation(err) {
		err = fault.New(fault.NotFound, "event_not_found", "There is no such event.")
	}
	return given, err
}

func (q *Question) clean(field string, ids takenIDs) (err error) {
	if q.ID, err = ids.claim(field, q.ID); err != nil {
		return err
	}
	if q.Label, err = label.CleanAll(field+".label", q.Label); err != nil {
		return err
	}
	if q.Type != OneOf && q.Type != AnyOf {
		q.Options = nil
		return nil
	}
	if len(q.Options) == 0 {
		return fault.InvalidField(field+".options", "options_required", "The question has no options to choose from.")
	}
	optionIDs := takenIDs{}
	for i := range q.Options {
		option, at := &q.Options[i], fmt.Sprint(field, ".options.", i)
		if option.ID, err = optionIDs.claim(at, option.ID); err != nil {
			return err
		}
		if option.Label, err = label.CleanAll(at+".label", option.Label); err != nil {
			return err
		}
	}
	return nil
}

type takenIDs map[string]bool

// claim makes a new id random, so that it cannot inherit the answers to one that was removed.
func (taken takenIDs) claim(field, id string) (string, error) {
	if id == "" {
		id = "q" + strings.ToLower(rand.Text()[:10])
	}
	if taken[id] {
		return "", fault.InvalidField(field+".id", "named_twice", "The id %q is used twice.", id)
	}
	taken[id] = true
	return id, nil
}
