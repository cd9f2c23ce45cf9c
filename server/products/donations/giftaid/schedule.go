package giftaid

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"parkett/server/accounts"
	"parkett/server/mail"
	"parkett/server/products/donations/giftaid/internal/sql"
)

// headings are those of HMRC's schedule, in its order.
var headings = []string{
	"Title", "First name", "Last name", "House name or number", "Postcode", "Aggregated donations", "Sponsored event", "Donation date", "Amount",
}

// What the schedule's cells hold, in characters.
const mostInTitle, mostInName, mostInHouse = 4, 35, 40

// crownDependencies start the postcodes that look British but are outside the UK.
var crownDependencies = []string{"GY", "JE", "IM"}

type entry struct {
	// words are the cells before the amount.
	words []string
	pence int64
}

func newEntry(row sql.ScheduleRow, zone *time.Location) (entry, error) {
	var home accounts.Address
	if err := json.Unmarshal(row.Address, &home); err != nil {
		return entry{}, err
	}
	house, postcode := cut(plain(home.Line1), mostInHouse), home.PostalCode
	if home.Country != "GB" || slices.Contains(crownDependencies, postcode[:2]) {
		house, postcode = plain(abroad(home)), "X"
	}
	title := strings.TrimSuffix(plain(row.Title), ".")
	if cut(title, mostInTitle) != title {
		// It is optional, and "Prof" for "Professor" would be luck.
		title = ""
	}
	return entry{pence: row.Pence, words: []string{
		title, cut(plain(row.FirstName), mostInName), cut(plain(strings.Map(hyphenToSpace, row.LastName)), mostInName),
		house, postcode, "", "", row.GivenAt.In(zone).Format("02/01/06"),
	}}, nil
}

func abroad(a accounts.Address) string {
	parts := []string{a.Line1, a.Line2, a.Line3, a.PostalCode + " " + a.City, a.State}
	if region, err := language.ParseRegion(a.Country); err == nil && a.Country != "GB" {
		parts = append(parts, display.English.Regions().Name(region))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func hyphenToSpace(r rune) rune {
	if unicode.Is(unicode.Dash, r) {
		return ' '
	}
	return r
}

// plain starts a cell with a letter or digit, so that no spreadsheet takes it for a formula. The usual
// apostrophe would be pasted into the schedule. Semicolons go, since some spreadsheets split a CSV at them.
func plain(text string) string {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(strings.Fields(strings.ReplaceAll(text, ";", " ")), " ")
}

func cut(text string, most int) string {
	letters := []rune(text)
	return strings.TrimSpace(string(letters[:min(len(letters), most)]))
}

func (s *Service) schedule(ctx context.Context, zone *time.Location, id uuid.UUID, format string) (*mail.Download, error) {
	number, err := sql.New(s.Pool).ClaimNumber(ctx, id)
	if err != nil {
		return nil, orMissing(err)
	}
	rows, err := sql.New(s.Pool).Schedule(ctx, id)
	entries := make([]entry, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		entries[i], err = newEntry(rows[i], zone)
	}
	if err != nil {
		return nil, err
	}
	contentType, write := "text/csv; charset=utf-8", writeCSV
	if format == "xlsx" {
		contentType, write = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", writeWorkbook
	}
	return mail.File{
		Name: fmt.Sprintf("gift-aid-claim-%d.%s", number, format), ContentType: contentType,
		Render: func(context.Context) ([]byte, error) { return write(entries) },
	}.Download(ctx)
}

func writeCSV(entries []entry) ([]byte, error) {
	records := [][]string{headings}
	for _, e := range entries {
		records = append(records, append(e.words, fmt.Sprintf("%d.%02d", e.pence/100, e.pence%100)))
	}
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	err := writer.WriteAll(records)
	return file.Bytes(), err
}

func writeWorkbook(entries []entry) (_ []byte, err error) {
	const twoDecimals, width = 2, 22
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	sheet := book.GetSheetName(0)
	style, err := book.NewStyle(&excelize.Style{NumFmt: twoDecimals})
	err = errors.Join(err, book.SetColStyle(sheet, "I", style), book.SetColWidth(sheet, "A", "I", width), book.SetSheetRow(sheet, "A1", &headings))
	for i, e := range entries {
		err = errors.Join(err, book.SetSheetRow(sheet, fmt.Sprint("A", i+2), &e.words), book.SetCellFloat(sheet, fmt.Sprint("I", i+2), float64(e.pence)/100, 2, 64))
	}
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = book.Write(&file)
	return file.Bytes(), err
}
