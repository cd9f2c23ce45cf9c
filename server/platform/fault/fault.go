// Package fault owns the one error type that callers of the shop see.
package fault

import (
	"errors"
	"fmt"
	"time"
)

// Kind says what sort of refusal an Error is. The HTTP layer maps it to a status.
type Kind int

// The kinds.
const (
	// Invalid is a request that can never succeed as it stands.
	Invalid Kind = iota
	// Conflict is a request that the present state does not allow.
	Conflict
	NotFound
	Forbidden
	// Unavailable is a request worth repeating later.
	Unavailable
	// Unauthenticated is a request that needs a login, or a login that failed.
	Unauthenticated
	// TooMany is a request past a rate limit.
	TooMany
)

// Error is a refusal with a stable code, which the web app translates.
type Error struct {
	Kind   Kind
	Code   string
	Detail string
	Facts  Facts
	// Cause is logged, never shown.
	Cause error
	// RetryAfter is how long a caller past a rate limit should wait.
	RetryAfter time.Duration
}

// Facts are the values that a translated message needs.
type Facts struct {
	Field  string `json:"field,omitempty" doc:"The field of the request that is at fault."`
	Seats  []int  `json:"seats,omitempty" doc:"The seats that are at fault."`
	Min    int    `json:"min,omitempty" doc:"The least that is allowed."`
	Max    int    `json:"max,omitempty" doc:"The limit that was passed."`
	Groups []int  `json:"groups,omitempty" doc:"The sizes of the groups that a party would be split into, largest first."`

	QueueID string `json:"queueId,omitempty" doc:"The waiting room to join."`

	Performance string `json:"performance,omitempty" doc:"The title of the performance whose limit was passed."`
	PriceType   string `json:"priceType,omitempty" doc:"The name of the price type whose limit was passed."`
	Package     string `json:"package,omitempty" doc:"The name of the package that is at fault."`
	Band        string `json:"band,omitempty" doc:"The name of the price band that is at fault."`
	Bought      int    `json:"bought,omitempty" doc:"Tickets from earlier orders that count towards the limit."`
}

// New returns an Error whose detail is formatted as by fmt.Sprintf.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// InvalidField returns an Invalid refusal that names the field at fault.
func InvalidField(field, code, format string, args ...any) *Error {
	return New(Invalid, code, format, args...).With(Facts{Field: field})
}

// ConflictField returns a Conflict refusal that names the field at fault.
func ConflictField(field, code, format string, args ...any) *Error {
	return New(Conflict, code, format, args...).With(Facts{Field: field})
}

// With adds facts to e and returns it.
func (e *Error) With(facts Facts) *Error {
	e.Facts = facts
	return e
}

// Because adds a cause to e and returns it.
func (e *Error) Because(cause error) *Error {
	e.Cause = cause
	return e
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return e.Code + ": " + e.Detail + ": " + e.Cause.Error()
	}
	return e.Code + ": " + e.Detail
}

func (e *Error) Unwrap() error { return e.Cause }

// Code returns the code of the Error in err's chain, or "" if there is none.
func Code(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

// Stale refuses an edit that was made to an older version of a thing, such as "event".
func Stale(thing string) *Error {
	return New(Conflict, "edit_conflict", "Someone else has changed the %s since you opened it.", thing)
}
