package reports

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// Report is what the screen shows, and what its files are written from.
type Report struct {
	Title    string    `json:"title"`
	Scope    string    `json:"scope" doc:"The days or the performance that it covers, in words."`
	Currency string    `json:"currency"`
	MadeAt   time.Time `json:"madeAt"`
	Tables   []*Table  `json:"tables"`

	// stem starts the names of its files.
	stem  string
	words words
}

// Kind says what a column's cells hold.
type Kind string

// The kinds. The first three are strings and the rest int64; any cell may be nil.
const (
	text    Kind = "text"
	day     Kind = "day"
	moment  Kind = "moment"
	count   Kind = "count"
	amount  Kind = "money"
	percent Kind = "percent"
)

const momentLayout = "2006-01-02 15:04"

// Column heads one cell of every row.
type Column struct {
	Key     string `json:"key"`
	Heading string `json:"heading"`
	Kind    Kind   `json:"kind" enum:"text,day,moment,count,money,percent" doc:"A day is 2027-03-27 and a moment 2027-03-27 19:30, in the venue's zone. Money is whole öre, and percent is hundredths of one."`
}

// Table is one part of a report.
type Table struct {
	Key     string   `json:"key"`
	Title   string   `json:"title"`
	Note    string   `json:"note,omitempty" doc:"How to read it."`
	Columns []Column `json:"columns"`
	Rows    [][]any  `json:"rows" doc:"A cell is a string, a whole number or null."`
	Total   []any    `json:"total,omitempty"`
	Plot    string   `json:"plot,omitempty" doc:"The key of the column that is worth drawing."`
}

// at returns the index of a column.
func (t *Table) at(key string) int {
	return slices.IndexFunc(t.Columns, func(column Column) bool { return column.Key == key })
}

// columns takes keys and kinds in turn.
func (w words) columns(keysAndKinds ...any) []Column {
	all := make([]Column, len(keysAndKinds)/2)
	for i := range all {
		key := keysAndKinds[2*i].(string)
		all[i] = Column{Key: key, Heading: w.say("column." + key), Kind: keysAndKinds[2*i+1].(Kind)}
	}
	return all
}

// table adds an empty table to the report.
func (r *Report) table(key string, columns []Column) *Table {
	t := &Table{Key: key, Title: r.words.say("table." + key), Note: wording["note."+key].In(r.words.lang), Columns: columns, Rows: [][]any{}}
	r.Tables = append(r.Tables, t)
	return t
}

func (t *Table) add(cells ...any) {
	if len(cells) != len(t.Columns) {
		panic(fmt.Sprintf("the table %s has %d columns, but a row has %d cells", t.Key, len(t.Columns), len(cells)))
	}
	t.Rows = append(t.Rows, cells)
}

// sum totals the counts and amounts, and puts a label in the first column.
func (t *Table) sum(w words) {
	t.Total = make([]any, len(t.Columns))
	t.Total[0] = w.say("total")
	for i, column := range t.Columns {
		if column.Kind != count && column.Kind != amount {
			continue
		}
		var total int64
		for _, row := range t.Rows {
			number, _ := row[i].(int64)
			total += number
		}
		t.Total[i] = total
	}
}

// lines are the rows and then the total, if there is one.
func (t *Table) lines() [][]any {
	if t.Total == nil {
		return t.Rows
	}
	return append(slices.Clip(t.Rows), t.Total)
}

// share is a percent cell, which is empty for a share of nothing.
func share(part, whole int64) any {
	if whole == 0 {
		return nil
	}
	return int64(math.Round(float64(part) * 10_000 / float64(whole)))
}
