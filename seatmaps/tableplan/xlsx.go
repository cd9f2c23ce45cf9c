package tableplan

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"path"
	"slices"
	"strings"

	"parkett/seatmaps"
)

// Limits on a workbook, besides those on every table.
const (
	MaxUnzippedBytes = 100 << 20
	MaxParts         = 1000
	MaxSheets        = 100
)

// workbook is an XLSX file being read. Excelize is not used for this: it takes broken
// XML for the end of a sheet, which would lose seats, and checks no limit as it goes.
type workbook struct {
	// unread holds the parts by partKey. Each is read at most once, so the limit on their size bounds the work.
	unread map[string]*zip.File
	// texts are those that cells share, and textBytes sums what all cells hold.
	texts     []string
	textBytes int
	// cellsMet also counts the empty ones.
	cellsMet int
	table    collector
}

// sheetEntry is a sheet as the workbook lists it.
type sheetEntry struct {
	name, id string
	hidden   bool
}

// ReadXLSX reads every visible sheet that lists seats. Formulas are not run: their
// saved values are read. Any error is a *seatmaps.Error.
func ReadXLSX(data []byte, mapping seatmaps.Mapping) (*seatmaps.Draft, error) {
	var warnings seatmaps.Warnings
	sheets, err := xlsxSheets(data, &warnings)
	if err != nil {
		return nil, err
	}
	return read(sheets, mapping, decimalMarks{point: true}, warnings)
}

func xlsxSheets(data []byte, warnings *seatmaps.Warnings) ([]sheet, error) {
	book, main, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	entries, err := book.listSheets(main)
	if err != nil {
		return nil, err
	}
	parts, textsPart, err := book.relatedParts(main)
	if err != nil {
		return nil, err
	}
	if book.unread[partKey(textsPart)] != nil {
		if err := book.readTexts(textsPart); err != nil {
			return nil, err
		}
	}
	var sheets []sheet
	for _, entry := range entries {
		if entry.hidden {
			warnings.Add(seatmaps.WarnSkipped, seatmaps.Say("hidden sheets were left out"), 0, seatmaps.Say("%.40q", entry.name))
			continue
		}
		first := len(book.table.records)
		if err := book.readSheet(entry.name, parts[entry.id]); err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet{name: entry.name, records: slices.Clip(book.table.records[first:])})
	}
	return sheets, nil
}

func brokenWorkbook(cause any) error {
	return seatmaps.Refuse(seatmaps.CodeBadWorkbook, 0, "the workbook is damaged or cut short: %.200s", seatmaps.CleanText(fmt.Sprint(cause)))
}

func partKey(name string) string {
	return strings.ToLower(path.Join("/", strings.ReplaceAll(name, `\`, "/")))[1:]
}

// openWorkbook also names the part that lists the sheets. It can trust the stated
// sizes, since archive/zip fails on a part that outgrows its own.
func openWorkbook(data []byte) (book *workbook, main string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, "", brokenWorkbook(err)
	}
	if len(archive.File) > MaxParts {
		return nil, "", seatmaps.Refuse(seatmaps.CodeTooComplex, 0, "the workbook has more than %d parts", MaxParts)
	}
	book = &workbook{unread: map[string]*zip.File{}}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, MaxUnzippedBytes+1); size > MaxUnzippedBytes {
			return nil, "", tooLargeUnzipped()
		}
		key := partKey(part.Name)
		if book.unread[key] = part; path.Base(key) == "workbook.xml" {
			main = key
		}
	}
	if main == "" {
		return nil, "", seatmaps.Refuse(seatmaps.CodeUnknownFormat, 0, "the file is a zip archive but no XLSX workbook; unpack it, or save it as XLSX or CSV")
	}
	return book, main, nil
}

func tooLargeUnzipped() error {
	return seatmaps.Refuse(seatmaps.CodeTooLarge, 0, "the workbook is larger than %d MB when unzipped", MaxUnzippedBytes>>20)
}

func (b *workbook) listSheets(main string) (entries []sheetEntry, err error) {
	err = b.walk(main, visitor{start: func(e xml.StartElement) error {
		if e.Name.Local != "sheet" {
			return nil
		}
		if len(entries) == MaxSheets {
			return seatmaps.Refuse(seatmaps.CodeTooComplex, 0, "the workbook has more than %d sheets", MaxSheets)
		}
		entries = append(entries, sheetEntry{
			name: seatmaps.CleanText(unescape(attribute(e, "name"))), id: attribute(e, "id"),
			hidden: strings.HasSuffix(strings.ToLower(attribute(e, "state")), "hidden"),
		})
		return nil
	}})
	return entries, err
}

// relatedParts names the parts that main refers to, by id, and the one with the shared texts.
func (b *workbook) relatedParts(main string) (parts map[string]string, texts string, err error) {
	parts = map[string]string{}
	err = b.walk(path.Join(path.Dir(main), "_rels", path.Base(main)+".rels"), visitor{start: func(e xml.StartElement) error {
		target := attribute(e, "Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(path.Dir(main), target)
		}
		if e.Name.Local == "Relationship" && b.unread[partKey(target)] != nil && len(parts) < MaxParts {
			if parts[attribute(e, "Id")] = target; strings.HasSuffix(attribute(e, "Type"), "/sharedStrings") {
				texts = target
			}
		}
		return nil
	}})
	return parts, texts, err
}
