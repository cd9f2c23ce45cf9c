package programme_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestAChangedTableReachesEveryNodeButNoBasketOrderOrPastDate(t *testing.T) {
	o := open(t)
	_, id := o.onSale("Trio")
	_, past := o.onSale("Past")
	o.Exec("UPDATE performances SET starts_at = now() WHERE id = $1", db.ParseID(past))
	other := o.Node()
	early, holder := other.Buyer(), other.Buyer()
	order := early.Buy(id, 1)
	holder.Hold(id, 2).OK()
	reached := get[programme.Dates](o, "price-tables/"+o.table.ID+"/performances").OK().Items
	require.Len(t, reached, 1)
	assert.Equal(t, []any{id, 1, 1}, []any{reached[0].ID, reached[0].Sold, reached[0].Held})

	o.changeTable(tableOf("Plain", 250_50, 100_00)).OK()

	shoptest.Eventually(t, "the other node has the new price", func() bool { return shown(holder, id).OK().ToPrice == 250_50 })
	assert.EqualValues(t, 200_00, early.Order(order).Total)
	assert.EqualValues(t, 450_50, holder.Hold(id, 2, 3).OK().Total)
	assert.EqualValues(t, 200_00, shown(holder, past).OK().ToPrice)
	o.changeTable(tableOf("Plain", 1, 1)).Refused(409, "edit_conflict")

	o.remove("price-tables/"+o.table.ID, o.table.Version+1).OK()
	assert.EqualValues(t, 250_50, get[programme.Performance](o, "performances/"+id).OK().Prices.Bands[0].Amounts[shoptest.Standard])
}

func TestADateAddedDuringAChangeOfItsTableGetsTheNewPrices(t *testing.T) {
	o := open(t)
	event := post[programme.Event](o, "events", texts("Trio")).OK()
	var adding func() []shoptest.Answer[programme.Event]

	o.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := tx.Exec(ctx, "WITH bumped AS (UPDATE price_tables SET version = 2) UPDATE price_table_prices SET amount = 777")
		// The control: a read without the lock has the old prices.
		assert.EqualValues(t, 200_00, get[programme.PriceTables](o, "price-tables").OK().Items[0].Bands[0].Amounts[shoptest.Standard])
		adding = shoptest.Begin(1, func(int) shoptest.Answer[programme.Event] { return o.addRun(event, o.run("2090-05-01T19:00")) })
		o.AwaitLockWaiters(1)
		return err
	})

	assert.EqualValues(t, 777, get[catalogue.PerformanceDetail](o, "performances/"+adding()[0].OK().Dates[0].ID+"/preview").OK().ToPrice)
}

func TestABadTableNamesItsFieldAndChangesNothing(t *testing.T) {
	o := open(t)
	o.onSale("Trio")
	for _, c := range []struct {
		edit        func(*programme.NewPriceTable)
		code, field string
	}{
		{func(p *programme.NewPriceTable) { p.Name = " " }, "text_required", "name"},
		{func(p *programme.NewPriceTable) { p.VATClass = "none\x00" }, "vat_class_not_found", "vatClass"},
		{func(p *programme.NewPriceTable) { p.Bands[1].Name = "A " }, "named_twice", "bands.1.name"},
		{func(p *programme.NewPriceTable) { p.Bands[1].Name = "C" }, "band_not_priced", "bands"},
		{func(p *programme.NewPriceTable) { p.Bands[1].Amounts["61"] = -1 }, "invalid_price", "bands.1.amounts.61"},
		{func(p *programme.NewPriceTable) { p.Bands[1].Amounts["060"] = 1 }, "price_type_not_found", "bands.1.amounts"},
		{func(p *programme.NewPriceTable) { delete(p.Bands[0].Amounts, "60") }, "default_price_required", "bands.0.amounts.60"},
	} {
		table := tableOf("Other", 5, 5)
		c.edit(&table)
		assert.Equal(t, c.field, o.changeTable(table).Refused(422, c.code).Field)
	}
	post[any](o, "price-tables", tableOf(" PLAIN", 5, 5)).Refused(409, "name_taken")
	assert.Zero(t, o.Count("prices WHERE amount = 5")+o.Count("price_table_prices WHERE amount = 5"))
}

func TestATablesOwnVATClassAndFeeAreCharged(t *testing.T) {
	o := open(t)
	o.Set("bookingFee", 10_00)
	post[any](o, "vat-classes", programme.NewVATClass{Name: "Dinner show", Rate: 25_00}).OK()
	table := tableOf("Plain", 500_00, 100_00)
	table.VATClass, table.BookingFee = "Dinner show", new(money.Amount(53_00))
	o.changeTable(table).OK()
	_, id := o.onSale("Trio")
	buyer := o.Node().Buyer()

	buyer.Hold(o.Concert, 1).OK()
	order := buyer.Order(buyer.Buy(id, 1, 2))

	assert.EqualValues(t, 53_00, shown(buyer, id).OK().BookingFee)
	require.Len(t, order.Fees, 2)
	assert.Equal(t, []any{1, money.Amount(10_00), 2, money.Amount(106_00)}, []any{order.Fees[0].Quantity, order.Fees[0].Total, order.Fees[1].Quantity, order.Fees[1].Total})
	assert.Equal(t, []pricing.Charge{{Total: 416_00, VATRate: 6_00, VAT: 23_55}, {Total: 1000_00, VATRate: 25_00, VAT: 200_00}}, order.VAT)
	shoptest.Send[any](o.admin, http.MethodDelete, "staff/vat-classes?name=Dinner+show&version=1", nil).Refused(409, "in_use")

	o.Set("bookingFeePerOrder", true)
	buyer = o.Node().Buyer()
	buyer.Hold(o.Concert, 5).OK()
	assert.EqualValues(t, 300_00+1000_00+53_00, buyer.Hold(id, 5, 6).OK().Total, "the highest fee, once")
}

