package shoptest

import (
	"context"
	"net/http"

	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/memberships"
)

// Friend is a level at 450.00 a year, which can renew automatically.
func Friend() memberships.NewLevel {
	return memberships.NewLevel{
		Name: i18n.Text{"sv": "Vän", "en": "Friend"}, Benefits: i18n.Text{"en": "- Member prices\r\n\r\n• Advance booking"},
		Price: 450_00, VATClass: "standard", Months: 12, OnSale: true, Renewable: true,
	}
}

// AddLevel stores a level of membership. The checkout offers the one with the id 8.
func (v *Venue) AddLevel(id int64, level memberships.NewLevel) {
	v.t.Helper()
	v.InTx(func(ctx context.Context, tx *db.Tx) error { return memberships.AddLevel(ctx, tx, id, level) })
}

// AddMembership asks for a one-off membership.
func (b *Buyer) AddMembership(levelID string) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPost, "basket/memberships", memberships.Request{LevelID: levelID})
}

// StartJoining goes as far as the provider's page with a membership.
func (b *Buyer) StartJoining(levelID string) checkout.Started {
	b.t.Helper()
	return b.Checkout(b.AddMembership(levelID).OK().Total).OK()
}

// Memberships fetches the customer's.
func (b *Buyer) Memberships() []memberships.View {
	b.t.Helper()
	return Get[memberships.List](b, "account/memberships").OK().Items
}

// AgeMemberships moves every membership back in time, so that the last of them expires in some days, or has expired.
func (v *Venue) AgeMemberships(daysLeft int) {
	v.t.Helper()
	v.Exec(`WITH shift AS (SELECT make_interval(secs => extract(epoch FROM max(expires_at) - now())::float8 - 86400 * $1::integer) AS by FROM memberships),
		terms AS (UPDATE membership_terms SET starts_at = starts_at - by, ends_at = ends_at - by FROM shift)
		UPDATE memberships SET starts_at = starts_at - by, expires_at = expires_at - by, reminded_for = reminded_for - by, retry_at = retry_at - by FROM shift`, daysLeft)
}
