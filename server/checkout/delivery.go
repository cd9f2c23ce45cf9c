package checkout

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

func (v visit) hasTickets() bool {
	return slices.ContainsFunc(v.basket.Lines(), func(l line.Line) bool { return l.Traits.Delivered })
}

// deliveries are the ways that this basket's tickets can be delivered, the default first.
func (v visit) deliveries() []settings.Delivery {
	if !v.has(settings.StepDelivery) || !v.hasTickets() {
		return v.venue.Deliveries[:1]
	}
	arrival := time.Now().AddDate(0, 0, v.venue.PostDays)
	tooSoon := slices.ContainsFunc(v.basket.Lines(), func(l line.Line) bool { return l.Admission != nil && l.Admission.StartsAt.Before(arrival) })
	return slices.DeleteFunc(slices.Clone(v.venue.Deliveries), func(way settings.Delivery) bool { return way == settings.Post && tooSoon })
}

// shippings are the ways that its goods can, the default first. Without goods there are none.
func (v visit) shippings() []settings.Delivery {
	switch {
	case !slices.ContainsFunc(v.basket.Lines(), func(l line.Line) bool { return l.Traits.Shipped }):
		return []settings.Delivery{}
	case v.has(settings.StepDelivery) && v.venue.GoodsByPost:
		return []settings.Delivery{settings.Collect, settings.Post}
	}
	return []settings.Delivery{settings.Collect}
}

// settleDelivery gives the defaults, and drops what was said of things that have since left the basket.
func (v visit) settleDelivery(details *basket.Details) {
	if details.Delivery = cmp.Or(details.Delivery, v.deliveries()[0]); !v.hasTickets() {
		details.Delivery = ""
	}
	if details.Shipping = cmp.Or(details.Shipping, settings.Collect); len(v.shippings()) == 0 {
		details.Shipping = ""
	}
	if !details.Posted() {
		details.DeliveryAddress = nil
	}
}

func (v visit) checkWays(details basket.Details) error {
	refusal := fault.New(fault.Conflict, "delivery_unavailable", "This basket cannot be delivered that way.")
	switch {
	case details.Delivery != "" && !slices.Contains(v.deliveries(), details.Delivery):
		return refusal.With(fault.Facts{Field: "delivery"})
	case details.Shipping != "" && !slices.Contains(v.shippings(), details.Shipping):
		return refusal.With(fault.Facts{Field: "shipping"})
	}
	return nil
}

func (v visit) checkDelivered(details basket.Details) error {
	if details.Posted() && details.DeliveryAddress == nil {
		return addressRequired("deliveryAddress")
	}
	return v.checkWays(details)
}

// askAboutGoods opens the delivery step again for goods that came after it. A buyer who is
// still choosing among the upsells is left to finish first.
func (v visit) askAboutGoods(steps []StepView) {
	if len(v.shippings()) < 2 || v.said.Shipping != "" {
		return
	}
	delivery := slices.IndexFunc(steps, func(step StepView) bool { return step.Name == settings.StepDelivery })
	if delivery >= 0 && !slices.Contains(steps[delivery:], StepView{Name: settings.StepUpsells}) {
		steps[delivery].Done = false
	}
}

// DeliveryAnswer says how the tickets and the goods reach the buyer.
type DeliveryAnswer struct {
	Delivery settings.Delivery `json:"delivery,omitempty" enum:"eTicket,printAtHome,collect,post" doc:"For tickets. If absent, the default."`
	Shipping settings.Delivery `json:"shipping,omitempty" enum:"collect,post" doc:"For goods. If absent, they are collected."`
	Address  *accounts.Address `json:"address,omitempty" doc:"For post. If absent, the customer's delivery or primary address."`
}

func (a DeliveryAnswer) edit(_ context.Context, v visit) (func(*basket.Progress), error) {
	chosen := basket.Details{Delivery: a.Delivery, Shipping: a.Shipping}
	err := v.checkWays(chosen)
	if v.settleDelivery(&chosen); err == nil && chosen.Posted() {
		chosen.DeliveryAddress, err = v.address(a.Address, func(saved accounts.SavedAddress) bool { return saved.Delivery })
	}
	return func(p *basket.Progress) {
		p.Delivery, p.Shipping, p.DeliveryAddress = chosen.Delivery, chosen.Shipping, chosen.DeliveryAddress
	}, err
}
