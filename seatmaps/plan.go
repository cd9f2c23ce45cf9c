// Package seatmaps owns the model of a hall plan, reads plans from files and
// derives what follows from their geometry. It is pure: no database, no network.
package seatmaps

// Format is the version of a Plan's JSON, which is both stored and sent to browsers.
const Format = 1

// NoSeat stands where a seat index is absent.
const NoSeat = -1

// Plan is an immutable drawing of a hall. A seat is addressed by its index in
// Seats; the places of Areas take the indexes after those. Lengths are in the source file's own units, with y growing downwards.
type Plan struct {
	Format int    `json:"format"`
	Name   string `json:"name" doc:"Empty when the file names no hall."`
	Bounds Box    `json:"bounds" doc:"Encloses every seat and all decoration."`
	Stage  *Box   `json:"stage,omitempty"`
	Focus  Point  `json:"focus" doc:"What the audience looks at: the stage's centre, or a guess where there is no stage."`
	// Bands holds only bands that have seats, and at least one.
	Bands        []string                     `json:"bands" doc:"Names of the price bands, best first."`
	Sections     []Section                    `json:"sections"`
	Rows         []Row                        `json:"rows" doc:"By section, then in natural order: 9 before 10, Z before AA."`
	Seats        []Seat                       `json:"seats"`
	Areas        []Area                       `json:"areas,omitempty" doc:"In the order of their places."`
	Decoration   []Shape                      `json:"decoration" doc:"In painting order."`
	Translations map[string]map[string]string `json:"translations,omitempty" doc:"By language, then by the plan's own wording of a section, note or text."`
}

// PlaceCount is the number of indexes: seats, then the places of areas.
func (p *Plan) PlaceCount() int {
	if len(p.Areas) == 0 {
		return len(p.Seats)
	}
	last := p.Areas[len(p.Areas)-1]
	return last.First + last.Capacity
}

// AreaOf returns the area that a place is in, or nil for a seat.
func (p *Plan) AreaOf(place int) *Area {
	for i := range p.Areas {
		if area := &p.Areas[i]; place >= area.First && place < area.First+area.Capacity {
			return area
		}
	}
	return nil
}

// Area is a part of the hall that is sold by the head, without numbered seats.
type Area struct {
	Section  int    `json:"section" doc:"Index into sections. The area is all of its section, and has its name."`
	Seated   bool   `json:"seated,omitempty" doc:"Unnumbered seats; otherwise standing."`
	First    int    `json:"first" doc:"The index of its first place."`
	Capacity int    `json:"capacity"`
	Band     int    `json:"band" doc:"Index into bands."`
	StepFree bool   `json:"stepFree,omitempty"`
	Path     string `json:"path" doc:"Its outline, in the form of a shape's path."`
	Bounds   Box    `json:"bounds"`
}

// Point is a position in the plan.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Box is an upright rectangle.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Section is a named part of the hall.
type Section struct {
	Name  string `json:"name"`
	Slug  string `json:"slug" doc:"Unique in the plan and safe in an address."`
	Floor int    `json:"floor" doc:"Floors above the stage."`
}

// Row is the seats that share a section and a row label.
type Row struct {
	Section int    `json:"section" doc:"Index into sections."`
	Label   string `json:"label"`
	Seats   []int  `json:"seats" doc:"Seat indexes in the order they stand along the row."`
}

// Seat is one place in the hall.
type Seat struct {
	Row      int      `json:"row" doc:"Index into rows."`
	Label    string   `json:"label"`
	X        float64  `json:"x"`
	Y        float64  `json:"y"`
	Radius   float64  `json:"radius"`
	Band     int      `json:"band" doc:"Index into bands."`
	Type     SeatType `json:"type,omitempty" enum:"unavailable,wheelchair,companion,restrictedView,information" doc:"Absent for a standard seat."`
	StepFree bool     `json:"stepFree,omitempty"`
	Note     string   `json:"note,omitempty" doc:"What a buyer should know about this seat."`
	Quality  int      `json:"quality,omitempty" doc:"The venue's own rating, 1 to 100 with 100 best. Absent where it follows from the distance and angle to the focus."`
	Previous int      `json:"previous" doc:"The adjoining seat before this one along the row; -1 at an aisle or the row's end."`
	Next     int      `json:"next" doc:"The adjoining seat after this one; -1 at an aisle or the row's end."`
}

// SeatType tells special seats apart. The zero value is a standard seat.
type SeatType string

// The seat types.
const (
	Standard       SeatType = ""
	Unavailable    SeatType = "unavailable"
	Wheelchair     SeatType = "wheelchair"
	Companion      SeatType = "companion"
	RestrictedView SeatType = "restrictedView"
	Information    SeatType = "information"
)

// Shape is one piece of decoration: an outline or a line of text. It is plain
// data with all transforms applied, so nothing from a source file can run or be
// fetched when it is drawn.
type Shape struct {
	Role        string  `json:"role,omitempty" enum:"stage,floor,wall,detail,sectionName,rowLabel" doc:"When set, the shop draws the shape in its own colours."`
	Path        string  `json:"path,omitempty" doc:"SVG path data of absolute M, L, C and Z commands only."`
	Text        *Text   `json:"text,omitempty"`
	Fill        string  `json:"fill,omitempty" doc:"#rrggbb or #rrggbbaa; absent for none."`
	Stroke      string  `json:"stroke,omitempty" doc:"#rrggbb or #rrggbbaa; absent for none."`
	StrokeWidth float64 `json:"strokeWidth,omitempty"`
	Dashed      bool    `json:"dashed,omitempty"`
}

// Text is one line of lettering, anchored on its baseline.
type Text struct {
	Content  string  `json:"content"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Size     float64 `json:"size"`
	Rotation float64 `json:"rotation,omitempty" doc:"Degrees clockwise about x, y."`
	Anchor   string  `json:"anchor" enum:"start,middle,end"`
}
