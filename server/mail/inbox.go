package mail

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"parkett/server/mail/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// The inbox's bounds.
const (
	InboxKeeps = 1000
	InboxLists = 100
)

// Envelope is a mail in the inbox's list.
type Envelope struct {
	ID      string    `json:"id"`
	To      string    `json:"to"`
	Subject string    `json:"subject"`
	SentAt  time.Time `json:"sentAt"`
}

// Inbox is the newest mail, newest first.
type Inbox struct {
	Items []Envelope `json:"items"`
}

// Opened is a mail as its recipient would get it.
type Opened struct {
	Envelope
	Text  string   `json:"text"`
	HTML  string   `json:"html"`
	Links []string `json:"links"`
	Files []string `json:"files" doc:"The names of the attachments."`
}

// List returns the newest mail to an address, or with "" to anyone.
func (o *Outbox) List(ctx context.Context, to string) (Inbox, error) {
	rows, err := sql.New(o.pool).Newest(ctx, strings.TrimSpace(to), InboxLists)
	inbox := Inbox{Items: make([]Envelope, len(rows))}
	for i, row := range rows {
		inbox.Items[i] = Envelope{ID: db.FormatID(row.ID), To: row.Recipient, Subject: row.Subject, SentAt: row.CreatedAt}
	}
	return inbox, err
}

// Open composes a mail in the inbox.
func (o *Outbox) Open(ctx context.Context, id string) (Opened, error) {
	l, err := o.find(ctx, id)
	opened := Opened{
		Envelope: Envelope{ID: id, To: l.To, Subject: l.Subject, SentAt: l.date},
		Text:     l.text, HTML: l.html, Links: []string{}, Files: []string{},
	}
	if l.Action != nil {
		opened.Links = append(opened.Links, l.Action.URL)
	}
	for _, link := range l.Links {
		opened.Links = append(opened.Links, link.URL)
	}
	for _, file := range l.Files {
		opened.Files = append(opened.Files, file.Name)
	}
	return opened, err
}

func notInInbox() error {
	return fault.New(fault.NotFound, "mail_not_found", "The inbox has no such mail or attachment.")
}

func (o *Outbox) find(ctx context.Context, id string) (letter, error) {
	row, err := sql.New(o.pool).ByID(ctx, db.ParseID(id))
	if db.NoRows(err) {
		return letter{}, notInInbox()
	} else if err != nil {
		return letter{}, err
	}
	return o.write(ctx, row)
}

type inboxRequest struct {
	To string `query:"to" maxLength:"320" doc:"Only mail to this address."`
}

type attachmentRequest struct {
	httpx.ByID
	Name string `path:"name"`
}

// InboxRoutes lets anyone read all mail, and so is for the demo alone.
func (o *Outbox) InboxRoutes(api *httpx.API) {
	route := func(id, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: http.MethodGet, Path: httpx.Prefix + path, Access: httpx.Anyone, Summary: summary + " (the demo only)"}
	}
	httpx.Register(api, route("listInbox", "/inbox", "The newest hundred mails"),
		func(ctx context.Context, in *inboxRequest) (*httpx.JSON[Inbox], error) {
			return httpx.Reply(o.List(ctx, in.To))
		})
	httpx.Register(api, route("openMail", "/inbox/{id}", "A mail"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Opened], error) {
			return httpx.Reply(o.Open(ctx, in.ID))
		})
	httpx.Register(api, route("showMail", "/inbox/{id}/page", "A mail as a page for a frame"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.File, error) {
			l, err := o.find(ctx, in.ID)
			return &httpx.File{
				ContentType: "text/html; charset=utf-8", Body: []byte(strings.Replace(l.html, "<head>", `<head><base target="_top">`, 1)),
				// Mail is styled inline, which the shop's own policy forbids.
				Policy: "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'",
			}, err
		})
	httpx.Register(api, route("getAttachment", "/inbox/{id}/files/{name}", "A mail's attachment"),
		func(ctx context.Context, in *attachmentRequest) (*Download, error) {
			l, err := o.find(ctx, in.ID)
			if err != nil {
				return nil, err
			}
			i := slices.IndexFunc(l.Files, func(file File) bool { return file.Name == in.Name })
			if i < 0 {
				return nil, notInInbox()
			}
			return l.Files[i].Download(ctx)
		})
}
