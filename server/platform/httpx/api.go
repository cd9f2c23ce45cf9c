// Package httpx owns what every HTTP route shares: registration with a declared
// access, the caller's language and cookie, limits, and the form of errors.
package httpx

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"path"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"parkett/server/platform/capacity"
)

// Prefix starts the path of every JSON route.
const Prefix = "/api/v1"

const (
	// MaxBodyBytes is the largest request body.
	MaxBodyBytes   = 64 << 10
	requestTimeout = 20 * time.Second
	uploadTimeout  = 35 * time.Second
)

// Access says who may call a route.
type Access string

// The kinds of access.
const (
	// Anyone is for routes that show nothing private.
	Anyone Access = "anyone"
	// Visitor routes act on what belongs to the session cookie, and set one if it is missing.
	Visitor Access = "visitor"
	// Customer routes are Visitor routes that need a login.
	Customer Access = "customer"
	// LinkHolder routes have an unguessable secret in their path.
	LinkHolder Access = "link-holder"
	// Provider routes check a payment provider's signature.
	Provider Access = "provider"
	// Staff routes need a member of staff whose role has the route's Permission.
	Staff Access = "staff"
)

// AccessExtension is the key under which the OpenAPI document gives a route's Access.
const AccessExtension = "x-access"

// Route describes one operation.
type Route struct {
	ID      string
	Method  string
	Path    string
	Summary string
	Access  Access
	// Permission is what a Staff route does, as "object:action".
	Permission string
	// Unaudited says why a Staff route that is no GET stays out of the audit log, such as "it only previews".
	Unaudited string
	// AlsoVisitor lets a Staff route act on the caller's session in the shop too.
	AlsoVisitor bool
	// MaxBody is the largest body of an upload, in bytes. Zero means MaxBodyBytes.
	MaxBody int64
	// Returns documents the JSON of a route that answers with ready-made bytes.
	Returns reflect.Type
}

// API is the shop's router.
type API struct {
	// Authenticate admits the caller of a Customer route, and returns a context that says who it is.
	Authenticate func(ctx context.Context, writes bool) (context.Context, error)

	// Closed refuses a request to a route that is closed just now. It may be nil.
	Closed func(context.Context, Route) error

	staffGate
	turns  *capacity.Gate
	counts counts
	exempt exemptions

	engine *gin.Engine
	huma   huma.API
	log    *slog.Logger
}

// Gin and huma are configured through package variables.
var configureLibraries = sync.OnceFunc(func() {
	gin.SetMode(gin.ReleaseMode)
	huma.DefaultArrayNullable = false
	huma.NewError = newProblem
})

// New returns a router with no routes. pages answers every GET outside the API that no route takes.
func New(log *slog.Logger, origins Origins, pages http.Handler) *API {
	configureLibraries()
	engine := gin.New()
	engine.ForwardedByClientIP = false
	engine.HandleMethodNotAllowed = true
	engine.Use(recoverPanics(log))
	if origins.API != "" {
		engine.Use(origins.apiHost().admit)
	}
	engine.Use(guard(origins.Public))
	engine.NoRoute(unrouted(pages, http.StatusNotFound))
	engine.NoMethod(unrouted(pages, http.StatusMethodNotAllowed))

	config := huma.DefaultConfig("Parkett", "1")
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", "", nil
	config.Transformers = append(config.Transformers, noteCode)
	api := &API{engine: engine, huma: humagin.New(engine, config), log: log, counts: newCounts()}
	api.Limit(capacity.For(DefaultRequestsAtOnce))

	document := sync.OnceValues(api.OpenAPI().MarshalJSON)
	Register(api, Route{
		ID: "getOpenAPI", Method: http.MethodGet, Path: Prefix + "/openapi.json", Access: Anyone,
		Summary: "This document",
	}, func(context.Context, *struct{}) (*File, error) {
		body, err := document()
		return &File{ContentType: "application/json", Body: body}, err
	})
	return api
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.engine.ServeHTTP(w, r) }

