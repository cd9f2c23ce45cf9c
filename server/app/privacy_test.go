package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/checkout"
	"parkett/server/shoptest"
)

const ownerEmail = "owner@parkett.example"

// probeBodies gives each operation a body that gets past validation. $id becomes
// each of the other customer's ids in turn, and $own the caller's own total.
var probeBodies = map[string]string{
	"addAddress": address, "changeAddress": address,
	"updateDetails": person, "addMember": person,
	"requestEmail":      `{"email": "` + ownerEmail + `", "currentPassword": "` + shoptest.Password + `"}`,
	"changePassword":    `{"currentPassword": "` + shoptest.Password + `", "password": "` + shoptest.Password + `", "confirmPassword": "` + shoptest.Password + `"}`,
	"eraseAccount":      `{"currentPassword": "` + shoptest.Password + `"}`,
	"updatePreferences": `{"permissions": [{"typeId": "email", "answer": true}]}`,
	"confirmEmail":      `{"token": "$id"}`, "acceptInvitation": `{"token": "$id"}`, "logInByLink": `{"token": "$id"}`,
	"resetPassword": `{"token": "$id", "password": "Oboe-12345", "confirmPassword": "Oboe-12345"}`,
	"invite":        toOwner, "requestLoginLink": toOwner, "requestResetLink": toOwner,
	"logIn":         `{"email": "` + ownerEmail + `", "password": "Guess-12345"}`,
	"register":      `{"email": "` + ownerEmail + `", "password": "Oboe-12345", "phone": "0701740606", "firstName": "A", "lastName": "B", "address": ` + address + `}`,
	"switchAccount": `{"customerId": "$id"}`, "shareTicket": `{"number": "$id"}`,

	"putFood": `{"performanceId": "1", "menuId": "1", "covers": 1, "pointId": "1"}`, "putTable": `{"performanceId": "1", "sittingId": "1", "guests": 1}`,

	"setPackageSeats": `{"performanceIds": ["1"], "places": []}`, "setBestPackageSeats": `{"dates": [{"performanceId": "1", "band": "A"}], "tickets": []}`,
	"exchangeConcert": `{"id": "00000000-0000-4000-8000-000000000004", "concert": "$id", "performanceId": "1", "seats": [5]}`,

	"holdSeats":       `{"performanceId": "1", "seats": [5]}`,
	"exchangeSeats":   `{"performanceId": "1", "release": [5], "hold": []}`,
	"holdBestSeats":   `{"performanceId": "1", "tickets": [{"priceTypeId": "60", "quantity": 1}], "replace": [5]}`,
	"changePriceType": `{"priceTypeId": "61"}`, "setPlaces": `{"quantity": 0}`,

	"setMerchandise": `{"variantId": "1", "quantity": 1}`, "setSupplement": `{"itemId": "1", "performanceId": "1", "quantity": 1}`,
	"addGiftVouchers": `{"id": "00000000-0000-4000-8000-000000000001", "amount": 20000, "quantity": 1}`,
	"applyVoucher":    `{"code": "$id"}`, "getVoucherBalance": `{"code": "$id"}`,
	"donate": `{"amount": 10000}`, "declareGiftAid": `{"taxpayer": true, "address": ` + address + `}`,
	"registerAccessCode": `{"code": "$id"}`, "setAccessNeeds": `{"needs": ["aisle"]}`,

	"enterProgrammeCode": `{"code": "$id"}`, "enterBallot": `{"firstChoice": "1", "tickets": 1}`,
	"answerCultureSurvey": `{"answers": {}}`, "answerEventForm": `{"answers": {}}`,

	"joinQueue": `{}`, "enterBypass": `{"secret": "$id"}`,

	"logInStaff": `{"email": "` + ownerEmail + `", "password": "` + shoptest.Password + `"}`, "forgetStaffPassword": toOwner,
	"inspectStaffLink": `{"token": "$id"}`, "chooseStaffPassword": `{"token": "$id", "password": "Oboe-12345-67890"}`,

	"addMembership": `{"levelId": "8"}`, "startAutoRenew": `{"method": "card", "expectedPrice": 45000}`, "answerSandboxMandate": `{"approve": false}`,

	"continueAsGuest": `{"name": "A B", "email": "` + ownerEmail + `"}`,
	"chooseDelivery":  `{"delivery": "collect"}`, "chooseBooker": `{"bookerId": "$id"}`,
	"passPreferences": `{}`, "chooseBillingAddress": `{}`, "giveDetails": `{}`,
	"passAddOns": `{}`, "passMemberships": `{}`, "passUpsells": `{}`, "passProtection": `{}`, "passGiftAid": `{}`,
	"enterPromoCode": `{"code": "$id"}`, "protectTickets": `{"tickets": ["ticket:1:5"]}`, "removeLines": `{"keys": ["ticket:1:5"]}`,
	"payLater":        `{"id": "00000000-0000-4000-8000-000000000002", "expectedTotal": $own}`,
	"returnForCredit": `{"id": "00000000-0000-4000-8000-000000000003", "positions": [0], "expectedBack": 30000}`,
	"acceptReview":    `{"acceptTerms": true}`, "acceptSummary": `{"acceptTerms": true}`,
	"checkOut":             `{"name": "A B", "email": "` + ownerEmail + `", "acceptTerms": true, "expectedTotal": $own, "payment": {"method": "card", "cardId": "$id"}}`,
	"payReservedOrder":     `{"acceptTerms": true, "expectedTotal": $own}`,
	"settleSandboxPayment": `{"outcome": "cancelled"}`, "receiveWebhook": `{"attemptId": "$id"}`,
}

