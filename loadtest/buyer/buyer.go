// Package buyer is an HTTP client of the shop's public routes. Each Buyer has
// its own cookie, and so its own basket.
package buyer

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	requestTimeout = 30 * time.Second
	maxAnswerBytes = 64 << 20
)

// Problem is the shop's refusal of a request.
type Problem struct {
	Status int `json:"-"`
	// Code is the stable code, such as seat_taken. It is empty if something other than the shop answered.
	Code   string `json:"code"`
	Detail string `json:"detail"`
	// Seats are those at fault, if the refusal names any.
	Seats []int `json:"seats"`
	// RetryAfter is the wait that the shop asks for, or 0.
	RetryAfter time.Duration `json:"-"`
}

func (p *Problem) Error() string {
	return fmt.Sprintf("HTTP %d %s: %s", p.Status, p.Code, p.Detail)
}

// Buyer is one browser's worth of cookies. Its methods may be called from any goroutine.
type Buyer struct {
	base   *url.URL
	client *http.Client
	token  string
}

// New returns a buyer of the shop at baseURL, such as http://127.0.0.1:8080.
// Buyers may share a transport; nil means http.DefaultTransport.
func New(baseURL string, transport http.RoundTripper) (*Buyer, error) {
	base, err := url.Parse(strings.TrimRight(strings.TrimSpace(baseURL), "/") + "/")
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fmt.Errorf("%q is not a URL like http://127.0.0.1:8080", baseURL)
	}
	client := &http.Client{Transport: transport, Jar: &jar{}, Timeout: requestTimeout, CheckRedirect: stay}
	return &Buyer{base: base, client: client}, nil
}

// stay follows no redirect, which would turn a POST into a GET and take the cookie elsewhere.
func stay(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// At returns the same buyer, with the same cookies, at the address of another.
func (b *Buyer) At(other *Buyer) *Buyer {
	return &Buyer{base: other.base, client: b.client, token: b.token}
}

// Stranger returns a new buyer, without cookies, of the same shop.
func (b *Buyer) Stranger() *Buyer {
	client := *b.client
	client.Jar = &jar{}
	return &Buyer{base: b.base, client: &client}
}

// jar ignores hosts, since all of a shop's nodes stand behind one name for a browser.
type jar struct {
	mu      sync.Mutex
	cookies []*http.Cookie
}

func (j *jar) SetCookies(_ *url.URL, cookies []*http.Cookie) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, cookie := range cookies {
		others := slices.DeleteFunc(slices.Clone(j.cookies), func(old *http.Cookie) bool { return old.Name == cookie.Name })
		j.cookies = slices.Concat(others, []*http.Cookie{{Name: cookie.Name, Value: cookie.Value}})
	}
}

func (j *jar) Cookies(*url.URL) []*http.Cookie {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.cookies
}

// call sends one request to a URL that may be relative to the shop's. A status
// outside 2xx gives a *Problem.
func (b *Buyer) call(ctx context.Context, method, target string, body, answer any) error {
	address, err := b.base.Parse(target)
	if err != nil {
		return err
	}
	var content []byte
	if body != nil {
		if content, err = json.Marshal(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(content))
	if err != nil {
		return err
	}
	request.Header.Set("Accept", "application/json")
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if b.token != "" {
		request.Header.Set("Authorization", "Bearer "+b.token)
	}
	response, err := b.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if err := readAnswer(response, answer); err != nil {
		return fmt.Errorf("%s %s: %w", method, address.Path, err)
	}
	return nil
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func readAnswer(response *http.Response, answer any) error {
	content := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(content)
	content.Reset()
	if _, err := content.ReadFrom(io.LimitReader(response.Body, maxAnswerBytes)); err != nil {
		return err
	}
	if response.StatusCode/100 != 2 {
		return problemIn(response, content.Bytes())
	}
	if answer == nil || response.StatusCode == http.StatusNoContent {
		return nil
	}
	return json.Unmarshal(content.Bytes(), answer)
}

func problemIn(response *http.Response, content []byte) *Problem {
	problem := &Problem{Status: response.StatusCode}
	if json.Unmarshal(content, problem) != nil || problem.Detail == "" {
		problem.Detail = http.StatusText(response.StatusCode)
	}
	if location := response.Header.Get("Location"); location != "" {
		problem.Detail += ", to " + location
	}
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		problem.RetryAfter = time.Duration(min(max(1, seconds), 3600)) * time.Second
	}
	return problem
}
