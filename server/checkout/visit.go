package checkout

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/forms"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

// visit is one buyer's checkout at one moment, read without locks.
type visit struct {
	venue  settings.Venue
	basket *basket.Basket
	said   basket.Progress
	// rehearsal is 0 for a basket of real goods.
	rehearsal int64
	// form has no questions while their step is off.
	form forms.Form
	// customer is nil for a guest, who has no household or addresses either.
	customer *accounts.Customer
	// owner is the customer, unless they have switched to another's account or staff act for them.
	owner     uuid.NullUUID
	household []accounts.Customer
	addresses []accounts.SavedAddress
}

func (s *Service) visit(ctx context.Context) (v visit, err error) {
	if v.venue, err = s.Settings.Current(ctx); err != nil {
		return v, err
	}
	if v.customer, err = s.Accounts.Visiting(ctx); err != nil {
		return v, err
	}
	if v.basket, err = s.Baskets.Read(ctx, httpx.VisitorFrom(ctx)); err != nil {
		return v, err
	}
	v.said = v.basket.Progress().For(v.customerID())
	if v.has(settings.StepDetails) {
		if v.form, err = forms.Read(ctx, s.Pool.Together(), forms.Checkout); err != nil {
			return v, err
		}
	}
	if v.rehearsal = line.RehearsalOf(v.basket.Lines()); v.rehearsal != 0 {
		v.venue, v.form = line.RehearsalSettings(v.venue), nil
	}
	if v.customer == nil {
		return v, nil
	}
	// A tie gives no way into the other's own household.
	if v.owner, err = s.Accounts.VisitingOwner(ctx); err == nil && v.owner.Valid {
		v.household, err = accounts.Household(ctx, s.Pool, v.owner.UUID)
	}
	if err != nil {
		return v, err
	}
	v.addresses, err = accounts.Addresses(ctx, s.Pool, v.customer.ID)
	return v, err
}

func (v visit) has(step settings.Step) bool { return slices.Contains(v.venue.Steps, step) }

func (v visit) customerID() uuid.NullUUID {
	if v.customer == nil {
		return uuid.NullUUID{}
	}
	return uuid.NullUUID{UUID: v.customer.ID, Valid: true}
}

// member returns the one of the household with an id, or nil.
func (v visit) member(id string) *accounts.Customer {
	for i, member := range v.household {
		if member.ID.String() == id {
			return &v.household[i]
		}
	}
	return nil
}

func notInHousehold() error {
	return fault.InvalidField("bookerId", "booker_not_found", "The booker is not in the household.")
}

func (v visit) checkGuests() error {
	if !v.venue.Guests {
		return accounts.LoginRequired()
	}
	return nil
}

func (v visit) asksBilling() bool {
	return v.has(settings.StepBilling) && (v.customer != nil || v.venue.GuestBilling)
}

// details is what has been said, and for the rest the defaults.
func (v visit) details() basket.Details {
	details := v.said.Details
	v.settleDelivery(&details)
	if details.BillingAddress == nil {
		details.BillingAddress = v.usualAddress(func(saved accounts.SavedAddress) bool { return saved.Billing })
	}
	return details
}

func (v visit) usualAddress(suits func(accounts.SavedAddress) bool) *accounts.Address {
	i := slices.IndexFunc(v.addresses, suits)
	if i < 0 {
		i = slices.IndexFunc(v.addresses, func(saved accounts.SavedAddress) bool { return saved.Primary })
	}
	if i < 0 {
		return nil
	}
	return &v.addresses[i].Address
}

// booker settles whom the order is for. A guest's name and address in the request come before those from the steps.
func (s *Service) booker(ctx context.Context, v visit, request Request) (booker accounts.Booker, id uuid.NullUUID, err error) {
	if v.customer != nil {
		booker = v.customer.Booker()
		if v.said.BookerID == "" {
			return booker, id, nil
		}
		member := v.member(v.said.BookerID)
		if member == nil {
			return booker, id, notInHousehold()
		}
		// Mail stays with the payer, who is the one that receipts and refunds concern.
		booker.Name = member.Booker().Name
		return booker, uuid.NullUUID{UUID: member.ID, Valid: true}, nil
	}
	if err := v.checkGuests(); err != nil {
		return booker, id, err
	}
	if v.said.Guest != nil && request.Name == "" && request.Email == "" {
		booker = *v.said.Guest
	} else if booker, err = accounts.NewBooker(request.Name, request.Email); err != nil {
		return booker, id, err
	}
	id, err = accounts.ByProvenEmail(ctx, s.Pool.Together(), booker.Email)
	return booker, id, err
}

// draft enforces the rules of every step, whether or not its page was opened,
// and returns the order without its lines.
func (s *Service) draft(ctx context.Context, v visit, request Request) (orders.Draft, error) {
	draft := orders.Draft{
		BasketID: uuid.NullUUID{UUID: v.basket.ID, Valid: true}, CustomerID: v.customerID(), Details: v.details(),
		Origin: httpx.Origin(ctx), Language: i18n.From(ctx), Currency: v.venue.Currency,
	}
	var err error
	if draft.Booker, draft.BookerID, err = s.booker(ctx, v, request); err != nil {
		return draft, err
	}
	if v.customer != nil && draft.BookerID.Valid {
		draft.Details.Payer = v.customer.Booker().Name
	}
	if v.rehearsal != 0 {
		// It is on nobody's account, whoever is logged in and whoever has the address.
		draft.CustomerID, draft.BookerID = uuid.NullUUID{}, uuid.NullUUID{}
	}
	if !request.AcceptTerms {
		return draft, termsRequired()
	}
	if err := v.basket.CheckOpen(); err != nil {
		return draft, err
	}
	if err := v.checkDelivered(draft.Details); err != nil {
		return draft, err
	}
	if v.asksBilling() && draft.Details.BillingAddress == nil {
		return draft, addressRequired("billingAddress")
	}
	return draft, v.form.CheckComplete(draft.Details.Answers)
}

func termsRequired() error {
	return fault.InvalidField("acceptTerms", "terms_required", "Please accept the terms and conditions.")
}

func addressRequired(field string) error {
	return fault.InvalidField(field, "address_required", "An address is required.")
}
