package seatmaps

import (
	"maps"
	"regexp"
	"slices"

	"parkett/seatmaps/outline"
)

// Edit is one correction of a plan. What it leaves out stays as it is.
type Edit struct {
	Seats []int `json:"seats,omitempty" doc:"The seats that it concerns."`
	Areas []int `json:"areas,omitempty" doc:"Indexes into the plan's areas."`

	Section  *string  `json:"section,omitempty"`
	Row      *string  `json:"row,omitempty"`
	Labels   []string `json:"labels,omitempty" doc:"One for each of seats."`
	Band     *string  `json:"band,omitempty" doc:"A name, which may be new."`
	Type     *string  `json:"type,omitempty" enum:"standard,unavailable,wheelchair,companion,restrictedView,information"`
	Note     *string  `json:"note,omitempty"`
	StepFree *bool    `json:"stepFree,omitempty"`
	Floor    *int     `json:"floor,omitempty" minimum:"-100" maximum:"100" doc:"It goes for all of each section that the seats are in."`
	Capacity *int     `json:"capacity,omitempty" doc:"Of each of areas."`

	Bands []string `json:"bands,omitempty" doc:"A new order of the bands, best first."`
	Stage *Box     `json:"stage,omitempty" doc:"Where the stage is to stand. The audience then looks at its centre."`
}

// Revise returns a plan with edits made in order, and leaves the given one alone. Seats keep
// their indexes. The warnings are those about the result. Any error is an *Error.
func Revise(plan *Plan, edits []Edit) (*Plan, []Warning, error) {
	draft, err := draftOf(plan)
	if err != nil {
		return nil, nil, err
	}
	stage := plan.Stage
	for _, edit := range edits {
		if err := edit.check(draft); err != nil {
			return nil, nil, err
		}
		edit.changeSeats(draft)
		edit.changeAreas(draft)
		if edit.Bands != nil {
			draft.Bands = make([]string, len(edit.Bands))
			for i, band := range edit.Bands {
				draft.Bands[i] = CleanText(band)
			}
		}
		if edit.Stage != nil {
			placeStage(draft, stage, *edit.Stage)
			stage = edit.Stage
		}
	}
	reletter(draft, plan)
	return Build(draft)
}

// standIn matches the label that a seat without one is given.
var standIn = regexp.MustCompile(`^\?\d+$`)

// draftOf undoes Build. A seat that was taken off sale for its label is a standard seat
// again, so that it stays off sale only for as long as the label is wrong.
func draftOf(plan *Plan) (*Draft, error) {
	d := &Draft{
		Name: plan.Name, Bands: slices.Clone(plan.Bands), Translations: maps.Clone(plan.Translations),
		Focus: &outline.Point{X: plan.Focus.X, Y: plan.Focus.Y}, Seats: make([]DraftSeat, len(plan.Seats)),
	}
	met := make(map[[3]string]bool, len(plan.Seats))
	for i, seat := range plan.Seats {
		row := plan.Rows[seat.Row]
		section := plan.Sections[row.Section]
		s := DraftSeat{
			Section: section.Name, Row: row.Label, Label: seat.Label, Band: plan.Bands[seat.Band], Note: seat.Note,
			Centre: seat.at(), Radius: seat.Radius, Type: seat.Type, Floor: section.Floor, Quality: seat.Quality, StepFree: seat.StepFree,
		}
		key := [3]string{s.Section, s.Row, s.Label}
		if s.Type == Unavailable && standIn.MatchString(s.Label) {
			s.Label, s.Type = "", Standard
		} else if met[key] {
			s.Type = Standard
		}
		met[key], d.Seats[i] = true, s
	}
	for _, area := range plan.Areas {
		path, err := pathOf(area.Path)
		if err != nil {
			return nil, err
		}
		section := plan.Sections[area.Section]
		d.Areas = append(d.Areas, DraftArea{
			Name: section.Name, Band: plan.Bands[area.Band], Capacity: area.Capacity, Floor: section.Floor,
			Seated: area.Seated, StepFree: area.StepFree, Outline: path,
		})
	}
	for _, shape := range plan.Decoration {
		path, err := pathOf(shape.Path)
		if err != nil {
			return nil, err
		}
		if shape.Text != nil {
			shape.Text = new(*shape.Text)
		}
		d.Decoration = append(d.Decoration, DraftShape{Shape: shape, Outline: path})
	}
	return d, nil
}

func pathOf(data string) (outline.Path, error) {
	path, err := outline.ParsePath(data, MaxSegments+1)
	if err != nil {
		return nil, Refuse(CodeBadPath, 0, "an outline of the plan cannot be read: %v", err)
	}
	return path, nil
}

func (e Edit) check(d *Draft) error {
	outside := func(count int) func(int) bool { return func(i int) bool { return i < 0 || i >= count } }
	switch {
	case slices.ContainsFunc(e.Seats, outside(len(d.Seats))) || slices.ContainsFunc(e.Areas, outside(len(d.Areas))):
		return Refuse(CodeBadEdit, 0, "a correction names a seat or an area that the plan does not have")
	case e.Labels != nil && len(e.Labels) != len(e.Seats):
		return Refuse(CodeBadEdit, 0, "a correction has %d labels for %d seats", len(e.Labels), len(e.Seats))
	case e.Band != nil && CleanText(*e.Band) == "":
		return Refuse(CodeBadEdit, 0, "a price band needs a name")
	case e.Stage == nil:
		return nil
	case min(e.Stage.Width, e.Stage.Height) < smallestRadius:
		return Refuse(CodeBadEdit, 0, "the stage has no size")
	}
	return checkNumbers(0, e.Stage.X, e.Stage.Y, e.Stage.Width, e.Stage.Height)
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func cleaned(text *string) *string {
	if text == nil {
		return nil
	}
	return new(CleanText(*text))
}

func (e Edit) changeSeats(d *Draft) {
	section, row, band, note := cleaned(e.Section), cleaned(e.Row), cleaned(e.Band), cleaned(e.Note)
	floor := e.Floor
	if section != nil && floor == nil {
		// Seats that join a section take its floor.
		if there := slices.IndexFunc(d.Seats, func(s DraftSeat) bool { return s.Section == *section }); there >= 0 {
			floor = new(d.Seats[there].Floor)
		}
	}
	touched := map[string]bool{}
	for n, i := range e.Seats {
		s := &d.Seats[i]
		set(&s.Section, section)
		set(&s.Row, row)
		set(&s.Band, band)
		set(&s.Note, note)
		set(&s.StepFree, e.StepFree)
		if e.Labels != nil {
			s.Label = CleanText(e.Labels[n])
		}
		if e.Type != nil {
			s.Type, _ = ParseSeatType(*e.Type)
		}
		touched[s.Section] = true
	}
	if floor == nil {
		return
	}
	for i := range d.Seats {
		if touched[d.Seats[i].Section] {
			d.Seats[i].Floor = *floor
		}
	}
}

func (e Edit) changeAreas(d *Draft) {
	for _, i := range e.Areas {
		area := &d.Areas[i]
		set(&area.Name, cleaned(e.Section))
		set(&area.Band, cleaned(e.Band))
		set(&area.StepFree, e.StepFree)
		set(&area.Floor, e.Floor)
		set(&area.Capacity, e.Capacity)
	}
}
