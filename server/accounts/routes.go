package accounts

import (
	"context"
	"net/http"

	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// Forms is what the pages for login and accounts need beyond the venue's settings.
type Forms struct {
	BotCheck      *BotCheckKey  `json:"botCheck,omitempty" doc:"Absent where the venue has none."`
	AddressLookup bool          `json:"addressLookup"`
	ContactTypes  []ContactType `json:"contactTypes"`
}

// BotCheckKey is the public half of the venue's reCAPTCHA keys.
type BotCheckKey struct {
	SiteKey string `json:"siteKey"`
	Version int    `json:"version"`
}

func (s *Service) forms(ctx context.Context, venue settings.Venue) (Forms, error) {
	forms := Forms{AddressLookup: s.Lookup != nil, ContactTypes: []ContactType{}}
	if s.BotCheck != nil {
		forms.BotCheck = &BotCheckKey{SiteKey: s.BotCheck.SiteKey, Version: recaptchaVersion}
	}
	for _, id := range venue.ContactTypes {
		forms.ContactTypes = append(forms.ContactTypes, ContactType{ID: id, Wording: contactWording(ctx, venue, id)})
	}
	return forms, nil
}

// route is a route about to be given its use case, which gets the venue's settings.
type route struct {
	httpx.Route
	api      *httpx.API
	settings *settings.Store
}

func handle[In, Out any](r route, act func(context.Context, settings.Venue, *In) (Out, error)) {
	httpx.Register(r.api, r.Route, func(ctx context.Context, in *In) (*httpx.JSON[Out], error) {
		venue, err := r.settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(act(ctx, venue, in))
	})
}

func plain[Out any](r route, act func(context.Context, settings.Venue) (Out, error)) {
	handle(r, func(ctx context.Context, venue settings.Venue, _ *struct{}) (Out, error) { return act(ctx, venue) })
}

func withBody[In, Out any](r route, act func(context.Context, settings.Venue, In) (Out, error)) {
	handle(r, func(ctx context.Context, venue settings.Venue, in *httpx.JSON[In]) (Out, error) {
		return act(ctx, venue, in.Body)
	})
}

func withID[Out any](r route, act func(context.Context, settings.Venue, string) (Out, error)) {
	handle(r, func(ctx context.Context, venue settings.Venue, in *httpx.ByID) (Out, error) {
		return act(ctx, venue, in.ID)
	})
}

type routeMaker func(id, method, path, summary string) route

// Routes registers the routes of accounts, and makes them the judge of Customer access.
func (s *Service) Routes(api *httpx.API) {
	api.Authenticate = s.authenticate
	open := func(access httpx.Access) routeMaker {
		return func(id, method, path, summary string) route {
			return route{httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Summary: summary, Access: access}, api, s.Settings}
		}
	}
	anyone := open(httpx.Anyone)
	plain(anyone("getAccountForms", http.MethodGet, "/account-forms", "What the forms for accounts ask"), s.forms)
	plain(anyone("listCountries", http.MethodGet, "/countries", "The countries of addresses"),
		func(context.Context, settings.Venue) (CountryList, error) { return countries(), nil })
	handle(open(httpx.LinkHolder)("getMailedLink", http.MethodGet, "/auth/links/{token}", "What a mailed link would do, without using it"),
		func(ctx context.Context, _ settings.Venue, in *struct {
			Token string `path:"token"`
		},
		) (Link, error) {
			return s.showLink(ctx, in.Token)
		})
	s.visitorRoutes(open(httpx.Visitor))
	s.customerRoutes(open(httpx.Customer))
}

