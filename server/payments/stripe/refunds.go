package stripe

import (
	"context"
	"net/http"
	"slices"

	"github.com/google/uuid"
	sdk "github.com/stripe/stripe-go/v85"

	"parkett/server/payments"
	"parkett/server/platform/money"
)

// Refund implements payments.Provider. It looks before it asks, since Stripe may
// have dropped the idempotency key after a day, and a job can be older than that.
func (p *Provider) Refund(ctx context.Context, id uuid.UUID, payment string, charge money.Amount) (payments.RefundReport, error) {
	made, err := p.Refunds(ctx, payment)
	if err != nil {
		return payments.RefundReport{}, err
	}
	if i := slices.IndexFunc(made, func(r payments.RefundReport) bool { return r.ID == id }); i >= 0 {
		return made[i], nil
	}
	params := &sdk.RefundCreateParams{
		PaymentIntent: &payment, Amount: new(int64(charge)), Metadata: map[string]string{refundKey: id.String()},
	}
	params.SetIdempotencyKey("refund-" + id.String())
	refund, err := send(ctx, p, "create a refund", func() (*sdk.Refund, error) { return p.client.V1Refunds.Create(ctx, params) })
	// After any other error the refund may have been made, so it must not be called failed.
	if status := refusalIn(err).status; status == http.StatusBadRequest || status == http.StatusPaymentRequired {
		err = rejected(err)
	}
	if err != nil {
		return payments.RefundReport{}, err
	}
	return refundReport(refund), nil
}

// Refunds implements payments.Provider.
func (p *Provider) Refunds(ctx context.Context, payment string) ([]payments.RefundReport, error) {
	refunds, err := send(ctx, p, "list refunds", func() ([]*sdk.Refund, error) {
		return all(ctx, p.client.V1Refunds.List(ctx, &sdk.RefundListParams{PaymentIntent: &payment}))
	})
	var reports []payments.RefundReport
	for _, refund := range slices.Backward(refunds) {
		reports = append(reports, refundReport(refund))
	}
	return reports, err
}

func refundReport(refund *sdk.Refund) payments.RefundReport {
	report := payments.RefundReport{
		ID: idIn(refund.Metadata, refundKey), Reference: refund.ID, Charge: money.Amount(refund.Amount), State: payments.RefundPending,
	}
	switch refund.Status {
	case sdk.RefundStatusSucceeded:
		report.State = payments.RefundSucceeded
	case sdk.RefundStatusFailed:
		report.State, report.Failure = payments.RefundFailed, string(refund.FailureReason)
	case sdk.RefundStatusCanceled:
		report.State, report.Failure = payments.RefundFailed, "cancelled at Stripe"
	default:
	}
	return report
}

// Disputes implements payments.Provider.
func (p *Provider) Disputes(ctx context.Context, payment string) ([]payments.DisputeReport, error) {
	disputes, err := send(ctx, p, "list disputes", func() ([]*sdk.Dispute, error) {
		return all(ctx, p.client.V1Disputes.List(ctx, &sdk.DisputeListParams{PaymentIntent: &payment}))
	})
	var reports []payments.DisputeReport
	for _, dispute := range disputes {
		state := payments.DisputeOpen
		switch dispute.Status {
		case sdk.DisputeStatusWon:
			state = payments.DisputeWon
		case sdk.DisputeStatusLost:
			state = payments.DisputeLost
		case sdk.DisputeStatusWarningClosed, sdk.DisputeStatusPrevented:
			state = payments.DisputeDropped
		default:
		}
		reports = append(reports, payments.DisputeReport{
			Reference: dispute.ID, Charge: money.Amount(dispute.Amount), Reason: string(dispute.Reason), State: state,
		})
	}
	return reports, err
}
