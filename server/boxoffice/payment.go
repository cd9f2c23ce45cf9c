package boxoffice

import (
	"parkett/server/checkout"
	"parkett/server/forms"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// The ways to end a sale in which no money is taken.
const (
	complimentary = "complimentary"
	reserve       = "reserve"
)

const referenceCharacters = 60

// Payment is how a total is paid at the counter.
type Payment struct {
	Method      string       `json:"method" enum:"cash,terminal,invoice,credit,complimentary,reserve" doc:"The last two are only for a new sale."`
	Credit      money.Amount `json:"credit,omitempty" minimum:"0" doc:"A part to take from the customer's account credit. The method pays the rest."`
	Voucher     money.Amount `json:"voucher,omitempty" minimum:"0" maximum:"10000000000" doc:"A part to take from the gift voucher with voucherCode, before any credit."`
	VoucherCode string       `json:"voucherCode,omitempty" maxLength:"100"`
	Received    money.Amount `json:"received,omitempty" minimum:"0" maximum:"10000000000" doc:"The cash handed over. The exact amount if left out."`
	Reference   string       `json:"reference,omitempty" doc:"The terminal's slip or the invoice's number."`
}

func totalChanged(total, expected money.Amount) error {
	return fault.New(fault.Conflict, "total_changed", "The total is %d, not %d.", total, expected)
}

// tenders splits a total between a voucher, credit and the method.
func (p Payment) tenders(total money.Amount) ([]checkout.Tender, error) {
	reference, err := forms.CleanText("reference", p.Reference, referenceCharacters)
	voucher := checkout.Tender{Method: checkout.Voucher, Amount: p.Voucher, Code: p.VoucherCode}
	rest := checkout.Tender{Method: p.Method, Amount: total - p.Voucher - p.Credit, Reference: reference}
	switch {
	case err != nil:
		return nil, err
	case p.Method == reserve || p.Method == complimentary && total > 0:
		return nil, fault.InvalidField("method", "method_not_offered", "This order cannot be settled as %q.", p.Method)
	case p.Voucher > total:
		return nil, fault.InvalidField("voucher", "voucher_over_total", "The gift voucher's part is more than the total.")
	case p.Method == checkout.Credit:
		return []checkout.Tender{voucher, {Method: checkout.Credit, Amount: total - p.Voucher}}, nil
	case rest.Amount < 0:
		return nil, fault.InvalidField("credit", "credit_over_total", "The credit is more than the total.")
	case p.Method == checkout.Cash && p.Received > 0 && p.Received < rest.Amount:
		return nil, fault.InvalidField("received", "too_little_cash", "%d has been handed over, but %d is due.", p.Received, rest.Amount)
	case p.Method == checkout.Cash:
		rest.Received = p.Received
	}
	return []checkout.Tender{voucher, {Method: checkout.Credit, Amount: p.Credit}, rest}, nil
}
