package renewals_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/boxoffice/returns"
	"parkett/server/payments"
	"parkett/server/payments/sandbox"
	"parkett/server/products/memberships"
	"parkett/server/renewals"
	"parkett/server/shoptest"
)

const (
	email     = "asa@parkett.example"
	autoRenew = "account/memberships/1001/auto-renew"
)

// member has bought a year of Friend.
type member struct {
	*shoptest.Till
	t     *testing.T
	buyer *shoptest.Buyer
}

func newMember(t *testing.T, till *shoptest.Till) member {
	till.AddLevel(8, shoptest.Friend())
	buyer := till.Shop.Customer(email).With("Accept-Language", "en")
	till.Pay(buyer.StartJoining("8"))
	return member{Till: till, t: t, buyer: buyer}
}

func (m member) ask(method string) shoptest.Answer[renewals.Started] {
	return shoptest.Send[renewals.Started](m.buyer, http.MethodPost, autoRenew, renewals.Consent{Method: method, ExpectedPrice: 450_00})
}

func (m member) approve(page string, bounces bool) {
	if m.Stripe != nil {
		m.Stripe.ApproveMandate(page, bounces)
	} else {
		shoptest.Send[sandbox.Mandate](m.buyer, http.MethodPost, page, sandbox.MandateAnswer{Approve: true, Bounces: bounces}).OK()
	}
}

// verify is the return page of the latest mandate, in another browser.
func (m member) verify(query string) renewals.Plan {
	secret := shoptest.Column[string](m.Venue, "SELECT secret FROM mandates ORDER BY id DESC")[0]
	return shoptest.Send[renewals.Plan](m.Shop.Buyer(), http.MethodPost, "direct-debits/"+secret+"/verification"+query, nil).OK()
}

func (m member) giveMandate(method string, bounces bool) {
	m.approve(m.ask(method).OK().SetupURL, bounces)
	require.Equal(m.t, payments.MandateActive, m.verify("").State)
}

// round is one of the loop, once every wait for the provider is over.
func (m member) round() error {
	m.Exec("UPDATE membership_renewals SET ask_after = now()")
	return m.Shop.Renewals.Renew(m.t.Context())
}

func (m member) renew()                 { require.NoError(m.t, m.round()) }
func (m member) held() memberships.View { return m.buyer.Memberships()[0] }

func (m member) mails(subject string) (found []shoptest.Mail) {
	for _, mail := range m.Mails(email) {
		if strings.Contains(mail.Subject, subject) {
			found = append(found, mail)
		}
	}
	return found
}

func TestARenewalIsOneOrderWithOneChargeHoweverManyNodesRun(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		m := newMember(t, till)
		m.giveMandate(payments.ByCard, false)
		assert.Equal(t, memberships.Plan{ID: "100001", Method: "card", Last4: "4242"}, *m.held().Plan)
		till.AgeMemberships(8)
		m.renew()
		assert.Zero(t, till.Debits())

		till.AgeMemberships(6)
		nodes := []*shoptest.Node{till.Shop, till.Node()}
		for _, err := range shoptest.Together(6, func(i int) error { return nodes[i%2].Renewals.Renew(t.Context()) }) {
			require.NoError(t, err)
		}
		m.renew()
		assert.Equal(t, 1, till.Debits())
		assert.Equal(t, []int{2, 2, 2}, []int{till.Count("orders"), till.Count("orders WHERE status = 'confirmed' AND total = 45000"), till.Count("receipts")})
		assert.WithinDuration(t, time.Now().AddDate(0, 0, 6).AddDate(1, 0, 0), m.held().ExpiresAt, 26*time.Hour)

		renewal := shoptest.Column[string](till.Venue, "SELECT id::text FROM orders WHERE basket_id IS NULL")[0]
		till.Shop.Staff(access.BoxOffice).Return(renewal, returns.Wish{Positions: []int{0}}).OK()
		till.AwaitRefunds()
		m.renew()
		assert.Equal(t, 1, till.Debits(), "what is refunded is not charged again")
		assert.Equal(t, []any{"active", false}, []any{m.held().Status, m.held().AutoRenew})
	})
}

func TestLostAnswersAndForgottenKeysChargeOnce(t *testing.T) {
	t.Parallel()
	m := newMember(t, shoptest.NewTill(t, "stripe"))
	m.ask(payments.ByDirectDebit).Refused(422, "renewal_not_offered")
	m.giveMandate(payments.ByCard, false)
	m.AgeMemberships(6)
	for _, endpoint := range []string{shoptest.CreatePayment, shoptest.ConfirmPayment} {
		m.Stripe.Trouble(endpoint, shoptest.LostAnswer, shoptest.LostAnswer, shoptest.LostAnswer, shoptest.LostAnswer)
		require.Error(t, m.round())
		m.Stripe.Trouble(endpoint)
		m.Stripe.ForgetKeys()
	}
	assert.Equal(t, 1, m.Debits(), "the money is taken, and the shop has not heard")
	assert.True(t, m.held().Collecting)
	m.renew()
	assert.Equal(t, []int{1, 2}, []int{m.Debits(), m.Count("membership_terms")})
}

func TestControlIfThePaymentsNameIsLostItIsChargedTwice(t *testing.T) {
	t.Parallel()
	m := newMember(t, shoptest.NewTill(t, "stripe"))
	m.giveMandate(payments.ByCard, false)
	m.AgeMemberships(6)
	m.Stripe.Trouble(shoptest.ConfirmPayment, shoptest.LostAnswer, shoptest.LostAnswer, shoptest.LostAnswer, shoptest.LostAnswer)
	require.Error(t, m.round())
	m.Stripe.Trouble(shoptest.ConfirmPayment)
	m.Exec("UPDATE payment_attempts SET reference = '' WHERE unattended")
	m.renew()
	assert.Equal(t, 2, m.Debits())
}

