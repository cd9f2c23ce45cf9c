package protection_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/platform/money"
	"parkett/server/products/protection"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// shop is a customer and a clerk at a venue that offers protection, and takes 10.00 a ticket in fees.
type shop struct {
	*shoptest.Buyer
	*shoptest.Venue
	clerk *shoptest.Buyer
}

func open(t *testing.T) shop {
	t.Helper()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	venue.Set("refundProtection", true)
	venue.Set("customerReturns", true)
	node := venue.Node()
	english := func(b *shoptest.Buyer) *shoptest.Buyer { return b.With("Accept-Language", "en") }
	return shop{Buyer: english(node.Customer("ingrid@parkett.example")), Venue: venue, clerk: english(node.Staff(access.Admin))}
}

func (s shop) protect(seats ...int) shoptest.Answer[basket.View] {
	choice := protection.Choice{Tickets: []string{}}
	for _, seat := range seats {
		choice.Tickets = append(choice.Tickets, fmt.Sprintf("ticket:%s:%d", s.Concert, seat))
	}
	return shoptest.Send[basket.View](s.Buyer, http.MethodPut, "basket/protection", choice)
}

// buy pays for seats 0 and 1, at positions 0 and 1, and for protection of the first at position 2.
func (s shop) buy() (order checkout.Started, id string) {
	s.Hold(s.Concert, 0, 1).OK()
	s.protect(0).OK()
	order = s.PayBasket()
	return order, s.OrderID(order)
}

func (s shop) claim(orderID string, claim returns.Claim) shoptest.Answer[returns.Overview] {
	return shoptest.Send[returns.Overview](s.clerk, http.MethodPost, "staff/orders/"+orderID+"/claims", claim)
}

func (s shop) reported() string {
	return fmt.Sprint(shoptest.Get[reports.Report](s.clerk, "staff/reports/protection").OK().Tables[0].Total[2:])
}

func offered(buyer *shoptest.Buyer) bool {
	for _, step := range shoptest.Get[checkout.Steps](buyer, "checkout/steps").OK().Steps {
		if step.Name == "booking-protect" {
			return true
		}
	}
	return false
}

func TestProtectionIsAddedAndRemovedAndLeavesWithItsTicket(t *testing.T) {
	t.Parallel()
	s := open(t)
	s.HoldAs(shoptest.Guest, s.Concert, 9).OK()
	assert.False(t, offered(s.Buyer))
	s.protect(9).Refused(http.StatusUnprocessableEntity, "not_protectable")
	s.protect(0).Refused(http.StatusNotFound, "line_not_found")
	s.Hold(s.Concert, 0, 1, 2).OK()
	assert.True(t, offered(s.Buyer))

	view := s.protect(0, 1, 2, 2).OK()
	assert.Equal(t, money.Amount(3*(310_00+35_00)), view.Total)
	assert.Equal(t, "Stalls, row A, seat 1", view.Lines[4].Detail)
	s.Unchanged(func() { s.protect(2, 1, 0).OK() })
	assert.Equal(t, money.Amount(930_00+70_00), s.protect(0, 1).OK().Total)
	assert.Equal(t, money.Amount(620_00+35_00), s.Release(s.Concert, 0).OK().Total)
	free := shoptest.Send[basket.View](s.Buyer, http.MethodPatch, "basket/tickets/"+s.Concert+"/1", map[string]string{"priceTypeId": shoptest.Guest})
	assert.Equal(t, money.Amount(310_00), free.OK().Total)
}

func TestProtectionIsOffUnlessTheVenueOffersIt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	s := shop{Buyer: venue.Node().Buyer(), Venue: venue}
	s.Hold(s.Concert, 0).OK()
	assert.False(t, offered(s.Buyer))
	s.protect(0).Refused(http.StatusConflict, "protection_not_offered")
}

