package settings

import (
	"errors"
	"slices"

	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Step is one page of the checkout.
type Step string

// The steps that the shop asks something in.
const (
	StepBasket      Step = "basket"
	StepAccount     Step = "account"
	StepDelivery    Step = "delivery"
	StepHousehold   Step = "household"
	StepPreferences Step = "contact-preferences"
	StepBilling     Step = "billing"
	StepDetails     Step = "additional-details"
	StepReview      Step = "review"
	StepPayment     Step = "payment"
	StepSummary     Step = "summary"
)

// The steps that make an offer.
const (
	StepAddOns      Step = "add-ons"
	StepMemberships Step = "memberships"
	StepUpsells     Step = "upsells"
	StepProtection  Step = "booking-protect"
	StepGiftAid     Step = "gift-aid"
)

// allSteps is every step that the setting may name, in the default order.
var allSteps = []Step{
	StepBasket, StepAccount, StepDelivery, StepHousehold, StepAddOns, StepMemberships, StepUpsells, StepProtection, StepGiftAid,
	StepPreferences, StepBilling, StepDetails, StepReview, StepPayment, StepSummary,
}

// Delivery is a way for tickets to reach the buyer.
type Delivery string

// The ways of delivery.
const (
	ETicket     Delivery = "eTicket"
	PrintAtHome Delivery = "printAtHome"
	Collect     Delivery = "collect"
	Post        Delivery = "post"
)

var (
	allDeliveries = []Delivery{ETicket, PrintAtHome, Collect, Post}
	allNotes      = []string{"order", "access", "allergy"}
)

// Checkout is the settings for the way from the basket to the payment.
type Checkout struct {
	Steps           []Step `json:"checkoutSteps" doc:"In order. A step that is left out is off."`
	Guests          bool   `json:"guests" doc:"One can buy without logging in."`
	GuestBilling    bool   `json:"guestBilling" doc:"Guests too are asked for a billing address."`
	ExpressCheckout bool   `json:"expressCheckout"`

	Deliveries   []Delivery   `json:"deliveries" doc:"The first is the default."`
	Postage      money.Amount `json:"postage"`
	PostDays     int          `json:"postDays" doc:"Post is offered until this many days before the first performance."`
	DispatchDays int          `json:"dispatchDays" doc:"Tickets and goods are posted within this many working days."`

	Notes          []string  `json:"notes" doc:"Which of order, access and allergy notes are asked for."`
	NoteCharacters int       `json:"noteCharacters"`
	Terms          i18n.Text `json:"terms,omitempty" doc:"The venue's own terms by language, shown above the standard ones. Customers get them from /terms."`

	VerifyTicketLimits bool `json:"verifyTicketLimits" doc:"A performance's limits count earlier purchases."`
	OrdersPerPage      int  `json:"ordersPerPage"`
}

func defaultCheckout() Checkout {
	return Checkout{
		Steps: slices.Clone(allSteps), ExpressCheckout: true,
		Deliveries: slices.Clone(allDeliveries), Postage: 49_00, PostDays: 7, DispatchDays: 2,
		Notes: slices.Clone(allNotes), NoteCharacters: 500, VerifyTicketLimits: true, OrdersPerPage: 10,
	}
}

func (c Checkout) check() error {
	err := errors.Join(
		checkList("checkoutSteps", c.Steps, allSteps), checkList("deliveries", c.Deliveries, allDeliveries), checkList("notes", c.Notes, allNotes))
	payment := slices.Index(c.Steps, StepPayment)
	switch {
	case err != nil:
		return err
	case len(c.Steps) < 3 || c.Steps[0] != StepBasket || c.Steps[1] != StepAccount || payment < 0:
		return mistake("checkoutSteps", "must start with basket and account, and include payment")
	case slices.ContainsFunc(c.Steps[payment+1:], func(step Step) bool { return step != StepSummary }):
		return mistake("checkoutSteps", "can have only summary after payment")
	case len(c.Deliveries) == 0 || c.Deliveries[0] == Post:
		return mistake("deliveries", "must start with a way that needs no address")
	case c.Postage < 0 || c.NoteCharacters < 1 || c.OrdersPerPage < 1:
		return errors.New("the setting postage cannot be negative, and noteCharacters and ordersPerPage must be at least 1")
	}
	return nil
}

func checkList[T ~string](setting string, given, known []T) error {
	for i, name := range given {
		if !slices.Contains(known, name) {
			return mistake(setting, "has %q, which is none of %q", name, known)
		}
		if slices.Contains(given[:i], name) {
			return mistake(setting, "has %q twice", name)
		}
	}
	return nil
}
