package tableplan

import (
	"slices"
	"strings"

	"parkett/seatmaps"
)

// unsavedFormula stands in a cell whose formula was written by a program that does not calculate.
const unsavedFormula = "#UNSAVED!"

// formulaErrors are what a spreadsheet shows for a formula that failed, in English, Swedish and German.
var formulaErrors = strings.Fields(`#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL! #SPILL! #ERROR!
	#SAKNAS! #REFERENS! #VÄRDEFEL! #NAMN? #DIVISION/0! #NV #BEZUG! #WERT! #ZAHL!`) //nolint:misspell // Swedish

// checkFormulas refuses a line that would put #REF! on a ticket. Columns that are not read may hold anything.
func (t *table) checkFormulas(r record) *seatmaps.Error {
	for column, cell := range r.cells {
		if cell != unsavedFormula && (!strings.HasPrefix(cell, "#") || !slices.Contains(formulaErrors, cell)) {
			continue
		}
		for _, used := range t.columns {
			if used == column && cell == unsavedFormula {
				return seatmaps.Refuse(seatmaps.CodeBadTable, r.line, "the formula in column %d has no saved value; open the workbook in a spreadsheet program and save it again", column+1)
			} else if used == column {
				return seatmaps.Refuse(seatmaps.CodeBadTable, r.line, "the formula in column %d failed with %s", column+1, cell)
			}
		}
	}
	return nil
}
