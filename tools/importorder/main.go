// Command importorder owns the order of the packages under server/, and fails when an import
// goes against it. Run it from the repository's root.
package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
)

const importPrefix = "parkett/server/"

func main() {
	breaches, err := check(os.DirFS("."))
	if err != nil {
		fmt.Fprintln(os.Stderr, "importorder:", err)
		os.Exit(2)
	}
	if len(breaches) > 0 {
		fmt.Fprintln(os.Stderr, strings.Join(breaches, "\n"))
		os.Exit(1)
	}
}

// check returns a line for each breach. It reads the files itself, since `go list` would leave
// out those for other systems.
func check(repository fs.FS) (breaches []string, err error) {
	err = fs.WalkDir(repository, "server", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || name == serverPath(testSupport)):
			return fs.SkipDir
		case entry.IsDir() || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		found, err := checkFile(repository, name)
		breaches = append(breaches, found...)
		return err
	})
	return breaches, err
}

func checkFile(repository fs.FS, name string) (breaches []string, err error) {
	source, err := fs.ReadFile(repository, name)
	if err != nil {
		return nil, err
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	pkg := path.Dir(strings.TrimPrefix(name, "server/"))
	if _, err := locate(pkg); err != nil {
		return []string{fmt.Sprintf("%s: %v", positions.Position(file.Package), err)}, nil
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // the parser has accepted it
		if to, ours := strings.CutPrefix(imported, importPrefix); ours {
			if err := mayImport(pkg, to); err != nil {
				breaches = append(breaches, fmt.Sprintf("%s: %v", positions.Position(spec.Pos()), err))
			}
		}
	}
	return breaches, nil
}
