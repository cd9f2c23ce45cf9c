package documents

import (
	"github.com/boombuler/barcode/qr"

	"parkett/server/documents/sheet"
	"parkett/server/ledger"
	"parkett/server/mail"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// gift is a voucher to be printed.
type gift struct {
	ledger.Voucher
	words
	venue               settings.Venue
	worth               money.Amount
	greeting, redeemURL string
}

func (g gift) file() mail.File {
	return file("gift-voucher-"+g.Ending()+".pdf", pdfType, g.draw)
}

func (g gift) draw() ([]byte, error) {
	// The code is in the fragment, which a browser sends to no server.
	link, err := qr.Encode(g.redeemURL+"#"+g.Code, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	const height, stubWidth, side = 96, 60, 38
	s := sheet.New(dotted(g.say("voucher"), g.venue.Name), g.lang)
	top := s.Page(g.venue.Name, g.Date(g.CreatedAt))
	stub := sheet.Right - stubWidth
	s.Fill(sheet.Left, top, stub-sheet.Left, height, sheet.Paper)
	s.Frame(sheet.Left, top, sheet.Width, height)
	s.Fill(sheet.Left, top, 1.4, height, sheet.Red)
	s.Perforation(stub, top, stub, top+height)

	x := sheet.Left + 10
	width := stub - x - 8
	y := s.Text(x, top+9, width, sheet.Style{Face: sheet.Serif, Points: 25, Colour: sheet.Ink}, g.say("voucher"))
	y = s.Text(x, y+3, width, sheet.Style{Face: sheet.Serif, Points: 48, Colour: sheet.Red}, g.Money(g.worth, g.venue.Currency))
	s.Text(x, y+5, width, sheet.Style{Face: sheet.Serif, Points: 13, Colour: sheet.Ink, Lines: 5}, g.greeting)
	s.Text(x, top+height-12, width, labelStyle, g.venue.Name)

	s.QR(stub+(stubWidth-side)/2, top+18, side, link)
	y = s.Text(stub+3, top+side+27, stubWidth-6, sheet.Style{Face: sheet.Sans, Points: 8, Colour: sheet.SoftInk, Align: 0.5}, g.say("voucherCode"))
	s.Text(stub+3, y, stubWidth-6, sheet.Style{Face: sheet.Bold, Points: 14, Colour: sheet.Ink, Align: 0.5}, g.Code)

	notes := []string{g.say("voucherHow", "Address", g.redeemURL), g.say("voucherTerms"), g.say("voucherKeep")}
	if g.venue.Phone != "" {
		notes = append(notes, g.say("boxOffice", "Phone", g.venue.Phone))
	}
	if g.venue.Demo {
		notes = append(notes, g.say("demo"))
	}
	y = top + height + 4
	for _, note := range notes {
		y = s.Text(sheet.Left, y+1, sheet.Width, noteStyle, note)
	}
	return s.Bytes()
}

// payments says how a total was paid, if vouchers or credit had a part in it.
func (w words) payments(total money.Amount, deductions ledger.Deductions) (paid []item) {
	for _, d := range deductions {
		paid = append(paid, item{Title: w.say("paid_"+d.Method, "Ending", d.Ending), Total: d.Amount})
	}
	if rest := total - deductions.Sum(); len(paid) > 0 && rest > 0 {
		paid = append(paid, item{Title: w.say("paid_rest"), Total: rest})
	}
	return paid
}
