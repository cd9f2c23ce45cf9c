package checkout

import (
	"context"
	"net/http"
	"slices"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/forms"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

// answer is the body of one step's route.
type answer interface {
	// edit checks the answer, and returns what it changes.
	edit(ctx context.Context, v visit) (func(*basket.Progress), error)
}

// GuestAnswer goes on without logging in.
type GuestAnswer struct {
	Name  string `json:"name" required:"false"`
	Email string `json:"email" required:"false"`
}

func (a GuestAnswer) edit(_ context.Context, v visit) (func(*basket.Progress), error) {
	if err := v.checkGuests(); err != nil {
		return nil, err
	}
	guest, err := accounts.NewBooker(a.Name, a.Email)
	return func(p *basket.Progress) { p.Guest = &guest }, err
}

// BillingAnswer names the address on the receipt.
type BillingAnswer struct {
	Address *accounts.Address `json:"address,omitempty" doc:"If absent, the customer's billing or primary address."`
}

func (a BillingAnswer) edit(_ context.Context, v visit) (func(*basket.Progress), error) {
	address, err := v.address(a.Address, func(saved accounts.SavedAddress) bool { return saved.Billing })
	return func(p *basket.Progress) { p.BillingAddress = address }, err
}

func (v visit) address(given *accounts.Address, usual func(accounts.SavedAddress) bool) (*accounts.Address, error) {
	if given != nil {
		address, err := accounts.CleanAddress(v.venue, *given)
		return &address, err
	}
	if address := v.usualAddress(usual); address != nil {
		return address, nil
	}
	return nil, addressRequired("address")
}

// HouseholdAnswer says whom the order is for.
type HouseholdAnswer struct {
	BookerID string `json:"bookerId,omitempty" doc:"Absent for the customer."`
}

func (a HouseholdAnswer) edit(_ context.Context, v visit) (func(*basket.Progress), error) {
	if a.BookerID != "" && v.member(a.BookerID) == nil {
		return nil, notInHousehold()
	}
	return func(p *basket.Progress) { p.BookerID = a.BookerID }, nil
}

// DetailsAnswer is the notes, and the answers to the venue's questions.
type DetailsAnswer struct {
	Notes   map[string]string   `json:"notes,omitempty" doc:"By kind: order, access or allergy."`
	Answers map[string][]string `json:"answers,omitempty" doc:"By the question's id: its text, the ids of options, or \"yes\" for a tick box."`
}

func (a DetailsAnswer) edit(ctx context.Context, v visit) (func(*basket.Progress), error) {
	notes := map[string]string{}
	for kind, typed := range a.Notes {
		note, err := forms.CleanText("notes."+kind, typed, v.venue.NoteCharacters)
		switch {
		case note != "" && !slices.Contains(v.venue.Notes, kind):
			return nil, fault.InvalidField("notes", "note_not_asked", "The venue takes no note of the kind %.40q.", kind)
		case err != nil:
			return nil, err
		case note != "":
			notes[kind] = note
		}
	}
	answers, err := v.form.Answer(a.Answers, i18n.From(ctx), v.venue.NoteCharacters)
	return func(p *basket.Progress) { p.Notes, p.Answers = notes, answers }, err
}

// TermsAnswer ends a last look at the order.
type TermsAnswer struct {
	AcceptTerms bool `json:"acceptTerms" required:"false"`
}

func (a TermsAnswer) edit(context.Context, visit) (func(*basket.Progress), error) {
	if !a.AcceptTerms {
		return nil, termsRequired()
	}
	return func(p *basket.Progress) { p.TermsAccepted = true }, nil
}

// Seen passes a step whose answers are stored elsewhere.
type Seen struct{}

func (Seen) edit(context.Context, visit) (func(*basket.Progress), error) {
	return func(*basket.Progress) {}, nil
}

// take answers a step, if the earlier ones are done.
func (s *Service) take(ctx context.Context, step settings.Step, given answer) (Steps, error) {
	v, err := s.visit(ctx)
	if err != nil {
		return Steps{}, err
	}
	if err := v.basket.CheckOpen(); err != nil {
		return Steps{}, err
	}
	steps, _, err := s.sequence(ctx, v)
	if err != nil {
		return Steps{}, err
	}
	next := firstUndone(steps)
	switch at, on := slices.Index(v.venue.Steps, step), slices.Index(v.venue.Steps, steps[next].Name); {
	case at < 0:
		return Steps{}, fault.New(fault.Conflict, "step_off", "The checkout has no step %q.", step)
	case at > on && steps[next].Name == settings.StepAccount && !v.venue.Guests:
		return Steps{}, accounts.LoginRequired()
	case at > on:
		return Steps{}, fault.New(fault.Conflict, "step_not_reached", "The step %q comes first.", steps[next].Name)
	}
	edit, err := given.edit(ctx, v)
	if err != nil {
		return Steps{}, err
	}
	err = s.Baskets.Amend(ctx, httpx.VisitorFrom(ctx), step, func(p *basket.Progress) {
		*p = p.For(v.customerID())
		edit(p)
	})
	if err != nil {
		return Steps{}, err
	}
	return s.showSteps(ctx)
}

func registerStep[A answer](api *httpx.API, s *Service, step settings.Step, id, summary string) {
	httpx.Register(api, httpx.Route{
		ID: id, Method: http.MethodPut, Path: httpx.Prefix + "/checkout/steps/" + string(step), Access: httpx.Visitor, Summary: summary,
	}, func(ctx context.Context, in *struct{ Body A }) (*httpx.JSON[Steps], error) {
		return httpx.Reply(s.take(ctx, step, in.Body))
	})
}

func (s *Service) stepRoutes(api *httpx.API) {
	httpx.Register(api, httpx.Route{
		ID: "getCheckoutSteps", Method: http.MethodGet, Path: httpx.Prefix + "/checkout/steps", Access: httpx.Visitor,
		Summary: "The checkout's steps for this basket, and what has been said in them",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[Steps], error) {
		return httpx.Reply(s.showSteps(ctx))
	})
	registerStep[GuestAnswer](api, s, settings.StepAccount, "continueAsGuest", "Go on as a guest")
	registerStep[DeliveryAnswer](api, s, settings.StepDelivery, "chooseDelivery", "Choose how tickets and goods are delivered")
	registerStep[HouseholdAnswer](api, s, settings.StepHousehold, "chooseBooker", "Choose the booker in the household")
	registerStep[Seen](api, s, settings.StepPreferences, "passPreferences", "Go on from the contact preferences, which the account stores")
	for step, id := range map[settings.Step]string{
		settings.StepAddOns: "passAddOns", settings.StepMemberships: "passMemberships", settings.StepUpsells: "passUpsells",
		settings.StepProtection: "passProtection", settings.StepGiftAid: "passGiftAid",
	} {
		registerStep[Seen](api, s, step, id, "Go on from an offer, whatever was taken of it")
	}
	registerStep[BillingAnswer](api, s, settings.StepBilling, "chooseBillingAddress", "Choose the billing address")
	registerStep[DetailsAnswer](api, s, settings.StepDetails, "giveDetails", "Leave notes and answer the venue's questions")
	registerStep[TermsAnswer](api, s, settings.StepReview, "acceptReview", "Accept the terms")
	registerStep[TermsAnswer](api, s, settings.StepSummary, "acceptSummary", "Accept the terms at a summary before the payment")
}
