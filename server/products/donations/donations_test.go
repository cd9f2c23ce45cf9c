package donations_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/donations"
	"parkett/server/reports"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

type hall struct {
	*shoptest.Venue
	node  *shoptest.Node
	admin *shoptest.Buyer
}

// open has all of giving on, and then the settings given as names and values in turn.
func open(t *testing.T, more ...any) hall {
	t.Parallel()
	venue := shoptest.New(t)
	all := append([]any{"donations", true, "roundUp", true, "feeCover", true, "giftAidCharity", "The Friends", "giftAid", true, "giftAidRate", 7_50}, more...)
	for i := 0; i < len(all); i += 2 {
		venue.Set(all[i].(string), all[i+1])
	}
	node := venue.Node()
	return hall{venue, node, node.Staff(access.Admin)}
}

func donate(buyer *shoptest.Buyer, gift donations.Request) shoptest.Answer[basket.View] {
	return shoptest.Send[basket.View](buyer, http.MethodPost, "basket/donations", gift)
}

func choose(buyer *shoptest.Buyer, extra string) shoptest.Answer[basket.View] {
	return shoptest.Send[basket.View](buyer, http.MethodPut, "basket/"+extra, nil)
}

func pay(buyer *shoptest.Buyer) checkout.Started {
	order := buyer.Checkout(buyer.Basket().Total).OK()
	buyer.Settle(order, payments.Paid).OK()
	return order
}

func give(buyer *shoptest.Buyer, gift donations.Request) checkout.Started {
	donate(buyer, gift).OK()
	return pay(buyer)
}

func history(donor *shoptest.Buyer) donations.History {
	return shoptest.Get[donations.History](donor.With("Accept-Language", "en"), "account/giving-history").OK()
}

func (h hall) edit(method, path string, body any) shoptest.Answer[donations.Funds] {
	return shoptest.Send[donations.Funds](h.admin, method, "staff/"+path, body)
}

func (h hall) addAppeal(goal money.Amount) donations.Appeal {
	return h.edit(http.MethodPost, "funds/115/appeals", donations.AppealContent{Name: i18n.Plain("Organ"), Description: i18n.Text{}, Goal: goal}).OK().Items[0].Appeals[0]
}

func (h hall) table(path string, at int) string {
	return fmt.Sprint(shoptest.Get[reports.Report](h.admin.With("Accept-Language", "en"), "staff/"+path).OK().Tables[at].Rows)
}

