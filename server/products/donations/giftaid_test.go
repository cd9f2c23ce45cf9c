package donations_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"parkett/server/accounts"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/platform/money"
	"parkett/server/products/donations"
	"parkett/server/products/donations/giftaid"
	"parkett/server/shoptest"
)

var sheffield = accounts.Address{Line1: "12 Invented Road", PostalCode: " s192bd", City: "Sheffield", Country: "gb"}

func declare(donor *shoptest.Buyer, form giftaid.Form) shoptest.Answer[giftaid.Status] {
	return shoptest.Send[giftaid.Status](donor.With("Accept-Language", "en"), http.MethodPut, "account/gift-aid", form)
}

func (h hall) claim(id uuid.UUID) shoptest.Answer[giftaid.Overview] {
	return shoptest.Send[giftaid.Overview](h.admin, http.MethodPost, "staff/gift-aid/claims", giftaid.NewClaim{ID: id})
}

func (h hall) claims() giftaid.Overview {
	return shoptest.Get[giftaid.Overview](h.admin, "staff/gift-aid").OK()
}

func (h hall) schedule(id uuid.UUID, format string) []byte {
	return shoptest.Get[any](h.admin, "staff/gift-aid/claims/"+id.String()+"/file?format="+format).Body
}

func TestTheDeclarationIsWholeInEveryLanguage(t *testing.T) {
	t.Parallel()
	assert.Empty(t, giftaid.Texts.Faults())
}

func TestTheStepIsForALoggedInDonor(t *testing.T) {
	h := open(t)
	asked := func(buyer *shoptest.Buyer) bool {
		return strings.Contains(fmt.Sprint(shoptest.Get[checkout.Steps](buyer, "checkout/steps").OK().Steps), "gift-aid")
	}
	guest, donor := h.node.Buyer(), h.node.Customer("asa@parkett.example")
	donate(guest, donations.Request{Amount: 100_00}).OK()
	assert.False(t, asked(guest))
	donor.Hold(h.Concert, 0).OK()
	choose(donor, "round-up").OK()
	assert.False(t, asked(donor))
	donate(donor, donations.Request{Amount: 100_00}).OK()
	assert.True(t, asked(donor))
}

func TestADeclarationCoversDonationsUntilItIsWithdrawn(t *testing.T) {
	h := open(t)
	donor := h.node.Customer("asa@parkett.example")
	gift := func(amount money.Amount) { give(donor, donations.Request{Amount: amount}) }
	gift(800_00)
	h.Exec("UPDATE donations SET given_at = now() - interval '49 months'")
	gift(100_00)

	declare(donor, giftaid.Form{Address: sheffield}).Refused(422, "taxpayer_required")
	declare(donor, giftaid.Form{Taxpayer: true, Address: accounts.Address{Line1: "1", PostalCode: "113 51", City: "Hull", Country: "GB"}}).Refused(422, "postcode_invalid")
	made := declare(donor, giftaid.Form{Taxpayer: true, Address: sheffield}).OK().Declaration
	assert.Equal(t, "S19 2BD", made.Address.PostalCode)
	assert.Contains(t, made.Wording, "I want The Friends to claim Gift Aid, 25p for every £1")
	assert.Equal(t, made, declare(donor, giftaid.Form{Taxpayer: true, Address: sheffield}).OK().Declaration, "repeating it changes nothing")
	gift(200_00)
	assert.EqualValues(t, 200_00, h.claims().Amount)

	declare(donor, giftaid.Form{Taxpayer: true, Past: true, Address: sheffield}).OK()
	assert.EqualValues(t, 300_00, h.claims().Amount, "four years back, and each donation once")
	assert.Nil(t, shoptest.Send[giftaid.Status](donor, http.MethodDelete, "account/gift-aid", nil).OK().Declaration)
	gift(400_00)
	assert.EqualValues(t, 300_00, h.claims().Amount)
	var aided []bool
	for _, given := range history(donor).Items {
		aided = append(aided, given.GiftAid)
	}
	assert.Equal(t, []bool{false, true, true, false}, aided)

	h.Exec("ALTER TABLE ledger_entries DISABLE TRIGGER append_only")
	h.Exec("UPDATE ledger_entries SET method = 'voucher' WHERE amount = 20000")
	assert.EqualValues(t, 100_00, h.claims().Amount, "a voucher is not the donor's money")
	h.Exec("UPDATE ledger_entries SET method = (SELECT method FROM ledger_entries WHERE amount = 10000) WHERE amount = 20000")
}

