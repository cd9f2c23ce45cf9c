package programme

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

const longestSlug = 80

// EventTexts is what staff write about an event. Each text is by language; the key "" is for all that have none of their own.
type EventTexts struct {
	Slug        string           `json:"slug,omitempty" maxLength:"200" doc:"The last part of its address. Made from the title if empty."`
	Genre       string           `json:"genre"`
	Minutes     int              `json:"minutes" minimum:"1" maximum:"1440"`
	Title       i18n.Text        `json:"title"`
	Summary     i18n.Text        `json:"summary,omitempty"`
	Ensemble    i18n.Text        `json:"ensemble,omitempty"`
	Description i18n.Text        `json:"description,omitempty"`
	Access      i18n.Text        `json:"access,omitempty"`
	Streaming   i18n.Text        `json:"streaming,omitempty"`
	Programme   []catalogue.Work `json:"programme,omitempty" maxItems:"60"`
	PictureHash string           `json:"pictureHash,omitempty" pattern:"^[0-9a-f]{0,32}$" doc:"From an upload. Without one, the shop draws a poster."`
}

// EventChange replaces an event's texts.
type EventChange struct {
	Version int `json:"version"`
	EventTexts
}

// Event is an event as staff see it.
type Event struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	EventTexts
	Name       string     `json:"name" doc:"The title in the caller's language."`
	PictureURL string     `json:"pictureUrl"`
	Publishing Publishing `json:"publishing"`
	Dates      []Date     `json:"dates"`
}

// PublishingChange publishes an event, now or later, or makes it a draft.
type PublishingChange struct {
	Version    int        `json:"version"`
	Publishing Publishing `json:"publishing"`
}

func textsOf(row sql.Event) (EventTexts, error) {
	texts := EventTexts{
		Slug: row.Slug, Genre: row.Genre, Minutes: row.Minutes, Title: row.Title, Summary: row.Summary, Ensemble: row.Ensemble,
		Description: row.Description, Access: row.Access, Streaming: row.Streaming,
	}
	if !row.DefaultPicture {
		texts.PictureHash = row.PictureHash
	}
	err := json.Unmarshal(row.Programme, &texts.Programme)
	return texts, err
}

func (d *desk) event(ctx context.Context, id int64) (Event, error) {
	row, err := d.q.Event(ctx, id)
	if err != nil {
		return Event{}, orMissing(err, catalogue.EventNotFound())
	}
	event := Event{
		ID: db.FormatID(id), Version: row.Version, Name: row.Title.In(i18n.From(ctx)),
		PictureURL: catalogue.PictureURL(row.PictureHash), Publishing: d.publishing(row.PublishAt),
	}
	if event.EventTexts, err = textsOf(row); err != nil {
		return Event{}, err
	}
	ids, err := d.performanceIDs(ctx, id)
	if err != nil {
		return Event{}, err
	}
	event.Dates, err = d.dates(ctx, ids)
	return event, err
}

