package svgplan

import (
	"slices"
	"strings"

	"parkett/seatmaps"
)

// field is a fact that data- attributes can state, under several names.
type field int

const (
	sectionField field = iota
	rowField
	seatField
	numberField // names a seat only inside a row
	bandField
	bandsField
	typeField
	noteField
	floorField
	stepFreeField
	roleField
	qualityField
	capacityField
	seatedField
	fieldCount
)

// fieldNames are written without data- and hyphens, and the earlier name wins.
var fieldNames = [fieldCount]string{
	sectionField:  "section sectionname sectionlabel seatsection sector sectorname block zone area sektion bereich level sectionid",
	rowField:      "row rowlabel rowname rownumber rowno rownum seatrow rad reihe rowid",
	seatField:     "seat seatlabel seatnumber seatno seatnum seatname seatseat place plats platz",
	numberField:   "number num no col column seatid",
	bandField:     "band priceband pricecategory category pricelevel tier",
	bandsField:    "bands",
	typeField:     "seattype type",
	noteField:     "note",
	floorField:    "floor",
	stepFreeField: "stepfree",
	roleField:     "role",
	qualityField:  "quality",
	capacityField: "capacity",
	seatedField:   "seated",
}

type fieldName struct {
	field field
	rank  uint8 // from 1
}

var fieldByName = func() map[string]fieldName {
	byName := map[string]fieldName{}
	for f, names := range fieldNames {
		for rank, name := range strings.Fields(names) {
			byName[name] = fieldName{field(f), uint8(rank + 1)}
		}
	}
	return byName
}()

// data is what one element's own attributes state.
type data struct {
	values [fieldCount]string
	ranks  [fieldCount]uint8
}

func (d data) get(f field) (value string, stated bool) { return d.values[f], d.ranks[f] > 0 }

var mappable = map[seatmaps.Field]field{
	seatmaps.FieldSection: sectionField, seatmaps.FieldRow: rowField, seatmaps.FieldSeat: seatField, seatmaps.FieldBand: bandField,
	seatmaps.FieldType: typeField, seatmaps.FieldNote: noteField, seatmaps.FieldFloor: floorField,
	seatmaps.FieldStepFree: stepFreeField, seatmaps.FieldQuality: qualityField, seatmaps.FieldCapacity: capacityField,
}

// vocabulary knows which fields each attribute in a file states.
type vocabulary struct {
	mapping seatmaps.Mapping
	known   map[string][]fieldName
}

// isMapped accepts a name without its data- or its namespace.
func isMapped(attribute, name string) bool {
	if _, local, prefixed := strings.Cut(name, ":"); prefixed && strings.HasPrefix(attribute, ":") {
		name = local
	}
	if name = fold(name); name == "id" || name == "class" {
		return attribute == name
	}
	return name != "" && (name == fold(attribute) || name == fold(strings.TrimPrefix(attribute, "data-")))
}

func (v vocabulary) fields(attribute string) []fieldName {
	fields, known := v.known[attribute]
	if known {
		return fields
	}
	var usual fieldName
	if name, isData := strings.CutPrefix(attribute, "data-"); isData {
		usual = fieldByName[fold(name)]
	}
	for _, key := range seatmaps.Fields {
		name, mapped := v.mapping[key]
		f, inSVG := mappable[key]
		if !mapped || !inSVG {
			continue
		}
		if usual.field == f || f == seatField && usual.field == numberField {
			usual.rank = 0
		}
		if isMapped(attribute, name) {
			// Decoration has these too, so they name a seat only inside a row.
			if f == seatField && (attribute == "id" || attribute == "inkscape:label") {
				f = numberField
			}
			fields = append(fields, fieldName{f, 1})
		}
	}
	if fields == nil && usual.rank > 0 {
		fields = append(fields, usual)
	}
	v.known[attribute] = fields
	return fields
}

// states reports whether any attribute met so far gives the field.
func (v vocabulary) states(f field) bool {
	for _, fields := range v.known {
		if slices.ContainsFunc(fields, func(n fieldName) bool { return n.field == f }) {
			return true
		}
	}
	return false
}

func (v vocabulary) dataOf(e *element) data {
	var d data
	for _, a := range e.attributes {
		for _, n := range v.fields(a.name) {
			if d.ranks[n.field] == 0 || n.rank < d.ranks[n.field] {
				d.values[n.field], d.ranks[n.field] = seatmaps.CleanText(a.value), n.rank
			}
		}
	}
	// Like an empty value, this marks a seat that another attribute names.
	if d.values[seatField] == "true" && d.ranks[numberField] > 0 {
		d.values[seatField] = ""
	}
	return d
}

func fold(word string) string { return seatmaps.Fold(word) }
