package accessscheme

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accessscheme/internal/sql"
	"parkett/server/accounts"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

const (
	listed        = 50
	maxNameLength = 100
)

// Expiry is how long a code lasts.
type Expiry struct {
	ExpiresAt *time.Time `json:"expiresAt,omitempty" doc:"Absent for a code that lasts."`
}

// NewCode is a code to be issued.
type NewCode struct {
	ID        uuid.UUID `json:"id" doc:"Made by the caller. Repeating the request gives the same code."`
	FirstName string    `json:"firstName"`
	LastName  string    `json:"lastName"`
	Expiry
}

// Overview is the scheme as staff see it.
type Overview struct {
	Registered int64       `json:"registered"`
	Unused     int64       `json:"unused"`
	Expired    int64       `json:"expired"`
	Needs      []NeedCount `json:"needs" doc:"The commonest first."`
	Items      []Code      `json:"items"`
	More       bool        `json:"more" doc:"Older codes match too."`
}

// NeedCount is how many customers have a need.
type NeedCount struct {
	Need      string `json:"need" enum:"wheelchair,stepFree,aisle,companion,assistanceDog,hearingLoop,signLanguage,captions,audioDescription,quiet"`
	Customers int64  `json:"customers"`
}

func (s *Scheme) overview(ctx context.Context, query string) (Overview, error) {
	q := sql.New(s.Pool)
	counts, err := q.CountCodes(ctx)
	if err != nil {
		return Overview{}, err
	}
	overview := Overview{Registered: counts.Registered, Unused: counts.Unused, Expired: counts.Expired, Needs: []NeedCount{}, Items: []Code{}}
	needs, err := q.CountNeeds(ctx)
	if err != nil {
		return Overview{}, err
	}
	for _, need := range needs {
		overview.Needs = append(overview.Needs, NeedCount(need))
	}
	patterns := []string{}
	for _, word := range i18n.Words(query) {
		patterns = append(patterns, "%"+word+"%")
	}
	rows, err := q.Search(ctx, readCode(query), patterns, listed+1)
	if err != nil {
		return Overview{}, err
	}
	overview.More = len(rows) > listed
	for _, row := range rows[:min(len(rows), listed)] {
		code, err := withHolder(ctx, s.Pool, row.AccessCode, row.Expired)
		if err != nil {
			return Overview{}, err
		}
		overview.Items = append(overview.Items, code)
	}
	return overview, nil
}

func withHolder(ctx context.Context, q db.Querier, row sql.AccessCode, expired bool) (_ Code, err error) {
	var holder accounts.Customer
	if row.CustomerID.Valid {
		holder, err = accounts.ByID(ctx, q, row.CustomerID.UUID)
	}
	return describe(row, expired, holder), accounts.ForStaff(err)
}

func (s *Scheme) issue(ctx context.Context, wanted NewCode) (Code, error) {
	return s.edit(ctx, wanted.ID, wanted.Expiry, func(tx *db.Tx) error { return Issue(ctx, tx, wanted, newCode()) })
}

// Issue stores a code of ten letters and digits, unless its id has one.
func Issue(ctx context.Context, tx *db.Tx, wanted NewCode, code string) error {
	first, err := cleanName("firstName", wanted.FirstName)
	if err != nil {
		return err
	}
	last, err := cleanName("lastName", wanted.LastName)
	if err != nil {
		return err
	}
	return sql.New(tx).Issue(ctx, sql.IssueParams{
		ID: wanted.ID, Code: readCode(code), FirstName: first, LastName: last, ExpiresAt: wanted.ExpiresAt,
		Search: strings.Join(i18n.Words(first+" "+last), " "),
	})
}

func cleanName(field, typed string) (string, error) {
	name, err := forms.CleanText(field, typed, maxNameLength)
	if err == nil && len(i18n.Words(name)) == 0 {
		err = fault.InvalidField(field, "name_required", "A name is required.")
	}
	return strings.Join(strings.Fields(name), " "), err
}

func (s *Scheme) setExpiry(ctx context.Context, id uuid.UUID, expiry Expiry) (Code, error) {
	return s.edit(ctx, id, expiry, func(tx *db.Tx) error { return sql.New(tx).SetExpiry(ctx, expiry.ExpiresAt, id) })
}

func (s *Scheme) edit(ctx context.Context, id uuid.UUID, expiry Expiry, work func(*db.Tx) error) (code Code, err error) {
	if at := expiry.ExpiresAt; at != nil && (at.Before(time.Now()) || at.Year() > 2999) {
		return code, fault.InvalidField("expiresAt", "expiry_invalid", "The end must be in the future, and before the year 3000.")
	}
	httpx.Describe(ctx, id.String())
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := work(tx); err != nil {
			return err
		}
		row, err := sql.New(tx).CodeByID(ctx, id)
		if db.NoRows(err) {
			return codeNotFound()
		}
		if err == nil {
			code, err = withHolder(ctx, tx, row.AccessCode, row.Expired)
		}
		return err
	})
	return code, err
}

func (s *Scheme) revoke(ctx context.Context, id uuid.UUID) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		deleted, err := sql.New(tx).DeleteCode(ctx, id)
		if err == nil && deleted == 0 {
			return codeNotFound()
		}
		return err
	})
}

func codeNotFound() error {
	return fault.New(fault.NotFound, "access_code_not_found", "There is no such code.")
}
