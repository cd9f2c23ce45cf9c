package documents

import (
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"parkett/server/documents/sheet"
	"parkett/server/mail"
	"parkett/server/products/tickets"
	"parkett/server/settings"
)

const pdfType = "application/pdf"

var (
	labelStyle = sheet.Style{Face: sheet.Sans, Points: 8, Colour: sheet.SoftInk}
	noteStyle  = sheet.Style{Face: sheet.Sans, Points: 8.5, Colour: sheet.SoftInk, Lines: 2}
)

// ticketFormat is the measures of one layout.
type ticketFormat struct {
	perPage int
	// Millimetres.
	height, stub, code, padding float64
	// Points.
	title, when, seat float64
}

var ticketFormats = map[settings.TicketLayout]ticketFormat{
	settings.OneAPage:     {perPage: 1, height: 84, stub: 60, code: 40, padding: 8, title: 25, when: 12, seat: 16},
	settings.SeveralAPage: {perPage: 4, height: 55, stub: 50, code: 32, padding: 4, title: 15, when: 10, seat: 12},
}

func (h holding) ticketsFile(layout settings.TicketLayout) mail.File {
	return file(h.fileName("tickets", "pdf"), pdfType, func() ([]byte, error) { return h.drawTickets(ticketFormats[layout]) })
}

func (h holding) drawTickets(format ticketFormat) ([]byte, error) {
	const gap = 3
	var reference, boxOffice, demo string
	if number := h.orderNumber(); number != "" {
		reference = h.say("order", "Number", number)
	}
	if h.venue.Phone != "" {
		boxOffice = h.say("boxOffice", "Phone", h.venue.Phone)
	}
	if h.venue.Demo {
		demo = h.say("demo")
	}
	s := sheet.New(dotted(h.say("tickets"), h.venue.Name), h.lang)
	for page := range slices.Chunk(h.tickets, format.perPage) {
		y := s.Page(h.venue.Name, reference)
		for _, t := range page {
			if err := h.drawTicket(s, y, format, t); err != nil {
				return nil, err
			}
			y += format.height + gap
		}
		y = s.Text(sheet.Left, y+2, sheet.Width, noteStyle, h.say("atTheDoor"))
		s.Text(sheet.Left, y+1, sheet.Width, noteStyle, dotted(boxOffice, demo))
	}
	return s.Bytes()
}

func (h holding) drawTicket(s *sheet.Sheet, top float64, f ticketFormat, t Ticket) error {
	stub, bottom := sheet.Right-f.stub, top+f.height
	s.Fill(sheet.Left, top, stub-sheet.Left, f.height, sheet.Paper)
	s.Frame(sheet.Left, top, sheet.Width, f.height)
	s.Fill(sheet.Left, top, 1.4, f.height, sheet.Red)
	s.Perforation(stub, top, stub, bottom)

	x := sheet.Left + f.padding + 2
	width := stub - x - f.padding
	eyebrow, heading := sheet.Style{Face: sheet.Bold, Points: 8, Colour: sheet.SoftInk}, t.Place.Hall
	if t.Cancelled {
		eyebrow.Colour, heading = sheet.Red, h.say("cancelled")
	}
	if tickets.OfRehearsal(t.Number) {
		eyebrow.Colour, heading = sheet.Red, h.say("rehearsalTicket")
	}
	y := s.Text(x, top+f.padding, width, eyebrow, cases.Upper(language.Make(h.lang)).String(heading))
	y = s.Text(x, y+f.padding/8, width, sheet.Style{Face: sheet.Serif, Points: f.title, Colour: sheet.Ink, Lines: 2}, t.Title)
	s.Text(x, y, width, sheet.Style{Face: sheet.Sans, Points: f.when, Colour: sheet.Ink}, h.moment(t.Place.StartsAt))

	// The rest stands on the ticket's foot, so that it is in one place whatever the title's length.
	foot := bottom - f.padding - 8
	s.Text(x, foot, width, labelStyle, h.terms(t))
	if h.order != nil {
		s.Text(x, foot+4, width, sheet.Style{Face: sheet.Sans, Points: 9, Colour: sheet.Ink}, h.order.Booker.Name)
	}
	y = foot - f.padding/2 - 4 - f.seat/2
	column := func(share float64, label, value string) {
		if value != "" {
			below := s.Text(x, y, width*share-2, labelStyle, h.say(label))
			s.Text(x, below, width*share-2, sheet.Style{Face: sheet.Bold, Points: f.seat, Colour: sheet.Ink}, value)
			x += width * share
		}
	}
	column(0.56, "section", t.Place.Section)
	if t.Place.Row == "" {
		column(0.44, "seat", h.seat(t.Place))
	} else {
		column(0.22, "row", t.Place.Row)
		column(0.22, "seat", h.seat(t.Place))
	}

	code, err := tickets.Code(t.Number)
	if err != nil {
		return err
	}
	y = top + (f.height-f.code)/2 - 3
	s.QR(stub+(f.stub-f.code)/2, y, f.code, code)
	s.Text(stub, y+f.code*1.2, f.stub, sheet.Style{Face: sheet.Sans, Points: 8.5, Colour: sheet.Ink, Align: 0.5}, t.Number)
	return nil
}

// terms is the price type, the band, the kind of seat and, for the buyer, the price.
func (h holding) terms(t Ticket) string {
	var band, price, seatType string
	if t.Place.Band != "" {
		band = h.say("band", "Band", t.Place.Band)
	}
	if h.order != nil {
		price = h.Money(t.price, h.order.Currency)
	}
	if t.Place.SeatType != "" {
		seatType = h.say("seatType_" + string(t.Place.SeatType))
	}
	return dotted(t.Place.PriceType, band, price, seatType)
}
