package shoptest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/httpx"
)

// Answer is the shop's reply to one request, with T the type of its JSON. It may
// be got on any goroutine; call OK and Refused on the test's own.
type Answer[T any] struct {
	Status int
	Header http.Header
	Body   []byte

	t       testing.TB
	request string
	err     error
}

// OK fails the test unless the request succeeded, and returns the decoded body.
func (a Answer[T]) OK() (value T) {
	a.t.Helper()
	require.Equal(a.t, "ok", a.Outcome(), "%s: %s", a.request, a.Body)
	if a.Status != http.StatusNoContent {
		require.NoError(a.t, json.Unmarshal(a.Body, &value), a.request)
	}
	return value
}

// Refused fails the test unless the answer is an RFC 9457 problem with this status and code.
func (a Answer[T]) Refused(status int, code string) (problem httpx.Problem) {
	a.t.Helper()
	if !assert.Equal(a.t, fmt.Sprint(status, " ", code), a.Outcome(), "%s: %.500s", a.request, a.Body) {
		return problem
	}
	assert.Equal(a.t, "application/problem+json", a.Header.Get("Content-Type"), a.request)
	require.NoError(a.t, json.Unmarshal(a.Body, &problem), a.request)
	assert.Equal(a.t, status, problem.Status, a.request)
	assert.NotEmpty(a.t, problem.Title, a.request)
	assert.NotEmpty(a.t, problem.Detail, a.request)
	return problem
}

// Outcome is "ok", or a status and code such as "409 seat_taken", or why there was no answer.
func (a Answer[T]) Outcome() string {
	if a.err != nil {
		return a.err.Error()
	}
	if a.Status/100 == 2 {
		return "ok"
	}
	var problem httpx.Problem
	_ = json.Unmarshal(a.Body, &problem) // what is not a problem has no code
	return fmt.Sprint(a.Status, " ", problem.Code)
}

// Tally counts answers by their Outcome.
func Tally[T any](answers []Answer[T]) map[string]int {
	counts := map[string]int{}
	for _, answer := range answers {
		counts[answer.Outcome()]++
	}
	return counts
}

// Get fetches a target, as Send reads it.
func Get[T any](b *Buyer, target string) Answer[T] { return Send[T](b, http.MethodGet, target, nil) }

// Send makes a request with the buyer's cookies and follows no redirect. The
// target is a URL, a path from the root, or without its first slash a path in
// the API. A body of []byte goes as it is, and any other as JSON.
func Send[T any](b *Buyer, method, target string, body any) Answer[T] {
	answer := Answer[T]{t: b.t, request: method + " " + target}
	response, err := b.send(method, target, body)
	if answer.err = err; err == nil {
		defer response.Body.Close()
		answer.Status, answer.Header = response.StatusCode, response.Header
		answer.Body, answer.err = io.ReadAll(response.Body)
	}
	return answer
}

func (b *Buyer) send(method, target string, body any) (_ *http.Response, err error) {
	if strings.HasPrefix(target, "/") {
		target = b.url + target
	} else if !strings.HasPrefix(target, "http://") {
		target = b.url + httpx.Prefix + "/" + target
	}
	content, raw := body.([]byte)
	if !raw && body != nil {
		if content, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(b.t.Context(), method, target, bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	maps.Copy(request.Header, b.header)
	return b.client.Do(request)
}