func TestADonationIsOutsideVATAndReachesItsAppealTheHistoryAndTheReports(t *testing.T) {
	h := open(t, "bookingFee", 10_00)
	donor, appeal := h.node.Customer("asa@parkett.example"), h.addAppeal(1000_00)
	gift := donations.Request{AppealID: appeal.ID, Amount: 100_00, Dedication: donations.Dedication{RecognitionName: " The\tÖberg  family ", TributeName: "=Ester"}}
	donate(donor, gift).OK()
	gift.Amount = 250_50
	view := donate(donor, gift).OK()
	require.Len(t, view.Lines, 1, "a second gift to the same cause replaces the first")
	assert.EqualValues(t, 250_50, view.Total, "no booking fee")
	assert.Zero(t, view.Lines[0].VAT)
	order := pay(donor)
	give(h.node.Buyer(), donations.Request{Amount: 40_00, Dedication: donations.Dedication{Anonymous: true, RecognitionName: "Secret"}})

	given := history(donor)
	require.Len(t, given.Items, 2, "the guest gave the proven address")
	assert.EqualValues(t, 290_50, given.Total)
	assert.Equal(t, donations.Dedication{Anonymous: true}, given.Items[0].Dedication)
	assert.Equal(t, donations.Dedication{RecognitionName: "The Öberg family", Tribute: "honour", TributeName: "=Ester"}, given.Items[1].Dedication)
	assert.Equal(t, "Organ", given.Items[1].Appeal)
	raised := func() money.Amount { return shoptest.Get[donations.Causes](donor, "causes").OK().Items[1].Raised }
	assert.EqualValues(t, 250_50, raised())
	assert.Equal(t, "[[The Öberg family 25050]]", h.table("donors", 1), "the anonymous are not thanked")
	assert.Contains(t, string(shoptest.Get[any](h.admin, "staff/donors/file?lang=en").Body), "250.50,The Öberg family,In honour of =Ester")

	h.admin.Return(h.OrderID(order), returns.Wish{Positions: []int{0}}).OK()
	h.AwaitRefunds()
	assert.Zero(t, raised())
	assert.EqualValues(t, 40_00, history(donor).Total)
	assert.True(t, history(donor).Items[1].Refunded)
	assert.Equal(t, "[[Where it is needed most  1 4000 0 4000] [Where it is needed most Organ 1 25050 25050 0]]", h.table("reports/giving", 0))

	assert.Contains(t, string(shoptest.Get[any](donor, "account/export").Body), "=Ester")
	shoptest.Send[any](donor, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	assert.Zero(t, h.Count("order_lines WHERE line::text LIKE '%Ester%'"))
	assert.NotContains(t, h.table("donors", 0), "Öberg")
}

func TestABadDonationIsRefusedByNameAndLeavesNothing(t *testing.T) {
	h := open(t)
	buyer := h.node.Buyer()
	h.Unchanged(func() {
		for _, amount := range []money.Amount{-1, 0, 9_99, 100_000_01, 1 << 62} {
			problem := donate(buyer, donations.Request{Amount: amount}).Refused(422, "donation_out_of_range")
			assert.Equal(t, []int{10_00, 100_000_00}, []int{problem.Min, problem.Max})
		}
		donate(buyer, donations.Request{Amount: 10_00, FundID: "116"}).Refused(409, "fund_closed")
		donate(buyer, donations.Request{Amount: 10_00, AppealID: "organ"}).Refused(409, "appeal_closed")
		donate(buyer, donations.Request{Amount: 10_00, Dedication: donations.Dedication{Tribute: "memory", TributeName: " \x00"}}).Refused(422, "tribute_name_required")
		donate(buyer, donations.Request{Amount: 10_00, Dedication: donations.Dedication{RecognitionName: strings.Repeat("å", 101)}}).Refused(422, "text_too_long")
	})
}

func TestAllOfGivingIsOffByDefault(t *testing.T) {
	t.Parallel()
	node := shoptest.New(t).Node()
	buyer, admin := node.Buyer(), node.Staff(access.Admin)
	assert.Empty(t, shoptest.Get[donations.Causes](buyer, "causes").OK().Items)
	donate(buyer, donations.Request{Amount: 100_00}).Refused(409, "fund_closed")
	choose(buyer, "round-up").Refused(409, "round_up_off")
	choose(buyer, "fee-cover").Refused(409, "fee_cover_off")

	version := shoptest.Get[settings.Form](admin, "staff/settings").OK().Version
	for field, change := range map[string]map[string]any{"giftAidCharity": {"giftAid": true}, "mainFundId": {"mainFundId": "7"}} {
		assert.Equal(t, field, shoptest.Send[any](admin, http.MethodPatch, "staff/settings", settings.Changes{Version: version, Values: change}).Refused(422, "invalid_setting").Field)
	}
}

func TestFeeCoverAndRoundUpFollowTheBasket(t *testing.T) {
	h := open(t, "bookingFee", 10_00)
	buyer := h.node.Customer("asa@parkett.example")
	assert.Empty(t, choose(buyer, "round-up").OK().Lines, "there is nothing to round")
	require.EqualValues(t, 310_00, buyer.Hold(h.Concert, 0).OK().Total)
	assert.EqualValues(t, 310_00, choose(buyer, "round-up").OK().Total)
	assert.EqualValues(t, 320_00, choose(buyer, "fee-cover").OK().Total, "310 + 6.20, rounded up")
	view := buyer.Hold(h.Concert, 1).OK()
	assert.EqualValues(t, 640_00, view.Total, "620 + 12.40, rounded up")
	assert.Equal(t, view.Version, choose(buyer, "fee-cover").OK().Version)
	pay(buyer)
	assert.EqualValues(t, 7_60, history(buyer).Total)
	assert.Equal(t, "[[Where it is needed most Round-ups 1 760 0 760]]", h.table("reports/giving", 0))
	assert.Equal(t, "[[1 1240 0 1240]]", h.table("reports/giving", 1))

	buyer.Hold(h.Concert, 2).OK()
	choose(buyer, "round-up").OK()
	pay(buyer)
	assert.Len(t, history(buyer).Items, 1, "a total that was round gave nothing")

	buyer.Hold(h.Concert, 3).OK()
	choose(buyer, "fee-cover").OK()
	assert.Empty(t, buyer.Release(h.Concert, 3).OK().Lines)
}

func TestAnEndedAppealStopsACheckoutButNotAPaymentUnderWay(t *testing.T) {
	h := open(t)
	appeal := h.addAppeal(0)
	early, late := h.node.Buyer(), h.node.Buyer()
	gift := donations.Request{AppealID: appeal.ID, Amount: 100_00}
	order := early.Checkout(donate(early, gift).OK().Total).OK()
	donate(late, gift).OK()

	appeal.EndsAt = new(time.Now().Add(-time.Minute))
	h.edit(http.MethodPut, "appeals/"+appeal.ID, donations.AppealChange{Version: 1, AppealContent: appeal.AppealContent}).OK()
	late.Checkout(100_00).Refused(409, "appeal_closed")
	assert.Len(t, shoptest.Get[donations.Causes](late, "causes").OK().Items, 1)
	assert.Empty(t, h.edit(http.MethodDelete, "appeals/"+appeal.ID+"?version=2", nil).OK().Items[0].Appeals)

	early.Settle(order, payments.Paid).OK()
	assert.Equal(t, orders.Confirmed, early.Order(order).Status)
	assert.EqualValues(t, 100_00, h.edit(http.MethodGet, "funds", nil).OK().Items[0].Appeals[0].Raised, "money is never in a cause that staff cannot see")
	h.edit(http.MethodDelete, "appeals/"+appeal.ID+"?version=2", nil).Refused(409, "has_sales")
}

func TestStaffEditFunds(t *testing.T) {
	h := open(t)
	content := donations.FundContent{Name: i18n.Text{"sv": " "}, Description: i18n.Text{}, Amounts: []money.Amount{500_00, 50_00, 50_00}}
	h.edit(http.MethodPost, "funds", content).Refused(422, "name_required")
	content.Name = i18n.Text{"sv": " Unga "}
	fund := h.edit(http.MethodPost, "funds", content).OK().Items[1]
	assert.Equal(t, "Unga", fund.Label)
	assert.Equal(t, []money.Amount{50_00, 500_00}, fund.Amounts)
	give(h.node.Buyer(), donations.Request{FundID: fund.ID, Amount: 50_00})
	donate(h.node.Buyer(), donations.Request{FundID: fund.ID, AppealID: h.addAppeal(0).ID, Amount: 50_00}).Refused(409, "appeal_closed")

	content.Closed = true
	change := donations.FundChange{Version: 1, FundContent: content}
	h.edit(http.MethodPut, "funds/115", change).Refused(409, "main_fund")
	h.edit(http.MethodDelete, "funds/115?version=1", nil).Refused(409, "main_fund")
	h.edit(http.MethodPut, "funds/"+fund.ID, change).OK()
	h.edit(http.MethodPut, "funds/"+fund.ID, change).Refused(409, "edit_conflict")
	h.edit(http.MethodDelete, "funds/"+fund.ID+"?version=2", nil).Refused(409, "has_sales")
	donate(h.node.Buyer(), donations.Request{FundID: fund.ID, Amount: 50_00}).Refused(409, "fund_closed")

	unused := h.edit(http.MethodPost, "funds", content).OK().Items[2]
	assert.Len(t, h.edit(http.MethodDelete, "funds/"+unused.ID+"?version=1", nil).OK().Items, 2)
}
