package buyer_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/buyer"
)

func TestEachBuyerSendsTheFixedRoutesWithItsOwnCookie(t *testing.T) {
	requests := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		requests <- fmt.Sprintf("%s %s [%s] %s", r.Method, r.URL, r.Header.Get("Cookie"), body)
		w.Header().Set("Set-Cookie", "session=a; Path=/")
		fmt.Fprint(w, `{"total":45000,"lines":[{"performanceId":"7","seat":0}],"paymentUrl":"/sandbox/9"}`)
	}))
	defer server.Close()
	ctx := t.Context()
	first, err := buyer.New(" "+server.URL+"/", nil)
	require.NoError(t, err)

	basket, err := first.Hold(ctx, "7", 0, 1)
	require.NoError(t, err)
	assert.Equal(t, `POST /api/v1/basket/tickets [] {"performanceId":"7","seats":[0,1]}`, <-requests)
	assert.Equal(t, buyer.Basket{Total: 45000, Lines: []buyer.Line{{PerformanceID: "7", Seat: new(0)}}}, basket)
	require.NoError(t, first.Release(ctx, "7", 1))
	assert.Equal(t, `DELETE /api/v1/basket/tickets/7/1 [session=a] `, <-requests)
	order, err := first.Checkout(ctx, buyer.Details{Name: "A", Email: "a@example.org", AcceptTerms: true, ExpectedTotal: 45000})
	require.NoError(t, err)
	assert.Equal(t, `POST /api/v1/checkout [session=a] {"name":"A","email":"a@example.org","acceptTerms":true,"expectedTotal":45000}`, <-requests)
	require.NoError(t, first.Pay(ctx, order, buyer.Paid))
	assert.Equal(t, `POST /sandbox/9 [session=a] {"outcome":"paid"}`, <-requests)

	second, err := buyer.New(server.URL, nil)
	require.NoError(t, err)
	require.NoError(t, second.EmptyBasket(ctx))
	assert.Equal(t, `DELETE /api/v1/basket [] `, <-requests)
}

func TestARefusalCarriesItsStatusAndCode(t *testing.T) {
	for body, want := range map[string]buyer.Problem{
		`{"status":409,"code":"seat_taken","detail":"Seat 3 is taken."}`: {Status: 409, Code: "seat_taken", Detail: "Seat 3 is taken."},
		`<html>a proxy's page</html>`:                                    {Status: 502, Detail: "Bad Gateway"},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, body, want.Status) }))
		b, err := buyer.New(server.URL, nil)
		require.NoError(t, err)
		_, err = b.Hold(t.Context(), "7", 3)
		server.Close()
		var problem *buyer.Problem
		require.ErrorAs(t, err, &problem)
		assert.Equal(t, want, *problem)
	}
}

func TestAnAddressWithoutASchemeIsExplained(t *testing.T) {
	_, err := buyer.New("localhost:8080", nil)
	assert.ErrorContains(t, err, "is not a URL like http://")
}
