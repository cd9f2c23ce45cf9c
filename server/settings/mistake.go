package settings

import (
	"fmt"

	"parkett/server/platform/fault"
)

// mistakeError is a setting that the shop cannot work with. It is no refusal in
// itself, since one that was stored by hand is the fault of no request.
type mistakeError struct {
	code, reason string
	facts        fault.Facts
}

func mistake(setting, format string, args ...any) *mistakeError {
	return &mistakeError{code: "invalid_setting", reason: fmt.Sprintf(format, args...), facts: fault.Facts{Field: setting}}
}

func (m *mistakeError) as(code string, least, most int) *mistakeError {
	m.code, m.facts.Min, m.facts.Max = code, least, most
	return m
}

func (m *mistakeError) Error() string { return "the setting " + m.facts.Field + " " + m.reason }

func (m *mistakeError) refusal() error {
	return fault.New(fault.Invalid, m.code, "The setting %.60s %.300s.", m.facts.Field, m.reason).With(m.facts)
}
