package checkout

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/forms"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// Steps is a buyer's way through the checkout, and what its pages need.
type Steps struct {
	Steps   []StepView    `json:"steps" doc:"Those that have something to ask, in order. The last one starts the payment."`
	Next    settings.Step `json:"next" enum:"basket,account,delivery,household,add-ons,memberships,upsells,booking-protect,gift-aid,contact-preferences,billing,additional-details,review,summary,payment" doc:"The first that is not done. No later one can be taken."`
	Express bool          `json:"express" doc:"Steps that have a default count as done."`

	Details       basket.Details   `json:"details" doc:"What has been said, and for the rest the defaults."`
	Booker        *accounts.Booker `json:"booker,omitempty" doc:"Absent until it is known."`
	BookerID      string           `json:"bookerId,omitempty" doc:"A member of the household; absent for the customer."`
	TermsAccepted bool             `json:"termsAccepted"`
	Objection     *Objection       `json:"objection,omitempty" doc:"Why the basket cannot be sold to this buyer as it is."`

	Deliveries []settings.Delivery     `json:"deliveries" enum:"eTicket,printAtHome,collect,post"`
	Shippings  []settings.Delivery     `json:"shippings" enum:"collect,post" doc:"The ways for goods; empty if there are none."`
	Household  []Member                `json:"household" doc:"The others."`
	Addresses  []accounts.SavedAddress `json:"addresses"`
	Questions  []forms.QuestionView    `json:"questions"`
}

// StepView is one step.
type StepView struct {
	Name settings.Step `json:"name" enum:"basket,account,delivery,household,add-ons,memberships,upsells,booking-protect,gift-aid,contact-preferences,billing,additional-details,review,summary,payment"`
	Done bool          `json:"done"`
}

// Member is someone in the customer's household.
type Member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Objection is the refusal that paying would meet.
type Objection struct {
	Code string `json:"code"`
	fault.Facts
}

// sequence returns the steps that this visit is asked, and whether it goes by express.
func (s *Service) sequence(ctx context.Context, v visit) (steps []StepView, express bool, err error) {
	details := v.details()
	var unanswered bool
	if v.customer != nil {
		if unanswered, err = accounts.HasUnansweredPreferences(ctx, s.Pool, v.venue, v.customer.ID); err != nil {
			return nil, false, err
		}
		last, err := orders.Last(ctx, s.Pool, v.customer.ID)
		if err != nil {
			return nil, false, err
		}
		express = v.venue.ExpressCheckout && last != nil && cmp.Or(last.Details.Delivery, settings.ETicket) == settings.ETicket && v.deliveries()[0] == settings.ETicket
	}
	quote, err := line.Price(v.venue, v.basket.Lines(), details.Choices())
	if err != nil {
		return nil, false, err
	}
	deductions, err := v.basket.Deductions(ctx, s.Pool, v.venue, v.owner, quote)
	if err != nil {
		return nil, false, err
	}
	ways, err := s.countWays(ctx, v, quote.Totals().Total-deductions.Sum())
	if err != nil {
		return nil, false, err
	}

	taken := func(step settings.Step) bool { return slices.Contains(v.said.Done, step) }
	// A step that was taken is asked again when its answer no longer holds.
	ask := func(step settings.Step, asked, holds bool) {
		if asked {
			steps = append(steps, StepView{Name: step, Done: holds && (taken(step) || express)})
		}
	}
	for _, step := range v.venue.Steps[:slices.Index(v.venue.Steps, settings.StepPayment)] {
		switch step {
		case settings.StepBasket:
			steps = append(steps, StepView{Name: step, Done: v.basket.CheckOpen() == nil})
		case settings.StepAccount:
			ask(step, v.customer == nil, v.venue.Guests && v.said.Guest != nil)
		case settings.StepDelivery:
			holds := v.checkDelivered(details) == nil
			ask(step, len(v.deliveries()) > 1 || len(v.shippings()) > 1 || !holds, holds)
		case settings.StepHousehold:
			holds := v.said.BookerID == "" || v.member(v.said.BookerID) != nil
			ask(step, len(v.household) > 0 || !holds, holds)
		case settings.StepPreferences:
			ask(step, unanswered || taken(step), true)
		case settings.StepBilling:
			ask(step, v.asksBilling(), details.BillingAddress != nil)
		case settings.StepDetails:
			ask(step, len(v.venue.Notes)+len(v.form) > 0, v.form.CheckComplete(details.Answers) == nil)
		case settings.StepReview, settings.StepSummary:
			steps = append(steps, StepView{Name: step, Done: taken(step)})
		default:
			offered, err := s.hasOffer(ctx, v, step)
			if err != nil {
				return nil, false, err
			}
			ask(step, offered, true)
		}
	}
	v.askAboutGoods(steps)
	// Something must show the total and the button, even with only one way to pay.
	if last := steps[len(steps)-1].Name; ways > 1 || last != settings.StepReview && last != settings.StepSummary {
		steps = append(steps, StepView{Name: settings.StepPayment})
	}
	steps[len(steps)-1].Done = false
	return steps, express, nil
}

func (s *Service) countWays(ctx context.Context, v visit, total money.Amount) (int, error) {
	if total == 0 {
		return 0, nil
	}
	ways, err := s.Gateway.Ways(ctx, v.venue, v.payer(), total)
	if fault.Code(err) != "" {
		// Without a provider there is no way, which pressing Pay will say.
		return 0, nil
	}
	if len(ways) == 1 && ways[0].CanSave {
		// With and without saving the card.
		return 2, err
	}
	return len(ways), err
}

func firstUndone(steps []StepView) int {
	return slices.IndexFunc(steps, func(step StepView) bool { return !step.Done })
}

func (s *Service) showSteps(ctx context.Context) (Steps, error) {
	v, err := s.visit(ctx)
	if err != nil {
		return Steps{}, err
	}
	view := Steps{
		Details: v.details(), BookerID: v.said.BookerID, TermsAccepted: v.said.TermsAccepted, Deliveries: v.deliveries(),
		Shippings: v.shippings(), Household: []Member{}, Addresses: append([]accounts.SavedAddress{}, v.addresses...), Questions: v.form.In(i18n.From(ctx)),
	}
	if view.Steps, view.Express, err = s.sequence(ctx, v); err != nil {
		return Steps{}, err
	}
	view.Next = view.Steps[firstUndone(view.Steps)].Name
	for _, member := range v.household {
		view.Household = append(view.Household, Member{ID: member.ID.String(), Name: member.Booker().Name})
	}
	booker, bookerID, err := s.booker(ctx, v, Request{})
	if fault.Code(err) != "" {
		return view, nil
	}
	if err != nil {
		return Steps{}, err
	}
	view.Booker = &booker
	// A guest has not shown that the address is theirs, so is not told what it has bought until they try to pay.
	buyer := line.Buyer{}
	if v.customer != nil {
		buyer = line.Buyer{CustomerID: v.customerID(), BookerID: bookerID, Email: booker.Email}
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.recheck(ctx, tx, v.basket, buyer) })
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		view.Objection, err = &Objection{Code: refusal.Code, Facts: refusal.Facts}, nil
	}
	return view, err
}
