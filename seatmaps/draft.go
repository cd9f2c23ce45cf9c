package seatmaps

import (
	"cmp"
	"math"
	"unicode/utf8"

	"parkett/seatmaps/outline"
)

// Draft is what the reader of a format finds in a file. Build derives the rest,
// so that every format gets the same rows, neighbours, limits and warnings.
// Readers pass all wording through CleanText.
type Draft struct {
	Name string
	// Bands names price bands best first. It may hold unused bands and miss used ones.
	Bands        []string
	Seats        []DraftSeat
	Areas        []DraftArea
	Decoration   []DraftShape
	Translations map[string]map[string]string
	Warnings     Warnings
	// Focus is set where the venue says what the audience looks at.
	Focus *outline.Point
	// Unlettered asks for section names and row labels to be written where they fit.
	Unlettered bool
}

// DraftSeat is a seat as its file describes it. Labels may be empty.
type DraftSeat struct {
	Section, Row, Label string
	Band, Note          string
	Centre              outline.Point
	Radius              float64
	Type                SeatType
	Floor, Quality      int
	StepFree            bool
	Line                int
}

// DraftShape is a piece of decoration whose Path is yet to be written from Outline.
type DraftShape struct {
	Shape
	Outline outline.Path
	Line    int
}

// String names the seat for a message.
func (s DraftSeat) String() string { return s.Name().String() }

// Name is what a warning calls the seat.
func (s DraftSeat) Name() Phrase {
	name := Say("seat %s", s.Label)
	if s.Label == "" {
		name = Say("at %.6g, %.6g", s.Centre.X, s.Centre.Y)
	}
	if s.Row != "" {
		name = Say("row %s %s", s.Row, name)
	}
	if s.Section != "" {
		name = Say("%s %s", s.Section, name)
	}
	return name
}

// Extent encloses the shape. For lettering it is an estimate, since no font is at hand.
func (s DraftShape) Extent() outline.Rect {
	t := s.Text
	if t == nil {
		return s.Outline.Bounds(outline.Identity).Grow(s.StrokeWidth / 2)
	}
	width := TextWidth(t.Content, t.Size)
	left := 0.0
	switch t.Anchor {
	case "middle":
		left = -width / 2
	case "end":
		left = -width
	}
	place := outline.Translate(t.X, t.Y).Times(outline.Rotate(t.Rotation))
	return outline.Rectangle(left, -0.8*t.Size, width, t.Size, 0, 0).Bounds(place)
}

// TextWidth estimates how wide a line of lettering is.
func TextWidth(content string, size float64) float64 {
	return 0.62 * size * float64(utf8.RuneCountInString(content))
}

// CheckLength refuses text of more than limit characters.
func CheckLength(text string, limit, line int) error {
	if len(text) > limit && utf8.RuneCountInString(text) > limit {
		return Refuse(CodeLabelTooLong, line, "%.30q… is longer than %d characters", text, limit)
	}
	return nil
}

func checkNumbers(line int, numbers ...float64) error {
	for _, n := range numbers {
		if math.IsNaN(n) || math.Abs(n) > MaxCoordinate {
			return Refuse(CodeBadNumber, line, "a position or size comes to %g; the limit is ±%g", n, MaxCoordinate)
		}
	}
	return nil
}

// smallestRadius still has digits left at the finest precision a plan is given.
const smallestRadius = 1e-6

func (s DraftSeat) check() error {
	for _, label := range [...]string{s.Section, s.Row, s.Label, s.Band} {
		if err := CheckLength(label, MaxLabelLength, s.Line); err != nil {
			return err
		}
	}
	if err := CheckLength(s.Note, MaxTextLength, s.Line); err != nil {
		return err
	}
	if s.Quality < 0 || s.Quality > MaxQuality {
		return Refuse(CodeBadNumber, s.Line, "%s has the quality %d; it goes from 1 to %d", s, s.Quality, MaxQuality)
	}
	if s.Radius < smallestRadius {
		return Refuse(CodeBadNumber, s.Line, "%s has no size", s)
	}
	return checkNumbers(s.Line, s.Centre.X, s.Centre.Y, s.Radius)
}

func (s DraftShape) check() error {
	if t := s.Text; t != nil {
		if err := CheckLength(t.Content, MaxTextLength, s.Line); err != nil {
			return err
		}
		return checkNumbers(s.Line, t.X, t.Y, t.Size, t.Rotation)
	}
	for _, segment := range s.Outline {
		if err := checkNumbers(s.Line, segment.C1.X, segment.C1.Y, segment.C2.X, segment.C2.Y, segment.To.X, segment.To.Y); err != nil {
			return err
		}
	}
	return checkNumbers(s.Line, s.StrokeWidth)
}

// CheckSize refuses counts past the limits. A reader calls it as it goes, so
// that it stops at the line where a limit is passed.
func CheckSize(seats, shapes, segments, line int) error {
	switch {
	case seats > MaxSeats:
		return Refuse(CodeTooManySeats, line, "the plan has more than %d seats and places", MaxSeats)
	case shapes > MaxShapes:
		return Refuse(CodeTooManyShapes, line, "the decoration has more than %d shapes and texts", MaxShapes)
	case segments > MaxSegments:
		return Refuse(CodeTooManyShapes, line, "the decoration has more than %d lines and curves", MaxSegments)
	}
	return nil
}

func (d *Draft) check() error {
	if len(d.Seats)+len(d.Areas) == 0 {
		return Refuse(CodeNoSeats, 0, "the plan has no seats")
	}
	for _, seat := range d.Seats {
		if err := seat.check(); err != nil {
			return err
		}
	}
	if len(d.Areas) > MaxAreas {
		return Refuse(CodeTooManyAreas, d.Areas[MaxAreas].Line, "the plan has more than %d areas", MaxAreas)
	}
	places, segments := len(d.Seats), 0
	for _, area := range d.Areas {
		places, segments = places+area.Capacity, segments+len(area.Outline)
		if err := cmp.Or(area.check(), CheckSize(places, 0, 0, area.Line)); err != nil {
			return err
		}
	}
	if d.Focus != nil {
		if err := checkNumbers(0, d.Focus.X, d.Focus.Y); err != nil {
			return err
		}
	}
	for _, shape := range d.Decoration {
		if err := shape.check(); err != nil {
			return err
		}
		segments += len(shape.Outline)
	}
	if err := CheckSize(len(d.Seats), len(d.Decoration), segments, 0); err != nil {
		return err
	}
	return CheckLength(d.Name, MaxLabelLength, 0)
}
