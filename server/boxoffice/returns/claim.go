package returns

import (
	"context"
	"fmt"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/products/protection"
)

const reasonClaim = "claim"

// Claim is a claim on refund protection that is to be settled.
type Claim struct {
	ID           uuid.UUID    `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	Positions    []int        `json:"positions" maxItems:"300" doc:"Of the protected tickets' lines, from 0."`
	ExpectedBack money.Amount `json:"expectedBack" doc:"The preview's back. No other amount is paid."`
}

type claimQuery struct {
	ByID
	Positions []int `query:"positions" maxItems:"300"`
}

func (s *Service) claimRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("previewClaim", http.MethodGet, "/orders/{id}/claim-preview", refundPermission, "What a claim on refund protection would pay"),
		func(ctx context.Context, in *claimQuery) (*httpx.JSON[Preview], error) {
			_, p, err := planClaim(ctx, s.Pool, in.uuid(), in.Positions)
			return httpx.Reply(p.preview(), err)
		})
	httpx.Register(api, httpx.StaffRoute("settleClaim", http.MethodPost, "/orders/{id}/claims", refundPermission, "Pay protected tickets back in full"),
		func(ctx context.Context, in *withBody[Claim]) (*httpx.JSON[Overview], error) {
			if err := s.settleClaim(ctx, in.uuid(), in.Body, access.CallerFrom(ctx).ID); err != nil {
				return nil, err
			}
			o, err := overview(ctx, s.Pool, in.uuid())
			httpx.Describe(ctx, fmt.Sprintf("Order %s: %d claimed", o.Number, len(in.Body.Positions)))
			return httpx.Reply(o, err)
		})
}

// planClaim leaves the protection itself, which has been used.
func planClaim(ctx context.Context, q db.Querier, orderID uuid.UUID, positions []int) (standing, plan, error) {
	st, err := readStanding(ctx, q, orderID)
	if err != nil {
		return st, plan{}, err
	}
	p, err := planReturn(ctx, q, st, Wish{Positions: positions, Fees: true}, routing{account: st.account})
	if err != nil {
		return st, plan{}, err
	}
	for i, ticket := range p.taken.lines {
		if !protection.Covers(st.lines, ticket) {
			return st, plan{}, fault.ConflictField("positions", "not_protected", "Line %d has no refund protection.", positions[i])
		}
	}
	p.reason = reasonClaim
	return st, p, checkUnused(ctx, q, orderID, positions)
}

func (s *Service) settleClaim(ctx context.Context, orderID uuid.UUID, claim Claim, sellerID int64) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if repeat, err := lock(ctx, tx, orderID, claim.ID, reasonClaim, claim.Positions); err != nil || repeat {
			return err
		}
		st, p, err := planClaim(ctx, tx, orderID, claim.Positions)
		if err != nil {
			return err
		}
		if back := paidBack(p.parts); back != claim.ExpectedBack {
			return amountChanged(back, claim.ExpectedBack)
		}
		p.id, p.sellerID = claim.ID, sellerID
		return s.takeBackUnused(ctx, tx, venue, st, p)
	})
}
