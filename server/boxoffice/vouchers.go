package boxoffice

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/internal/sql"
	"parkett/server/documents"
	"parkett/server/forms"
	"parkett/server/ledger"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

const vouchersFound, voucherSearchCharacters = 50, 200

// VoucherDesk finds and replaces gift vouchers. It never tells the code of one that it has not just replaced.
type VoucherDesk struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Documents *documents.Service
}

// Voucher is a gift voucher as staff see it.
type Voucher struct {
	ID          string       `json:"id"`
	Version     int          `json:"version" doc:"How often it has been replaced."`
	Ending      string       `json:"ending"`
	Amount      money.Amount `json:"amount"`
	Balance     money.Amount `json:"balance"`
	Held        money.Amount `json:"held" doc:"The part of the balance that a payment under way has set aside."`
	Void        bool         `json:"void" doc:"It has been returned."`
	IssuedAt    time.Time    `json:"issuedAt"`
	OrderID     string       `json:"orderId,omitempty"`
	OrderNumber string       `json:"orderNumber,omitempty"`
	Buyer       string       `json:"buyer,omitempty"`
	Email       string       `json:"email,omitempty"`
}

// VoucherSearch is what to look for.
type VoucherSearch struct {
	Text string `json:"text" doc:"A code or its last four characters, the buyer's name or address, or the number of an order that bought or used it."`
}

// FoundVouchers is at most fifty, newest first.
type FoundVouchers struct {
	Items  []Voucher `json:"items"`
	ByCode bool      `json:"byCode" doc:"The text is the whole code of the one item."`
}

// VoucherHistory is a voucher and its uses.
type VoucherHistory struct {
	Voucher
	Uses []ledger.Use `json:"uses"`
}

// Replacement asks for a new code.
type Replacement struct {
	Version  int    `json:"version" minimum:"0" maximum:"1000000"`
	Email    string `json:"email,omitempty" doc:"Where to mail the new voucher, if anywhere."`
	Language string `json:"language,omitempty" enum:"sv,en,en-US,de,es,ht" doc:"The venue's first if absent."`
}

// NewCode is told once.
type NewCode struct {
	Code string `json:"code"`
}

func (d *VoucherDesk) show(ctx context.Context, ids ...uuid.UUID) ([]Voucher, error) {
	found, err := ledger.Vouchers(ctx, d.Pool, ids)
	if err != nil {
		return nil, err
	}
	buyers, err := sql.New(d.Pool).VoucherBuyers(ctx, ids)
	all := make([]Voucher, len(found))
	for i, v := range found {
		all[i] = Voucher{
			ID: v.ID.String(), Version: v.Replacements, Ending: v.Ending(), Amount: v.Amount, Balance: v.Balance, Held: v.Held,
			Void: v.Void, IssuedAt: v.CreatedAt,
		}
		for _, buyer := range buyers {
			if buyer.ID == v.ID {
				all[i].OrderID, all[i].OrderNumber, all[i].Buyer, all[i].Email = v.OrderID.UUID.String(), db.FormatID(*buyer.Number), buyer.Name, buyer.Email
			}
		}
	}
	return all, err
}

func (d *VoucherDesk) find(ctx context.Context, typed string) (found FoundVouchers, err error) {
	text, err := forms.CleanText("text", typed, voucherSearchCharacters)
	if err != nil {
		return found, err
	}
	v, err := ledger.VoucherByCode(ctx, d.Pool, text)
	ids := []uuid.UUID{v.ID}
	if found.ByCode = err == nil; fault.Code(err) != "" {
		ids, err = sql.New(d.Pool).FindVouchers(ctx, strings.TrimLeft(strings.Join(strings.Fields(text), " "), "#…"), vouchersFound)
	}
	if err == nil {
		found.Items, err = d.show(ctx, ids...)
	}
	return found, err
}

func (d *VoucherDesk) byID(ctx context.Context, id string) (ledger.Voucher, error) {
	// One that is malformed is zero, which nothing has.
	parsed, _ := uuid.Parse(id)
	return ledger.VoucherByID(ctx, d.Pool, parsed)
}

func (d *VoucherDesk) history(ctx context.Context, id string) (VoucherHistory, error) {
	v, err := d.byID(ctx, id)
	if err != nil {
		return VoucherHistory{}, err
	}
	shown, err := d.show(ctx, v.ID)
	if err != nil {
		return VoucherHistory{}, err
	}
	uses, err := ledger.VoucherUses(ctx, d.Pool, v.ID)
	return VoucherHistory{Voucher: shown[0], Uses: uses}, err
}

func (d *VoucherDesk) replace(ctx context.Context, id string, wish Replacement) (NewCode, error) {
	venue, err := d.Settings.Current(ctx)
	if err != nil {
		return NewCode{}, err
	}
	v, err := d.byID(ctx, id)
	if err != nil {
		return NewCode{}, err
	}
	if v.Void {
		return NewCode{}, fault.New(fault.Conflict, "voucher_void", "The gift voucher has been returned, and cannot be replaced.")
	}
	if wish.Email = strings.TrimSpace(wish.Email); wish.Email != "" {
		to, err := accounts.NewBooker(v.Ending(), wish.Email)
		if err != nil {
			return NewCode{}, err
		}
		wish.Email = to.Email
	}
	httpx.Describe(ctx, fmt.Sprintf("Gift voucher …%s, with %d.%02d left: a new code", v.Ending(), v.Balance/100, v.Balance%100))
	err = d.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := ledger.ReplaceVoucher(ctx, tx, v.ID, wish.Version); err != nil {
			return err
		}
		if v, err = ledger.VoucherByID(ctx, tx, v.ID); err != nil {
			return err
		}
		return d.Documents.VoucherReplaced(ctx, tx, venue, v, wish.Email, cmp.Or(wish.Language, venue.Locales[0].Code))
	})
	if err != nil {
		return NewCode{}, err
	}
	return NewCode{Code: v.Code}, nil
}

// Routes registers the staff routes for gift vouchers.
func (d *VoucherDesk) Routes(api *httpx.API) {
	search := httpx.StaffRoute("findVouchers", http.MethodPost, "/box-office/vouchers/search", "orders:read", "Find gift vouchers")
	search.Unaudited = "It only reads, and is a POST to keep a code out of the address"
	httpx.Register(api, search, func(ctx context.Context, in *struct{ Body VoucherSearch }) (*httpx.JSON[FoundVouchers], error) {
		return httpx.Reply(d.find(ctx, in.Body.Text))
	})
	httpx.Register(api, httpx.StaffRoute("getVoucher", http.MethodGet, "/box-office/vouchers/{id}", "orders:read", "A gift voucher and its uses"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[VoucherHistory], error) {
			return httpx.Reply(d.history(ctx, in.ID))
		})
	httpx.Register(api, httpx.StaffRoute("replaceVoucher", http.MethodPost, "/box-office/vouchers/{id}/replacement", "orders:refund", "Give a lost gift voucher a new code"),
		func(ctx context.Context, in *httpx.ByIDWith[Replacement]) (*httpx.JSON[NewCode], error) {
			return httpx.Reply(d.replace(ctx, in.ID, in.Body))
		})
}
