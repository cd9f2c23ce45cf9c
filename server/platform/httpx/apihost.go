package httpx

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"
)

// Origins say where the shop is. Both may be empty.
type Origins struct {
	// Public is the origin that buyers see. If empty, each request's own is used.
	Public string
	// API is where the pages at Public send their calls. If empty, it is the page's own origin.
	API string
}

// Check refuses an API with which the pages could not share their cookies.
func (o Origins) Check() error {
	if o.API == "" {
		return nil
	}
	if o.Public == "" {
		return errors.New("needs --public-url, the only origin whose pages may call it")
	}
	shop, api := parseOrigin(o.Public), parseOrigin(o.API)
	if shop.Scheme != api.Scheme || !strings.HasSuffix("."+api.Hostname(), "."+shop.Hostname()) {
		return errors.New("must share the shop's cookies, as " + shop.Scheme + "://api." + shop.Hostname() + " would")
	}
	return nil
}

func parseOrigin(origin string) *url.URL {
	if parsed, err := url.Parse(origin); err == nil {
		return parsed
	}
	return &url.URL{}
}

// apiHost is an API at another origin than its pages. The zero value is none.
type apiHost struct {
	Origins
	shopName, apiName string
}

type apiHostKey struct{}

func (o Origins) apiHost() apiHost {
	return apiHost{o, parseOrigin(o.Public).Hostname(), parseOrigin(o.API).Hostname()}
}

// apiHostFrom returns the zero value also for a request to a language's own domain, which keeps its calls and cookies to itself.
func apiHostFrom(ctx context.Context) apiHost {
	host, _ := ctx.Value(apiHostKey{}).(apiHost)
	return host
}

// cookieDomain lets a download at the pages' host and a call to the API's belong to one session.
func (h apiHost) cookieDomain() string {
	if h.shopName == h.apiName {
		return ""
	}
	return h.shopName
}

// admit lets the shop's pages, and no others, read the API's answers.
func (h apiHost) admit(c *gin.Context) {
	r := c.Request
	if name := (&url.URL{Host: strings.ToLower(r.Host)}).Hostname(); name == h.shopName || name == h.apiName {
		c.Request = r.WithContext(context.WithValue(r.Context(), apiHostKey{}, h))
	}
	if !strings.HasPrefix(r.URL.Path, Prefix+"/") {
		return
	}
	// The same for every caller, so that a cached plan needs no Vary.
	c.Header("Access-Control-Allow-Origin", h.Public)
	c.Header("Access-Control-Allow-Credentials", "true")
	c.Header("Access-Control-Expose-Headers", "Retry-After")
	if r.Method == http.MethodOptions {
		c.Header("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
		c.Header("Access-Control-Allow-Headers", "Content-Type")
		c.Header("Access-Control-Max-Age", "7200")
		c.AbortWithStatus(http.StatusNoContent)
	}
}
