package halls

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
	"parkett/seatmaps/tableplan"
	"parkett/server/catalogue/halls/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// benchPatience is how long a plan waits for its turn.
const benchPatience = 5 * time.Second

// Revision is a plan with corrections.
type Revision struct {
	Base  string          `json:"base" pattern:"^[0-9a-f]{32}$" doc:"The hash of an upload, or of a hall's plan."`
	Edits []seatmaps.Edit `json:"edits,omitempty" maxItems:"1000" doc:"Made in order."`
}

// Revised is the result of a revision. It is not stored.
type Revised struct {
	Plan     *seatmaps.Plan     `json:"plan"`
	Warnings []seatmaps.Warning `json:"warnings"`
	// renamed has the new name of each section whose first seat has one.
	renamed map[string]string
}

// Upload is a plan read from a file.
type Upload struct {
	Hash     string             `json:"hash" doc:"The base for revisions, for a week."`
	Name     string             `json:"name" doc:"A name for the hall, from the plan or its file."`
	Plan     *seatmaps.Plan     `json:"plan"`
	Warnings []seatmaps.Warning `json:"warnings"`
	Columns
}

// Columns is how a file begins, if it is a table.
type Columns struct {
	Table *tableplan.Sample `json:"table,omitempty"`
}

type fileRequest struct {
	Name    string `query:"name" maxLength:"300" doc:"The file's name."`
	Map     string `query:"map" maxLength:"2000" doc:"Columns or attributes that are not detected, as in section=2,row=4,seat=5."`
	RawBody []byte
}

// atBench runs work on a plan when there is room, and words the plan's refusal.
func (s *Service) atBench(ctx context.Context, work func() error) error {
	select {
	case s.benches <- struct{}{}:
		defer func() { <-s.benches }()
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(benchPatience):
		return fault.New(fault.TooMany, "plans_busy", "%d other plans are being read. Try again shortly.", plansAtOnce)
	}
	err := work()
	if refusal, ok := errors.AsType[*seatmaps.Error](err); ok {
		detail := refusal.Cause
		if refusal.Line > 0 {
			detail = fmt.Sprintf("line %d: %s", refusal.Line, detail)
		}
		return fault.New(fault.Invalid, "plan_"+refusal.Code, "%s", detail)
	}
	return err
}

func (s *Service) upload(ctx context.Context, file *fileRequest) (upload Upload, _ error) {
	var document []byte
	err := s.atBench(ctx, func() error {
		mapping, err := seatmaps.ParseMapping(file.Map)
		if err != nil {
			return err
		}
		if upload.Plan, upload.Warnings, err = planfile.ReadWith(file.Name, bytes.NewReader(file.RawBody), planfile.Options{Mapping: mapping}); err != nil {
			return err
		}
		translate(ctx, upload.Warnings)
		upload.Name, upload.Table = planfile.HallName(upload.Plan, file.Name), planfile.Sample(file.RawBody, mapping)
		document, err = json.Marshal(upload.Plan)
		return err
	})
	if err != nil {
		return Upload{}, err
	}
	sum := sha256.Sum256(document)
	upload.Hash = hex.EncodeToString(sum[:16])
	httpx.Describe(ctx, fmt.Sprintf("%s, %d places", upload.Name, upload.Plan.PlaceCount()))
	return upload, sql.New(s.pool).SaveUpload(ctx, upload.Hash, document)
}

func (s *Service) columns(ctx context.Context, file *fileRequest) (columns Columns, _ error) {
	err := s.atBench(ctx, func() error {
		mapping, err := seatmaps.ParseMapping(file.Map)
		if err == nil {
			columns.Table = planfile.Sample(file.RawBody, mapping)
		}
		return err
	})
	return columns, err
}

func (s *Service) revise(ctx context.Context, revision Revision) (revised Revised, _ error) {
	err := s.atBench(ctx, func() error {
		base, err := readPlan(ctx, s.pool, revision.Base)
		if err != nil {
			return err
		}
		if revised.Plan, revised.Warnings, err = seatmaps.Revise(base, revision.Edits); err != nil {
			return err
		}
		translate(ctx, revised.Warnings)
		revised.renamed = map[string]string{}
		was, is := sectionNames(base), sectionNames(revised.Plan)
		for i, name := range slices.Backward(was) {
			if revised.renamed[name] = is[i]; name == is[i] {
				delete(revised.renamed, name)
			}
		}
		return nil
	})
	return revised, err
}

// sectionNames names the section of each seat, and then of each area.
func sectionNames(plan *seatmaps.Plan) (names []string) {
	for _, seat := range plan.Seats {
		names = append(names, plan.Sections[plan.Rows[seat.Row].Section].Name)
	}
	for _, area := range plan.Areas {
		names = append(names, plan.Sections[area.Section].Name)
	}
	return names
}

func readPlan(ctx context.Context, q db.Querier, hash string) (*seatmaps.Plan, error) {
	document, err := sql.New(q).Document(ctx, hash)
	if db.NoRows(err) {
		return nil, fault.New(fault.NotFound, "upload_not_found", "There is no such plan. An upload is kept for a week.")
	}
	if err != nil {
		return nil, err
	}
	var plan seatmaps.Plan
	return &plan, json.Unmarshal(document, &plan)
}

// ClearUploads forgets those that are a week old, and all but the newest hundred.
func (s *Service) ClearUploads(ctx context.Context) error { return sql.New(s.pool).ClearUploads(ctx) }
