package renewals

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"parkett/server/accounts"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/memberships"
	"parkett/server/renewals/internal/sql"
)

const returnPath = "/order/direct-debits/verify?"

// Consent is a wish to renew automatically.
type Consent struct {
	Method        string       `json:"method" enum:"direct_debit,card"`
	ExpectedPrice money.Amount `json:"expectedPrice" doc:"The price of a term that the customer was shown."`
}

// Started says where the mandate is given.
type Started struct {
	SetupURL string `json:"setupUrl"`
}

// Plan is a mandate as the holder of its return address sees it.
type Plan struct {
	ID         string                `json:"id"`
	State      payments.MandateState `json:"state" enum:"open,active,failed,ended"`
	Method     string                `json:"method" enum:"direct_debit,card"`
	Membership *memberships.View     `json:"membership,omitempty" doc:"Present while the plan is active."`
}

// ask leads to the same page if it is repeated soon.
func (s *Service) ask(ctx context.Context, id int64, consent Consent) (Started, error) {
	owner, err := accounts.OwnerFrom(ctx)
	if err != nil {
		return Started{}, err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Started{}, err
	}
	m, err := memberships.Managed(ctx, s.Pool, id, owner.ID)
	switch {
	case err != nil:
		return Started{}, err
	case !m.CanAutoRenew() || !slices.Contains(s.Checkout.Gateway.MandateMethods(venue.Currency), consent.Method):
		return Started{}, memberships.RenewalNotOffered("method")
	case consent.ExpectedPrice != m.ListPrice():
		return Started{}, fault.New(fault.Conflict, "membership_price_changed", "The price is %d, not %d.", m.ListPrice(), consent.ExpectedPrice)
	}
	origin, price := httpx.Origin(ctx), int64(consent.ExpectedPrice)
	url, err := sql.New(s.Pool).OpenPlan(ctx, sql.OpenPlanParams{MembershipID: id, Price: price, CustomerID: owner.ID, Method: consent.Method})
	if db.NoRows(err) {
		var mandate payments.Mandate
		mandate, err = s.Checkout.Gateway.AskForMandate(ctx, owner.ID, payments.MandateRequest{
			Method: consent.Method, Currency: venue.Currency, Email: owner.Email, Language: i18n.From(ctx),
			ReturnURL: origin + returnPath + "plan=", BackURL: origin + returnPath + "left=yes&plan=",
		}, func(tx *db.Tx, mandate payments.Mandate) error {
			return sql.New(tx).AddPlan(ctx, mandate.ID, id, price)
		})
		url = mandate.URL
	}
	if strings.HasPrefix(url, "/") {
		url = origin + url
	}
	return Started{SetupURL: url}, err
}

// settle asks the provider about an open mandate, and switches auto-renew on if it has been given.
func (s *Service) settle(ctx context.Context, mandate payments.Mandate, leave bool) error {
	gateway := s.Checkout.Gateway
	outcome, err := gateway.AskAboutMandate(ctx, mandate, leave)
	if err != nil || outcome.State == payments.MandateOpen {
		return err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		plan, err := sql.New(tx).Plan(ctx, mandate.ID)
		if err != nil {
			return err
		}
		m, err := memberships.Lock(ctx, tx, plan.MembershipID)
		if err != nil {
			return err
		}
		if !m.CanAutoRenew() || !m.ManagedBy(mandate.Customer.UUID) {
			outcome.State = payments.MandateFailed
		}
		if activated, err := gateway.ConcludeMandate(ctx, tx, mandate.ID, outcome); err != nil || !activated {
			return err
		}
		return s.Memberships.StartRenewing(ctx, tx, venue, m, mandate, money.Amount(plan.Price))
	})
}

// SettleMandates is for customers who never come back from the provider's page. Any number of nodes may run it at once.
func (s *Service) SettleMandates(ctx context.Context) error {
	open, err := payments.OpenMandates(ctx, s.Pool)
	for _, mandate := range open {
		err = errors.Join(err, s.settle(ctx, mandate, false))
	}
	return err
}

// verify is the return page's question. While the provider cannot be reached, the plan simply stays open.
func (s *Service) verify(ctx context.Context, secret string, leave bool) (Plan, error) {
	mandate, err := payments.MandateBySecret(ctx, s.Pool, secret)
	if err == nil && mandate.State == payments.MandateOpen {
		if err = s.settle(ctx, mandate, leave); err == nil || fault.Code(err) == payments.Unreachable {
			mandate, err = payments.MandateByID(ctx, s.Pool, mandate.ID)
		}
	}
	view := Plan{ID: db.FormatID(mandate.ID), State: mandate.State, Method: mandate.Method}
	if err != nil || mandate.State != payments.MandateActive {
		return view, err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return view, err
	}
	plan, err := sql.New(s.Pool).Plan(ctx, mandate.ID)
	if err != nil {
		return view, err
	}
	m, err := memberships.ByID(ctx, s.Pool, plan.MembershipID)
	if err == nil {
		view.Membership = new(s.Memberships.Show(ctx, venue, m))
	}
	return view, err
}

type verification struct {
	Secret string `path:"secret" maxLength:"64" pattern:"^[ -~]*$"`
	Left   bool   `query:"left" doc:"The customer followed the link back, so the provider's page is closed unless it has been answered."`
}

// Routes registers the way to switch auto-renew on.
func (s *Service) Routes(api *httpx.API) {
	httpx.Register(api, httpx.Route{
		ID: "startAutoRenew", Method: http.MethodPost, Path: httpx.Prefix + "/account/memberships/{id}/auto-renew", Access: httpx.Customer,
		Summary: "Start giving a mandate. Once it is given, auto-renew is on and any earlier mandate ends",
	}, func(ctx context.Context, in *httpx.ByIDWith[Consent]) (*httpx.JSON[Started], error) {
		return httpx.Reply(s.ask(ctx, db.ParseID(in.ID), in.Body))
	})
	httpx.Register(api, httpx.Route{
		ID: "verifyDirectDebit", Method: http.MethodPost, Path: httpx.Prefix + "/direct-debits/{secret}/verification", Access: httpx.LinkHolder,
		Summary: "Ask the provider about a mandate, unless it was asked lately, and return its plan",
	}, func(ctx context.Context, in *verification) (*httpx.JSON[Plan], error) {
		return httpx.Reply(s.verify(ctx, in.Secret, in.Left))
	})
}
