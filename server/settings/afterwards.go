package settings

import "parkett/server/platform/money"

// Afterwards is the settings for paying later, and for what a customer can do with an order.
type Afterwards struct {
	PayLater            bool `json:"payLater" doc:"Customers can reserve seats at the performances that allow it."`
	PayLaterCutoffHours int  `json:"payLaterCutoffHours" doc:"A customer's own reservation ends at least this long before the performance."`
	PayLaterTickets     int  `json:"payLaterTickets" doc:"Tickets in all of one customer's own reservations."`
	PayLaterPercent     int  `json:"payLaterPercent" doc:"The share of a performance's seats that customers can have reserved at one time."`
	ReminderHours       int  `json:"reminderHours" doc:"How long before its deadline a reserved order is reminded. 0 is never."`

	CustomerReturns bool `json:"customerReturns" doc:"Customers can cancel orders and return tickets for account credit."`
	ReturnHours     int  `json:"returnHours" doc:"They can until this long before the order's first performance."`
	ReturnFees      bool `json:"returnFees" doc:"Booking fees become credit too."`

	SubscriptionCards bool `json:"subscriptionCards" doc:"Subscribers are shown their card."`

	RefundProtection bool         `json:"refundProtection"`
	ProtectionPrice  money.Amount `json:"protectionPrice" doc:"For each ticket."`
}

func defaultAfterwards() Afterwards {
	return Afterwards{
		PayLater: true, PayLaterCutoffHours: 24, PayLaterTickets: 9, PayLaterPercent: 25, ReminderHours: 24,
		ReturnHours: 48, ReturnFees: true, ProtectionPrice: 35_00, SubscriptionCards: true,
	}
}

func (a Afterwards) check() error {
	if a.ProtectionPrice < 0 {
		return mistake("protectionPrice", "is %d, which is below 0", a.ProtectionPrice)
	}
	return nil
}
