package jsonplan

import (
	"cmp"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// figure is the outline of a shape, area, table, booth or section; nil if it has none.
func (c *chart) figure(v *value, at within) outline.Path {
	if path := c.polygon(v.get("points")); path != nil {
		return path.Transformed(outline.Translate(at.origin.X, at.origin.Y))
	}
	radius := c.number(v.get("radius"))
	path := ellipse(cmp.Or(c.number(v.get("radius1")), radius), cmp.Or(c.number(v.get("radius2")), radius))
	if width, height := c.number(v.get("width")), c.number(v.get("height")); path == nil || c.text(v.get("type")) == "rectangle" {
		path = rectangle(outline.Point{X: -width / 2, Y: -height / 2}, width, height, c.number(v.get("cornerRadius")))
	}
	if path == nil {
		return nil
	}
	centre := at.origin.Plus(c.point(v.get("center")))
	return path.Transformed(outline.Translate(centre.X, centre.Y).Times(outline.Rotate(c.number(v.get("rotationAngle")))))
}

func (c *chart) label(v *value, path outline.Path, size float64) {
	if path == nil || v.get("labelShown").is('f') {
		return
	}
	offset := outline.Point{X: c.number(v.get("labelHorizontalOffset")), Y: c.number(v.get("labelVerticalOffset"))}
	c.addText(c.text(v.get("label")), path.Bounds(outline.Identity).Centre().Plus(offset), cmp.Or(c.number(v.get("labelSize")), size), 0, v)
}

func (c *chart) decoration(sub *value, at within) {
	for shape := range c.objects(sub.get("shapes")) {
		role := seatmaps.RoleFloor
		// Each floor may draw the stage again.
		if at.floor == 0 && (c.text(shape.get("smartType")) == "stage" || seatmaps.IsStageName(c.text(shape.get("label")))) {
			role = seatmaps.RoleStage
		}
		path := c.figure(shape, at)
		c.addFigure(role, path, shape)
		c.label(shape, path, seatsIOTextSize)
	}
	for text := range c.objects(sub.get("texts")) {
		centre := outline.Point{X: c.number(text.get("centerX")), Y: c.number(text.get("centerY"))}
		if text.get("center") != nil {
			centre = c.point(text.get("center"))
		}
		c.addText(c.text(text.get("text")), at.origin.Plus(centre), cmp.Or(c.number(text.get("fontSize")), seatsIOTextSize), c.number(text.get("rotationAngle")), text)
	}
	for image := range c.objects(sub.get("imageObjects")) {
		c.skip(image, seatmaps.Say("an image"))
	}
	for icon := range c.objects(sub.get("icons")) {
		c.skip(icon, seatmaps.Say("an icon"))
	}
	if background := sub.get("backgroundImage"); background != nil {
		c.skip(background, seatmaps.Say("the background image"))
	}
}