const (
	address = `{"line1": "Gränd 2", "postalCode": "75320", "city": "Uppsala", "country": "SE"}`
	person  = `{"firstName": "A", "lastName": "B", "phone": "0701740606"}`
	toOwner = `{"email": "` + ownerEmail + `"}`
)

// owner is a customer with one of everything.
type owner struct {
	*shoptest.Buyer
	// ids are what names the owner's things, short of the secret in a link.
	ids []string
	// secrets must be in nobody else's answers.
	secrets []string
	share   string
}

func send(buyer *shoptest.Buyer, method, path, body string) {
	shoptest.Send[any](buyer, method, path, []byte(body)).OK()
}

func newOwner(venue *shoptest.Venue, node *shoptest.Node) owner {
	o := owner{Buyer: node.Customer(ownerEmail)}
	send(o.Buyer, http.MethodPut, "account/details", `{"firstName": "Hemlig", "lastName": "Hemligsson", "phone": "0701740699"}`)
	send(o.Buyer, http.MethodPost, "account/addresses", `{"line1": "Hemliga vägen 3", "postalCode": "11351", "city": "Stockholm", "country": "SE", "billing": true}`)
	send(o.Buyer, http.MethodPost, "account/household/members", `{"firstName": "Hemlige", "lastName": "Lo"}`)
	send(o.Buyer, http.MethodPost, "account/household/invitations", `{"email": "hemlig@parkett.example"}`)
	total := o.Hold("1", 0, 1).OK().Total
	order := shoptest.Send[checkout.Started](o.Buyer, http.MethodPost, "checkout",
		fmt.Appendf(nil, `{"acceptTerms": true, "expectedTotal": %d, "payment": {"method": "card", "saveCard": true}}`, total)).OK()
	send(o.Buyer, http.MethodPost, order.PaymentURL, `{"outcome": "paid", "holder": "Hemlig Kort"}`)
	send(o.Buyer, http.MethodPost, "shared-tickets", fmt.Sprintf(`{"number": %q}`, o.Tickets(order)[0].Number))
	o.share = shoptest.Column[string](venue, "SELECT token FROM ticket_shares")[0]
	o.StartPaying("1", 5)

	// Whatever the tables call an id or a number, so that a new table is covered without being named here.
	for _, column := range shoptest.Column[string](venue, `SELECT format('SELECT %I::text FROM %I', column_name, table_name)
		FROM information_schema.columns WHERE table_schema = 'public' AND table_name NOT LIKE 'river%' AND table_name NOT LIKE 'sandbox%'
		AND table_name <> 'installation' AND (column_name = 'id' AND data_type = 'uuid' OR column_name = 'number')`) {
		o.ids = append(o.ids, shoptest.Column[string](venue, "SELECT value FROM ("+column+") AS found (value) WHERE value IS NOT NULL")...)
	}
	o.secrets = append(shoptest.Column[string](venue, "SELECT token FROM orders UNION SELECT number FROM tickets"), "Hemlig", "hemlig@", "1740699", o.share)
	return o
}

var ticking = regexp.MustCompile(`"(serverTime|socketToken|exportedAt|expiresAt|idleUntil)":"[^"]*"`)

// belongings is all that the owner can see of their own.
func (o owner) belongings() (all []string) {
	for _, path := range []string{"account/export", "account/household", "account/cards", "basket", "checkout/steps", "upcoming-tickets"} {
		all = append(all, ticking.ReplaceAllString(string(shoptest.Get[any](o.Buyer, path).Body), ""))
	}
	return all
}

