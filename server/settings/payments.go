package settings

import "parkett/server/platform/money"

const (
	maxMobilePayRate = 10_000_00
	maxCreditMonths  = 120
)

// Payments is the settings for paying.
type Payments struct {
	// GiveUpSeconds is how long a provider may be unreachable before an attempt's seats are freed.
	GiveUpSeconds int          `json:"giveUpSeconds"`
	SavedCards    bool         `json:"savedCards" doc:"Customers may save a card while paying."`
	Swish         bool         `json:"swish" doc:"Swish is offered, if the currency is SEK."`
	MobilePayRate money.Amount `json:"mobilePayRate" doc:"The øre that MobilePay charges for 100.00 of the venue's currency. With 0 it is not offered."`
	CreditMonths  int          `json:"creditMonths" doc:"How long account credit lasts from the day it is given."`
}

func defaultPayments() Payments {
	return Payments{GiveUpSeconds: 10 * 60, SavedCards: true, CreditMonths: 6}
}

func (p Payments) check() error {
	if p.MobilePayRate < 0 || p.MobilePayRate > maxMobilePayRate {
		return mistake("mobilePayRate", "is %d, not from 0 to %d", p.MobilePayRate, maxMobilePayRate)
	}
	if p.CreditMonths < 1 || p.CreditMonths > maxCreditMonths {
		return mistake("creditMonths", "is %d, not from 1 to %d", p.CreditMonths, maxCreditMonths)
	}
	return nil
}
