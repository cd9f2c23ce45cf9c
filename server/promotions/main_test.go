package promotions_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/promotions"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

func tryAdding(admin *shoptest.Buyer, terms promotions.Terms) shoptest.Answer[promotions.Code] {
	return shoptest.Send[promotions.Code](admin, http.MethodPost, "staff/promo-codes", terms)
}

func add(node *shoptest.Node, terms promotions.Terms) promotions.Code {
	return tryAdding(node.Staff("admin"), terms).OK()
}

func change(node *shoptest.Node, code promotions.Code, edit func(*promotions.Terms)) shoptest.Answer[promotions.Code] {
	edit(&code.Terms)
	return shoptest.Send[promotions.Code](node.Staff("admin"), http.MethodPut, "staff/promo-codes/"+code.ID, promotions.Change{Version: code.Version, Terms: code.Terms})
}

func remove(buyer *shoptest.Buyer, query string) shoptest.Answer[basket.View] {
	return shoptest.Send[basket.View](buyer, http.MethodDelete, "basket/promo-code"+query, nil)
}

func payAs(buyer *shoptest.Buyer, email string) shoptest.Answer[checkout.Started] {
	return shoptest.Send[checkout.Started](buyer, http.MethodPost, "checkout",
		checkout.Request{Name: "Åsa Öberg", Email: email, AcceptTerms: true, ExpectedTotal: buyer.Basket().Total})
}

// pay buys what the basket holds.
func pay(t *testing.T, buyer *shoptest.Buyer, email string) checkout.Started {
	t.Helper()
	order := payAs(buyer, email).OK()
	buyer.Settle(order, payments.Paid).OK()
	require.Equal(t, orders.Confirmed, buyer.Order(order).Status)
	return order
}

// abandon frees the seats of a payment under way, whose page can still be paid. The venue must give up at once.
func abandon(t *testing.T, venue *shoptest.Venue, node *shoptest.Node, buyer *shoptest.Buyer) {
	t.Helper()
	venue.SetTimeLeft(buyer, 0)
	venue.Provider.Unreachable.Store(true)
	require.NoError(t, node.CloseOverdue())
	node.Sweep()
	venue.Provider.Unreachable.Store(false)
	require.Empty(t, buyer.Basket().Lines)
}

// advance adds a concert whose priority window is open.
func advance(venue *shoptest.Venue, slug string, privileges ...string) string {
	when := shoptest.OnSale()
	when.PriorityFrom, when.SaleFrom = new(when.SaleFrom), time.Now().AddDate(0, 0, 2)
	id := venue.AddEvent(shoptest.Event{Slug: slug}, when)[0]
	venue.Exec("UPDATE performances SET priority_for = $1 WHERE id = $2", privileges, db.ParseID(id))
	return id
}

func lockChild(venue *shoptest.Venue, lock ...string) {
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return catalogue.LockPriceType(ctx, tx, db.ParseID(shoptest.Child), lock)
	})
}

// withPrivileges starts a node on which a customer has the privileges that grant has given their address.
func withPrivileges(venue *shoptest.Venue) (node *shoptest.Node, grant func(email string, privileges ...line.Privilege)) {
	venue.Exec("CREATE TABLE granted (email text PRIMARY KEY, privileges text NOT NULL)")
	node = venue.Node()
	node.Baskets.Privileges = append(node.Baskets.Privileges, func(ctx context.Context, q db.Querier, id uuid.UUID) (all []line.Privilege, err error) {
		var words string
		err = q.QueryRow(ctx, "SELECT coalesce(max(privileges), '') FROM granted JOIN customers c USING (email) WHERE c.id = $1", id).Scan(&words)
		for word := range strings.FieldsSeq(words) {
			all = append(all, line.Privilege(word))
		}
		return all, err
	})
	return node, func(email string, privileges ...line.Privilege) {
		var words strings.Builder
		for _, privilege := range privileges {
			words.WriteString(string(privilege) + " ")
		}
		venue.Exec("INSERT INTO granted VALUES ($1, $2) ON CONFLICT (email) DO UPDATE SET privileges = $2", email, words.String())
	}
}

// required lists what the lines of all baskets and orders rest on.
func required(venue *shoptest.Venue) []string {
	return shoptest.Column[string](venue, `SELECT DISTINCT jsonb_array_elements_text(l -> 'requires')
		FROM (SELECT jsonb_array_elements(lines) FROM baskets UNION ALL SELECT line FROM order_lines) x (l) ORDER BY 1`)
}
