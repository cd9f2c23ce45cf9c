package httpx

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gin-gonic/gin"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

const problemType = "application/problem+json"

// Problem is an error as RFC 9457 describes it, with a stable code.
type Problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   string `json:"code"`
	Detail string `json:"detail"`
	fault.Facts

	retryAfter time.Duration
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus makes a Problem a huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType makes a Problem a huma.ContentTypeFilter.
func (p *Problem) ContentType(string) string { return problemType }

// GetHeaders makes a Problem a huma.HeadersError.
func (p *Problem) GetHeaders() http.Header {
	if p.retryAfter <= 0 {
		return nil
	}
	return http.Header{"Retry-After": {strconv.Itoa(int(math.Ceil(p.retryAfter.Seconds())))}}
}

var statusByKind = map[fault.Kind]int{
	fault.Invalid:         http.StatusUnprocessableEntity,
	fault.Conflict:        http.StatusConflict,
	fault.NotFound:        http.StatusNotFound,
	fault.Forbidden:       http.StatusForbidden,
	fault.Unavailable:     http.StatusServiceUnavailable,
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.TooMany:         http.StatusTooManyRequests,
}

// codeByStatus names the refusals that are made before a handler runs.
var codeByStatus = map[int]string{
	http.StatusBadRequest:            "malformed_request",
	http.StatusNotFound:              "not_found",
	http.StatusMethodNotAllowed:      "method_not_allowed",
	http.StatusRequestTimeout:        "request_timeout",
	http.StatusRequestEntityTooLarge: "body_too_large",
	http.StatusUnsupportedMediaType:  "unsupported_media_type",
	http.StatusUnprocessableEntity:   "invalid_request",
}

func problem(status int, code, detail string) *Problem {
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func internalProblem() *Problem {
	return problem(http.StatusInternalServerError, "internal_error", "Something went wrong on our side.")
}

// newProblem words huma's own refusals. It names each field at fault but never
// repeats its value, which may be huge or personal.
func newProblem(status int, message string, causes ...error) huma.StatusError {
	code, known := codeByStatus[status]
	if !known {
		return internalProblem()
	}
	p := problem(status, code, message)
	if status == http.StatusRequestEntityTooLarge {
		// Only huma's message has the route's own limit.
		limit := MaxBodyBytes
		_, _ = fmt.Sscanf(message, "request body is too large limit=%d", &limit)
		p.Detail, p.Max = fmt.Sprintf("The body is larger than %d bytes.", limit), limit
	}
	const mostCauses = 5
	var reasons []string
	for _, cause := range causes[:min(len(causes), mostCauses)] {
		if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
			reasons = append(reasons, fmt.Sprintf("%.80s: %.200s", detail.Location, detail.Message))
		}
	}
	if len(reasons) > 0 {
		p.Detail = strings.Join(reasons, "; ")
	}
	return p
}

// problemFor is the one place where an error becomes an answer and is logged.
func (a *API) problemFor(route Route, err error) *Problem {
	refusal, ok := errors.AsType[*fault.Error](err)
	switch {
	case ok:
	case errors.Is(err, context.Canceled):
		refusal = fault.New(fault.Unavailable, "unavailable", "The request was cancelled.")
	case db.Outage(err):
		refusal = fault.New(fault.Unavailable, "unavailable", "The shop cannot answer just now. Try again shortly.").Because(err)
	default:
		a.log.Error("request failed", "route", route.ID, "error", err)
		return internalProblem()
	}
	if refusal.Cause != nil {
		a.log.Warn("request refused", "route", route.ID, "code", refusal.Code, "error", refusal.Cause)
	}
	p := problem(statusByKind[refusal.Kind], refusal.Code, refusal.Detail)
	p.Facts, p.retryAfter = refusal.Facts, refusal.RetryAfter
	if refusal.Kind == fault.Unavailable {
		p.retryAfter = max(p.retryAfter, 2*time.Second)
	}
	return p
}

func refuse(c *gin.Context, p *Problem) {
	c.Set(codeKey{}, p.Code)
	c.Header("Retry-After", p.GetHeaders().Get("Retry-After"))
	c.Header("Content-Type", problemType)
	c.AbortWithStatusJSON(p.Status, p)
}
