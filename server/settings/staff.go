package settings

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings/internal/sql"
)

// maxChangeBytes leaves room for long terms in every language.
const maxChangeBytes = 1 << 20

// Form is the settings as staff edit them.
type Form struct {
	Version        int64            `json:"version"`
	Values         Venue            `json:"values"`
	Defaults       Venue            `json:"defaults"`
	Ranges         map[string]Range `json:"ranges" doc:"For each setting that is a number."`
	Currencies     []string         `json:"currencies"`
	CurrencyLocked bool             `json:"currencyLocked" doc:"Something has been sold."`
	PriceTypes     []PriceType      `json:"priceTypes" doc:"Those that can be the default."`
}

// PriceType is a choice for the setting defaultPriceTypeId.
type PriceType struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Changes is an edit of the form.
type Changes struct {
	Version int64          `json:"version"`
	Values  map[string]any `json:"values" minProperties:"1" doc:"The settings to change, by name."`
}

// Desk is where staff change the settings.
type Desk struct {
	Pool *db.Pool
	// SavePicture stores a logo and returns its hash.
	SavePicture func(ctx context.Context, tx *db.Tx, contentType string, body []byte) (string, error)
}

// Routes registers the staff's routes.
func (d Desk) Routes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getSettings", http.MethodGet, "/settings", "settings:edit", "The venue's settings"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Form], error) {
			var form Form
			err := d.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
				form, err = lockForm(ctx, tx)
				return err
			})
			return httpx.Reply(form, err)
		})

	change := httpx.StaffRoute("changeSettings", http.MethodPatch, "/settings", "settings:edit", "Change some settings, all or none")
	change.MaxBody = maxChangeBytes
	httpx.Register(api, change, func(ctx context.Context, in *httpx.JSON[Changes]) (*httpx.JSON[Form], error) {
		var form Form
		err := d.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
			form, err = edit(ctx, tx, in.Body)
			return err
		})
		if wrong, ok := errors.AsType[*mistakeError](err); ok {
			err = wrong.refusal()
		}
		return httpx.Reply(form, err)
	})

	logo := httpx.StaffRoute("uploadLogo", http.MethodPost, "/settings/logo", "settings:edit", "Store a picture for the setting logo")
	logo.MaxBody = maxLogoBytes
	httpx.Register(api, logo, d.uploadLogo)
}

// lockForm locks, so that the version is that of the values.
func lockForm(ctx context.Context, tx *db.Tx) (Form, error) {
	versions, err := sql.New(tx).LockVersions(ctx)
	if err != nil {
		return Form{}, err
	}
	form := Form{Version: versions.SettingsVersion, Defaults: defaults(), Ranges: ranges, Currencies: currencies, PriceTypes: []PriceType{}}
	form.Defaults.Locales = allLocales
	if form.Values, err = Read(ctx, tx); err != nil {
		return Form{}, err
	}
	if form.CurrencyLocked, err = sql.New(tx).HasSales(ctx); err != nil {
		return Form{}, err
	}
	priceTypes, err := sql.New(tx).GeneralPriceTypes(ctx)
	for _, row := range priceTypes {
		form.PriceTypes = append(form.PriceTypes, PriceType{ID: db.FormatID(row.ID), Name: row.Name.In(i18n.From(ctx))})
	}
	return form, err
}

func edit(ctx context.Context, tx *db.Tx, changes Changes) (Form, error) {
	before, err := lockForm(ctx, tx)
	if err != nil {
		return Form{}, err
	}
	if changes.Version != before.Version {
		return Form{}, fault.Stale("settings")
	}
	names, tidied := slices.Sorted(maps.Keys(changes.Values)), map[string]any{}
	for _, name := range names {
		if tidied[name], err = tidy(name, changes.Values[name]); err != nil {
			return Form{}, err
		}
	}
	if err := Change(ctx, tx, tidied); err != nil {
		return Form{}, err
	}
	after, err := lockForm(ctx, tx)
	if err != nil {
		return Form{}, err
	}
	was, is := before.Values, after.Values
	switch {
	case is.Currency != was.Currency && before.CurrencyLocked:
		return Form{}, fault.ConflictField("currency", "has_sales", "Tickets have been sold in %s, so the currency must stay.", was.Currency)
	case is.WarningSeconds >= is.HoldSeconds:
		return Form{}, mistake("warningSeconds", "must be less than holdSeconds")
	case is.DefaultPriceTypeID != was.DefaultPriceTypeID:
		if err := checkDefaultPriceType(ctx, tx, was.DefaultPriceTypeID, after); err != nil {
			return Form{}, err
		}
	}
	if is.MainFundID != was.MainFundID {
		if err := checkMainFund(ctx, tx, is.MainFundID); err != nil {
			return Form{}, err
		}
	}
	httpx.Describe(ctx, strings.Join(names, ", "))
	return after, nil
}

// checkDefaultPriceType refuses a new default that would make seats impossible to choose.
func checkDefaultPriceType(ctx context.Context, tx *db.Tx, old string, form Form) error {
	const setting = "defaultPriceTypeId"
	id := form.Values.DefaultPriceTypeID
	if !slices.ContainsFunc(form.PriceTypes, func(t PriceType) bool { return t.ID == id }) {
		return mistake(setting, "names no price type that is on general sale")
	}
	unpriced, err := sql.New(tx).PerformancesWithoutPrice(ctx, db.ParseID(old), db.ParseID(id))
	if err == nil && unpriced > 0 {
		return mistake(setting, "names a price type that lacks a price in %d coming performances", unpriced).as("default_unpriced", 0, 0)
	}
	return err
}
