// Package holders owns what a performance's ticket holders are told: a message,
// a postponement, or a cancellation with its refunds.
package holders

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"parkett/server/boxoffice/holders/internal/sql"
	"parkett/server/boxoffice/returns"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/jobs"
	"parkett/server/settings"
)

const (
	maxSubject, maxBody = 200, 5000
	maxYearsAhead       = 5
)

// Service writes to ticket holders.
type Service struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Catalogue *catalogue.Catalogue
	Checkout  *checkout.Service
	Documents *documents.Service
	Outbox    *mail.Outbox
	Returns   *returns.Service
	Queue     *jobs.Queue
}

// Letter is a message to be sent.
type Letter struct {
	ID      uuid.UUID `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	Subject i18n.Text `json:"subject" doc:"By language. A holder whose language is missing gets another."`
	Body    i18n.Text `json:"body" doc:"Plain text, by language. Each line is a paragraph."`
}

// Postponement is a new date.
type Postponement struct {
	ID       uuid.UUID `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	WasAt    time.Time `json:"wasAt" doc:"The start that the caller saw. If it has changed, the answer is edit_conflict."`
	StartsAt time.Time `json:"startsAt"`
	Body     i18n.Text `json:"body" required:"false" doc:"Words of your own, by language."`
}

// Cancellation is the end of a performance.
type Cancellation struct {
	ID       uuid.UUID `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	Fees     bool      `json:"fees" doc:"Fees are paid back too."`
	ToCredit bool      `json:"toCredit" required:"false" doc:"Orders on an account get credit. Others are paid back the way they were paid."`
	Body     i18n.Text `json:"body" required:"false" doc:"Words of your own, by language."`
}

// notice is what is to be told, and done.
type notice struct {
	documents.Notice
	performanceID, sellerID int64
	fees, toCredit          bool
}

// tidy trims a text in each language and drops its control characters, or says what is wrong with it.
func tidy(field string, text i18n.Text, most int, required bool) (i18n.Text, error) {
	clean := i18n.Text{}
	for lang, words := range text {
		words = strings.TrimSpace(strings.Map(func(r rune) rune {
			switch {
			case r == '\t':
				return ' '
			case r != '\n' && unicode.IsControl(r):
				return -1
			}
			return r
		}, words))
		switch {
		case lang != "" && !slices.Contains(i18n.Languages, lang):
			return nil, fault.InvalidField(field, "invalid_request", "%.20q is none of the languages %v.", lang, i18n.Languages)
		case utf8.RuneCountInString(words) > most:
			return nil, fault.New(fault.Invalid, "notice_too_long", "The %s is longer than %d characters.", field, most).With(fault.Facts{Field: field, Max: most})
		case words != "":
			clean[lang] = words
		}
	}
	if required && len(clean) == 0 {
		return nil, fault.InvalidField(field, "notice_empty", "A message needs a %s.", field)
	}
	return clean, nil
}

func (n *notice) tidy(wordsRequired bool) error {
	var subjectErr, bodyErr error
	n.Subject, subjectErr = tidy("subject", n.Subject, maxSubject, wordsRequired)
	n.Body, bodyErr = tidy("body", n.Body, maxBody, wordsRequired)
	return cmp.Or(subjectErr, bodyErr)
}

// announce does to the performance what a notice says, and leaves its holders to a job.
func (s *Service) announce(ctx context.Context, n notice) error {
	if n.ID == uuid.Nil {
		return fault.InvalidField("id", "invalid_request", "The id must be a new UUID.")
	}
	if err := n.tidy(n.Kind == documents.Message); err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		startsAt, cancelled, err := catalogue.LockStart(ctx, tx, n.performanceID)
		if err != nil {
			return err
		}
		switch earlier, err := sql.New(tx).Notice(ctx, n.ID); {
		case err == nil && (earlier.PerformanceID != n.performanceID || earlier.Kind != string(n.Kind)):
			return fault.ConflictField("id", "id_reused", "The id is that of another notice.")
		case !db.NoRows(err):
			return err
		case cancelled && n.Kind != documents.Message:
			return fault.New(fault.Conflict, "performance_cancelled", "The performance is cancelled.")
		}
		if err := s.reschedule(ctx, tx, &n, startsAt); err != nil {
			return err
		}
		return s.store(ctx, tx, n)
	})
}

func (s *Service) reschedule(ctx context.Context, tx *db.Tx, n *notice, startsAt time.Time) error {
	if n.Kind != documents.Postponement {
		if n.WasAt, n.StartsAt = startsAt, startsAt; n.Kind == documents.Cancellation {
			return s.Catalogue.Cancel(ctx, tx, n.performanceID)
		}
		return nil
	}
	refuse := func(code, detail string) error {
		return fault.New(fault.Invalid, code, "%s", detail).With(fault.Facts{Field: "startsAt", Max: maxYearsAhead})
	}
	switch n.StartsAt = n.StartsAt.Truncate(time.Second); {
	case n.WasAt.Sub(startsAt).Abs() >= time.Second:
		return fault.Stale("performance")
	case n.StartsAt.Sub(startsAt).Abs() < time.Minute:
		return refuse("same_start", "The performance starts then already.")
	case !n.StartsAt.After(time.Now()):
		return refuse("start_in_past", "The new start has already passed.")
	case n.StartsAt.After(time.Now().AddDate(maxYearsAhead, 0, 0)):
		return refuse("start_too_far", "The new start is more than five years away.")
	}
	n.WasAt = startsAt
	return s.Catalogue.Postpone(ctx, tx, n.performanceID, n.StartsAt)
}

func (s *Service) store(ctx context.Context, tx *db.Tx, n notice) error {
	subject, subjectErr := json.Marshal(n.Subject)
	body, bodyErr := json.Marshal(n.Body)
	if err := errors.Join(subjectErr, bodyErr); err != nil {
		return err
	}
	err := sql.New(tx).AddNotice(ctx, sql.AddNoticeParams{
		ID: n.ID, PerformanceID: n.performanceID, Kind: string(n.Kind), Subject: subject, Body: body,
		WasAt: n.WasAt, StartsAt: n.StartsAt, ToCredit: n.toCredit, WithFees: n.fees, SellerID: &n.sellerID,
	})
	if err != nil {
		return err
	}
	enrolled, err := sql.New(tx).Enrol(ctx, n.ID)
	if err != nil {
		return err
	}
	if enrolled == 0 && n.Kind == documents.Message {
		return fault.New(fault.Conflict, "no_holders", "Nobody has tickets to the performance.")
	}
	return s.Queue.Insert(ctx, tx, job{NoticeID: n.ID})
}

func readNotice(ctx context.Context, q db.Querier, id uuid.UUID) (notice, error) {
	row, err := sql.New(q).Notice(ctx, id)
	if err != nil {
		return notice{}, err
	}
	performance, err := sql.New(q).Performance(ctx, row.PerformanceID)
	n := notice{
		Notice:        documents.Notice{ID: id, Kind: documents.NoticeKind(row.Kind), Title: performance.Title, WasAt: row.WasAt, StartsAt: row.StartsAt},
		performanceID: row.PerformanceID, fees: row.WithFees, toCredit: row.ToCredit,
	}
	if row.SellerID != nil {
		n.sellerID = *row.SellerID
	}
	return n, cmp.Or(err, json.Unmarshal(row.Subject, &n.Subject), json.Unmarshal(row.Body, &n.Body))
}
