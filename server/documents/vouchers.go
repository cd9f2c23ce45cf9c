package documents

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/products/vouchers"
	"parkett/server/settings"
)

const (
	topicVouchers = "vouchers"
	topicReplaced = "replacedVoucher"
	redeemPath    = "/redeem-gift-voucher"
)

// BoughtVoucher is a gift voucher as the holder of its order's link sees it.
type BoughtVoucher struct {
	Position int          `json:"position"`
	Amount   money.Amount `json:"amount"`
	State    string       `json:"state" enum:"valid,replaced,void"`
	Code     string       `json:"code,omitempty" doc:"Only while it is valid: a new code is for whoever asked for it."`
}

// BoughtVouchers is an order's gift vouchers.
type BoughtVouchers struct {
	Items []BoughtVoucher `json:"items"`
}

func stillTheBuyers(v ledger.Voucher) bool { return !v.Void && v.Replacements == 0 }

// WireVouchers gives mail its composers for gift vouchers, and registers their routes.
func (s *Service) WireVouchers(api *httpx.API) {
	s.Outbox.Compose(topicVouchers, s.composeVouchers)
	s.Outbox.Compose(topicReplaced, s.composeReplaced)
	httpx.Register(api, get("listBoughtVouchers", "/orders/{token}/gift-vouchers", "The gift vouchers that an order has bought"),
		func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[BoughtVouchers], error) {
			return httpx.Reply(s.boughtVouchers(ctx, in.Token))
		})
	httpx.Register(api, get("getVoucherPDF", "/orders/{token}/gift-vouchers/{number}", "The gift voucher at a position, as PDF"),
		func(ctx context.Context, in *numberedRequest) (*mail.Download, error) {
			order, err := orders.ByToken(ctx, s.Pool, in.Token)
			if err != nil {
				return nil, err
			}
			gifts, err := s.giftsOf(ctx, order)
			if err != nil {
				return nil, err
			}
			i := slices.IndexFunc(gifts, func(g gift) bool { return strconv.Itoa(g.Position) == in.Number })
			if i < 0 {
				return nil, fault.New(fault.NotFound, "voucher_not_found", "The order has no valid gift voucher at this position.")
			}
			return gifts[i].file().Download(ctx)
		})
}

func (s *Service) boughtVouchers(ctx context.Context, token string) (BoughtVouchers, error) {
	order, err := orders.ByToken(ctx, s.Pool, token)
	if err != nil {
		return BoughtVouchers{}, err
	}
	all, err := ledger.VouchersBought(ctx, s.Pool, order.ID)
	list := BoughtVouchers{Items: make([]BoughtVoucher, len(all))}
	for i, v := range all {
		item := BoughtVoucher{Position: v.Position, Amount: v.Amount, State: "replaced"}
		if v.Void {
			item.State = "void"
		} else if stillTheBuyers(v) {
			item.State, item.Code = "valid", v.Code
		}
		list.Items[i] = item
	}
	return list, err
}

// giftsOf returns the vouchers that an order's booker may print.
func (s *Service) giftsOf(ctx context.Context, order orders.Order) (gifts []gift, err error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	lines, _, err := orders.Lines(ctx, s.Pool, order.ID)
	if err != nil {
		return nil, err
	}
	all, err := ledger.VouchersBought(ctx, s.Pool, order.ID)
	for _, v := range all {
		if stillTheBuyers(v) {
			gifts = append(gifts, gift{
				Voucher: v, words: newWords(order.Language, venue.Zone), venue: venue, redeemURL: order.Origin + redeemPath,
				worth: v.Amount, greeting: line.Own[vouchers.Facts](lines[v.Position]).Greeting,
			})
		}
	}
	return gifts, err
}

// VouchersBought mails an order's gift vouchers apart from its tickets, so that they can be forwarded.
func (s *Service) VouchersBought(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	l, err := letterAbout(ctx, tx, orderID)
	if err != nil {
		return err
	}
	all, err := ledger.VouchersBought(ctx, tx, orderID)
	if err != nil {
		return err
	}
	l.Subject = l.say("voucherSubject", "Count", len(all))
	l.Paragraphs = append(l.Paragraphs, l.say("voucherBought", "Count", len(all)))
	l.Action = &mail.Link{Label: l.say("voucherRedeem"), URL: l.order.Origin + redeemPath}
	l.Topic, l.Ref = topicVouchers, orderID.String()
	return s.send(ctx, tx, l)
}

func (s *Service) composeVouchers(ctx context.Context, m *mail.Message) error {
	orderID, err := uuid.Parse(m.Ref)
	if err != nil {
		return err
	}
	order, err := orders.ByID(ctx, s.Pool, orderID)
	if err != nil {
		return err
	}
	gifts, err := s.giftsOf(ctx, order)
	attach(m, gifts...)
	return err
}

func attach(m *mail.Message, gifts ...gift) {
	for _, g := range gifts {
		m.Cards = append(m.Cards, mail.Card{Title: dotted(g.say("voucher"), g.Money(g.worth, g.venue.Currency)), Lines: []string{g.Code}})
		m.Files, m.Notes = append(m.Files, g.file()), []string{g.say("voucherKeep")}
	}
}

// VoucherReplaced mails a voucher's new code.
func (s *Service) VoucherReplaced(ctx context.Context, tx *db.Tx, venue settings.Venue, v ledger.Voucher, to, lang string) error {
	w := newWords(lang, venue.Zone)
	return s.Outbox.Send(ctx, tx, mail.Message{
		To: to, Language: lang, ValidFor: orderMailLifetime, Subject: w.say("voucherReplacedSubject"), Paragraphs: []string{w.say("voucherReplaced")},
		Action: &mail.Link{Label: w.say("voucherRedeem"), URL: httpx.Origin(ctx) + redeemPath},
		Topic:  topicReplaced, Ref: fmt.Sprint(v.ID, " ", v.Replacements),
	})
}

// composeReplaced leaves out a code that is newer than the mail, since that one went to someone else.
func (s *Service) composeReplaced(ctx context.Context, m *mail.Message) error {
	ref, replacements, _ := strings.Cut(m.Ref, " ")
	id, err := uuid.Parse(ref)
	if err != nil {
		return err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	v, err := ledger.VoucherByID(ctx, s.Pool, id)
	if err == nil && !v.Void && strconv.Itoa(v.Replacements) == replacements {
		attach(m, gift{Voucher: v, words: newWords(m.Language, venue.Zone), venue: venue, redeemURL: m.Action.URL, worth: v.Balance})
	}
	return err
}
