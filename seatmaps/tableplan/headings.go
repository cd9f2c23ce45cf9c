package tableplan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parkett/seatmaps"
)

// Facts that only a table's headings name.
const (
	fieldPrice      seatmaps.Field = "price"
	fieldWheelchair seatmaps.Field = "wheelchair"
	fieldCompanion  seatmaps.Field = "companion"
	fieldRestricted seatmaps.Field = "restricted"
	// fieldPart and fieldOuterPart are further columns that could be the section, such as Level beside Block.
	fieldPart      seatmaps.Field = "part"
	fieldOuterPart seatmaps.Field = "outer part"
)

// headings are folded, and the earlier one wins.
var headings = map[seatmaps.Field]string{
	seatmaps.FieldSection: `section sektion sector sektor secteur settore seccion sec sect block blok bloc bereich zone zon zona area omrade
		avdelning vak katsomo stand tribune laktare level niva ebene`,
	seatmaps.FieldRow:      "row seatrow rad reihe sitzreihe rangee fila rij rekke række rivi rzad rada rang table bord tisch",
	seatmaps.FieldSeat:     "seat plats platz sitz sitzplatz sittplats stol place siege asiento butaca posto stoel sete plads paikka miejsce sedadlo ndesiege numerodesiege ndeplace numerodeplace chair number nummer numero num no nr column col",
	seatmaps.FieldX:        "x posx xpos positionx xposition xcoord coordx xcoordinate coordinatex xkoordinat xkoordinate seatx centerx centrex cx xm xcm xmm xpx",
	seatmaps.FieldY:        "y posy ypos positiony yposition ycoord coordy ycoordinate coordinatey ykoordinat ykoordinate seaty centery centrey cy ym ycm ymm ypx",
	seatmaps.FieldBand:     "band priceband pricecategory pricelevel pricezone pricetier priskategori prisgrupp prisklass priszon preiskategorie preisgruppe preisstufe category seatcategory kategori kategorie categorie categoria tier class",
	seatmaps.FieldType:     "seattype platstyp stolstyp platztyp sitztyp platzart type typ kind",
	seatmaps.FieldNote:     "note notes anmarkning anteckning hinweis",
	seatmaps.FieldFloor:    "floor vaning etage stockwerk",
	seatmaps.FieldStepFree: "stepfree stegfri stegfritt stufenlos stufenfrei",
	seatmaps.FieldQuality:  "quality kvalitet qualitat",
	seatmaps.FieldCapacity: "capacity kapacitet kapazitat",
	fieldPrice:             "price pris preis prix precio",
	fieldWheelchair:        "wheelchair iswheelchair accessible isaccessible rullstol rullstolsplats rollstuhl rollstuhlplatz",
	fieldCompanion:         "companion ledsagare begleitung",
	fieldRestricted:        "restrictedview obstructedview skymdsikt sichtbehindert",
}

type meaning struct {
	field seatmaps.Field
	rank  int
}

var meanings = func() map[string]meaning {
	all := map[string]meaning{}
	for field, words := range headings {
		for rank, word := range strings.Fields(words) {
			// Row number is a row; Row id is one only if nothing better is there.
			for ending, worse := range map[string]int{
				"": 0, "name": 1, "namn": 1, "label": 1, "number": 2, "nummer": 2, "snummer": 2, "nnummer": 2, "num": 2, "no": 2, "nr": 2, "letter": 2, "code": 500, "id": 1000,
			} {
				all[word+ending] = meaning{field, 3*rank + worse}
			}
		}
	}
	return all
}()

var unit = regexp.MustCompile(`\s*[(\[].*`)

// meaningOf also reads a heading in several languages, such as Rad / Row. Row / Seat is neither.
func meaningOf(cell string) (found meaning, known bool) {
	cell = unit.ReplaceAllString(cell, "")
	if found, known = meanings[seatmaps.Fold(cell)]; known {
		return found, true
	}
	for word := range strings.SplitSeq(cell, "/") {
		m, isHeading := meanings[seatmaps.Fold(word)]
		if !isHeading || known && m.field != found.field {
			return meaning{}, false
		}
		found, known = m, true
	}
	return found, known
}

// columns gives each field's column, from 0.
type columns map[seatmaps.Field]int

// columnsOf reads cells as headings. It also counts the fields that they name.
func columnsOf(cells []string, mapping seatmaps.Mapping) (found columns, named int) {
	type heading struct {
		meaning
		column int
	}
	var known []heading
	folded := make([]string, len(cells))
	for i, cell := range cells {
		if len(cell) > 4*seatmaps.MaxLabelLength {
			continue
		}
		folded[i] = seatmaps.Fold(cell)
		if m, ok := meaningOf(cell); ok {
			known = append(known, heading{m, i})
		}
	}
	found = columns{}
	for field, name := range mapping {
		column := slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(seatmaps.CleanText(cell), name) })
		if column < 0 && seatmaps.Fold(name) != "" {
			column = slices.Index(folded, seatmaps.Fold(name))
		}
		if number, err := strconv.Atoi(name); err == nil && number > 0 {
			found[field] = number - 1
		} else if err != nil && name != "" && column >= 0 {
			found[field], named = column, named+1
		}
	}
	taken := slices.Collect(maps.Values(found))
	slices.SortStableFunc(known, func(a, b heading) int { return cmp.Compare(a.rank, b.rank) })
	seen := map[seatmaps.Field]bool{}
	for _, h := range known {
		// Rang is a row in French, but beside Reihe it is a balcony.
		if folded[h.column] == "rang" && seen[seatmaps.FieldRow] {
			h.field = seatmaps.FieldSection
		}
		if _, mapped := mapping[h.field]; h.field == seatmaps.FieldSection && seen[h.field] && !mapped {
			if h.field = fieldPart; seen[fieldPart] {
				h.field = fieldOuterPart
			}
		}
		if seen[h.field] {
			continue
		}
		seen[h.field], named = true, named+1
		if _, mapped := mapping[h.field]; !mapped && !slices.Contains(taken, h.column) {
			found[h.field] = h.column
		}
	}
	return found, named
}

// headerSearch is how many lines that are not empty may stand above the headings.
const headerSearch = 50

// findHeader returns the record that names the most fields, or -1, and how many it names.
func findHeader(records []record, mapping seatmaps.Mapping) (header, most int) {
	header = -1
	for i, r := range records[:min(len(records), headerSearch)] {
		found, named := columnsOf(r.cells, mapping)
		seat, hasSeat := found[seatmaps.FieldSeat]
		_, hasCapacity := found[seatmaps.FieldCapacity]
		// A line of seats may hold words such as Block or Wheelchair, but has a number where a heading would be.
		isSeat := hasSeat && seat < len(r.cells) && isNumber(mapping[seatmaps.FieldSeat]) && strings.ContainsAny(r.cells[seat], "0123456789")
		if (hasSeat || hasCapacity) && !isSeat && named > most && (named > 1 || len(mapping) > 0 && i == 0) {
			header, most = i, named
		}
	}
	return header, most
}

func isNumber(cell string) bool {
	_, err := strconv.Atoi(strings.TrimSpace(cell))
	return err == nil
}
