package sandbox

import (
	"context"
	"crypto/rand"
	"net/http"

	"parkett/server/payments"
	"parkett/server/payments/sandbox/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const mandatePath = "/sandbox/mandates/"

// Mandate is what the sandbox's page for a mandate shows.
type Mandate struct {
	Method    string                `json:"method" enum:"direct_debit,card"`
	State     payments.MandateState `json:"state" enum:"open,active,failed,ended"`
	ReturnURL string                `json:"returnUrl"`
}

// MandateAnswer is what a customer says on that page.
type MandateAnswer struct {
	Approve bool `json:"approve"`
	Bounces bool `json:"bounces,omitempty" doc:"Every debit is to be declined, to rehearse a failed renewal."`
}

type mandateDecision struct {
	ByReference
	Body MandateAnswer
}

// MandateMethods implements payments.Mandator.
func (*Provider) MandateMethods(string) []string {
	return []string{payments.ByDirectDebit, payments.ByCard}
}

// OpenMandate implements payments.Mandator.
func (p *Provider) OpenMandate(ctx context.Context, r payments.MandateRequest) (payments.Page, error) {
	reference := rand.Text()
	return payments.Page{Reference: reference, URL: mandatePath + reference}, sql.New(p.pool).OpenMandate(ctx, reference, r.Method, r.ReturnURL)
}

// MandateStatus implements payments.Mandator. An active mandate's token is its reference.
func (p *Provider) MandateStatus(ctx context.Context, reference string, leave bool) (payments.MandateOutcome, error) {
	state := payments.MandateOpen
	if leave {
		state = payments.MandateFailed
	}
	row, err := sql.New(p.pool).AnswerMandate(ctx, string(state), false, reference)
	if state = payments.MandateState(row.State); state != payments.MandateActive {
		return payments.MandateOutcome{State: state}, err
	}
	last4 := map[string]string{payments.ByCard: lastDigits["visa"], payments.ByDirectDebit: "3000"}[row.Method]
	return payments.MandateOutcome{State: state, Token: reference, Last4: last4}, err
}

// Collect implements payments.Mandator. Unlike a bank, it answers at once.
func (p *Provider) Collect(ctx context.Context, reference string) (payments.Outcome, error) {
	return outcome(sql.New(p.pool).Collect(ctx, reference))
}

func mandateView(row sql.SandboxMandate, err error) (*httpx.JSON[Mandate], error) {
	if db.NoRows(err) {
		err = fault.New(fault.NotFound, payments.Unknown, "There is no such mandate.")
	}
	return httpx.Reply(Mandate{Method: row.Method, State: payments.MandateState(row.State), ReturnURL: row.ReturnUrl}, err)
}

func (p *Provider) mandateRoutes(api *httpx.API) {
	httpx.Register(api, httpx.Route{
		ID: "getSandboxMandate", Method: http.MethodGet, Path: httpx.Prefix + mandatePath + "{reference}", Access: httpx.LinkHolder,
		Summary: "A mandate in the sandbox",
	}, func(ctx context.Context, in *ByReference) (*httpx.JSON[Mandate], error) {
		return mandateView(sql.New(p.pool).Mandate(ctx, in.Reference))
	})
	httpx.Register(api, httpx.Route{
		ID: "answerSandboxMandate", Method: http.MethodPost, Path: mandatePath + "{reference}", Access: httpx.LinkHolder,
		Summary: "Answer a sandbox mandate by posting to its setupUrl. The first answer stands",
	}, func(ctx context.Context, in *mandateDecision) (*httpx.JSON[Mandate], error) {
		state := payments.MandateFailed
		if in.Body.Approve {
			state = payments.MandateActive
		}
		return mandateView(sql.New(p.pool).AnswerMandate(ctx, string(state), in.Body.Bounces, in.Reference))
	})
}
