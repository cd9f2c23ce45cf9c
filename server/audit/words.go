package audit

import "strings"

// say returns SQL for a sentence, in which each %s stands for one of the expressions.
func say(sentence string, expressions ...string) string {
	return "format('" + strings.ReplaceAll(sentence, "'", "''") + "', " + strings.Join(expressions, ", ") + ")"
}

// amount returns SQL that writes öre as kronor. A missing amount is 0.00.
func amount(expression string) string {
	return "round(coalesce(" + expression + ", 0) / 100.0, 2)"
}

// orderName is SQL that names the order o by its id, and by the number that its buyer knows if it has one.
const orderName = "coalesce(o.number || ' (' || o.id || ')', o.id::text)"
