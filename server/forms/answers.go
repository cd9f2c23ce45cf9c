package forms

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"parkett/server/platform/fault"
)

// Ticked is the value of a tick box that is ticked.
const Ticked = "yes"

// Answer is an answered question, with the wording that the buyer saw.
type Answer struct {
	QuestionID string   `json:"questionId"`
	Question   string   `json:"question"`
	Values     []string `json:"values" doc:"The text, the ids of the options, or \"yes\" for a tick box."`
	Words      []string `json:"words" doc:"The text or the options' labels; empty for a tick box."`
}

// Answer checks what was given for each question's id. A question that the form
// no longer has is passed over, since the page may be older than the form.
func (f Form) Answer(given map[string][]string, lang string, mostCharacters int) ([]Answer, error) {
	var answers []Answer
	for _, q := range f {
		answer, err := q.answer(given[q.ID], lang, mostCharacters)
		if err != nil {
			return nil, err
		}
		if len(answer.Values) > 0 {
			answers = append(answers, answer)
		}
	}
	return answers, f.CheckComplete(answers)
}

// CheckComplete refuses the first required question that has no answer.
func (f Form) CheckComplete(answers []Answer) error {
	for _, q := range f {
		if q.Required && !slices.ContainsFunc(answers, func(a Answer) bool { return a.QuestionID == q.ID }) {
			return fault.InvalidField(q.field(), "answer_required", "The question %q needs an answer.", q.ID)
		}
	}
	return nil
}

func (q Question) field() string { return "answers." + q.ID }

func (q Question) answer(given []string, lang string, mostCharacters int) (Answer, error) {
	answer := Answer{QuestionID: q.ID, Question: q.Label.In(lang), Words: []string{}}
	given = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(given))), func(value string) bool { return value == "" })
	switch {
	case len(given) == 0:
		return answer, nil
	case q.Type == Text && len(given) == 1:
		text, err := CleanText(q.field(), given[0], mostCharacters)
		if text != "" {
			answer.Values, answer.Words = []string{text}, []string{text}
		}
		return answer, err
	case q.Type == TickBox && slices.Equal(given, []string{Ticked}):
		answer.Values = given
	case q.Type == AnyOf, q.Type == OneOf && len(given) == 1:
		for _, option := range q.Options {
			if slices.Contains(given, option.ID) {
				answer.Values, answer.Words = append(answer.Values, option.ID), append(answer.Words, option.Label.In(lang))
			}
		}
	}
	if len(answer.Values) != len(given) {
		return answer, fault.InvalidField(q.field(), "answer_invalid", "That is not an answer to the question %q.", q.ID)
	}
	return answer, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// CleanText tidies free text, and counts its characters as a person would: a family emoji is one.
func CleanText(field, typed string, mostCharacters int) (string, error) {
	text := strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, lineEnds.Replace(norm.NFC.String(typed))))
	if uniseg.GraphemeClusterCount(text) > mostCharacters {
		return "", fault.New(fault.Invalid, "text_too_long", "The text is longer than %d characters.", mostCharacters).
			With(fault.Facts{Field: field, Max: mostCharacters})
	}
	return text, nil
}
