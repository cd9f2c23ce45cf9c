package documents

import (
	"context"
	"slices"
	"strings"

	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/products/supplements"
)

// describeExtras says how an order's goods arrive, and what to do about its supplementary items on the night.
func (h holding) describeExtras(ctx context.Context, q db.Querier, m *mail.Message) error {
	if details := h.order.Details; details.Shipping != "" && h.order.ShippedAt == nil {
		m.Paragraphs = append(m.Paragraphs, h.say("shipping_"+string(details.Shipping),
			"Count", h.venue.DispatchDays, "Address", strings.Join(addressLines(details.DeliveryAddress), ", ")))
		m.Notes = append(m.Notes, h.say("goodsWithdrawal"))
	}
	bookings, err := supplements.OfOrder(ctx, q, h.order.ID, m.Language)
	if len(bookings.Items) == 0 {
		return err
	}
	card := mail.Card{Title: h.say("showOnTheNight", "Number", db.FormatID(*h.order.Number))}
	for _, b := range bookings.Items {
		if words := b.Name + ": " + b.Instructions; b.Instructions != "" && !slices.Contains(card.Lines, words) {
			card.Lines = append(card.Lines, words)
		}
	}
	m.Cards = append(m.Cards, card)
	return err
}
