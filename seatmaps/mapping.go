package seatmaps

import (
	"slices"
	"strings"
)

// Field is a fact about a seat that a column or an attribute can hold.
type Field string

// The fields.
const (
	FieldSection  Field = "section"
	FieldRow      Field = "row"
	FieldSeat     Field = "seat"
	FieldX        Field = "x"
	FieldY        Field = "y"
	FieldBand     Field = "band"
	FieldType     Field = "type"
	FieldNote     Field = "note"
	FieldFloor    Field = "floor"
	FieldStepFree Field = "step-free"
	FieldQuality  Field = "quality"
	FieldCapacity Field = "capacity"
)

// Fields lists them all.
var Fields = []Field{
	FieldSection, FieldRow, FieldSeat, FieldX, FieldY, FieldBand, FieldType, FieldNote, FieldFloor, FieldStepFree, FieldQuality, FieldCapacity,
}

// Mapping says where fields are: a table's column by heading or number, or an
// SVG attribute. Fields that it leaves out are detected, and "" says that the file has none.
type Mapping map[Field]string

// ParseMapping reads field=name pairs with commas between. A comma that no field follows is part of the name.
func ParseMapping(text string) (Mapping, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	mapping := Mapping{}
	var last Field
	for pair := range strings.SplitSeq(strings.TrimRight(text, ", "), ",") {
		key, name, paired := strings.Cut(pair, "=")
		if !paired && last != "" {
			mapping[last] += "," + pair
			continue
		}
		i := slices.IndexFunc(Fields, func(f Field) bool { return Fold(string(f)) == Fold(key) })
		if !paired || i < 0 {
			return nil, Refuse(CodeBadMapping, 0, "--map has %.30q, but takes pairs such as section=2,row=4,seat=5 for the fields %v", pair, Fields)
		}
		if _, repeated := mapping[Fields[i]]; repeated {
			return nil, Refuse(CodeBadMapping, 0, "--map names %s twice", Fields[i])
		}
		last = Fields[i]
		mapping[last] = name
	}
	for field, name := range mapping {
		mapping[field] = strings.Trim(CleanText(name), `"'`)
	}
	return mapping, nil
}
