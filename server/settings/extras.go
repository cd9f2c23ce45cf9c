package settings

import "parkett/server/platform/money"

// Extras is the settings for supplementary items, merchandise and ticket subscriptions.
type Extras struct {
	Supplements  bool         `json:"supplements" doc:"The shop sells cloakroom, parking, programmes and tours."`
	CloakroomFee money.Amount `json:"cloakroomFee" doc:"The cloakroom's price at external events."`
	Merchandise  bool         `json:"merchandise"`
	GoodsByPost  bool         `json:"goodsByPost" doc:"Goods can be posted, and not only collected."`
	MaxOfAnItem  int          `json:"maxOfAnItem" doc:"Of one supplementary item or one variant, in one order."`

	TicketSubscriptions bool `json:"ticketSubscriptions" doc:"Ticket subscriptions are on sale. Vouchers that are held can be redeemed either way."`
}

func defaultExtras() Extras {
	return Extras{Supplements: true, CloakroomFee: 30_00, Merchandise: true, GoodsByPost: true, MaxOfAnItem: 20, TicketSubscriptions: true}
}

func (e Extras) check() error {
	if e.CloakroomFee < 0 {
		return mistake("cloakroomFee", "is %d, which is below 0", e.CloakroomFee)
	}
	if e.MaxOfAnItem < 1 {
		return mistake("maxOfAnItem", "is %d, which is below 1", e.MaxOfAnItem)
	}
	return nil
}
