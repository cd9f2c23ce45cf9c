package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"parkett/migrations"
)

// version is set by the Makefile and the Dockerfile.
var version string

func buildName() string {
	if info, known := debug.ReadBuildInfo(); known {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("parkett %s (schema %d, %s, %s/%s)\n", buildName(), migrations.Latest(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
