package memberships

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/products/memberships/internal/sql"
)

const membersPerPage = 50

// Member is a membership as the box office sees it.
type Member struct {
	View
	Email string `json:"email"`
	Terms []Term `json:"terms" doc:"The latest first."`
}

// Term is the time that one order has paid for. Returning that order's line takes it back.
type Term struct {
	OrderID     uuid.UUID    `json:"orderId"`
	OrderNumber string       `json:"orderNumber"`
	StartsAt    time.Time    `json:"startsAt"`
	EndsAt      time.Time    `json:"endsAt"`
	Amount      money.Amount `json:"amount"`
	Refunded    bool         `json:"refunded"`
}

// MemberList is a page of members.
type MemberList struct {
	Items []Member `json:"items"`
	Next  string   `json:"next,omitempty" doc:"The before of the next page, if there is one."`
}

type memberSearch struct {
	Text       string `query:"q" maxLength:"200" doc:"Words of a name, an email address or a membership number."`
	LevelID    string `query:"levelId" maxLength:"20"`
	Show       string `query:"show" enum:"all,active,failing,ended" default:"all"`
	CustomerID string `query:"customerId" format:"uuid" doc:"All that one customer holds or pays for, whatever else is asked."`
	Before     string `query:"before" maxLength:"20"`
}

func (k *Kind) find(ctx context.Context, in *memberSearch) (ids []int64, next string, err error) {
	if customer, err := uuid.Parse(in.CustomerID); err == nil {
		ids, err = sql.New(k.Pool).OfCustomer(ctx, customer)
		return ids, "", err
	}
	ids, err = sql.New(k.Pool).Search(ctx, sql.SearchParams{
		Words:   strings.Fields(strings.ToValidUTF8(strings.ReplaceAll(in.Text, "\x00", " "), " ")),
		LevelID: db.ParseID(in.LevelID), Show: in.Show, Before: db.ParseID(in.Before), Most: membersPerPage + 1,
	})
	if len(ids) > membersPerPage {
		ids, next = ids[:membersPerPage], db.FormatID(ids[membersPerPage-1])
	}
	return ids, next, err
}

func (k *Kind) members(ctx context.Context, in *memberSearch) (MemberList, error) {
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return MemberList{}, err
	}
	ids, next, err := k.find(ctx, in)
	if err != nil {
		return MemberList{}, err
	}
	rows, err := sql.New(k.Pool).Terms(ctx, ids)
	if err != nil {
		return MemberList{}, err
	}
	terms := map[int64][]Term{}
	for _, t := range rows {
		terms[t.MembershipID] = append(terms[t.MembershipID], Term{
			OrderID: t.OrderID, OrderNumber: db.FormatID(*t.Number), StartsAt: t.StartsAt, EndsAt: t.EndsAt, Amount: t.Amount, Refunded: t.Refunded,
		})
	}
	found, err := read(ctx, k.Pool, ids)
	list := MemberList{Items: make([]Member, len(found)), Next: next}
	for i, m := range found {
		list.Items[i] = Member{View: k.Show(ctx, venue, m), Email: m.row.Email, Terms: terms[m.ID]}
	}
	return list, err
}

func (k *Kind) staffRoutes(api *httpx.API) {
	const levels, edit = "/membership-levels", "catalogue:edit"
	httpx.Register(api, httpx.StaffRoute("listMembershipLevels", http.MethodGet, levels, "catalogue:read", "Every level of membership"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[LevelList], error) {
			return httpx.Reply(k.levels(ctx))
		})
	httpx.Register(api, httpx.StaffRoute("addMembershipLevel", http.MethodPost, levels, edit, "Add a level of membership"),
		func(ctx context.Context, in *httpx.JSON[NewLevel]) (*httpx.JSON[Level], error) {
			return httpx.Reply(k.storeLevel(ctx, in.Body, func(tx *db.Tx) (int64, error) { return sql.New(tx).NextLevelID(ctx) }))
		})
	httpx.Register(api, httpx.StaffRoute("changeMembershipLevel", http.MethodPut, levels+"/{id}", edit, "Change a level of membership"),
		func(ctx context.Context, in *httpx.ByIDWith[LevelChange]) (*httpx.JSON[Level], error) {
			return httpx.Reply(k.storeLevel(ctx, in.Body.NewLevel, func(tx *db.Tx) (int64, error) {
				level, err := lockLevel(ctx, tx, in.ID, in.Body.Version)
				return level.ID, err
			}))
		})
	httpx.Register(api, httpx.StaffRoute("deleteMembershipLevel", http.MethodDelete, levels+"/{id}", edit, "Delete a level that has never been sold"),
		func(ctx context.Context, in *httpx.AtVersion) (*struct{}, error) {
			return nil, k.deleteLevel(ctx, in.ID, in.Version)
		})
	httpx.Register(api, httpx.StaffRoute("findMemberships", http.MethodGet, "/memberships", "customers:read", "Members, the newest first"),
		func(ctx context.Context, in *memberSearch) (*httpx.JSON[MemberList], error) {
			return httpx.Reply(k.members(ctx, in))
		})
	httpx.Register(api, httpx.StaffRoute("stopMembersAutoRenew", http.MethodDelete, "/memberships/{id}/auto-renew", "customers:edit", "Switch a member's auto-renew off"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			httpx.Describe(ctx, "membership "+db.FormatID(db.ParseID(in.ID)))
			return nil, k.switchOff(ctx, in.ID, func(Membership) bool { return true })
		})
}