// performanceIDs includes rehearsals.
func (d *desk) performanceIDs(ctx context.Context, eventID int64) ([]int64, error) {
	rows, err := d.q.PerformancesOfEvent(ctx, eventID)
	ids := make([]int64, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	return ids, err
}

// lockEvent also names the event in the audit log.
func (d *desk) lockEvent(ctx context.Context, id int64) (sql.Event, error) {
	row, err := d.q.LockEvent(ctx, id)
	if err != nil {
		return row, orMissing(err, catalogue.EventNotFound())
	}
	httpx.Describe(ctx, row.Title.In(i18n.Default))
	return row, nil
}

// lockEventAt locks an event of that version with its performances, and returns their ids.
func (d *desk) lockEventAt(ctx context.Context, id int64, version int) (sql.Event, []int64, error) {
	row, err := d.lockEvent(ctx, id)
	if err != nil {
		return row, nil, err
	}
	if row.Version != version {
		return row, nil, fault.Stale("event")
	}
	ids, err := d.q.LockPerformancesOfEvent(ctx, id)
	return row, ids, err
}

// addEvent adds a draft.
func (d *desk) addEvent(ctx context.Context, texts EventTexts) (int64, error) {
	e, err := d.settle(ctx, 0, texts)
	if err != nil {
		return 0, err
	}
	httpx.Describe(ctx, e.Title.In(i18n.Default))
	id, err := catalogue.AddEvent(ctx, d.tx, e)
	if db.Violation(err) {
		return 0, slugTaken(e.Slug)
	}
	if err != nil {
		return 0, err
	}
	return id, d.q.MarkNewEvent(ctx, texts.PictureHash == "", id)
}

func (d *desk) changeEvent(ctx context.Context, id int64, change EventChange) error {
	row, performanceIDs, err := d.lockEventAt(ctx, id, change.Version)
	if err != nil {
		return err
	}
	e, err := d.settle(ctx, id, change.EventTexts)
	if err != nil {
		return err
	}
	if e.Slug != row.Slug {
		// Tickets and baskets link to the address.
		if err := d.checkNoneTaken(ctx, "slug", performanceIDs); err != nil {
			return err
		}
	}
	programme, err := json.Marshal(e.Programme)
	if err != nil {
		return err
	}
	d.Catalogue.Changed(d.tx, performanceIDs...)
	err = d.q.ChangeEvent(ctx, sql.ChangeEventParams{
		ID: id, Slug: e.Slug, Genre: e.Genre, Title: e.Title, Summary: e.Summary, Description: e.Description, Ensemble: e.Ensemble,
		Programme: programme, Access: e.Access, Streaming: e.Streaming, Minutes: e.Minutes,
		PictureHash: e.PictureHash, DefaultPicture: change.PictureHash == "", SearchText: e.SearchText(),
	})
	if db.Violation(err) {
		return slugTaken(e.Slug)
	}
	return err
}

func (d *desk) publishEvent(ctx context.Context, id int64, change PublishingChange) error {
	row, performanceIDs, err := d.lockEventAt(ctx, id, change.Version)
	if err != nil {
		return err
	}
	httpx.Describe(ctx, fmt.Sprintf("%s: %s %s", row.Title.In(i18n.Default), change.Publishing.State, change.Publishing.At))
	at, err := d.publishAt(change.Publishing, row.PublishAt)
	if err != nil {
		return err
	}
	if d.isPublic(row.PublishAt) && !d.isPublic(at) {
		if err := d.checkNoneTaken(ctx, "publishing", performanceIDs); err != nil {
			return err
		}
	}
	d.Catalogue.Changed(d.tx, performanceIDs...)
	return d.q.PublishEvent(ctx, at, id)
}

// settle tidies and checks an event's texts, and gives it an address and a picture.
func (d *desk) settle(ctx context.Context, id int64, given EventTexts) (e catalogue.NewEvent, err error) {
	if e, err = given.clean(); err != nil {
		return e, err
	}
	if e.Slug, err = d.freeSlug(ctx, id, given.Slug, e.Title.In(d.venue.Locales[0].Code)); err != nil {
		return e, err
	}
	if given.PictureHash == "" {
		e.PictureHash, err = catalogue.SavePicture(ctx, d.tx, "image/svg+xml", poster(e.Slug))
		return e, err
	}
	found, err := d.q.HasPicture(ctx, given.PictureHash)
	if err == nil && !found {
		err = fault.InvalidField("pictureHash", "picture_not_found", "No picture has been uploaded with that hash.")
	}
	return e, err
}

func (t EventTexts) clean() (catalogue.NewEvent, error) {
	var first error
	all := func(field string, text i18n.Text, rule forms.Wording) i18n.Text {
		cleaned, err := rule.CleanAll(field, text)
		first = cmp.Or(first, err)
		return cleaned
	}
	one := func(field, text string, rule forms.Wording) string {
		cleaned, err := rule.Clean(field, text)
		first = cmp.Or(first, err)
		return cleaned
	}
	e := catalogue.NewEvent{
		Minutes: t.Minutes, PictureHash: t.PictureHash, Programme: []catalogue.Work{},
		Title:       all("title", t.Title, forms.Wording{Most: 150, Required: true}),
		Genre:       one("genre", t.Genre, forms.Wording{Most: 60, Required: true}),
		Summary:     all("summary", t.Summary, forms.Wording{Most: 400}),
		Ensemble:    all("ensemble", t.Ensemble, forms.Wording{Most: 400}),
		Description: all("description", t.Description, forms.Wording{Most: 8000, Paragraphs: true}),
		Access:      all("access", t.Access, forms.Wording{Most: 2000, Paragraphs: true}),
		Streaming:   all("streaming", t.Streaming, forms.Wording{Most: 2000, Paragraphs: true}),
	}
	for i, given := range t.Programme {
		work := catalogue.Work{
			Composer: one(fmt.Sprint("programme.", i, ".composer"), given.Composer, forms.Wording{Most: 150}),
			Work:     all(fmt.Sprint("programme.", i, ".work"), given.Work, forms.Wording{Most: 300}),
		}
		if work.Composer != "" || len(work.Work) > 0 {
			e.Programme = append(e.Programme, work)
		}
	}
	return e, first
}

// freeSlug refuses a typed slug that another event has, and numbers one that it makes from the title.
func (d *desk) freeSlug(ctx context.Context, id int64, typed, title string) (string, error) {
	typed = slugOf(typed, longestSlug+10)
	stem := cmp.Or(typed, slugOf(title, longestSlug), "event")
	taken, err := d.q.SlugsLike(ctx, stem, id)
	if err != nil {
		return "", err
	}
	if slices.Contains(taken, typed) {
		return "", slugTaken(typed)
	}
	slug := stem
	for n := 2; slices.Contains(taken, slug); n++ {
		slug = fmt.Sprint(stem, "-", n)
	}
	return slug, nil
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

func slugOf(text string, longest int) string {
	letters := []rune(strings.Join(i18n.Words(apostrophes.Replace(text)), "-"))
	return strings.TrimRight(string(letters[:min(len(letters), longest)]), "-")
}

func slugTaken(slug string) error {
	return fault.ConflictField("slug", "slug_taken", "Another event has the address %q.", slug)
}
