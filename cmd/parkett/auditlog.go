package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"parkett/server/access"
)

// unaudited are the commands that run or set up a shop. Every other that changes one is entered in the audit log.
var unaudited = []string{"demo", "serve", "hub", "migrate", "seed"}

// audited gives the log the command's words and the arguments that name something. Flags may be secret or personal.
func audited(ctx context.Context, parsed *kong.Context) context.Context {
	var command, named []string
	for _, step := range parsed.Path {
		switch {
		case step.Command != nil:
			command = append(command, step.Command.Name)
		case step.Positional != nil && slices.Contains([]string{"id", "performance", "refund", "hall", "section", "action"}, step.Positional.Name):
			named = append(named, fmt.Sprint(parsed.Value(step).Interface()))
		}
	}
	if len(command) == 0 || slices.Contains(unaudited, command[0]) {
		return ctx
	}
	typed := strings.Join(slices.Concat([]string{"parkett"}, command, named), " ")
	return access.OnCommandLine(ctx, strings.Join(command, " "), strings.TrimSuffix(parsed.Selected().Help, "."), typed)
}
