package basket

import (
	"context"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

const mostVouchers = 10

// Deductions says what the basket's vouchers and credit pay of its quote. Credit
// counts only while its owner is logged in. With neither, it reads nothing.
func (b *Basket) Deductions(ctx context.Context, q db.Querier, venue settings.Venue, owner uuid.NullUUID, quote pricing.Quote) (ledger.Deductions, error) {
	purse := b.Progress().Purse
	if purse.Credit != owner {
		purse.Credit = uuid.NullUUID{}
	}
	balances, err := purse.Balances(ctx, q, b.Attempt.UUID)
	if err != nil || len(balances) == 0 || line.RehearsalOf(b.Lines()) != 0 {
		return nil, err
	}
	due := ledger.Due{Total: quote.Totals().Total, Barred: line.MoneyOnly(b.Lines(), quote), Minimum: payments.Minimum(venue.Currency)}
	return due.Split(balances), nil
}

func (s *Service) deduct(ctx context.Context, venue settings.Venue, b *Basket, quote pricing.Quote, view *View) (err error) {
	var owner uuid.NullUUID
	if b.Progress().Purse.Credit.Valid {
		if owner, err = s.Accounts.VisitingOwner(ctx); err != nil {
			return err
		}
	}
	view.Deductions, err = b.Deductions(ctx, s.Pool, venue, owner, quote)
	view.Deducted = view.Deductions.Sum()
	view.LeftToPay = view.Total - view.Deducted
	return err
}

// emptying is the key under which a change says that it gives up the whole basket, and not its last ticket.
type emptying struct{}

// checkVoucherLock refuses an edit that leaves fewer tickets while a voucher is applied.
func (b *Basket) checkVoucherLock(ctx context.Context, venue settings.Venue, next []line.Line) error {
	locked := venue.VoucherLocksTickets && len(b.Progress().Purse.Vouchers) > 0 && ctx.Value(emptying{}) == nil
	if locked && len(line.Seats(next)) < len(line.Seats(b.Lines())) {
		return fault.New(fault.Conflict, "voucher_lock", "A ticket cannot be removed while a gift voucher is applied. Remove the voucher first.")
	}
	return nil
}

// payable returns the visitor's basket if a balance can pay for anything in it.
func (s *Service) payable(ctx context.Context) (*Basket, error) {
	b, err := s.Read(ctx, httpx.VisitorFrom(ctx))
	if err != nil {
		return nil, err
	}
	if err := b.CheckOpen(); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(b.Lines(), func(l line.Line) bool { return !l.Traits.StoredValue && !l.Traits.Recurring && !l.Traits.Rehearsal }) {
		return nil, fault.New(fault.Conflict, "money_only", "Nothing in the basket can be paid with a gift voucher or credit.")
	}
	return b, nil
}

func (s *Service) amendPurse(ctx context.Context, edit func(*ledger.Purse)) (View, error) {
	visitor := httpx.VisitorFrom(ctx)
	err := s.Amend(ctx, visitor, "", func(p *Progress) {
		p.Purse.Vouchers = slices.Clone(p.Purse.Vouchers)
		edit(&p.Purse)
	})
	if err != nil {
		return View{}, err
	}
	return s.show(ctx, visitor)
}

func (s *Service) applyVoucher(ctx context.Context, code string) (View, error) {
	b, err := s.payable(ctx)
	if err != nil {
		return View{}, err
	}
	voucher, err := ledger.TryCode(ctx, s.Pool, code)
	if err != nil {
		return View{}, err
	}
	shown, applied, field := ledger.Shown{ID: voucher.ID, Code: voucher.Code}, b.Progress().Purse.Vouchers, fault.Facts{Field: "code"}
	switch {
	case slices.Contains(applied, shown):
	case voucher.Balance == 0:
		return View{}, fault.New(fault.Conflict, "voucher_spent", "The gift voucher has nothing left.").With(field)
	case voucher.Free() == 0:
		return View{}, fault.New(fault.Conflict, "voucher_in_use", "The gift voucher is set aside for another payment that is under way.").With(field)
	case len(applied) >= mostVouchers:
		field.Max = mostVouchers
		return View{}, fault.New(fault.Conflict, "too_many_vouchers", "One order can be paid with at most %d gift vouchers.", mostVouchers).With(field)
	}
	return s.amendPurse(ctx, func(p *ledger.Purse) {
		if i := slices.IndexFunc(p.Vouchers, func(other ledger.Shown) bool { return other.ID == shown.ID }); i >= 0 {
			p.Vouchers[i] = shown
		} else {
			p.Vouchers = append(p.Vouchers, shown)
		}
	})
}

// Credit is what a customer's account credit can give a basket.
type Credit struct {
	Available money.Amount `json:"available" doc:"The balance, less what other payments under way have set aside."`
}

func (s *Service) creditFor(ctx context.Context, b *Basket) (owner uuid.NullUUID, credit Credit, err error) {
	if owner, err = s.Accounts.VisitingOwner(ctx); err != nil {
		return owner, credit, err
	}
	balances, err := ledger.Purse{Credit: owner}.Balances(ctx, s.Pool, b.Attempt.UUID)
	for _, balance := range balances {
		credit.Available += balance.Remains
	}
	return owner, credit, err
}

func (s *Service) applyCredit(ctx context.Context) (View, error) {
	if _, err := accounts.OwnerFrom(ctx); err != nil {
		return View{}, err
	}
	b, err := s.payable(ctx)
	if err != nil {
		return View{}, err
	}
	owner, credit, err := s.creditFor(ctx, b)
	if err != nil {
		return View{}, err
	}
	if credit.Available == 0 {
		return View{}, fault.New(fault.Conflict, "no_credit", "The account credit could not be applied, since there is none to spend.")
	}
	return s.amendPurse(ctx, func(p *ledger.Purse) { p.Credit = owner })
}

// VoucherCode is a gift voucher's code as it was typed.
type VoucherCode struct {
	Code string `json:"code" maxLength:"100"`
}

func (s *Service) purseRoutes(api *httpx.API) {
	route := func(id, method, path string, access httpx.Access, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + "/basket" + path, Access: access, Summary: summary}
	}
	httpx.Register(api, route("applyVoucher", http.MethodPost, "/vouchers", httpx.Visitor, "Pay with a gift voucher. Repeating it changes nothing"),
		func(ctx context.Context, in *struct{ Body VoucherCode }) (*httpx.JSON[View], error) {
			return httpx.Reply(s.applyVoucher(ctx, in.Body.Code))
		})
	httpx.Register(api, route("removeVoucher", http.MethodDelete, "/vouchers/{id}", httpx.Visitor, "Do not pay with a gift voucher after all"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[View], error) {
			return httpx.Reply(s.amendPurse(ctx, func(p *ledger.Purse) {
				p.Vouchers = slices.DeleteFunc(p.Vouchers, func(shown ledger.Shown) bool { return shown.ID.String() == in.ID })
			}))
		})
	httpx.Register(api, route("getBasketCredit", http.MethodGet, "/credit", httpx.Visitor, "The account credit that the visitor can pay with"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Credit], error) {
			b, err := s.Read(ctx, httpx.VisitorFrom(ctx))
			if err != nil {
				return nil, err
			}
			_, credit, err := s.creditFor(ctx, b)
			return httpx.Reply(credit, err)
		})
	httpx.Register(api, route("applyCredit", http.MethodPut, "/credit", httpx.Customer, "Pay with account credit, as far as it goes"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[View], error) {
			return httpx.Reply(s.applyCredit(ctx))
		})
	httpx.Register(api, route("removeCredit", http.MethodDelete, "/credit", httpx.Visitor, "Do not pay with account credit after all"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[View], error) {
			return httpx.Reply(s.amendPurse(ctx, func(p *ledger.Purse) { p.Credit = uuid.NullUUID{} }))
		})
}
