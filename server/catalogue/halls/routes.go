package halls

import (
	"bytes"
	"context"
	"net/http"

	"parkett/seatmaps"
	"parkett/seatmaps/svgplan"
	"parkett/server/catalogue"
	"parkett/server/catalogue/halls/internal/sql"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// maxRevisionBytes holds many corrections that each name all seats of a large hall.
const maxRevisionBytes = 8 << 20

type (
	hallVersion struct {
		ID      string `path:"id"`
		Version int64  `query:"version" required:"true"`
	}
	photoAddress struct {
		ID      string `path:"id"`
		Section string `query:"section" maxLength:"100" doc:"Its name in the plan."`
		Was     string `query:"was" maxLength:"200" doc:"The address of the photo that it has, if any."`
	}
	photoUpload struct {
		ID      string `path:"id"`
		Section string `query:"section" maxLength:"100" doc:"Its name in the plan."`
		Was     string `query:"was" maxLength:"200" doc:"The address of the photo that it has, if any."`
		RawBody []byte
	}
	siteRenaming struct {
		Slug string `path:"slug"`
		Body SiteChange
	}
	siteVersion struct {
		Slug    string `path:"slug"`
		Version int64  `query:"version" required:"true"`
	}
)

func route(id, method, path, summary string) httpx.Route {
	return httpx.StaffRoute(id, method, path, "halls:edit", summary)
}

func upTo(route httpx.Route, bytes int64) httpx.Route {
	route.MaxBody = bytes
	return route
}

func preview(route httpx.Route) httpx.Route {
	route.Unaudited = "it only previews"
	return route
}

// Routes registers the staff's routes.
func (s *Service) Routes(api *httpx.API) {
	s.hallRoutes(api)
	s.planRoutes(api)
	s.siteRoutes(api)
}

func (s *Service) hallRoutes(api *httpx.API) {
	type answer = httpx.JSON[Detail]
	httpx.Register(api, httpx.StaffRoute("listHalls", http.MethodGet, "/halls", "catalogue:read", "The halls, with their bands and sections"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[List], error) {
			return httpx.Reply(s.list(ctx, allHalls))
		})
	httpx.Register(api, route("getHall", http.MethodGet, "/halls/{id}", "A hall with its photos"),
		func(ctx context.Context, in *httpx.ByID) (*answer, error) {
			return httpx.Reply(s.show(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, upTo(route("addHall", http.MethodPost, "/halls", "Add a hall"), maxRevisionBytes),
		func(ctx context.Context, in *httpx.JSON[NewHall]) (*answer, error) {
			return httpx.Reply(s.add(ctx, in.Body))
		})
	httpx.Register(api, route("changeHall", http.MethodPut, "/halls/{id}", "Rename a hall, or move it to another site"),
		func(ctx context.Context, in *httpx.ByIDWith[HallChange]) (*answer, error) {
			return httpx.Reply(s.change(ctx, db.ParseID(in.ID), in.Body))
		})
	httpx.Register(api, route("deleteHall", http.MethodDelete, "/halls/{id}", "Delete a hall that has no performances"),
		func(ctx context.Context, in *hallVersion) (*struct{}, error) {
			return &struct{}{}, s.remove(ctx, db.ParseID(in.ID), in.Version)
		})
	httpx.Register(api, upTo(route("setSectionPhoto", http.MethodPut, "/halls/{id}/photo", "Show a photo as the view from a section"), catalogue.MaxPhotoBytes),
		func(ctx context.Context, in *photoUpload) (*answer, error) {
			photo, err := catalogue.ReadPhoto(ctx, in.RawBody)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(s.edit(ctx, db.ParseID(in.ID), nil, func(tx *db.Tx, hall sql.LockHallRow) error {
				if err := catalogue.CheckPhoto(ctx, tx, hall.Slug, in.Section, in.Was); err != nil {
					return err
				}
				_, err := catalogue.SetPhoto(ctx, tx, hall.Slug, in.Section, photo)
				return err
			}))
		})
	httpx.Register(api, route("removeSectionPhoto", http.MethodDelete, "/halls/{id}/photo", "Take a section's photo away"),
		func(ctx context.Context, in *photoAddress) (*answer, error) {
			return httpx.Reply(s.edit(ctx, db.ParseID(in.ID), nil, func(tx *db.Tx, hall sql.LockHallRow) error {
				if err := catalogue.CheckPhoto(ctx, tx, hall.Slug, in.Section, in.Was); err != nil {
					return err
				}
				_, err := catalogue.RemovePhoto(ctx, tx, hall.Slug, in.Section)
				return err
			}))
		})
}

func (s *Service) planRoutes(api *httpx.API) {
	httpx.Register(api, upTo(route("uploadPlan", http.MethodPost, "/plans", "Read a plan from an SVG, JSON, CSV or XLSX file"), seatmaps.MaxFileBytes),
		func(ctx context.Context, in *fileRequest) (*httpx.JSON[Upload], error) {
			return httpx.Reply(s.upload(ctx, in))
		})
	httpx.Register(api, upTo(preview(route("sampleTable", http.MethodPost, "/plans/columns", "The first lines of a table, also of one that is refused as a plan")), seatmaps.MaxFileBytes),
		func(ctx context.Context, in *fileRequest) (*httpx.JSON[Columns], error) {
			return httpx.Reply(s.columns(ctx, in))
		})
	httpx.Register(api, upTo(preview(route("previewRevision", http.MethodPost, "/plans/preview", "A plan with corrections; nothing is stored")), maxRevisionBytes),
		func(ctx context.Context, in *httpx.JSON[Revision]) (*httpx.JSON[Revised], error) {
			return httpx.Reply(s.revise(ctx, in.Body))
		})
	httpx.Register(api, upTo(route("changeHallPlan", http.MethodPut, "/halls/{id}/plan", "Give a hall a new plan; its performances keep theirs"), maxRevisionBytes),
		func(ctx context.Context, in *httpx.ByIDWith[PlanChange]) (*httpx.JSON[Detail], error) {
			return httpx.Reply(s.changePlan(ctx, db.ParseID(in.ID), in.Body))
		})
	httpx.Register(api, route("downloadHallPlan", http.MethodGet, "/halls/{id}/plan.svg", "A hall's plan as a drawing that reads as the same plan"), s.download)
}

func (s *Service) download(ctx context.Context, in *httpx.ByID) (*mail.Download, error) {
	hall, err := s.show(ctx, db.ParseID(in.ID))
	if err != nil {
		return nil, err
	}
	return mail.File{Name: hall.Slug + ".svg", ContentType: "image/svg+xml", Render: func(ctx context.Context) ([]byte, error) {
		plan, err := readPlan(ctx, s.pool, hall.PlanHash)
		if err != nil {
			return nil, err
		}
		var drawing bytes.Buffer
		err = svgplan.Write(&drawing, plan)
		return drawing.Bytes(), err
	}}.Download(ctx)
}

func (s *Service) siteRoutes(api *httpx.API) {
	type answer = httpx.JSON[Sites]
	httpx.Register(api, route("listSites", http.MethodGet, "/sites", "The organisation's buildings"),
		func(ctx context.Context, _ *struct{}) (*answer, error) { return httpx.Reply(s.sites(ctx)) })
	httpx.Register(api, route("addSite", http.MethodPost, "/sites", "Add a site"),
		func(ctx context.Context, in *httpx.JSON[NewSite]) (*answer, error) {
			return httpx.Reply(s.addSite(ctx, in.Body))
		})
	httpx.Register(api, route("renameSite", http.MethodPut, "/sites/{slug}", "Rename a site"),
		func(ctx context.Context, in *siteRenaming) (*answer, error) {
			return httpx.Reply(s.renameSite(ctx, in.Slug, in.Body))
		})
	httpx.Register(api, route("deleteSite", http.MethodDelete, "/sites/{slug}", "Delete a site that has no halls"),
		func(ctx context.Context, in *siteVersion) (*answer, error) {
			return httpx.Reply(s.removeSite(ctx, in.Slug, in.Version))
		})
}
