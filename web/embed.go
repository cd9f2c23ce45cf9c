// Package web owns the built web app, which `make build` puts inside the binary.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// App returns the built files. It is empty in a binary built without them.
func App() fs.FS {
	// Sub fails only on a malformed path.
	app, _ := fs.Sub(dist, "dist/app")
	return app
}
