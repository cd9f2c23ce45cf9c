package svgplan

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/css"
)

// selector is a CSS selector of tags, ids, classes and attributes, joined as descendants or children.
type selector struct {
	tests       []selectorTest
	specificity int
}

type testKind int

const (
	hasTag testKind = iota
	hasID
	hasClass
	hasAttribute
	attributeIs
	anything
	insideAncestor
	insideParent
)

type selectorTest struct {
	kind        testKind
	name, value string
}

// parseSelectors leaves out selectors it does not know, such as :hover, which a still drawing does not match.
func parseSelectors(tokens []css.Token) []selector {
	var list []selector
	for start, end := 0, 0; end <= len(tokens); end++ {
		if end == len(tokens) || tokens[end].TokenType == css.CommaToken {
			if s, ok := parseSelector(tokens[start:end]); ok {
				list = append(list, s)
			}
			start = end + 1
		}
	}
	return list
}

func parseSelector(tokens []css.Token) (selector, bool) {
	var s selector
	word := func(i int) string {
		if i >= len(tokens) {
			return ""
		}
		return string(tokens[i].Data)
	}
	add := func(kind testKind, name, value string, weight int) {
		s.tests = append(s.tests, selectorTest{kind, name, value})
		s.specificity += weight
	}
	for i := 0; i < len(tokens); i++ {
		switch kind := tokens[i].TokenType; {
		case kind == css.IdentToken:
			add(hasTag, word(i), "", 1)
		case kind == css.HashToken:
			add(hasID, word(i)[1:], "", 1<<20)
		case kind == css.WhitespaceToken:
			if i > 0 && i+1 < len(tokens) && word(i-1) != ">" && word(i+1) != ">" {
				add(insideAncestor, "", "", 0)
			}
		case word(i) == ">":
			add(insideParent, "", "", 0)
		case word(i) == "*":
			add(anything, "", "", 0)
		case word(i) == ".":
			add(hasClass, word(i+1), "", 1<<10)
			i++
		case word(i) == "[" && word(i+2) == "]":
			add(hasAttribute, word(i+1), "", 1<<10)
			i += 2
		case word(i) == "[" && word(i+2) == "=" && word(i+4) == "]":
			add(attributeIs, word(i+1), strings.Trim(word(i+3), `"'`), 1<<10)
			i += 4
		default:
			return s, false
		}
	}
	return s, len(s.tests) > 0
}

// key is a tag, #id or .class that every match has, or empty.
func (s selector) key() string {
	for i := len(s.tests) - 1; i >= 0 && s.tests[i].kind < insideAncestor; i-- {
		switch t := s.tests[i]; t.kind {
		case hasTag:
			return t.name
		case hasID:
			return "#" + t.name
		case hasClass:
			return "." + t.name
		}
	}
	return ""
}

// matches counts its work in steps, and gives up past maxMatching.
func (s selector) matches(e *element, steps *int) bool {
	for i, t := range slices.Backward(s.tests) {
		if *steps++; e == nil || *steps > maxMatching {
			return false
		}
		switch t.kind {
		case insideParent:
			e = e.parent
		case insideAncestor:
			for e = e.parent; e != nil; e = e.parent {
				if (selector{tests: s.tests[:i]}).matches(e, steps) {
					return true
				}
			}
			return false
		default:
			if !t.passes(e, steps) {
				return false
			}
		}
	}
	return true
}

func (t selectorTest) passes(e *element, steps *int) bool {
	*steps += len(e.attributes) / 8
	switch t.kind {
	case hasTag:
		return e.tag == t.name
	case hasID:
		return e.attr("id") == t.name
	case hasClass:
		classes := e.attr("class")
		*steps += len(classes) / 16
		for class := range strings.FieldsSeq(classes) {
			if class == t.name {
				return true
			}
		}
		return false
	case hasAttribute, attributeIs:
		for _, a := range e.attributes {
			if a.name == t.name {
				return t.kind == hasAttribute || a.value == t.value
			}
		}
		return false
	}
	return true
}