type operation struct {
	ID          string `json:"operationId"`
	Access      string `json:"x-access"`
	Permission  string `json:"x-permission"`
	Unaudited   string `json:"x-unaudited"`
	RequestBody json.RawMessage

	method, path string
}

// operations lists every route, with those that end the caller's session last.
func operations(node *shoptest.Node) (all []operation) {
	paths := shoptest.Get[struct {
		Paths map[string]map[string]operation
	}](node.Buyer(), "openapi.json").OK().Paths
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		for _, method := range slices.Sorted(maps.Keys(paths[path])) {
			op := paths[path][method]
			op.method, op.path = strings.ToUpper(method), path
			all = append(all, op)
		}
	}
	slices.SortStableFunc(all, func(a, b operation) int {
		last := []string{"eraseAccount", "logOut"}
		return slices.Index(last, a.ID) - slices.Index(last, b.ID)
	})
	return all
}

var parameter = regexp.MustCompile(`\{\w+\}`)

// walk calls every route as the caller, about each of the owner's things, and returns the secrets that came back.
func walk(t *testing.T, node *shoptest.Node, o owner, caller *shoptest.Buyer, ownOrder string) (leaks []string) {
	t.Helper()
	for _, op := range operations(node) {
		if op.Access == "staff" {
			// Another test shows that these refuse a customer before they read anything.
			continue
		}
		body, known := probeBodies[op.ID]
		require.True(t, known || op.RequestBody == nil, "%s needs an entry in probeBodies", op.ID)
		path := strings.NewReplacer("{performanceId}", "1", "{seat}", "5", "{area}", "0", "{provider}", "sandbox").Replace(op.path)
		if strings.Contains(path, "/orders/{token}/") && strings.Contains(path, "{number}") {
			path = strings.Replace(path, "{token}", ownOrder, 1)
		}
		ids := []string{""}
		if parameter.MatchString(path) || strings.Contains(body, "$id") {
			ids = o.ids
		}
		if op.ID == "withdrawShare" {
			// Whoever was given a ticket knows this one.
			ids = []string{o.share}
		}
		if strings.Contains(path, "/checkout") {
			caller.Hold("1", 30)
		}
		for _, id := range ids {
			var content any
			if known {
				content = []byte(strings.NewReplacer("$id", id, "$own", fmt.Sprint(int64(caller.Basket().Total))).Replace(body))
			}
			answer := shoptest.Send[any](caller, op.method, parameter.ReplaceAllString(path, id)+"?total=30000", content)
			assert.Less(t, answer.Status, 500, "%s: %s", op.ID, answer.Body)
			if known {
				assert.NotEqual(t, "422 invalid_request", answer.Outcome(), "%s was not reached: %s", op.ID, answer.Body)
			}
			if op.Access == "link-holder" && parameter.MatchString(path) && answer.Status == http.StatusOK && id != "1" {
				leaks = append(leaks, op.ID+" opens for "+id)
			}
			for _, secret := range o.secrets {
				if secret != id && strings.Contains(string(answer.Body)+fmt.Sprint(answer.Header), secret) {
					leaks = append(leaks, op.ID+" shows "+secret)
				}
			}
		}
	}
	return leaks
}

// withoutInbox is a node as in production: the demo's inbox shows everyone's mail on purpose.
func withoutInbox(venue *shoptest.Venue) *shoptest.Node {
	return venue.Node(shoptest.WithOptions(func(options *app.ShopOptions) { options.Inbox, options.PublicURL = false, "http://shop.example" }))
}

func TestNoRouteLetsOneCustomerReadOrChangeAnothersData(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	setup := venue.Node()
	o := newOwner(venue, setup)
	customer, guest := setup.Customer("other@parkett.example"), setup.Buyer()
	order := customer.Buy("1", 20).OrderToken
	node := withoutInbox(venue)
	before := o.belongings()

	assert.Empty(t, walk(t, node, o, customer.At(node.URL), order), "as another customer")
	assert.Empty(t, walk(t, node, o, guest.At(node.URL), "none"), "as a guest")
	assert.Equal(t, before, o.belongings())
}

func TestControlTheSameWalkAsTheOwnerReadsAndChangesTheData(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	o := newOwner(venue, venue.Node())
	node := withoutInbox(venue)
	before := o.belongings()

	assert.NotEmpty(t, walk(t, node, o, o.At(node.URL), o.secrets[0]))
	assert.NotEqual(t, before, o.belongings())
}
