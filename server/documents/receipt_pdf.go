package documents

import (
	"slices"
	"strconv"
	"time"

	"parkett/server/documents/sheet"
	"parkett/server/mail"
	"parkett/server/platform/money"
)

var (
	bodyStyle = sheet.Style{Face: sheet.Sans, Points: 10, Colour: sheet.Ink, Lines: 2}
	boldStyle = sheet.Style{Face: sheet.Bold, Points: 12, Colour: sheet.Ink}
)

// file reads nothing but the receipt, so it comes out the same whatever has changed since.
func (r Receipt) file() mail.File {
	stem := map[string]string{kindReceipt: "receipt", kindCreditNote: "credit-note"}[r.Kind]
	return file(stem+"-"+r.Number+".pdf", pdfType, func() ([]byte, error) {
		zone, err := time.LoadLocation(r.content.Seller.TimeZone)
		if err != nil {
			return nil, err
		}
		p := receiptPage{Receipt: r, words: newWords(r.content.Language, zone)}
		p.title = p.say(r.Kind, "Number", r.Number)
		p.sheet = sheet.New(dotted(p.title, r.content.Seller.Name), p.lang)
		p.drawHead()
		p.drawItems()
		p.drawVAT()
		return p.sheet.Bytes()
	})
}

type receiptPage struct {
	Receipt
	words
	title string
	sheet *sheet.Sheet
	y     float64
}

func (p *receiptPage) amount(a money.Amount) string { return p.Money(a, p.content.Currency) }

// room starts a new page unless this one has a height left.
func (p *receiptPage) room(height float64) {
	if p.y+height > sheet.Bottom {
		p.y = p.sheet.Page(p.content.Seller.Venue, p.title)
	}
}

func (p *receiptPage) rule(colour sheet.Colour) {
	p.sheet.Line(sheet.Left, p.y+1.5, sheet.Right, p.y+1.5, colour)
	p.y += 4
}

// row sets a text on the left and figures in columns on the right.
func (p *receiptPage) row(style sheet.Style, text string, figures ...string) {
	edges := []float64{sheet.Right - 92, sheet.Right - 64, sheet.Right - 36, sheet.Right}
	below := max(p.sheet.Text(sheet.Left, p.y, edges[0]-sheet.Left+10, style, text), p.y+4.5)
	style.Align, style.Lines = 1, 1
	for i, figure := range figures {
		p.sheet.Text(edges[i], p.y, edges[i+1]-edges[i], style, figure)
	}
	p.y = below
}

func (p *receiptPage) drawHead() {
	s, from := p.sheet, p.content.Seller
	y := s.Page(from.Venue, "")
	s.Fill(sheet.Left, y-2, sheet.Width, 0.8, sheet.Red)
	y = s.Text(sheet.Left, y+8, sheet.Width, sheet.Style{Face: sheet.Serif, Points: 28, Colour: sheet.Ink}, p.title)
	y = s.Text(sheet.Left, y, sheet.Width, bodyStyle,
		dotted(p.Date(p.IssuedAt), p.Time(p.IssuedAt), p.say("order", "Number", p.content.OrderNumber)))

	sellerLines := slices.Concat([]string{from.Name}, from.Address)
	if from.Number != "" {
		sellerLines = append(sellerLines, p.say("sellerNumber", "Number", from.Number))
	}
	if from.VATNumber != "" {
		sellerLines = append(sellerLines, p.say("vatNumber", "Number", from.VATNumber))
	}
	party := func(x float64, label string, lines []string) float64 {
		// A walk-up at the box office gives no name.
		if lines = present(lines...); len(lines) == 0 {
			return y
		}
		below := s.Text(x, y+9, 80, labelStyle, p.say(label)) + 1
		for _, text := range lines {
			below = s.Text(x, below, 80, bodyStyle, text)
		}
		return below
	}
	p.y = max(party(sheet.Left, "seller", sellerLines), party(sheet.Left+92, "buyer", p.content.Buyer)) + 10
}

func (p *receiptPage) drawItems() {
	p.row(labelStyle, p.say("item"), p.say("quantity"), p.say("vatRate"), p.say("gross"))
	p.rule(sheet.Ink)
	items := p.content.Items
	if p.Kind == kindCreditNote && len(items) > 0 {
		p.row(labelStyle, p.say("credits", "Number", p.Corrects))
	} else if p.Kind == kindCreditNote {
		for _, charge := range p.VAT {
			items = append(items, item{Title: p.say("credits", "Number", p.Corrects), Quantity: 1, Total: charge.Total, VATRate: charge.VATRate})
		}
	}
	for _, it := range items {
		p.room(22)
		p.row(bodyStyle, it.Title, strconv.Itoa(it.Quantity), p.Percent(it.VATRate), p.amount(it.Total))
		p.y = p.sheet.Text(sheet.Left, p.y, 110, labelStyle, it.Detail)
		p.rule(sheet.Rule)
	}
	p.room(50 + 6*float64(len(p.VAT)+len(p.content.Paid)))
	p.row(boldStyle, p.say("total"), "", "", p.amount(p.Total))
	if p.Kind == kindReceipt {
		for _, paid := range p.content.Paid {
			p.y++
			p.row(bodyStyle, paid.Title, "", "", p.amount(paid.Total))
		}
	}
}

func (p *receiptPage) drawVAT() {
	p.y += 10
	p.row(labelStyle, p.say("vatRate"), p.say("net"), p.say("vat"), p.say("gross"))
	p.rule(sheet.Rule)
	for _, charge := range p.VAT {
		p.row(bodyStyle, p.Percent(charge.VATRate), p.amount(charge.Total-charge.VAT), p.amount(charge.VAT), p.amount(charge.Total))
		p.y++
	}
	p.y += 10
	if p.Kind == kindReceipt && !p.content.NoTickets {
		p.y = p.sheet.Text(sheet.Left, p.y, sheet.Width, noteStyle, p.say("noWithdrawal"))
	}
	if p.content.Rehearsal {
		p.sheet.Text(sheet.Left, p.y+2, sheet.Width, boldStyle, p.say("rehearsalReceipt"))
	} else if p.content.Seller.Demo {
		p.sheet.Text(sheet.Left, p.y, sheet.Width, noteStyle, p.say("demo"))
	}
}
