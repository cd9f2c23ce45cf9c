package access_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

const (
	customerEmail = "customer@parkett.example"
	clerkEmail    = "clerk@parkett.example"
)

func actFor(staff *shoptest.Buyer, customerID string) shoptest.Answer[accounts.Session] {
	return shoptest.Send[accounts.Session](staff, http.MethodPost, "staff/customers/"+customerID+"/shop-session", nil)
}

func idOf(customer *shoptest.Buyer) string { return customer.Session().Customer.ID.String() }

func TestStaffBookAsTheCustomerAndTheLogSaysWho(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	customer, clerk := node.Customer(customerEmail), node.LoggedIn(clerkEmail, access.BoxOffice)
	id := idOf(customer)
	clerk.Buy(venue.Concert, 9)

	session := actFor(clerk, id).OK()
	assert.Equal(t, customerEmail, session.Customer.Email)
	assert.Equal(t, "Invented colleague", session.OnBehalf.Name)
	assert.Nil(t, customer.Session().OnBehalf)
	clerk.Buy(venue.Concert, 0, 1)
	assert.Equal(t, 1, venue.Count("orders WHERE status = 'confirmed' AND customer_id = $1::text::uuid AND email = $2", id, customerEmail))
	shoptest.Send[any](clerk, http.MethodPut, "account/preferences", []byte(`{"permissions": [{"typeId": "email", "answer": true}]}`)).OK()
	assert.Equal(t, 1, venue.Count("consents WHERE source = 'staff'"))
	shoptest.Send[any](clerk, http.MethodDelete, "session", nil).OK()
	assert.Nil(t, clerk.Session().Customer)
	assert.NotNil(t, customer.Session().Customer)

	assert.Equal(t, []string{"startOnBehalf", "orderOnBehalf", "actOnBehalf", "endOnBehalf"}, shoptest.Column[string](venue,
		`SELECT a.action FROM audit_log a JOIN staff_members m ON m.id = a.member_id WHERE m.email = $1 AND a.description = $2 ORDER BY a.id`,
		clerkEmail, "customer "+id))
	assert.Equal(t, 4, venue.Count("audit_log WHERE area = 'orders'"), "the clerk's own purchase is not among them")
}

func TestStaffCannotDoWhatOnlyTheCustomerMay(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	customer, clerk := node.Customer(customerEmail), node.LoggedIn(clerkEmail, access.Admin)
	pay := func(buyer *shoptest.Buyer, seat int, choice payments.Choice) shoptest.Answer[checkout.Started] {
		return shoptest.Send[checkout.Started](buyer, http.MethodPost, "checkout",
			checkout.Request{AcceptTerms: true, ExpectedTotal: buyer.Hold(venue.Concert, seat).OK().Total, Payment: choice})
	}
	customer.Settle(pay(customer, 0, payments.Choice{Method: "card", SaveCard: true}).OK(), payments.Paid).OK()
	card := shoptest.Get[payments.CardList](customer, "account/cards").OK().Items[0].ID
	actFor(clerk, idOf(customer)).OK()

	const password = `"currentPassword": "` + shoptest.Password + `"`
	for _, request := range [][3]string{
		{http.MethodPut, "account/password", `{` + password + `, "password": "Oboe-12345", "confirmPassword": "Oboe-12345"}`},
		{http.MethodPost, "account/email", `{` + password + `, "email": "new@parkett.example"}`},
		{http.MethodPost, "account/erasure", `{` + password + `}`},
		{http.MethodPost, "account/household/invitations", `{"email": "new@parkett.example"}`},
		{http.MethodPost, "session/switch", `{"customerId": "` + idOf(customer) + `"}`},
		{http.MethodGet, "account/export"},
		{http.MethodGet, "account/cards"},
		{http.MethodDelete, "account/cards/" + card},
	} {
		shoptest.Send[any](clerk, request[0], request[1], []byte(request[2])).Refused(403, "on_behalf")
	}
	assert.Contains(t, string(shoptest.Get[any](customer, "checkout/payment-ways?total=30000").Body), card)
	assert.NotContains(t, string(shoptest.Get[any](clerk, "checkout/payment-ways?total=30000").Body), card)
	pay(clerk, 1, payments.Choice{Method: "card", CardID: card}).Refused(403, "switched_account")
	pay(clerk, 1, payments.Choice{Method: "card", SaveCard: true}).Refused(403, "switched_account")
}

func TestActingForACustomerEndsWithTheStaffsRight(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	first, second := idOf(node.Customer(customerEmail)), idOf(node.Customer("second@parkett.example"))
	clerk := node.LoggedIn(clerkEmail, access.BoxOffice)
	actFor(node.Staff(access.Admin), first).Refused(409, "staff_session_required")

	actFor(clerk, first).OK()
	clerk.Hold(venue.Concert, 0).OK()
	actFor(clerk, "nobody").Refused(404, "customer_not_found")
	actFor(clerk, first).OK()
	assert.Len(t, clerk.Basket().Lines, 1)
	actFor(clerk, second).OK()
	assert.Empty(t, clerk.Basket().Lines, "one customer's seats are not the next one's")

	venue.Exec("UPDATE staff_members SET role = 'door' WHERE email = $1", clerkEmail)
	assert.Nil(t, clerk.Session().Customer)
	venue.Exec("UPDATE staff_members SET role = 'box-office' WHERE email = $1", clerkEmail)
	assert.Equal(t, second, idOf(clerk))
	shoptest.Send[any](clerk, http.MethodPost, "staff/auth/logout", nil).OK()
	shoptest.Get[any](clerk, "account/addresses").Refused(401, "login_required")
	assert.Nil(t, clerk.LogIn(customerEmail, shoptest.Password).OK().OnBehalf)
	assert.Equal(t, first, idOf(clerk))
}

func TestTheSmartLinkToACustomerKeepsItsParametersAndChangesNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	visitor := venue.Node().Buyer()
	venue.Unchanged(func() {
		answer := shoptest.Get[any](visitor, "/smart/customer/search?q=a%2Bb@parkett.example&next=/events?q=x")
		assert.Equal(t, "/staff/on-behalf?next=%2Fevents%3Fq%3Dx&q=a%2Bb%40parkett.example", answer.Header.Get("Location"))
	})
}
