package jsonplan

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"parkett/seatmaps"
)

// MaxValues limits the objects, lists, texts and numbers in a file.
const MaxValues = 3_000_000

// value is a node of the file that remembers its line. A nil one is absent, as is a null.
type value struct {
	key, text string
	items     []value
	line      int32
	kind      jsontext.Kind
}

func (v *value) get(path ...string) *value {
	for _, key := range path {
		if v == nil {
			return nil
		}
		i := slices.IndexFunc(v.items, func(item value) bool { return item.key == key })
		if i < 0 {
			return nil
		}
		v = &v.items[i]
	}
	return v
}

func (v *value) is(kind jsontext.Kind) bool { return v != nil && v.kind == kind }

func (v *value) equals(other value) bool {
	return v != nil && v.kind == other.kind && v.text == other.text &&
		slices.EqualFunc(v.items, other.items, func(a, b value) bool { return a.key == b.key && a.equals(b) })
}

type parser struct {
	*jsontext.Decoder
	data         []byte
	line, offset int
	count        int
	open         []value // the items of every unfinished object and list
}

func parse(data []byte) (*value, error) {
	p := parser{Decoder: jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowInvalidUTF8(true)), data: data, line: 1}
	root, err := p.value(1)
	if err == nil {
		if _, err = p.ReadToken(); errors.Is(err, io.EOF) {
			return &root, nil
		} else if err == nil {
			err = seatmaps.Refuse(seatmaps.CodeBadJSON, p.lineAt(p.InputOffset()), "more follows after the end of the plan")
		}
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return nil, seatmaps.Refuse(seatmaps.CodeBadJSON, p.lineAt(syntax.ByteOffset), "the JSON is broken at %.100q: %.200v", syntax.JSONPointer, syntax.Err)
	}
	if _, refused := errors.AsType[*seatmaps.Error](err); refused {
		return nil, err
	}
	return nil, seatmaps.Refuse(seatmaps.CodeBadJSON, p.line, "the JSON is broken: %.200v", err)
}

func (p *parser) lineAt(offset int64) int {
	if end := min(int(offset), len(p.data)); end > p.offset {
		p.line, p.offset = p.line+bytes.Count(p.data[p.offset:end], []byte("\n")), end
	}
	return p.line
}

func (p *parser) value(depth int) (value, error) {
	token, err := p.ReadToken()
	if err != nil {
		return value{}, err
	}
	v := value{kind: token.Kind(), line: int32(p.lineAt(p.InputOffset()))}
	if p.count++; p.count > MaxValues {
		return v, seatmaps.Refuse(seatmaps.CodeTooComplex, p.line, "the file has more than %d values", MaxValues)
	}
	if v.kind != '{' && v.kind != '[' {
		v.text = token.String()
		return v, nil
	}
	if depth > seatmaps.MaxDepth {
		return v, seatmaps.Refuse(seatmaps.CodeTooDeep, p.line, "values are nested more than %d deep", seatmaps.MaxDepth)
	}
	first := len(p.open)
	for kind := p.PeekKind(); kind != '}' && kind != ']'; kind = p.PeekKind() {
		key := ""
		if v.kind == '{' {
			if token, err = p.ReadToken(); err != nil {
				return v, err
			}
			key = token.String()
		}
		item, err := p.value(depth + 1)
		if err != nil {
			return v, err
		}
		if item.key = key; item.kind != 'n' {
			p.open = append(p.open, item)
		}
	}
	v.items, p.open = slices.Clone(p.open[first:]), p.open[:first]
	_, err = p.ReadToken()
	return v, err
}

// wrong records that v is not what it should be. The first fault is kept.
func (r *reader) wrong(code string, v *value, want string) {
	found := strconv.Quote(v.text)
	switch v.kind {
	case '{':
		found = "an object"
	case '[':
		found = "a list"
	}
	r.fail(seatmaps.Refuse(code, int(v.line), "%.30q is %.40s, not %s", v.key, found, want))
}

func (r *reader) text(v *value) string {
	if v == nil {
		return ""
	}
	if v.is('{') || v.is('[') {
		r.wrong(seatmaps.CodeBadJSON, v, "a text")
	}
	r.fail(seatmaps.CheckLength(v.text, seatmaps.MaxTextLength, int(v.line)))
	if r.err != nil {
		return ""
	}
	return seatmaps.CleanText(v.text)
}

// number also reads one in quotes, and is 0 where there is none.
func (r *reader) number(v *value) float64 {
	if v == nil || v.is('"') && v.text == "" {
		return 0
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(v.text), 64)
	if err != nil || math.IsNaN(n) || math.Abs(n) > seatmaps.MaxCoordinate {
		r.wrong(seatmaps.CodeBadNumber, v, "a number within ±1,000,000,000")
		return 0
	}
	return n
}

// objects visits a list of objects, until a fault is found.
func (r *reader) objects(list *value) func(func(*value) bool) {
	return func(visit func(*value) bool) {
		if list == nil {
			return
		}
		if !list.is('[') {
			r.wrong(seatmaps.CodeBadJSON, list, "a list")
		}
		for i := 0; i < len(list.items) && r.err == nil; i++ {
			if item := &list.items[i]; !item.is('{') {
				r.fail(seatmaps.Refuse(seatmaps.CodeBadJSON, int(item.line), "entry %d in %q is not an object", i+1, list.key))
			} else if !visit(item) {
				return
			}
		}
	}
}
