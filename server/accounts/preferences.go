package accounts

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

const (
	kindContact   = "contact"
	kindInterest  = "interest"
	consentsShown = 50
)

// ContactType is a way in which the venue asks to keep in touch.
type ContactType struct {
	ID      string `json:"id"`
	Wording string `json:"wording" doc:"Show it as it is: it is recorded with the answer."`
}

// Permission is the answer for one contact type.
type Permission struct {
	TypeID string `json:"typeId"`
	Answer bool   `json:"answer"`
}

// Answers is what a customer agrees to. What is left out stays as it was.
type Answers struct {
	Permissions []Permission `json:"permissions,omitempty" maxItems:"10"`
	Interests   []string     `json:"interests,omitzero" required:"false" doc:"All that are ticked."`
}

// AnswersGiven is answers and the page that they were given on.
type AnswersGiven struct {
	Answers
	Source string `json:"source,omitempty" enum:"account,checkout"`
}

// Consent is the record of one answer.
type Consent struct {
	Kind     string    `json:"kind" enum:"contact,interest"`
	Topic    string    `json:"topic"`
	Answer   bool      `json:"answer"`
	Wording  string    `json:"wording"`
	Source   string    `json:"source" enum:"register,account,checkout,staff"`
	ByMember bool      `json:"byMember" doc:"Given by a household member who had switched to the account."`
	GivenAt  time.Time `json:"givenAt"`
}

// Preferences is the answers as they stand, and how they came to be.
type Preferences struct {
	Permissions []Permission `json:"permissions"`
	Interests   []string     `json:"interests"`
	History     []Consent    `json:"history" doc:"The newest 50, newest first. The export has all."`
}

func contactWording(ctx context.Context, venue settings.Venue, typeID string) string {
	return texts.Get(i18n.From(ctx), "contact."+typeID, map[string]any{"Venue": venue.Name})
}

func (a Answers) check(venue settings.Venue) error {
	if slices.ContainsFunc(a.Permissions, func(p Permission) bool { return !slices.Contains(venue.ContactTypes, p.TypeID) }) {
		return fault.InvalidField("permissions", "preference_unknown", "The venue has no such contact type.")
	}
	if slices.ContainsFunc(a.Interests, func(interest string) bool { return !slices.Contains(venue.Interests, interest) }) {
		return fault.InvalidField("interests", "preference_unknown", "The venue has no such interest.")
	}
	return nil
}

type topic struct{ kind, name string }

func standingAnswers(ctx context.Context, q db.Querier, customerID uuid.UUID) (map[topic]bool, error) {
	rows, err := sql.New(q).Answers(ctx, customerID)
	standing := map[topic]bool{}
	for _, row := range rows {
		standing[topic{row.Kind, row.Topic}] = row.Answer
	}
	return standing, err
}

// record adds a row for each answer that is new or differs from the standing one.
func (a Answers) record(ctx context.Context, tx *db.Tx, venue settings.Venue, customerID, by uuid.UUID, source string) error {
	standing, err := standingAnswers(ctx, tx, customerID)
	if err != nil {
		return err
	}
	var rows []sql.AddConsentParams
	for _, p := range a.Permissions {
		if before, asked := standing[topic{kindContact, p.TypeID}]; !asked || before != p.Answer {
			standing[topic{kindContact, p.TypeID}] = p.Answer
			rows = append(rows, sql.AddConsentParams{Kind: kindContact, Topic: p.TypeID, Answer: p.Answer, Wording: contactWording(ctx, venue, p.TypeID)})
		}
	}
	for _, interest := range venue.Interests {
		if ticked := slices.Contains(a.Interests, interest); a.Interests != nil && ticked != standing[topic{kindInterest, interest}] {
			rows = append(rows, sql.AddConsentParams{Kind: kindInterest, Topic: interest, Answer: ticked, Wording: interest})
		}
	}
	for _, row := range rows {
		row.CustomerID, row.GivenBy, row.Source = customerID, by, source
		if err := sql.New(tx).AddConsent(ctx, row); err != nil {
			return err
		}
	}
	return nil
}

// HasUnansweredPreferences reports whether the venue has a contact type that the customer has said neither yes nor no to.
func HasUnansweredPreferences(ctx context.Context, q db.Querier, venue settings.Venue, customerID uuid.UUID) (bool, error) {
	standing, err := standingAnswers(ctx, q, customerID)
	return slices.ContainsFunc(venue.ContactTypes, func(id string) bool {
		_, asked := standing[topic{kindContact, id}]
		return !asked
	}), err
}

func preferences(ctx context.Context, q db.Querier, venue settings.Venue, customerID uuid.UUID, history int) (Preferences, error) {
	p := Preferences{Permissions: []Permission{}, Interests: []string{}, History: []Consent{}}
	standing, err := standingAnswers(ctx, q, customerID)
	if err != nil {
		return p, err
	}
	for _, id := range venue.ContactTypes {
		if answer, asked := standing[topic{kindContact, id}]; asked {
			p.Permissions = append(p.Permissions, Permission{TypeID: id, Answer: answer})
		}
	}
	for _, interest := range venue.Interests {
		if standing[topic{kindInterest, interest}] {
			p.Interests = append(p.Interests, interest)
		}
	}
	rows, err := sql.New(q).Consents(ctx, customerID, history)
	for _, row := range rows {
		p.History = append(p.History, Consent{
			Kind: row.Kind, Topic: row.Topic, Answer: row.Answer, Wording: row.Wording, Source: row.Source,
			ByMember: row.GivenBy != customerID, GivenAt: row.GivenAt,
		})
	}
	return p, err
}

func (s *Service) showPreferences(ctx context.Context, venue settings.Venue) (Preferences, error) {
	return preferences(ctx, s.Pool, venue, CustomerFrom(ctx).ID, consentsShown)
}

func (s *Service) updatePreferences(ctx context.Context, venue settings.Venue, given AnswersGiven) (Preferences, error) {
	if err := given.check(venue); err != nil {
		return Preferences{}, err
	}
	by := sessionFrom(ctx).login.ID
	if sessionFrom(ctx).OnBehalf != nil {
		given.Source = "staff"
	}
	if err := s.Limiter.Take(ctx, changesPerAccount, by.String()); err != nil {
		return Preferences{}, err
	}
	err := s.withCustomer(ctx, CustomerFrom(ctx).ID, func(tx *db.Tx, customer Customer) error {
		return given.record(ctx, tx, venue, customer.ID, by, cmp.Or(given.Source, "account"))
	})
	if err != nil {
		return Preferences{}, err
	}
	return s.showPreferences(ctx, venue)
}
