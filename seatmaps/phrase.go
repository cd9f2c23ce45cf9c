package seatmaps

import (
	"cmp"
	"fmt"
)

// Phrase is some words of a warning, kept apart from what fills them in so that they can be translated.
type Phrase struct {
	format string
	args   []any
}

// Glossary gives another language's format for each English one.
type Glossary map[string]string

// Say makes a phrase of an English format. An argument may itself be a Phrase.
func Say(format string, args ...any) Phrase { return Phrase{format: format, args: args} }

// Verbatim is a text from the file, which is the same in every language.
func Verbatim(text string) Phrase { return Say("%s", text) }

// In words the phrase, in English where the glossary lacks it.
func (p Phrase) In(glossary Glossary) string {
	args := make([]any, len(p.args))
	for i, arg := range p.args {
		if inner, ok := arg.(Phrase); ok {
			arg = inner.In(glossary)
		}
		args[i] = arg
	}
	return fmt.Sprintf(cmp.Or(glossary[p.format], p.format), args...)
}

func (p Phrase) String() string { return p.In(nil) }