// TrustProxies believes X-Forwarded-For from these addresses and ranges, and from no others.
func (a *API) TrustProxies(proxies []string) error {
	a.engine.ForwardedByClientIP, a.engine.RemoteIPHeaders = len(proxies) > 0, []string{"X-Forwarded-For"}
	return a.engine.SetTrustedProxies(proxies)
}

// OpenAPI describes the routes registered so far.
func (a *API) OpenAPI() *huma.OpenAPI { return a.huma.OpenAPI() }

// Routes lists what the router answers, however it was registered.
func (a *API) Routes() gin.RoutesInfo { return a.engine.Routes() }

// Register adds a route. It panics if the route declares no access.
func Register[In, Out any](api *API, route Route, handle func(context.Context, *In) (*Out, error)) {
	if route.Access == "" {
		panic(fmt.Sprintf("route %s %s declares no access", route.Method, route.Path))
	}
	operation := huma.Operation{
		OperationID: route.ID, Method: route.Method, Path: route.Path, Summary: route.Summary,
		Extensions:   map[string]any{AccessExtension: route.Access},
		MaxBodyBytes: cmp.Or(route.MaxBody, MaxBodyBytes),
	}
	if route.MaxBody > 0 {
		operation.BodyReadTimeout = uploadTimeout
	}
	switch route.Access {
	case Visitor:
		operation.Middlewares = huma.Middlewares{api.identifyVisitor}
	case Customer:
		operation.Middlewares = huma.Middlewares{api.identifyVisitor, api.checkInTurn(route, api.requireLogin(route))}
	case Staff:
		operation.Middlewares = huma.Middlewares{api.checkInTurn(route, api.requireStaff(route, &operation))}
		if route.AlsoVisitor {
			operation.Middlewares = append(operation.Middlewares, api.identifyVisitor)
		}
	}
	operation.Middlewares = append(huma.Middlewares{api.counts.observe(route)}, operation.Middlewares...)
	if route.Returns != nil {
		schema := api.OpenAPI().Components.Schemas.Schema(route.Returns, true, "")
		operation.Responses = map[string]*huma.Response{
			"200": {Description: "OK", Content: map[string]*huma.MediaType{"application/json": {Schema: schema}}},
		}
	}
	handle = withAudit(api, route, handle)
	huma.Register(api.huma, operation, inTurn(api, route, func(ctx context.Context, in *In) (*Out, error) {
		if route.Method != http.MethodGet {
			// A write runs to its end even if the caller hangs up, so that what
			// commits is also published.
			ctx = context.WithoutCancel(ctx)
		}
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		if api.Closed != nil {
			if err := api.Closed(ctx, route); err != nil {
				return nil, api.problemFor(route, err)
			}
		}
		out, err := handle(ctx, in)
		if err != nil {
			return nil, api.problemFor(route, err)
		}
		return out, nil
	}))
}

// ByID is the input of a route whose path has {id}.
type ByID struct {
	ID string `path:"id"`
}

// ByIDWith is the input of a route that has {id} in its path, and a body.
type ByIDWith[T any] struct {
	ByID
	Body T
}

// AtVersion is the input of a route that acts on {id} only if it is still as the caller read it.
type AtVersion struct {
	ByID
	Version int `query:"version" required:"true"`
}

// JSON is an answer with a JSON body.
type JSON[T any] struct{ Body T }

// Reply wraps a use case's result as an answer.
func Reply[T any](body T, err error) (*JSON[T], error) { return &JSON[T]{Body: body}, err }

// Redirect is an answer that leads elsewhere.
type Redirect struct {
	Status   int
	Location string `header:"Location"`
}

// SeeOther leads to a path on this site.
func SeeOther(location string) *Redirect {
	return &Redirect{Status: http.StatusSeeOther, Location: location}
}

// schemaName qualifies a type by its package, since huma panics on two types of one name.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name := huma.DefaultSchemaNamer(t, hint)
	if t.PkgPath() == "" {
		return name
	}
	pkg := path.Base(t.PkgPath())
	return strings.ToUpper(pkg[:1]) + pkg[1:] + name
}
