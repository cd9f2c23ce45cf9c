package settings

// TicketLayout is how tickets are set on the pages of a PDF.
type TicketLayout string

// The layouts.
const (
	OneAPage     TicketLayout = "single"
	SeveralAPage TicketLayout = "compact"
)

const sellerAddressLines = 5

// Documents is the settings for tickets, receipts and mail.
type Documents struct {
	SellerName      string       `json:"sellerName" doc:"The legal name on receipts; if empty, the venue's."`
	SellerAddress   []string     `json:"sellerAddress" doc:"The postal address, line by line."`
	SellerNumber    string       `json:"sellerNumber" doc:"The company's registration number."`
	SellerVATNumber string       `json:"sellerVatNumber"`
	TicketLayout    TicketLayout `json:"ticketLayout" enum:"single,compact" doc:"One ticket a page, or several performances a page, where the buyer has not chosen."`
	TicketSharing   bool         `json:"ticketSharing" doc:"Customers may share a ticket by a link."`
	DigitalWallet   bool         `json:"digitalWallet" doc:"Passes are offered for the wallets whose keys the shop has."`
}

func defaultDocuments() Documents {
	return Documents{SellerAddress: []string{}, TicketLayout: OneAPage, TicketSharing: true, DigitalWallet: true}
}

func (d Documents) check() error {
	if d.TicketLayout != OneAPage && d.TicketLayout != SeveralAPage {
		return mistake("ticketLayout", "is %q, not %q or %q", d.TicketLayout, OneAPage, SeveralAPage)
	}
	if len(d.SellerAddress) > sellerAddressLines {
		return mistake("sellerAddress", "has more than %d lines", sellerAddressLines)
	}
	return nil
}
