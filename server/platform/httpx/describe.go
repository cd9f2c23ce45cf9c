package httpx

import (
	"context"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

// StaffAudit runs a change and enters it in the audit log. path has no secrets.
type StaffAudit func(ctx context.Context, route Route, path string, change func(context.Context) error) error

type (
	descriptionKey struct{}
	loggedPathKey  struct{}
)

// WithDescription returns a context for Describe, and a function that reads what it last said.
func WithDescription(ctx context.Context) (_ context.Context, described func() string) {
	var description atomic.Pointer[string]
	description.Store(new(string))
	return context.WithValue(ctx, descriptionKey{}, &description), func() string { return *description.Load() }
}

// Describe says for the audit log what a staff request changes. The log outlives
// an erased account, so name a customer or an order by its number alone.
func Describe(ctx context.Context, what string) {
	if description, ok := ctx.Value(descriptionKey{}).(*atomic.Pointer[string]); ok {
		description.Store(&what)
	}
}

func (r Route) audited() bool {
	return r.Access == Staff && r.Method != http.MethodGet && r.Unaudited == ""
}

func withAudit[In, Out any](api *API, route Route, handle func(context.Context, *In) (*Out, error)) func(context.Context, *In) (*Out, error) {
	if route.auditedOnBehalf() {
		return withAuditOnBehalf(api, route, handle)
	}
	if !route.audited() {
		return handle
	}
	return func(ctx context.Context, in *In) (out *Out, err error) {
		err = api.AuditStaff(ctx, route, ctx.Value(loggedPathKey{}).(string), func(ctx context.Context) (err error) {
			out, err = handle(ctx, in)
			return err
		})
		return out, err
	}
}

var (
	pathParameter   = regexp.MustCompile(`\{\w+\}`)
	secretParameter = regexp.MustCompile(`(?i)token|secret|code|email`)
	notADigit       = regexp.MustCompile(`\D`)
)

// loggedPath fills in the route's parameters, except those that are secret or
// personal. Of a ticket's number, which admits its bearer, it keeps the end.
func loggedPath(ctx huma.Context, route Route) string {
	const longestNumber, keptDigits = 12, 4
	return pathParameter.ReplaceAllStringFunc(strings.TrimPrefix(route.Path, Prefix), func(parameter string) string {
		name := strings.Trim(parameter, "{}")
		value := ctx.Param(name)
		digits := notADigit.ReplaceAllString(value, "")
		switch {
		case secretParameter.MatchString(name):
			return "…"
		case len(digits) > longestNumber && uuid.Validate(value) != nil:
			return "…" + digits[len(digits)-keptDigits:]
		}
		return value
	})
}
