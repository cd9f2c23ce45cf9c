package seatmaps

import (
	"math"
	"slices"
	"strings"

	"parkett/seatmaps/outline"
)

// The roles that readers give to what they draw themselves.
const (
	RoleStage       = "stage"
	RoleFloor       = "floor"
	RoleDetail      = "detail"
	RoleSectionName = "sectionName"
)

// Roles are the values that a Shape's Role may have.
var Roles = []string{RoleStage, RoleFloor, "wall", RoleDetail, RoleSectionName, "rowLabel"}

var stageWords = strings.Fields(`stage mainstage scen scenen scene scène scena scéna scenă estrad podium pódium
	bühne buehne jeviště jeviste javisko näyttämö lava skatuve színpad escenario escenari palco palcoscenico
	toneel sahne svið сцена σκηνή 舞台 ステージ 무대`)

// IsStageName reports whether text is a word for the stage, also when spaced out as S T A G E.
func IsStageName(text string) bool {
	word := strings.TrimPrefix(strings.ToLower(strings.Trim(text, " -–—#*.:")), "the ")
	return slices.Contains(stageWords, strings.ReplaceAll(word, " ", ""))
}

// decorate sets the plan's Decoration, Stage and Bounds.
func decorate(plan *Plan, shapes []DraftShape, tree *seatTree, decimals int) {
	bounds := outline.Nothing
	for _, s := range plan.Seats {
		bounds = bounds.Union(outline.Around(outline.Point{X: s.X, Y: s.Y}, s.Radius))
	}
	for _, area := range plan.Areas {
		bounds = bounds.Union(area.Bounds.Rect())
	}
	plan.Decoration = make([]Shape, 0, len(shapes))
	kept := shapes[:0]
	for _, s := range shapes {
		s = s.rounded(decimals)
		extent := s.Extent()
		if extent.Empty() || isSeatNumber(s, extent, plan, tree) {
			continue
		}
		bounds = bounds.Union(extent)
		plan.Decoration, kept = append(plan.Decoration, s.Shape), append(kept, s)
	}
	// The margin covers what rounding takes off the box.
	plan.Bounds = boxOf(bounds.Grow(2*math.Pow10(-decimals)), decimals)
	if stage := findStage(kept, plan, tree); !stage.Empty() {
		box := boxOf(stage, decimals)
		plan.Stage = &box
	}
}

// rounded comes before any measuring, so that an exported plan measures the same when it is read again.
func (s DraftShape) rounded(decimals int) DraftShape {
	s.Outline, s.Path = s.Outline.Rounded(decimals), s.Outline.Format(decimals)
	if s.Stroke != "" {
		s.StrokeWidth = max(outline.Round(s.StrokeWidth, decimals+1), math.Pow10(-decimals-1))
	}
	if t := s.Text; t != nil {
		t.X, t.Y = outline.Round(t.X, decimals), outline.Round(t.Y, decimals)
		t.Size, t.Rotation = max(outline.Round(t.Size, decimals), math.Pow10(-decimals)), outline.Round(t.Rotation, 2)
	}
	return s
}

// isSeatNumber finds a seat's label written on the seat, where the map writes its own.
func isSeatNumber(s DraftShape, extent outline.Rect, plan *Plan, tree *seatTree) bool {
	if s.Text == nil || len(plan.Seats) == 0 {
		return false
	}
	centre := extent.Centre()
	near := tree.nearest(centre.X, centre.Y, 1)[0]
	seat := plan.Seats[near.seat]
	return seat.Label == s.Text.Content && near.squared < seat.Radius*seat.Radius
}

// findStage prefers shapes that say they are the stage, then the smallest
// outline without seats round the largest word for it, then that word alone.
func findStage(shapes []DraftShape, plan *Plan, tree *seatTree) outline.Rect {
	marked, word, wordSize := outline.Nothing, outline.Nothing, 0.0
	for _, s := range shapes {
		if s.Role == RoleStage {
			marked = marked.Union(s.Extent().Grow(-s.StrokeWidth / 2))
		} else if s.Text != nil && s.Text.Size > wordSize && IsStageName(s.Text.Content) {
			word, wordSize = s.Extent(), s.Text.Size
		}
	}
	if !marked.Empty() || word.Empty() {
		return marked
	}
	frame, frameArea := word, math.Inf(1)
	for _, s := range shapes {
		box := s.Outline.Bounds(outline.Identity)
		if area := box.Width() * box.Height(); box.Contains(word.Centre()) && area > word.Width()*word.Height() && area < frameArea {
			frame, frameArea = box, area
		}
	}
	if len(plan.Seats) == 0 {
		return frame
	}
	// Seats may stand in the corners of a rounded stage's box, but a frame with one near its middle is a wall.
	centre := frame.Centre()
	seat := plan.Seats[tree.nearest(centre.X, centre.Y, 1)[0].seat]
	if frame.Grow(-min(frame.Width(), frame.Height()) / 8).Contains(outline.Point{X: seat.X, Y: seat.Y}) {
		return word
	}
	return frame
}

func boxOf(r outline.Rect, decimals int) Box {
	return Box{
		X: outline.Round(r.Min.X, decimals), Y: outline.Round(r.Min.Y, decimals),
		Width: outline.Round(r.Width(), decimals), Height: outline.Round(r.Height(), decimals),
	}
}
