package checkout

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"parkett/server/orders"
	"parkett/server/platform/httpx"
)

type webhookRequest struct {
	Provider string `path:"provider"`
	RawBody  []byte
	header   http.Header
}

// Resolve keeps all headers, since each provider signs in its own.
func (r *webhookRequest) Resolve(ctx huma.Context) []error {
	r.header = http.Header{}
	ctx.EachHeader(r.header.Add)
	return nil
}

// Routes registers the routes that start and settle payments.
func (s *Service) Routes(api *httpx.API) {
	s.stepRoutes(api)
	httpx.Register(api, httpx.Route{
		ID: "checkOut", Method: http.MethodPost, Path: httpx.Prefix + "/checkout", Access: httpx.Visitor,
		Summary: "Start paying for the basket. Repeating it gives the same order",
	}, func(ctx context.Context, in *struct{ Body Request }) (*httpx.JSON[Started], error) {
		return httpx.Reply(s.begin(ctx, in.Body))
	})
	s.linkRoutes(api)
	s.laterRoutes(api)
	s.loanRoutes(api)
	httpx.Register(api, httpx.Route{
		ID: "verifyOrder", Method: http.MethodPost, Path: httpx.Prefix + "/orders/{token}/verification", Access: httpx.LinkHolder,
		Summary: "Ask the provider about a pending order, unless it was asked lately, and return the order",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[orders.View], error) {
		return httpx.Reply(s.verify(ctx, in.Token))
	})
	httpx.Register(api, httpx.Route{
		ID: "leavePayment", Method: http.MethodGet, Path: "/orders/{token}" + backPath, Access: httpx.LinkHolder,
		Summary: "The link back from a provider's page: cancels the payment, unless it is made, and leads on",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.Redirect, error) {
		path, err := s.leave(ctx, in.Token)
		return httpx.SeeOther(path), err
	})
	httpx.Register(api, httpx.Route{
		ID: "receiveWebhook", Method: http.MethodPost, Path: httpx.Prefix + "/webhooks/{provider}", Access: httpx.Provider,
		Summary: "A payment provider's signed callback",
	}, func(ctx context.Context, in *webhookRequest) (*struct{}, error) {
		return nil, s.Webhook(ctx, in.Provider, in.header, in.RawBody)
	})
}
