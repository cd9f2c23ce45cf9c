package planfile

import (
	"bytes"
	"regexp"

	"parkett/seatmaps"
	"parkett/seatmaps/jsonplan"
	"parkett/seatmaps/svgplan"
	"parkett/seatmaps/tableplan"
)

// otherFormats are those that halls come in but that cannot be read, by how their files begin.
var otherFormats = []struct{ start, advice string }{
	{"%PDF", "a PDF; open it in a drawing program and save it as SVG"},
	{"\xd0\xcf\x11\xe0", "an old Excel workbook or one with a password; save it as XLSX or CSV, without a password"},
	{"\x1f\x8b", "compressed with gzip; unpack it, or save it as plain SVG"},
	{"\x89PNG", "a PNG picture, which holds no seats"},
	{"\xff\xd8\xff", "a JPEG picture, which holds no seats"},
}

// A table's title may begin with a bracket too. A brace alone on a later line is JSON after something that breaks it.
var jsonStart = regexp.MustCompile(`^(\{|\[\s*[\[\]{"])|\n\{\r?\n`)

type format int

const (
	formatXLSX format = iota
	formatCSV
	formatSVG
	formatJSON
)

func readDraft(data []byte, mapping seatmaps.Mapping) (*seatmaps.Draft, error) {
	kind, content, err := detect(data)
	switch {
	case err != nil:
		return nil, err
	case kind == formatXLSX:
		return tableplan.ReadXLSX(content, mapping)
	case kind == formatCSV:
		return tableplan.ReadCSV(content, mapping)
	case kind == formatSVG:
		return svgplan.Read(content, mapping)
	}
	draft, err := jsonplan.Read(content)
	if err == nil && len(mapping) > 0 {
		draft.Warnings.Add(seatmaps.WarnUnknownValue, seatmaps.Say("JSON plans name their own fields"), 0, seatmaps.Say("--map was not used"))
	}
	return draft, err
}

// Sample shows how a table begins, so that its columns can be mapped. It is nil for any other file.
func Sample(data []byte, mapping seatmaps.Mapping) *tableplan.Sample {
	switch kind, content, err := detect(data); {
	case err == nil && kind == formatXLSX:
		return tableplan.SampleXLSX(content, mapping)
	case err == nil && kind == formatCSV:
		return tableplan.SampleCSV(content, mapping)
	}
	return nil
}

// detect goes by the file's content, never by its name. It returns text as UTF-8.
func detect(data []byte) (format, []byte, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return formatXLSX, data, nil
	}
	for _, other := range otherFormats {
		if bytes.HasPrefix(data, []byte(other.start)) {
			return 0, nil, seatmaps.Refuse(seatmaps.CodeUnknownFormat, 0, "the file is %s", other.advice)
		}
	}
	text, err := toUTF8(data)
	if err != nil {
		return 0, nil, err
	}
	start := bytes.TrimSpace(text)
	start = start[:min(len(start), 1024)]
	switch {
	case len(start) == 0:
		return 0, nil, seatmaps.Refuse(seatmaps.CodeUnknownFormat, 0, "the file is empty")
	case start[0] == '<':
		return formatSVG, text, nil
	case jsonStart.Match(start):
		return formatJSON, text, nil
	case bytes.IndexByte(bytes.TrimRight(start, "\x00"), 0) >= 0:
		return 0, nil, seatmaps.Refuse(seatmaps.CodeUnknownFormat, 0, "the file is not SVG, JSON, CSV or XLSX: it has a zero byte at offset %d", bytes.IndexByte(text, 0))
	}
	return formatCSV, text, nil
}
