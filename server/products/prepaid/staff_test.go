package prepaid_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/i18n"
	"parkett/server/products/prepaid"
	"parkett/server/shoptest"
)

const plans = "staff/ticket-subscriptions"

func TestAPlanThatCannotBeSoldIsRefusedByItsField(t *testing.T) {
	t.Parallel()
	admin := shoptest.New(t).Node().Staff("admin")
	for field, wrong := range map[string]struct {
		code string
		edit func(*prepaid.Content)
	}{
		"name":         {"text_required", func(c *prepaid.Content) { c.Name = i18n.Text{"sv": " "} }},
		"vouchers":     {"count_out_of_range", func(c *prepaid.Content) { c.Vouchers = 0 }},
		"months":       {"count_out_of_range", func(c *prepaid.Content) { c.Months = 61 }},
		"eventIds":     {"unknown_choice", func(c *prepaid.Content) { c.EventIDs = []string{"99"} }},
		"bands":        {"unknown_choice", func(c *prepaid.Content) { c.Bands = []string{"Z"} }},
		"priceTypeIds": {"unknown_choice", func(c *prepaid.Content) { c.PriceTypeIDs = []string{"x"} }},
		"vatClass":     {"vat_class_not_found", func(c *prepaid.Content) { c.VATClass = "none" }},
	} {
		plan := shoptest.ThreeConcerts()
		wrong.edit(&plan)
		assert.Equal(t, field, shoptest.Send[any](admin, http.MethodPost, plans, plan).Refused(422, wrong.code).Field)
	}
	shoptest.Send[any](admin, http.MethodPost, plans, shoptest.ThreeConcerts()).OK()
	assert.Empty(t, shoptest.Send[prepaid.Overview](admin, http.MethodDelete, plans+"/1?version=1", nil).OK().Items)
}

func TestAChangedPlanKeepsWhatItsBuyersWerePromised(t *testing.T) {
	t.Parallel()
	plan := shoptest.ThreeConcerts()
	end := time.Now().AddDate(0, 1, 0).Truncate(time.Second)
	plan.EndsAt = &end
	h := open(t, plan)
	assert.WithinDuration(t, end, h.held().ExpiresAt, 0)
	want(h.holder, "1", 2).OK()

	plan.Vouchers, plan.Price, plan.Bands = 2, 900_00, []string{"B"}
	shoptest.Send[any](h.admin, http.MethodPut, plans+"/1", prepaid.Change{Version: 1, Content: plan}).OK()
	shoptest.Send[any](h.admin, http.MethodPut, plans+"/1", prepaid.Change{Version: 1, Content: plan}).Refused(409, "edit_conflict")
	assert.EqualValues(t, 2*636_00, h.holder.Order(h.holder.PayBasket()).Total)
	assert.Equal(t, 3, h.Count("ticket_subscriptions WHERE vouchers = 3"))
	assert.Equal(t, []string{"B"}, h.held().Structure.Bands)

	want(h.holder, "1", 1).OK()
	plan.OnSale = false
	shoptest.Send[any](h.admin, http.MethodPut, plans+"/1", prepaid.Change{Version: 2, Content: plan}).OK()
	h.holder.Checkout(900_00).Refused(404, "ticket_subscription_not_on_sale")
	assert.Empty(t, shoptest.Get[prepaid.OfferList](h.holder, "ticket-subscriptions").OK().Items)
	assert.Empty(t, want(h.holder, "1", 0).OK().Lines)
	shoptest.Send[any](h.admin, http.MethodDelete, plans+"/1?version=3", nil).Refused(409, "has_sales")
}
