package vouchers

import (
	"context"
	"net/http"
	"time"

	"parkett/server/basket"
	"parkett/server/ledger"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
)

// Balance is a voucher as the holder of its code sees it.
type Balance struct {
	Ending   string       `json:"ending"`
	Amount   money.Amount `json:"amount" doc:"What it was bought for."`
	Balance  money.Amount `json:"balance"`
	Held     money.Amount `json:"held" doc:"The part of the balance that a payment under way has set aside."`
	IssuedAt time.Time    `json:"issuedAt"`
	Changes  []Change     `json:"changes" doc:"Newest first."`
}

// Change is a payment, which is negative, or value that came back.
type Change struct {
	At     time.Time    `json:"at"`
	Amount money.Amount `json:"amount"`
}

func balanceOf(ctx context.Context, pool *db.Pool, code string) (Balance, error) {
	v, err := ledger.TryCode(ctx, pool, code)
	if err != nil {
		return Balance{}, err
	}
	uses, err := ledger.VoucherUses(ctx, pool, v.ID)
	b := Balance{Ending: v.Ending(), Amount: v.Amount, Balance: v.Balance, Held: v.Held, IssuedAt: v.CreatedAt, Changes: make([]Change, len(uses))}
	for i, use := range uses {
		b.Changes[i] = Change{At: use.At, Amount: use.Amount}
	}
	return b, err
}

// Routes registers the routes for buying a voucher and reading its balance.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service) {
	httpx.Register(api, httpx.Route{
		ID: "addGiftVouchers", Method: http.MethodPost, Path: httpx.Prefix + "/basket/gift-vouchers", Access: httpx.Visitor,
		Summary: "Put gift vouchers in the basket, to buy them",
	}, func(ctx context.Context, in *struct{ Body Request }) (*httpx.JSON[basket.View], error) {
		drafts, err := k.Draft(ctx, in.Body)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Swap(in.Body.prefix(), drafts)))
	})
	httpx.Register(api, httpx.Route{
		ID: "getVoucherBalance", Method: http.MethodPost, Path: httpx.Prefix + "/gift-vouchers/balance", Access: httpx.Customer,
		Summary: "What a gift voucher has left. The code is in the body, which no log keeps",
	}, func(ctx context.Context, in *struct{ Body basket.VoucherCode }) (*httpx.JSON[Balance], error) {
		return httpx.Reply(balanceOf(ctx, baskets.Pool, in.Body.Code))
	})
}
