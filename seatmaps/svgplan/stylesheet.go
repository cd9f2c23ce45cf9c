package svgplan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"

	"parkett/seatmaps"
)

// maxMatching bounds the selector tests in one file, which would otherwise grow as rules times elements.
const maxMatching = 20_000_000

type declaration struct {
	property, value string
	important       bool
}

type rule struct {
	selector     selector
	order        int
	declarations []declaration
}

// stylesheet files each rule under one test of its subject, so that an element meets few rules.
type stylesheet struct {
	rules  map[string][]*rule
	count  int
	inline map[string][]declaration
	steps  int
}

func newStylesheet(styles []*element) *stylesheet {
	s := &stylesheet{rules: map[string][]*rule{}, inline: map[string][]declaration{}}
	for _, style := range styles {
		if media := style.attr("media"); media == "" || media == "all" || media == "screen" {
			s.add(style.content())
		}
	}
	return s
}

// add reads the rules outside at-rules, which are for other media or fetch things.
func (s *stylesheet) add(text string) {
	parser := css.NewParser(parse.NewInputString(text), false)
	var selectors []selector
	var declarations []declaration
	depth := 0
	for range len(text) + 1 {
		switch grammar, _, name := parser.Next(); grammar {
		case css.ErrorGrammar:
			if !parser.HasParseError() {
				return
			}
		case css.BeginAtRuleGrammar:
			depth++
		case css.BeginRulesetGrammar:
			if depth++; depth == 1 {
				selectors = append(selectors, parseSelectors(parser.Values())...)
			}
		case css.QualifiedRuleGrammar:
			if depth == 0 {
				selectors = append(selectors, parseSelectors(parser.Values())...)
			}
		case css.DeclarationGrammar:
			if depth == 1 {
				declarations = declare(declarations, string(name), parser.Values())
			}
		case css.EndRulesetGrammar, css.EndAtRuleGrammar:
			if depth = max(0, depth-1); depth > 0 {
				continue
			}
			for _, selector := range selectors {
				s.count++
				s.rules[selector.key()] = append(s.rules[selector.key()], &rule{selector, s.count, declarations})
			}
			selectors, declarations = nil, nil
		}
	}
}

func isProperty(name string) bool {
	switch name {
	case "fill", "stroke", "color", "stop-color", "opacity", "fill-opacity", "stroke-opacity", "stroke-width", "stroke-dasharray",
		"display", "visibility", "font", "font-size", "text-anchor", "dominant-baseline", "writing-mode",
		"transform", "transform-origin", "transform-box":
		return true
	}
	return false
}

// longestValue is more than any colour, font or transform needs. A rule's value is read for each element it matches.
const longestValue = 500

func declare(list []declaration, property string, tokens []css.Token) []declaration {
	if !isProperty(property) {
		return list
	}
	var text strings.Builder
	for _, token := range tokens {
		text.Write(token.Data)
	}
	if text.Len() > longestValue {
		return list
	}
	value, _, important := strings.Cut(text.String(), "!")
	list = slices.DeleteFunc(list, func(d declaration) bool { return d.property == property && d.important == important })
	return append(list, declaration{property, strings.TrimSpace(value), important})
}

func (s *stylesheet) parseInline(style string) []declaration {
	list, known := s.inline[style]
	if known || style == "" {
		return list
	}
	parser := css.NewParser(parse.NewInputString(style), true)
	for range len(style) {
		grammar, _, name := parser.Next()
		if grammar == css.DeclarationGrammar {
			list = declare(list, string(name), parser.Values())
		} else if grammar == css.ErrorGrammar && !parser.HasParseError() {
			break
		}
	}
	s.inline[style] = list
	return list
}

// cascade returns the winning declaration of each property of e.
func (s *stylesheet) cascade(e *element) ([]declaration, error) {
	var winners []declaration
	apply := func(list ...declaration) {
		for _, d := range list {
			i := slices.IndexFunc(winners, func(w declaration) bool { return w.property == d.property })
			if i < 0 {
				winners = append(winners, d)
			} else if d.important || !winners[i].important {
				winners[i] = d
			}
		}
	}
	for _, a := range e.attributes {
		if isProperty(a.name) {
			apply(declaration{property: a.name, value: strings.TrimSpace(a.value)})
		}
	}
	matched, err := s.matching(e)
	for _, r := range matched {
		apply(r.declarations...)
	}
	apply(s.parseInline(e.attr("style"))...)
	return winners, err
}

// matching returns the rules for e, weakest first.
func (s *stylesheet) matching(e *element) ([]*rule, error) {
	if s.count == 0 {
		return nil, nil
	}
	keys := []string{"", e.tag, "#" + e.attr("id")}
	for class := range strings.FieldsSeq(e.attr("class")) {
		keys = append(keys, "."+class)
	}
	var matched []*rule
	for _, key := range keys {
		for _, r := range s.rules[key] {
			if r.selector.matches(e, &s.steps) {
				matched = append(matched, r)
				s.steps += len(r.declarations)
			}
			if s.steps > maxMatching {
				return nil, seatmaps.Refuse(seatmaps.CodeTooComplex, e.line, "the style sheet has too many rules for so many elements")
			}
		}
	}
	slices.SortFunc(matched, func(a, b *rule) int {
		return cmp.Or(cmp.Compare(a.selector.specificity, b.selector.specificity), cmp.Compare(a.order, b.order))
	})
	return matched, nil
}
