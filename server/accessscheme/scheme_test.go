package accessscheme_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/accessscheme"
	"parkett/server/accounts"
	"parkett/server/line"
	"parkett/server/shoptest"
)

type hall struct {
	*shoptest.Venue
	t     *testing.T
	node  *shoptest.Node
	clerk *shoptest.Buyer
}

func open(t *testing.T) hall {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.Set("accessScheme", true)
	node := venue.Node()
	return hall{venue, t, node, node.Staff(access.BoxOffice)}
}

func (h hall) issue(first, last string) accessscheme.Code {
	return shoptest.Send[accessscheme.Code](h.clerk, http.MethodPost, "staff/access-codes", accessscheme.NewCode{ID: uuid.New(), FirstName: first, LastName: last}).OK()
}

func (h hall) privileged(customer *shoptest.Buyer) bool {
	all, err := h.node.Baskets.Privileges.Of(h.t.Context(), h.Pool, uuid.NullUUID{UUID: customer.Session().Customer.ID, Valid: true})
	require.NoError(h.t, err)
	return strings.Contains(fmt.Sprint(all), string(line.Access))
}

func register(customer *shoptest.Buyer, code string) shoptest.Answer[accessscheme.Standing] {
	return shoptest.Send[accessscheme.Standing](customer, http.MethodPut, "account/access/registration", accessscheme.Typed{Code: code})
}

func rename(customer *shoptest.Buyer, details accounts.Details) {
	details.Phone = "070-174 06 05"
	shoptest.Send[any](customer, http.MethodPut, "account/details", details).OK()
}

func TestACodeInTheAccountsNameGivesThePrivilegeUntilItIsRemoved(t *testing.T) {
	h := open(t)
	asa, code := h.node.Customer("asa@parkett.example"), h.issue("Åsa", "Öberg")
	assert.False(t, h.privileged(asa))
	register(h.node.Buyer(), code.Code).Refused(401, "login_required")

	pasted := " \u200b" + strings.NewReplacer("-", " – ", "0", "o", "1", "l").Replace(strings.ToLower(code.Code)) + "\n"
	assert.Equal(t, accessscheme.Active, register(asa, pasted).OK().Registration.State)
	register(asa, code.Code).OK()
	assert.True(t, h.privileged(asa))

	namesake := h.node.Customer("namesake@parkett.example")
	register(namesake, code.Code).Refused(422, "access_code_invalid")
	assert.Nil(t, shoptest.Send[accessscheme.Standing](asa, http.MethodDelete, "account/access/registration", nil).OK().Registration)
	assert.False(t, h.privileged(asa))
	register(namesake, code.Code).OK()
}

func TestNamesMatchAsPeopleTypeThem(t *testing.T) {
	h := open(t)
	customer := h.node.Customer("asa@parkett.example")
	for _, c := range []struct {
		first, last string
		account     accounts.Details
		same        bool
	}{
		{" ASA ", "oberg", accounts.Details{FirstName: "Åsa", LastName: "Öberg"}, true},
		{"A\u030asa M.", "Oeberg", accounts.Details{FirstName: "Åsa", LastName: "Öberg"}, true},
		{"Öberg", "Åsa", accounts.Details{FirstName: "Åsa", LastName: "Öberg"}, true},
		{"Annakarin", "OBrien", accounts.Details{FirstName: "Anna-Karin", LastName: "O’Brien"}, true},
		{"Anna Maria", "García López", accounts.Details{FirstName: "Maria", LastName: "Garcia"}, true},
		{"Jan", "Vandijk", accounts.Details{FirstName: "Jan", Prefix: "van", LastName: "Dijk"}, true},
		{"伟", "王", accounts.Details{FirstName: "伟", LastName: "王"}, true},
		{"芳", "王", accounts.Details{FirstName: "伟", LastName: "王"}, false},
		{"Anna-Lena", "Berg", accounts.Details{FirstName: "Anna-Karin", LastName: "Berg"}, false},
		{"Åsa", "Berg", accounts.Details{FirstName: "Åsa", LastName: "Öberg"}, false},
		{"Anders", "Öberg", accounts.Details{FirstName: "A", LastName: "Öberg"}, false},
	} {
		rename(customer, c.account)
		want := "422 access_code_unverified"
		if c.same {
			want = "ok"
		}
		assert.Equal(t, want, register(customer, h.issue(c.first, c.last).Code).Outcome(), "%s %s", c.first, c.last)
	}
}

