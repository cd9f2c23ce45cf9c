package waitingroom_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/app"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

const office = "198.51.100.7"

// behindProxy lets a test say where a visitor is, and exempts the office.
var behindProxy = shoptest.WithOptions(func(o *app.ShopOptions) {
	o.TrustedProxies, o.ExemptNetworks = []string{"127.0.0.1"}, []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")}
})

func (r *room) from(address string) *shoptest.Buyer {
	return r.node.Buyer().With("X-Forwarded-For", address)
}

func TestOnlySoManyWaitFromOneNetwork(t *testing.T) {
	r := open(t, waitingroom.Plan{PerMinute: 60}, behindProxy)
	r.Set("maxPlacesPerNetwork", 2)
	first := r.from("2001:db8::1")
	first.Join(r.id).OK()
	r.from("2001:db8::2").Join(r.id).OK()

	assert.Equal(t, 2, r.from("2001:db8::3").Join(r.id).Refused(429, "too_many_places").Max)
	first.Join(r.id).OK()
	r.from("2001:db8:0:1::1").Join(r.id).OK()
	for range 3 {
		r.from(office).Join(r.id).OK()
	}
	r.node.Tick()
	r.from("2001:db8::3").Join(r.id).OK()

	var neighbours [12]*shoptest.Buyer
	for i := range neighbours {
		neighbours[i] = r.from("192.0.2.1")
	}
	crowd := shoptest.Together(12, func(i int) shoptest.Answer[waitingroom.Place] { return neighbours[i].Join(r.id) })
	assert.Equal(t, map[string]int{"ok": 2, "429 too_many_places": 10}, shoptest.Tally(crowd))
}

func TestTwoWhoWantANetworksLastPlaceCannotBothHaveIt(t *testing.T) {
	r := open(t, waitingroom.Plan{}, behindProxy)
	r.Set("maxPlacesPerNetwork", 1)
	const rivalJoins = "INSERT INTO queue_places (room_id, visitor, network, slot) VALUES ($1, convert_to($2, 'UTF8'), $2, 1)"

	rival, buyer := r.pending(rivalJoins, r.id, "192.0.2.1"), r.from("192.0.2.1")
	wait := shoptest.Begin(1, func(int) shoptest.Answer[waitingroom.Place] { return buyer.Join(r.id) })
	r.AwaitLockWaiters(1)
	require.NoError(t, rival.Commit(t.Context()))
	wait()[0].Refused(429, "too_many_places")

	// The control.
	r.Exec("DROP INDEX one_queue_place_a_slot")
	rival = r.pending(rivalJoins, r.id, "192.0.2.2")
	r.from("192.0.2.2").Join(r.id).OK()
	require.NoError(t, rival.Commit(t.Context()))
	assert.Equal(t, 2, r.Count("queue_places WHERE network = '192.0.2.2'"))
}

// withBotCheck passes any token, as made for the action that it names.
func withBotCheck(t *testing.T) shoptest.Option {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"success": true, "score": 0.9, "hostname": "127.0.0.1", "action": %q}`, r.PostFormValue("response"))
	}))
	t.Cleanup(server.Close)
	return shoptest.WithOptions(func(o *app.ShopOptions) {
		o.BotCheck = &accounts.BotCheck{SiteKey: "site", Secret: "secret", MinScore: 0.5, VerifyURL: server.URL}
	})
}

func TestEachNewPlaceTakesTheBotCheckUnlessTheNetworkIsExempt(t *testing.T) {
	r := open(t, waitingroom.Plan{}, behindProxy, withBotCheck(t))
	buyer := r.from("192.0.2.1")
	join := func(token string) shoptest.Answer[waitingroom.Place] {
		return shoptest.Send[waitingroom.Place](buyer, http.MethodPost, "queues/"+r.id+"/place", waitingroom.Joining{BotToken: token})
	}
	r.Unchanged(func() {
		join("").Refused(403, "bot_check_failed")
		join("login").Refused(403, "bot_check_failed")
		assert.Equal(t, waitingroom.None, r.present(buyer))
	})

	join("queue").OK()
	r.node.Tick()
	assert.Equal(t, waitingroom.Admitted, join("").OK().State)
	buyer.Buy(r.Concert, 0)
	join("").Refused(403, "bot_check_failed")
	assert.Equal(t, waitingroom.Used, buyer.Place(r.id).State)
	assert.Equal(t, waitingroom.Waiting, join("queue").OK().State)

	shoptest.Send[any](r.from(office), http.MethodPost, "queues/"+r.id+"/place", nil).OK()
}

func TestARehearsalsRoomHasNoBotCheckAndNoCap(t *testing.T) {
	r := open(t, waitingroom.Plan{Off: true}, behindProxy, withBotCheck(t))
	r.Set("maxPlacesPerNetwork", 1)
	id := r.AddRoom(waitingroom.Plan{}, r.node.Rehearse(r.Concert).ID)
	for range 3 {
		assert.Equal(t, waitingroom.Waiting, r.from("192.0.2.1").Join(id).OK().State)
	}
}