func TestAVATRateAppliesFromItsDay(t *testing.T) {
	o := open(t)
	venue, err := settings.Read(t.Context(), o.Pool)
	require.NoError(t, err)
	today := time.Now().In(venue.Zone).Format(time.DateOnly)
	set := func(version int, from string, rate *money.Rate) shoptest.Answer[programme.VATClasses] {
		return put[programme.VATClasses](o, "vat-rates", programme.VATRateChange{Class: "admission", Version: version, From: from, Rate: rate})
	}

	set(1, "2090-01-01", new(money.Rate(25_00))).OK()
	set(1, today, new(money.Rate(12_00))).Refused(409, "edit_conflict")
	set(2, "2000-01-01", nil).Refused(422, "day_passed")
	rates := set(2, today, new(money.Rate(12_00))).OK().Items[0].Rates

	assert.Equal(t, []programme.VATRate{
		{From: "2000-01-01", Rate: 6_00, State: "past"}, {From: today, Rate: 12_00, State: "current"}, {From: "2090-01-01", Rate: 25_00, State: "coming"},
	}, rates)
	assert.Equal(t, []pricing.Charge{{Total: 300_00, VATRate: 12_00, VAT: 32_14}}, o.Node().Buyer().Hold(o.Concert, 1).OK().VAT)
	assert.Len(t, set(3, "2090-01-01", nil).OK().Items[0].Rates, 2)
	shoptest.Send[any](o.admin, http.MethodDelete, "staff/vat-classes?name=fee&version=1", nil).Refused(409, "in_use")
}

func TestAPriceTypeForTheBoxOfficeIsNotSoldOnline(t *testing.T) {
	o := open(t)
	given := programme.NewPriceType{Name: i18n.Text{"sv": "Fribiljett"}, Modes: []string{"boxOffice"}}
	free := post[programme.PriceType](o, "price-types", given).OK()
	table := tableOf("Plain", 200_00, 100_00)
	table.Bands[0].Amounts[free.ID] = 0
	o.changeTable(table).OK()
	_, id := o.onSale("Trio")
	buyer := o.node.Buyer()

	assert.Len(t, shown(buyer, id).OK().Bands[0].Prices, 1)
	buyer.HoldAs(free.ID, id, 1).Refused(422, "invalid_price_type")
	offer, err := catalogue.New(o.Pool, settings.NewStore(o.Pool)).Offer(t.Context(), db.ParseID(id))
	require.NoError(t, err)
	_, sold := offer.In(catalogue.BoxOffice).Price(0, db.ParseID(free.ID))
	assert.True(t, sold)

	post[any](o, "price-types", given).Refused(409, "name_taken")
	put[any](o, "price-types/60", programme.PriceTypeChange{Version: 1, NewPriceType: given}).Refused(409, "default_price_type")
	o.remove("price-types/60", 1).Refused(409, "default_price_type")
	o.remove("price-types/"+free.ID, 1).Refused(409, "in_use")

	given.Modes = []string{"general", "boxOffice"}
	put[any](o, "price-types/"+free.ID, programme.PriceTypeChange{Version: 1, NewPriceType: given}).OK()
	o.Node().Buyer().HoldAs(free.ID, id, 1).OK()
	o.remove("price-types/"+free.ID, 1).Refused(409, "edit_conflict")
	o.remove("price-types/"+free.ID, 2).Refused(409, "has_sales")

	given.Name = i18n.Text{"en": "Unused"}
	o.remove("price-types/"+post[programme.PriceType](o, "price-types", given).OK().ID, 1).OK()
}

func TestTheCheckoutAsksTheQuestionsThatStaffWrite(t *testing.T) {
	o := open(t)
	form := get[forms.Questionnaire](o, "questions").OK()
	form.Questions = []forms.Question{{Type: forms.OneOf, Required: true, Label: i18n.Text{"sv": " Hur  reser du? "}}}
	assert.Equal(t, "questions.0.options", put[any](o, "questions", form).Refused(422, "options_required").Field)
	form.Questions[0].Options = []forms.Option{{Label: i18n.Text{"sv": "Tåg"}}, {Label: i18n.Text{}}}
	assert.Equal(t, "questions.0.options.1.label", put[any](o, "questions", form).Refused(422, "text_required").Field)
	form.Questions[0].Options[1].Label = i18n.Text{"sv": "Buss"}

	saved := put[forms.Questionnaire](o, "questions", form).OK()

	assert.Equal(t, i18n.Text{"sv": "Hur reser du?"}, saved.Questions[0].Label)
	assert.Equal(t, saved, get[forms.Questionnaire](o, "questions").OK())
	put[any](o, "questions", form).Refused(409, "edit_conflict")
	buyer := o.Node().Buyer()
	buyer.Hold(o.Concert, 1).OK()
	assert.Equal(t, "answers."+saved.Questions[0].ID, buyer.Checkout(300_00).Refused(422, "answer_required").Field)

	saved.Questions = []forms.Question{}
	put[any](o, "questions", saved).OK()
	buyer.At(o.Node().URL).Checkout(300_00).OK()
}