func TestThePrivilegeEndsWithTheNameTheDateTheCodeOrTheScheme(t *testing.T) {
	h := open(t)
	asa, code := h.node.Customer("asa@parkett.example"), h.issue("Åsa", "Öberg")
	register(asa, code.Code).OK()
	state := func() accessscheme.State {
		return shoptest.Get[accessscheme.Standing](asa, "account/access").OK().Registration.State
	}

	rename(asa, accounts.Details{FirstName: "Bo", LastName: "Ek"})
	assert.Equal(t, accessscheme.Renamed, state())
	assert.False(t, h.privileged(asa))
	rename(asa, accounts.Details{FirstName: "Åsa", LastName: "Öberg Ek"})
	assert.True(t, h.privileged(asa))

	h.Exec("UPDATE access_codes SET expires_at = now()")
	assert.Equal(t, accessscheme.Expired, state())
	assert.False(t, h.privileged(asa))
	register(asa, code.Code).Refused(422, "access_code_invalid")
	path := "staff/access-codes/" + code.ID.String()
	shoptest.Send[any](h.clerk, http.MethodPut, path+"/expiry", accessscheme.Expiry{ExpiresAt: new(time.Now().Add(-time.Hour))}).Refused(422, "expiry_invalid")
	shoptest.Send[any](h.clerk, http.MethodPut, path+"/expiry", accessscheme.Expiry{ExpiresAt: new(time.Now().AddDate(1, 0, 0))}).OK()
	assert.True(t, h.privileged(asa))

	h.Set("accessScheme", false)
	assert.False(t, h.privileged(asa))
	register(asa.At(h.Node().URL), code.Code).Refused(409, "access_scheme_off")
	h.Set("accessScheme", true)
	shoptest.Send[any](h.clerk, http.MethodDelete, path, nil).OK()
	assert.False(t, h.privileged(asa))
}

func (h hall) guessAtOnce(customer *shoptest.Buyer) map[string]int {
	return shoptest.Tally(shoptest.Together(12, func(i int) shoptest.Answer[accessscheme.Standing] {
		return register(customer, fmt.Sprintf("%010d", i))
	}))
}

func TestFiveWrongCodesAreFollowedByARest(t *testing.T) {
	h := open(t)
	asa, code := h.node.Customer("asa@parkett.example"), h.issue("Åsa", "Öberg")
	register(asa, "too short").Refused(422, "access_code_invalid")
	assert.Equal(t, map[string]int{"422 access_code_invalid": 5, "429 access_attempts": 7}, h.guessAtOnce(asa))
	assert.Equal(t, 15, register(asa, code.Code).Refused(429, "access_attempts").Max)

	h.Exec("UPDATE access_attempts SET last_at = now() - interval '16 minutes'")
	for range 4 {
		register(asa, "0000000000").Refused(422, "access_code_invalid")
		register(asa, code.Code).OK()
	}
	assert.Equal(t, map[string]int{"422 access_code_invalid": 1, "429 access_attempts": 11}, h.guessAtOnce(asa), "a right code buys no guesses")
}

func TestControlWithoutTheCountEveryGuessIsTried(t *testing.T) {
	h := open(t)
	h.Exec(`CREATE FUNCTION uncount() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.attempts = 0; RETURN NEW; END';
		CREATE TRIGGER uncount BEFORE UPDATE ON access_attempts FOR EACH ROW EXECUTE FUNCTION uncount()`)
	assert.Equal(t, map[string]int{"422 access_code_invalid": 12}, h.guessAtOnce(h.node.Customer("asa@parkett.example")))
}

func TestTheBoxOfficeSeesNeedsAndCountsAndErasureClearsThem(t *testing.T) {
	h := open(t)
	asa := h.node.Customer("asa@parkett.example")
	register(asa, h.issue("Åsa", "Öberg").Code).OK()
	wanted := accessscheme.NewCode{ID: uuid.New(), FirstName: "Bo", LastName: "Ek"}
	issue := func() shoptest.Answer[accessscheme.Code] {
		return shoptest.Send[accessscheme.Code](h.clerk, http.MethodPost, "staff/access-codes", wanted)
	}
	unused := issue().OK()
	assert.Equal(t, unused, issue().OK(), "repeating the request gives the same code")
	wanted.LastName = " - "
	assert.Equal(t, "lastName", issue().Refused(422, "name_required").Field)

	tell := func(note string, needs ...string) shoptest.Answer[any] {
		return shoptest.Send[any](asa, http.MethodPut, "account/access/needs", accessscheme.Needs{Needs: needs, Note: note})
	}
	tell("", "jetpack").Refused(422, "invalid_request")
	tell(strings.Repeat("å", 501), "aisle").Refused(422, "text_too_long")
	tell(" <b>Left</b> ear ", "hearingLoop", "aisle", "aisle").OK()
	seen := shoptest.Get[accessscheme.Standing](h.clerk, "staff/customers/"+asa.Session().Customer.ID.String()+"/access").OK()
	assert.Equal(t, accessscheme.Needs{Needs: []string{"aisle", "hearingLoop"}, Note: "<b>Left</b> ear"}, seen.Needs)

	find := func(query string) accessscheme.Overview {
		return shoptest.Get[accessscheme.Overview](h.clerk, "staff/access-codes?q="+query).OK()
	}
	all := find("")
	assert.Equal(t, []int64{1, 1, 0}, []int64{all.Registered, all.Unused, all.Expired})
	assert.Equal(t, []accessscheme.NeedCount{{Need: "aisle", Customers: 1}, {Need: "hearingLoop", Customers: 1}}, all.Needs)
	assert.Len(t, all.Items, 2)
	assert.Equal(t, []accessscheme.Code{*seen.Registration}, find("oberg+as").Items)
	assert.Equal(t, []accessscheme.Code{unused}, find(strings.ToLower(unused.Code)).Items)

	assert.Contains(t, string(shoptest.Get[any](asa, "account/export").Body), "hearingLoop")
	shoptest.Send[any](asa, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	assert.Zero(t, h.Count("access_needs")+h.Count("access_attempts")+h.Count("access_codes WHERE first_name = 'Åsa'"))
}