func TestAMemberStaysOneWhileTheBankTakesItsTime(t *testing.T) {
	t.Parallel()
	for currency, scheme := range map[string]string{"EUR": "sepa_debit", "GBP": "bacs_debit"} {
		till := &shoptest.Till{Venue: shoptest.New(t), Stripe: shoptest.NewStripe(t)}
		till.Set("currency", currency)
		till.Shop = till.Node()
		m := newMember(t, till)
		page := m.ask(payments.ByDirectDebit).OK().SetupURL
		assert.Equal(t, scheme, m.Stripe.Request(page).Get("payment_method_types[0]"))
		m.approve(page, false)
		require.NoError(t, m.Shop.Renewals.SettleMandates(t.Context()), "the customer never comes back")

		m.AgeMemberships(-2)
		m.renew()
		m.renew()
		assert.Equal(t, []any{"active", true, 0}, []any{m.held().Status, m.held().Collecting, m.Debits()})
		m.buyer.Checkout(m.buyer.AddMembership("8").OK().Total).Refused(409, "membership_being_paid")
		m.Stripe.BanksAnswer(true)
		m.renew()
		assert.Equal(t, 1, m.Count("ledger_entries WHERE method = 'direct_debit' AND currency = $1", currency))
		assert.WithinDuration(t, time.Now().AddDate(0, 0, -2).AddDate(1, 0, 0), m.held().ExpiresAt, 26*time.Hour)
	}
}

func TestADeclinedRenewalIsTriedThreeTimesAndCanBePaidByHand(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		m := newMember(t, till)
		m.giveMandate(payments.ByCard, true)
		for try, daysLeft := range []int{7, 3, -1} {
			till.AgeMemberships(daysLeft)
			m.renew()
			m.renew()
			assert.Equal(t, try+1, till.Count("orders WHERE status = 'declined'"))
			assert.Equal(t, try < 2, m.held().AutoRenew)
		}
		assert.Len(t, m.mails("did not go through"), 2)
		require.Len(t, m.mails("could not be renewed"), 1)
		assert.Contains(t, m.mails("could not be renewed")[0].Links, till.Shop.URL+"/contributions/memberships/8")
		assert.Equal(t, "expired", m.held().Status)

		till.Pay(m.buyer.StartJoining("8"))
		assert.Equal(t, []any{"active", 0, 0}, []any{m.held().Status, m.held().Failures, till.Debits()})
	})
}

func TestARenewalCostsNoMoreThanTheReminderSaid(t *testing.T) {
	t.Parallel()
	m := newMember(t, shoptest.NewTill(t, "sandbox"))
	m.giveMandate(payments.ByDirectDebit, false)
	m.Exec("UPDATE membership_levels SET price = 50000")
	m.ask(payments.ByCard).Refused(409, "membership_price_changed")
	m.AgeMemberships(20)
	require.NoError(t, m.Shop.Renewals.Memberships.Remind(t.Context()))
	assert.Contains(t, m.mails("Friend renews on")[0].Text, "500")

	m.Exec("UPDATE membership_levels SET price = 90000")
	m.AgeMemberships(6)
	require.NoError(t, m.Shop.Renewals.Memberships.Remind(t.Context()))
	m.renew()
	assert.Equal(t, []int{500_00}, shoptest.Column[int](m.Venue, "SELECT amount FROM ledger_entries WHERE method = 'direct_debit'"))
	assert.Len(t, m.mails("Friend renews on"), 1)
}

func TestSwitchingOffTakesBackARenewalThatIsNotYetCollected(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		m := newMember(t, till)
		m.giveMandate(payments.ByCard, false)
		till.AgeMemberships(6)
		till.Provider.Unreachable.Store(true)
		require.Error(t, m.round())
		stranger := till.Shop.Customer("other@parkett.example")
		shoptest.Send[memberships.List](stranger, http.MethodDelete, autoRenew, nil).Refused(404, "membership_not_found")
		member{buyer: stranger}.ask(payments.ByCard).Refused(404, "membership_not_found")
		for range 2 {
			shoptest.Send[memberships.List](m.buyer, http.MethodDelete, autoRenew, nil).OK()
		}
		till.Provider.Unreachable.Store(false)
		m.renew()
		assert.Equal(t, []int{0, 0, 1}, []int{till.Debits(), till.Count("orders WHERE status = 'pending'"), len(m.mails("no longer renews"))})
		assert.Equal(t, "active", m.held().Status)
	})
}

func TestAMandateEndsWhenItIsLeftReplacedOrErased(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		m := newMember(t, till)
		page := m.ask(payments.ByCard).OK().SetupURL
		assert.Equal(t, page, m.ask(payments.ByCard).OK().SetupURL)
		assert.Equal(t, payments.MandateOpen, m.verify("").State)
		assert.Equal(t, payments.MandateFailed, m.verify("?left=true").State)
		m.approve(page, false)
		assert.False(t, m.held().AutoRenew)

		m.giveMandate(payments.ByCard, false)
		m.giveMandate(payments.ByCard, false)
		page = m.ask(payments.ByCard).OK().SetupURL
		shoptest.Send[accounts.Session](m.buyer, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
		m.approve(page, false)
		m.verify("")
		assert.Equal(t, []string{"failed", "ended", "ended", "failed"}, shoptest.Column[string](till.Venue, "SELECT state FROM mandates ORDER BY id"))
		shoptest.Eventually(t, "the provider forgets them", func() bool {
			return till.KeptCards()+till.Count("sandbox_mandates WHERE state = 'active'") == 0
		})
	})
}
