package sandbox

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"parkett/server/payments"
	"parkett/server/payments/sandbox/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
)

// Payment is what the sandbox's page shows.
type Payment struct {
	Amount    money.Amount          `json:"amount"`
	Currency  string                `json:"currency"`
	State     payments.State        `json:"state" enum:"open,paid,declined,cancelled,expired"`
	ReturnURL string                `json:"returnUrl"`
	Method    string                `json:"method" enum:"card,swish,mobilepay"`
	SaveCard  bool                  `json:"saveCard" doc:"The card that pays is kept."`
	SavedCard *payments.CardDetails `json:"savedCard,omitempty" doc:"The saved card that the buyer chose."`
}

// ByReference is the input of a route that names a sandbox payment.
type ByReference struct {
	Reference string `path:"reference"`
}

type decision struct {
	ByReference
	Body struct {
		Outcome  payments.State `json:"outcome" enum:"paid,declined,cancelled"`
		Brand    string         `json:"brand,omitempty" enum:"visa,mastercard" doc:"Which invented card is saved; visa unless named."`
		Callback delivery       `json:"callback,omitempty" enum:"now,late,twice,never" doc:"How the shop is told, to rehearse a provider's faults; now unless named."`
		Holder   string         `json:"holder,omitempty" maxLength:"100" pattern:"^[^\\x00-\\x1f]*$" doc:"The name on the card that is saved."`
	}
}

func (p *Provider) view(ctx context.Context, row sql.SandboxPayment, err error) (Payment, error) {
	if db.NoRows(err) || err == nil && p.RehearsalsOnly && !row.Rehearsal {
		err = fault.New(fault.NotFound, payments.Unknown, "There is no such payment.")
	}
	payment := Payment{
		Amount: row.Amount, Currency: row.Currency, State: payments.State(row.State), ReturnURL: row.ReturnUrl,
		Method: row.Method, SaveCard: row.SaveCard,
	}
	if err != nil || row.CardToken == "" || payment.State != payments.Open {
		return payment, err
	}
	saver, err := sql.New(p.pool).Payment(ctx, row.CardToken)
	if card := keptBy(saver); card != nil {
		payment.SavedCard = &card.CardDetails
	}
	return payment, err
}

func (p *Provider) decide(ctx context.Context, in *decision) (Payment, error) {
	wanted := in.Body.Outcome
	end := sql.EndParams{Reference: in.Reference, State: string(wanted), RehearsalsOnly: p.RehearsalsOnly}
	if wanted == payments.Paid {
		end.Brand, end.Holder = cmp.Or(in.Body.Brand, "visa"), cmp.Or(strings.TrimSpace(in.Body.Holder), defaultHolder)
	}
	row, err := sql.New(p.pool).End(ctx, end)
	payment, err := p.view(ctx, row, err)
	if err != nil {
		return Payment{}, err
	}
	if payment.State != wanted {
		return Payment{}, fault.New(fault.Conflict, "payment_closed", "This payment has already ended as %s.", payment.State)
	}
	return payment, p.announce(ctx, row.AttemptID, in.Body.Callback)
}

// Routes registers what the sandbox's page needs.
func (p *Provider) Routes(api *httpx.API) {
	p.mandateRoutes(api)
	httpx.Register(api, httpx.Route{
		ID: "getSandboxPayment", Method: http.MethodGet, Path: httpx.Prefix + "/sandbox/{reference}", Access: httpx.LinkHolder,
		Summary: "A payment in the sandbox",
	}, func(ctx context.Context, in *ByReference) (*httpx.JSON[Payment], error) {
		row, err := sql.New(p.pool).Payment(ctx, in.Reference)
		return httpx.Reply(p.view(ctx, row, err))
	})
	httpx.Register(api, httpx.Route{
		ID: "settleSandboxPayment", Method: http.MethodPost, Path: pagePath + "{reference}", Access: httpx.LinkHolder,
		Summary: "Settle a sandbox payment by posting to its paymentUrl. Repeating it changes nothing",
	}, func(ctx context.Context, in *decision) (*httpx.JSON[Payment], error) {
		return httpx.Reply(p.decide(ctx, in))
	})
}