func TestAClaimPaysTheTicketAndItsFeeBackOnceEvenAfterTheConcert(t *testing.T) {
	t.Parallel()
	s := open(t)
	order, id := s.buy()
	s.Exec("UPDATE performances SET starts_at = now() - interval '2 days'")
	s.claim(id, returns.Claim{ID: uuid.New(), Positions: []int{1}, ExpectedBack: 310_00}).Refused(http.StatusConflict, "not_protected")
	s.claim(id, returns.Claim{ID: uuid.New(), Positions: []int{2}, ExpectedBack: 35_00}).Refused(http.StatusConflict, "not_protected")
	preview := shoptest.Get[returns.Preview](s.clerk, "staff/orders/"+id+"/claim-preview?positions=0").OK()
	require.Len(t, preview.Payouts, 1)
	assert.Equal(t, returns.Provider, preview.Payouts[0].Way)

	claim := returns.Claim{ID: uuid.New(), Positions: []int{0}, ExpectedBack: 310_00}
	s.claim(id, claim).OK()
	assert.Len(t, s.claim(id, claim).OK().Returns, 1)
	claim.ID = uuid.New()
	s.claim(id, claim).Refused(http.StatusConflict, "already_returned")
	s.AwaitRefunds()
	assert.Equal(t, money.Amount(310_00), s.Order(order).Refunded)
	assert.Equal(t, []int{1}, s.Seats(s.Concert, wire.Sold))
	assert.Equal(t, "[1 3500 1 31000 -27500]", s.reported())
}

func TestProtectionFollowsATicketThatStaffMove(t *testing.T) {
	t.Parallel()
	s := open(t)
	_, id := s.buy()
	s.Set("protectionPrice", 50_00)
	later := s.AddEvent(shoptest.Event{Slug: "later"}, shoptest.OnSale())[0]
	move := returns.MoveRequest{ID: uuid.New(), MoveWish: returns.MoveWish{Positions: []int{1, 0}, PerformanceID: later, Seats: []int{4, 5}}}
	send := func() returns.Overview {
		return shoptest.Send[returns.Overview](s.clerk, http.MethodPost, "staff/orders/"+id+"/moves", move).OK()
	}
	send()
	old := send()
	assert.Empty(t, old.Tickets)

	newID := old.Returns[0].NewOrderID
	moved := shoptest.Get[returns.Overview](s.clerk, "staff/orders/"+newID+"/returns").OK().Tickets
	require.Len(t, moved, 3)
	assert.Equal(t, []string{moved[1].Key, later}, []string{moved[2].Needs, moved[2].For.PerformanceID})
	s.claim(newID, returns.Claim{ID: uuid.New(), Positions: []int{1}, ExpectedBack: 310_00}).OK()
	s.AwaitRefunds()
	assert.Equal(t, "[1 3500 1 31000 -27500]", s.reported())
}

func TestProtectionBecomesCreditOnlyWithItsTicket(t *testing.T) {
	t.Parallel()
	s := open(t)
	order, _ := s.buy()
	s.PreviewOwnReturn(order, 2).Refused(http.StatusConflict, "not_returnable")
	assert.Equal(t, returns.CreditPreview{Positions: []int{0, 2}, Fees: 10_00, Back: 345_00}, s.PreviewOwnReturn(order, 0).OK())
	s.ReturnOwn(order, 0).OK()
	assert.Equal(t, "[0 0 0 0 0]", s.reported())
}

func TestAnOrderThatKeepsOnlyAUsedProtectionShowsAsReturned(t *testing.T) {
	t.Parallel()
	s := open(t)
	order, id := s.buy()
	s.claim(id, returns.Claim{ID: uuid.New(), Positions: []int{0}, ExpectedBack: 310_00}).OK()
	s.AwaitRefunds()
	assert.False(t, s.Order(order).Returned)
	assert.Equal(t, []int{1}, s.PreviewOwnReturn(order, 1).OK().Positions)
	assert.True(t, s.ReturnOwn(order, 1).OK().Returned)
}
