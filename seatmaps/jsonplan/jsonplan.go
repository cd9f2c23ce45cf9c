// Package jsonplan reads the seating plans that pretix and seats.io export into a draft plan.
package jsonplan

import (
	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

type reader struct {
	draft    seatmaps.Draft
	segments int
	err      error
}

// Read tells the two formats apart by their keys. The text is UTF-8, and any error is a *seatmaps.Error.
func Read(text []byte) (*seatmaps.Draft, error) {
	root, err := parse(text)
	if err != nil {
		return nil, err
	}
	// The pretix API wraps a plan together with its id.
	if layout := root.get("layout"); layout.is('{') {
		root = layout
	}
	r := &reader{draft: seatmaps.Draft{Unlettered: true}}
	switch {
	case root.get("subChart") != nil, root.get("subChartFloors") != nil:
		r.readSeatsIO(root)
	case root.get("zones") != nil:
		r.readPretix(root)
	default:
		return nil, seatmaps.Refuse(seatmaps.CodeUnknownFormat, int(root.line), `the JSON has neither the "zones" of a pretix plan nor the "subChart" of a seats.io chart`)
	}
	if name := r.text(root.get("name")); seatmaps.CheckLength(name, seatmaps.MaxLabelLength, 0) == nil {
		r.draft.Name = name
	}
	if r.err != nil {
		return nil, r.err
	}
	seatmaps.ReadNames(&r.draft)
	return &r.draft, nil
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) checkSize(line int) {
	r.fail(seatmaps.CheckSize(len(r.draft.Seats), len(r.draft.Decoration), r.segments, line))
}

func (r *reader) point(v *value) outline.Point {
	if v != nil && !v.is('{') {
		r.wrong(seatmaps.CodeBadJSON, v, "an object with x and y")
	}
	return outline.Point{X: r.number(v.get("x")), Y: r.number(v.get("y"))}
}

func (r *reader) polygon(points *value) outline.Path {
	var corners []outline.Point
	for corner := range r.objects(points) {
		corners = append(corners, r.point(corner))
	}
	if len(corners) < 2 {
		return nil
	}
	return outline.Polyline(corners, true)
}

// addSeat places a seat at the x and y in position, counted from origin.
func (r *reader) addSeat(seat seatmaps.DraftSeat, position *value, origin outline.Point) {
	if position.get("x") == nil || position.get("y") == nil {
		r.fail(seatmaps.Refuse(seatmaps.CodeBadJSON, seat.Line, "%s has no x and y", seat))
	}
	seat.Centre = origin.Plus(r.point(position))
	r.draft.Seats = append(r.draft.Seats, seat)
	r.checkSize(seat.Line)
}

func (r *reader) addFigure(role string, path outline.Path, of *value) {
	if len(path) == 0 {
		r.skip(of, seatmaps.Say("a shape of an unknown kind or without a size"))
		return
	}
	r.draft.Decoration, r.segments = append(r.draft.Decoration, seatmaps.Figure(role, path, int(of.line))), r.segments+len(path)
	r.checkSize(int(of.line))
}

func (r *reader) addText(content string, centre outline.Point, size, rotation float64, of *value) {
	if content == "" || size <= 0 {
		return
	}
	shape := seatmaps.Lettering(seatmaps.RoleSectionName, content, centre, size, rotation)
	shape.Line = int(of.line)
	r.draft.Decoration = append(r.draft.Decoration, shape)
	r.checkSize(shape.Line)
}

func (r *reader) skip(v *value, what seatmaps.Phrase) {
	r.draft.Warnings.Add(seatmaps.WarnSkipped, seatmaps.Say("things that a plan cannot hold were left out"), int(v.line), what)
}

func (r *reader) leaveOut(v *value, heading seatmaps.Phrase, name string) {
	r.draft.Warnings.Add(seatmaps.WarnSeatLeftOut, heading, int(v.line), seatmaps.Say("%.100q", name))
}
