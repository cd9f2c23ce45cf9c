package waitingroom

import (
	"context"
	"net/http"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// NewRoom is the body that makes a room.
type NewRoom struct {
	Name           string    `json:"name,omitempty"`
	PerformanceIDs []string  `json:"performanceIds" doc:"They share one queue and one pass."`
	GathersAt      time.Time `json:"gathersAt,omitzero" doc:"From when people can join, and need a pass. Now if absent."`
	OpensAt        time.Time `json:"opensAt,omitzero" doc:"When the early places are drawn and admission starts. At once if absent."`
	EndsAt         time.Time `json:"endsAt,omitzero" doc:"From when no pass is needed."`
	PerMinute      int       `json:"perMinute,omitempty" minimum:"1" doc:"300 if absent."`
	MaxActive      int       `json:"maxActive,omitempty" minimum:"1" doc:"500 if absent."`
	PassMinutes    int       `json:"passMinutes,omitempty" minimum:"1" doc:"10 if absent."`
	Enabled        *bool     `json:"enabled,omitempty" doc:"True if absent."`
}

func (n NewRoom) plan() Plan {
	plan := Plan{
		Name: n.Name, GathersAt: n.GathersAt, OpensAt: n.OpensAt, EndsAt: n.EndsAt,
		PerMinute: n.PerMinute, MaxActive: n.MaxActive, PassMinutes: n.PassMinutes, Off: n.Enabled != nil && !*n.Enabled,
	}
	for _, id := range n.PerformanceIDs {
		plan.PerformanceIDs = append(plan.PerformanceIDs, db.ParseID(id))
	}
	return plan
}

// RoomList is every room.
type RoomList struct {
	Items []Room `json:"items"`
}

// Admission names a visitor to let in.
type Admission struct {
	Code string `json:"code" maxLength:"40" doc:"From the visitor's waiting page. Letter case, spaces and dashes do not matter."`
}

// StaffRoutes registers the routes that set up and steer rooms.
func (s *Service) StaffRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		permission := "queue:steer"
		if method == http.MethodGet {
			permission = "queue:read"
		}
		return httpx.StaffRoute(id, method, "/queues"+path, permission, summary)
	}
	// write answers with the room whose id work returns.
	write := func(ctx context.Context, work func(*db.Tx) (int64, error)) (*httpx.JSON[Room], error) {
		var room Room
		err := s.pool.InTx(ctx, func(tx *db.Tx) error {
			id, err := work(tx)
			if err == nil {
				room, err = Read(ctx, tx, id)
				httpx.Describe(ctx, room.state())
			}
			return err
		})
		return httpx.Reply(room, err)
	}

	httpx.Register(api, route("listWaitingRooms", http.MethodGet, "", "Every waiting room, with its lengths"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[RoomList], error) {
			rooms, err := List(ctx, s.pool)
			return httpx.Reply(RoomList{Items: rooms}, err)
		})
	httpx.Register(api, route("getWaitingRoom", http.MethodGet, "/{id}", "One waiting room"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Room], error) {
			return httpx.Reply(Read(ctx, s.pool, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("addWaitingRoom", http.MethodPost, "", "Put performances behind a waiting room"),
		func(ctx context.Context, in *struct{ Body NewRoom }) (*httpx.JSON[Room], error) {
			return write(ctx, func(tx *db.Tx) (int64, error) { return Create(ctx, tx, in.Body.plan()) })
		})
	httpx.Register(api, route("steerWaitingRoom", http.MethodPatch, "/{id}", "Change the rate, the cap, the schedule or the switch"),
		func(ctx context.Context, in *httpx.ByIDWith[Edit]) (*httpx.JSON[Room], error) {
			id := db.ParseID(in.ID)
			return write(ctx, func(tx *db.Tx) (int64, error) { return id, steer(ctx, tx, id, &in.Body.Version, in.Body.Change) })
		})
	httpx.Register(api, route("letIn", http.MethodPost, "/{id}/admissions", "Let one waiting visitor in at once"),
		func(ctx context.Context, in *httpx.ByIDWith[Admission]) (*httpx.JSON[Room], error) {
			id := db.ParseID(in.ID)
			return write(ctx, func(tx *db.Tx) (int64, error) { return id, LetIn(ctx, tx, id, in.Body.Code) })
		})
	httpx.Register(api, route("removeWaitingRoom", http.MethodDelete, "/{id}", "Remove a waiting room with its places"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			return nil, s.pool.InTx(ctx, func(tx *db.Tx) error { return Delete(ctx, tx, db.ParseID(in.ID)) })
		})
}
