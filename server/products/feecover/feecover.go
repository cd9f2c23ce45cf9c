// Package feecover owns the buyer's choice to add a share of the total towards the cost of the payment.
package feecover

import (
	"context"
	"fmt"
	"net/http"

	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// Name is the kind of its line.
const Name = "feeCover"

var title = i18n.Text{
	"sv": "Bidrag till betalningskostnaden", "en": "Transaction fee cover", "de": "Beitrag zu den Zahlungsgebühren",
	"es": "Aportación a los gastos de pago", "ht": "Kontribisyon pou frè peman",
}

// Request asks for the one line that there is.
type Request struct{}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

// Kind implements line.Kind. Its line is only money, so there is nothing to deliver or take back.
type Kind struct {
	line.Simple
	Settings *settings.Store
}

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	if _, ours := request.(Request); !ours {
		return nil, fmt.Errorf("fee cover cannot draft a %T", request)
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	if !venue.FeeCover {
		return nil, fault.New(fault.Conflict, "fee_cover_off", "The venue does not offer fee cover.")
	}
	return []line.Line{{
		Key: Name + ":order", Kind: Name, Title: title, VATClass: pricing.ClassFee, Derived: &pricing.Derivation{Share: venue.FeeCoverRate},
	}}, nil
}

// Fulfil implements line.Kind.
func (*Kind) Fulfil(context.Context, *db.Tx, []line.Sold) error { return nil }

// Revoke implements line.Kind.
func (*Kind) Revoke(context.Context, *db.Tx, []line.Sold) error { return nil }

// Routes registers the route that adds the line. It is removed like any other.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service) {
	httpx.Register(api, httpx.Route{
		ID: "coverFee", Method: http.MethodPut, Path: httpx.Prefix + "/basket/fee-cover", Access: httpx.Visitor,
		Summary: "Add a share of the total towards the cost of the payment. An empty basket stays empty",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[basket.View], error) {
		drafts, err := k.Draft(ctx, Request{})
		if err != nil {
			return nil, err
		}
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Put(drafts)))
	})
}
