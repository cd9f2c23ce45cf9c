package food

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/food/internal/sql"
)

// Entry is a Menu, a Point or a Sitting.
type Entry interface {
	stamp() Stamp
	sort() string
	// tidied returns the entry as it is to be stored, and its name. It tells the editor what is wrong.
	tidied(context.Context, *editor) (any, i18n.Text)
}

func (Menu) sort() string    { return menuSort }
func (Point) sort() string   { return pointSort }
func (Sitting) sort() string { return sittingSort }

// Setup is what the staff's page shows.
type Setup struct {
	Card
	Halls []Hall `json:"halls"`
}

// Hall is a hall that points and sittings can serve.
type Hall struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Sections []string `json:"sections"`
}

func (s *Service) setup(ctx context.Context) (Setup, error) {
	card, err := readCard(ctx, s.pool)
	if err != nil {
		return Setup{}, err
	}
	rows, err := sql.New(s.pool).Halls(ctx)
	setup := Setup{Card: *card, Halls: make([]Hall, len(rows))}
	for i := 0; i < len(rows) && err == nil; i++ {
		setup.Halls[i] = Hall{ID: db.FormatID(rows[i].ID), Name: rows[i].Name.In(i18n.From(ctx))}
		setup.Halls[i].Sections, err = sectionsOf(ctx, s.pool, rows[i].ID)
	}
	return setup, err
}

// edit lets one edit at a time see the card, since its entries name each other. With an id, it refuses an old version.
func edit(ctx context.Context, tx *db.Tx, sort string, stamp Stamp) (*editor, error) {
	if err := sql.New(tx).LockCard(ctx); err != nil {
		return nil, err
	}
	if stamp.ID != "" {
		version, err := sql.New(tx).Version(ctx, db.ParseID(stamp.ID), sort)
		switch {
		case db.NoRows(err):
			return nil, fault.New(fault.NotFound, sort+"_not_found", "There is no such %s.", sort)
		case err != nil:
			return nil, err
		case version != stamp.Version:
			return nil, fault.Stale(sort)
		}
	}
	card, err := readCard(ctx, tx)
	return &editor{tx: tx, card: card}, err
}

// Save adds an entry that has no id, and changes one that has. Lines that are already drafted stay as they are.
func Save(ctx context.Context, tx *db.Tx, entry Entry) (Stamp, error) {
	stamp := entry.stamp()
	e, err := edit(ctx, tx, entry.sort(), stamp)
	if err != nil {
		return stamp, err
	}
	tidied, name := entry.tidied(ctx, e)
	if e.err != nil {
		return stamp, e.err
	}
	httpx.Describe(ctx, name.In(i18n.Default))
	body, err := json.Marshal(tidied)
	if err != nil {
		return stamp, err
	}
	if sitting, ok := tidied.(Sitting); ok && stamp.ID != "" {
		if err := resizePools(ctx, tx, sitting); err != nil {
			return stamp, err
		}
	}
	if stamp.ID != "" {
		return Stamp{ID: stamp.ID, Version: stamp.Version + 1}, sql.New(tx).Change(ctx, body, db.ParseID(stamp.ID))
	}
	id, err := sql.New(tx).Add(ctx, entry.sort(), body)
	return Stamp{ID: db.FormatID(id), Version: 1}, err
}

func remove(ctx context.Context, tx *db.Tx, sort string, stamp Stamp) error {
	e, err := edit(ctx, tx, sort, stamp)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(e.card.Menus, func(m Menu) bool { return slices.Contains(m.PointIDs, stamp.ID) }) {
		return fault.New(fault.Conflict, "point_in_use", "A menu is collected at this point.")
	}
	switch sold, err := sql.New(tx).HasSales(ctx, db.ParseID(stamp.ID)); {
	case err != nil:
		return err
	case sold:
		return fault.New(fault.Conflict, "has_sales", "The %s has sales. Take it off sale instead.", sort)
	}
	if err := resizePools(ctx, tx, Sitting{Stamp: stamp}); fault.Code(err) != "" {
		return fault.New(fault.Conflict, "has_sales", "Places at the sitting are in baskets. Take it off sale instead.")
	} else if err != nil {
		return err
	}
	body, err := sql.New(tx).Delete(ctx, db.ParseID(stamp.ID))
	if err != nil {
		return err
	}
	var gone struct{ Name i18n.Text }
	err = json.Unmarshal(body, &gone)
	httpx.Describe(ctx, gone.Name.In(i18n.Default))
	return err
}

func (s *Service) staffRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getFoodSetup", http.MethodGet, "/food", "catalogue:edit", "Menus, collection points and sittings"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Setup], error) { return httpx.Reply(s.setup(ctx)) })
	entryRoutes(s, api, "Menu", "menu", func(m *Menu) *Stamp { return &m.Stamp })
	entryRoutes(s, api, "CollectionPoint", "collection point", func(p *Point) *Stamp { return &p.Stamp })
	entryRoutes(s, api, "Sitting", "sitting", func(sitting *Sitting) *Stamp { return &sitting.Stamp })
}

func entryRoutes[T Entry](s *Service, api *httpx.API, name, words string, stampOf func(*T) *Stamp) {
	var zero T
	path := "/food/" + zero.sort() + "s"
	change := func(ctx context.Context, work func(*db.Tx) error) error {
		defer s.cards.Forget(struct{}{})
		return s.pool.InTx(ctx, work)
	}
	save := func(ctx context.Context, id string, entry T) (*httpx.JSON[Stamp], error) {
		stampOf(&entry).ID = id
		var saved Stamp
		err := change(ctx, func(tx *db.Tx) (err error) {
			saved, err = Save(ctx, tx, entry)
			return err
		})
		return httpx.Reply(saved, err)
	}
	httpx.Register(api, httpx.StaffRoute("add"+name, http.MethodPost, path, "catalogue:edit", "Add a "+words),
		func(ctx context.Context, in *httpx.JSON[T]) (*httpx.JSON[Stamp], error) {
			return save(ctx, "", in.Body)
		})
	httpx.Register(api, httpx.StaffRoute("change"+name, http.MethodPut, path+"/{id}", "catalogue:edit", "Change a "+words),
		func(ctx context.Context, in *httpx.ByIDWith[T]) (*httpx.JSON[Stamp], error) {
			return save(ctx, in.ID, in.Body)
		})
	httpx.Register(api, httpx.StaffRoute("delete"+name, http.MethodDelete, path+"/{id}", "catalogue:edit", "Delete a "+words+" that nothing uses"),
		func(ctx context.Context, in *httpx.AtVersion) (*struct{}, error) {
			return nil, change(ctx, func(tx *db.Tx) error { return remove(ctx, tx, zero.sort(), Stamp{ID: in.ID, Version: in.Version}) })
		})
}
