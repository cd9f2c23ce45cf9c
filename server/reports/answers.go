package reports

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

const checkoutAnswers, formAnswers = "checkout-answers", "answers"

// response is one person's answers, after the cells that say who and when.
type response struct {
	who     []any
	answers []forms.Answer
}

func (r response) to(questionID string) (answer forms.Answer, given bool) {
	if at := slices.IndexFunc(r.answers, func(a forms.Answer) bool { return a.QuestionID == questionID }); at >= 0 {
		return r.answers[at], true
	}
	return answer, false
}

func listCheckoutAnswers(ctx context.Context, d *draft) error {
	rows, err := d.q.CheckoutAnswers(ctx, d.since, d.until)
	if err != nil {
		return err
	}
	responses := make([]response, len(rows))
	for i, row := range rows {
		responses[i].who = []any{d.words.moment(row.At), row.OrderNumber, row.Name, row.Email}
		if err := json.Unmarshal([]byte(row.Answers), &responses[i].answers); err != nil {
			return err
		}
	}
	return d.answerTables(ctx, d.words.columns("answeredAt", moment, "order", text, "name", text, "mail", text), responses)
}

func listFormAnswers(ctx context.Context, d *draft) error {
	w := d.words
	about, who := w.say("cultureSurvey"), w.columns("answeredAt", moment, "name", text, "mail", text)
	if id, ofEvent := strings.CutPrefix(d.subject, "event:"); ofEvent {
		title, err := d.q.EventTitle(ctx, db.ParseID(id))
		if db.NoRows(err) {
			err = catalogue.EventNotFound()
		}
		if err != nil {
			return err
		}
		about, who = title.In(w.lang), append(who, w.columns("performance", moment, "tickets", count)...)
	}
	d.narrowTo(about)
	rows, err := d.q.FormAnswers(ctx, d.subject)
	if err != nil {
		return err
	}
	responses := make([]response, len(rows))
	for i, row := range rows {
		if responses[i].who = []any{w.moment(row.AnsweredAt), row.Name, row.Email}; row.StartsAt != nil {
			responses[i].who = append(responses[i].who, w.moment(*row.StartsAt), row.Tickets)
		}
		if err := json.Unmarshal(row.Answers, &responses[i].answers); err != nil {
			return err
		}
	}
	return d.answerTables(ctx, who, responses)
}

// narrowTo names what a report is about, on the screen and in its files' names.
func (d *draft) narrowTo(about string) {
	d.Scope, d.stem = joined(" · ", about, d.Scope), joined(" ", about, d.stem)
}

// everAsked is the form's questions, with the questions and options that only the answers still have.
func everAsked(questions []forms.QuestionView, responses []response) []forms.QuestionView {
	for _, r := range responses {
		for _, answer := range r.answers {
			at := slices.IndexFunc(questions, func(q forms.QuestionView) bool { return q.ID == answer.QuestionID })
			if at < 0 {
				at, questions = len(questions), append(questions, forms.QuestionView{ID: answer.QuestionID, Label: answer.Question})
			}
			for i, label := range answer.Words {
				// Free text is its own wording.
				id := answer.Values[i]
				if id != label && !slices.ContainsFunc(questions[at].Options, func(o forms.OptionView) bool { return o.ID == id }) {
					questions[at].Options = append(questions[at].Options, forms.OptionView{ID: id, Label: label})
				}
			}
		}
	}
	return questions
}

func (d *draft) answerTables(ctx context.Context, who []Column, responses []response) error {
	form, err := forms.Read(ctx, d.tx, d.subject)
	if err != nil {
		return err
	}
	w := d.words
	questions := everAsked(form.In(w.lang), responses)
	tally := d.table("tally", w.columns("question", text, "answer", text, "responses", count, "share", percent))
	for i, q := range questions {
		heading, options := fmt.Sprintf("%d. %s", i+1, q.Label), q.Options
		who = append(who, Column{Key: "answer." + q.ID, Heading: heading, Kind: text})
		if q.Type == forms.TickBox {
			options = append(options, forms.OptionView{ID: forms.Ticked, Label: w.say("ticked")})
		}
		for _, option := range options {
			var chosen int64
			for _, r := range responses {
				if answer, _ := r.to(q.ID); slices.Contains(answer.Values, option.ID) {
					chosen++
				}
			}
			tally.add(heading, option.Label, chosen, share(chosen, int64(len(responses))))
		}
	}
	each := d.table("responses", who)
	for _, r := range responses {
		for _, q := range questions {
			var cell any
			if answer, given := r.to(q.ID); given {
				cell = cmp.Or(strings.Join(answer.Words, "; "), w.say("ticked"))
			}
			r.who = append(r.who, cell)
		}
		each.add(r.who...)
	}
	return nil
}

// AnswersWanted names a form. The days count only for the checkout's.
type AnswersWanted struct {
	forms.Named
	DonorDays
}

func (a AnswersWanted) in(lang string) request {
	if a.Form == forms.Checkout {
		return request{name: checkoutAnswers, subject: a.Form, from: a.From, to: a.To, lang: lang}
	}
	return request{name: formAnswers, subject: a.Form, lang: lang}
}

type answersFile struct {
	AnswersWanted
	Export
}

func (s *Service) answerRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getAnswers", http.MethodGet, "/answers", "customers:read", "The answers to a form, counted and one by one"),
		func(ctx context.Context, in *AnswersWanted) (*httpx.JSON[*Report], error) {
			return httpx.Reply(s.report(ctx, in.in("")))
		})
	httpx.Register(api, httpx.StaffRoute("exportAnswers", http.MethodGet, "/answers/file", "customers:read", "The answers to a form, as CSV or XLSX"),
		func(ctx context.Context, in *answersFile) (*mail.Download, error) {
			return s.export(ctx, in.in(in.Lang), in.Export)
		})
}