func TestAClaimIsInHMRCsColumnsAndTakesADonationOnce(t *testing.T) {
	h := open(t)
	var last checkout.Started
	for i, c := range []struct {
		name accounts.Details
		home accounts.Address
	}{
		{accounts.Details{Title: "Prof.", FirstName: "=Åsa", LastName: "House-Martin"}, sheffield},
		{accounts.Details{Title: "Reverend", FirstName: strings.Repeat("B", 36), LastName: "Ek"}, accounts.Address{Line1: "Gränd 2", PostalCode: "75320", City: "Uppsala", Country: "SE"}},
		{accounts.Details{FirstName: "Cy", LastName: "Lo"}, accounts.Address{Line1: "3 Quay", PostalCode: "JE2 3AB", City: "St Helier", Country: "GB"}},
	} {
		donor := h.node.Customer(fmt.Sprint(i, "@parkett.example"))
		c.name.Phone = "070-174 06 05"
		shoptest.Send[any](donor, http.MethodPut, "account/details", c.name).OK()
		declare(donor, giftaid.Form{Taxpayer: true, Past: true, Address: c.home}).OK()
		last = give(donor, donations.Request{Amount: 199_99 + money.Amount(i)*400_00})
	}
	// Half past midnight in Oslo, on the last New Year's Day.
	h.Exec("UPDATE donations SET given_at = date_trunc('year', now(), 'UTC') - interval '30 minutes' + (SELECT amount FROM order_lines l WHERE l.order_id = donations.order_id) * interval '1 ms'")
	day := shoptest.Column[string](h.Venue, "SELECT to_char(date_trunc('year', now() AT TIME ZONE 'UTC'), 'DD/MM/YY')")[0]

	id := uuid.New()
	made := h.claim(id).OK()
	assert.Equal(t, made, h.claim(id).OK())
	h.claim(uuid.New()).Refused(409, "nothing_to_claim")
	require.Len(t, made.Claims, 1)
	assert.Equal(t, []int64{134_97, 33_74}, []int64{made.Claims[0].Donated, made.Claims[0].GiftAid}, "14.99 + 44.99 + 74.99, and a quarter of that")
	assert.Equal(t, strings.ReplaceAll("\ufeff"+`Title,First name,Last name,House name or number,Postcode,Aggregated donations,Sponsored event,Donation date,Amount
Prof,Åsa,House Martin,12 Invented Road,S19 2BD,,,`+day+`,14.99
,`+strings.Repeat("B", 35)+`,Ek,"Gränd 2, 753 20 Uppsala, Sweden",X,,,`+day+`,44.99
,Cy,Lo,"3 Quay, JE2 3AB St Helier",X,,,`+day+`,74.99
`, "\n", "\r\n"), string(h.schedule(id, "csv")))
	book, err := excelize.OpenReader(bytes.NewReader(h.schedule(id, "xlsx")))
	require.NoError(t, err)
	rows, err := book.GetRows(book.GetSheetName(0))
	require.NoError(t, err)
	assert.Equal(t, []string{"Prof", "Åsa", "House Martin", "12 Invented Road", "S19 2BD", "", "", day, "14.99"}, rows[1])

	h.admin.Return(h.OrderID(last), returns.Wish{Positions: []int{0}}).OK()
	h.AwaitRefunds()
	assert.EqualValues(t, 18_74, h.claims().Claims[0].OverClaimed)
	assert.Equal(t, 2, shoptest.Send[giftaid.Overview](h.admin, http.MethodDelete, "staff/gift-aid/claims/"+id.String(), nil).OK().Gifts)
}

func TestAClaimHasAThousandRowsAndNeedsARate(t *testing.T) {
	h := open(t, "giftAidRate", 0)
	donor := h.node.Customer("asa@parkett.example")
	declare(donor, giftaid.Form{Taxpayer: true, Address: sheffield}).OK()
	order := h.OrderID(give(donor, donations.Request{Amount: 1001_00}))
	h.claim(uuid.New()).Refused(409, "gift_aid_rate_missing")

	h.Exec("UPDATE order_lines SET amount = 100, line = jsonb_set(line, '{price}', '100') WHERE order_id = $1", order)
	h.Exec("INSERT INTO order_lines (order_id, position, kind, quantity, amount, vat_rate, vat, line) SELECT order_id, n, kind, 1, 100, 0, 0, line FROM order_lines, generate_series(1, 1000) n")
	h.Exec("INSERT INTO donations SELECT order_id, n, fund_id, NULL, false, false FROM donations, generate_series(1, 1000) n")
	h.Set("giftAidRate", 100_00)
	h.admin = h.admin.At(h.Node().URL)
	first := h.claim(uuid.New()).OK()
	assert.EqualValues(t, 1000, first.Claims[0].Gifts)
	assert.Equal(t, 1, first.Gifts)
}

func TestErasureKeepsOnlyADeclarationThatWasClaimedOn(t *testing.T) {
	h := open(t)
	claimed, unclaimed := h.node.Customer("claimed@parkett.example"), h.node.Customer("unclaimed@parkett.example")
	for _, donor := range []*shoptest.Buyer{claimed, unclaimed} {
		declare(donor, giftaid.Form{Taxpayer: true, Address: sheffield}).OK()
		give(donor, donations.Request{Amount: 100_00})
		if donor == claimed {
			h.claim(uuid.New()).OK()
		}
		assert.Contains(t, string(shoptest.Get[any](donor, "account/export").Body), "S19 2BD")
		shoptest.Send[any](donor, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	}
	assert.Equal(t, 1, h.Count("gift_aid_declarations"))
	assert.Zero(t, h.claims().Gifts)

	h.Exec("UPDATE gift_aid_claims SET created_at = now() - interval '85 months'")
	require.NoError(t, giftaid.Forget(t.Context(), h.Pool))
	assert.Zero(t, h.Count("gift_aid_declarations"))
}
