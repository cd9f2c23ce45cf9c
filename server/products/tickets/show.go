package tickets

import (
	"context"
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/tickets/internal/sql"
)

// Ticket is what is shown at the door.
type Ticket struct {
	Number string `json:"number" doc:"99 and 18 random digits. A rehearsal's has 00 for 99."`
	line.View
	QR QR `json:"qr"`
}

// QR is the ticket's number as a QR code.
type QR struct {
	Size int    `json:"size" doc:"Modules a side, without the quiet zone."`
	Path string `json:"path" doc:"The dark modules as SVG path data, one unit a module."`
}

// List is an order's live tickets.
type List struct {
	Items []Ticket `json:"items"`
}

func ofOrder(ctx context.Context, pool *db.Pool, token string) (List, error) {
	order, err := orders.ByToken(ctx, pool, token)
	if err != nil {
		return List{}, err
	}
	items, err := OfOrder(ctx, pool, order)
	return List{Items: items}, err
}

// OfOrder returns an order's live tickets in the caller's language.
func OfOrder(ctx context.Context, q db.Querier, order orders.Order) ([]Ticket, error) {
	lines, quote, err := orders.Lines(ctx, q, order.ID)
	if err != nil {
		return nil, err
	}
	rows, err := sql.New(q).OfOrder(ctx, order.ID)
	if err != nil {
		return nil, err
	}
	bill := line.NewBill(lines, quote, order.Currency, i18n.From(ctx))
	items := make([]Ticket, len(rows))
	for i, row := range rows {
		code, err := EncodeQR(row.Number)
		if err != nil {
			return nil, err
		}
		items[i] = Ticket{Number: row.Number, View: bill.Lines[row.Position], QR: code}
	}
	return items, nil
}

// Code returns a ticket's number as a QR code.
func Code(number string) (barcode.Barcode, error) {
	// Level Q survives a cracked screen, and 20 digits still fit the smallest size.
	return qr.Encode(number, qr.Q, qr.Numeric)
}

// EncodeQR returns a number as the pages draw it.
func EncodeQR(number string) (QR, error) {
	code, err := Code(number)
	if err != nil {
		return QR{}, err
	}
	size := code.Bounds().Dx()
	var path strings.Builder
	for y := range size {
		for x := range size {
			if code.At(x, y) == color.Black {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return QR{Size: size, Path: path.String()}, nil
}