func (s *Service) visitorRoutes(at routeMaker) {
	plain(at("getSession", http.MethodGet, "/session", "Who is logged in. It renews nothing"), s.currentSession)
	plain(at("logOut", http.MethodDelete, "/session", "Log out and empty the basket"), s.logOut)
	withBody(at("register", http.MethodPost, "/auth/register", "Make an account and log in"), s.register)
	withBody(at("logIn", http.MethodPost, "/auth/login", "Log in with a password"), s.logInByPassword)
	withBody(at("requestLoginLink", http.MethodPost, "/auth/login-link", "Mail a link that logs in"), s.requestLink(purposeLogin))
	withBody(at("logInByLink", http.MethodPost, "/auth/link-login", "Log in with a mailed link"), s.logInByLink)
	withBody(at("requestResetLink", http.MethodPost, "/auth/reset-link", "Mail a link that sets a new password"), s.requestLink(purposeReset))
	withBody(at("resetPassword", http.MethodPost, "/auth/reset", "Set a password with a mailed link, and log in"), s.resetPassword)
	handle(at("suggestAddresses", http.MethodGet, "/address-suggestions", "Look up an address"),
		func(ctx context.Context, _ settings.Venue, query *lookupQuery) (Suggestions, error) {
			return s.suggestAddresses(ctx, query)
		})
}

func (s *Service) customerRoutes(at routeMaker) {
	plain(at("renewSession", http.MethodPost, "/session/renewal", "Stay logged in"), s.currentSession)
	withBody(at("switchAccount", http.MethodPost, "/session/switch", "Act as a member of the household"), s.switchAccount)

	withBody(at("updateDetails", http.MethodPut, "/account/details", "Replace the customer's details"), s.updateDetails)
	withBody(at("changePassword", http.MethodPut, "/account/password", "Change the password and end other logins"), s.changePassword)
	withBody(at("requestEmail", http.MethodPost, "/account/email", "Mail the link that proves an address"), s.requestEmail)
	withBody(at("confirmEmail", http.MethodPost, "/account/email/confirmation", "Prove an address with its link"), s.confirmEmail)
	plain(at("getPreferences", http.MethodGet, "/account/preferences", "Contact permissions and interests"), s.showPreferences)
	withBody(at("updatePreferences", http.MethodPut, "/account/preferences", "Answer, and have it recorded"), s.updatePreferences)
	plain(at("exportAccount", http.MethodGet, "/account/export", "All that is kept about the customer"), s.export)
	withBody(at("eraseAccount", http.MethodPost, "/account/erasure", "Erase the account. Receipts stay"), s.erase)

	plain(at("listAddresses", http.MethodGet, "/account/addresses", "The saved addresses"),
		func(ctx context.Context, _ settings.Venue) (AddressList, error) {
			saved, err := Addresses(ctx, s.Pool, CustomerFrom(ctx).ID)
			return AddressList{Items: saved}, err
		})
	withBody(at("addAddress", http.MethodPost, "/account/addresses", "Save an address"), s.addAddress)
	handle(at("changeAddress", http.MethodPut, "/account/addresses/{id}", "Replace an address"),
		func(ctx context.Context, venue settings.Venue, in *struct {
			httpx.ByID
			Body AddressChange
		},
		) (AddressList, error) {
			return s.changeAddress(ctx, venue, in.ID, in.Body)
		})
	withID(at("deleteAddress", http.MethodDelete, "/account/addresses/{id}", "Delete an address other than the primary"), s.deleteAddress)

	const household = "/account/household"
	plain(at("getHousehold", http.MethodGet, household, "The household of whoever logged in"), s.showHousehold)
	withBody(at("addMember", http.MethodPost, household+"/members", "Add a member who has no login"), s.addMember)
	withID(at("removeMember", http.MethodDelete, household+"/members/{id}", "Part from a member; one without a login is erased"), s.removeMember)
	withBody(at("invite", http.MethodPost, household+"/invitations", "Invite another account by mail"), s.invite)
	withID(at("withdrawInvitation", http.MethodDelete, household+"/invitations/{id}", "Withdraw an invitation"), s.withdrawInvitation)
	withBody(at("acceptInvitation", http.MethodPost, household+"/acceptance", "Accept a mailed invitation"), s.acceptInvitation)
}
