package main

import (
	"fmt"
	"slices"
	"strings"
)

// order lists the folders of server/. Each may import only those after it.
var order = []string{
	testSupport,
	"app",
	"demo", "boxoffice", "reports", "rehearsals", "audit",
	"renewals",
	"ballots", "surveys", "accountviews",
	"checkout", "documents", products, "promotions", "orders", "basket",
	"line",
	"waitingroom", "inventory",
	"payments", "ledger", "pricing", "catalogue", "maintenance", "accessscheme", "access", "accounts", "forms", "mail", "settings",
	"platform",
}

const (
	testSupport = "shoptest"
	products    = "products"
)

// place is where a package stands in the order.
type place struct {
	rank int
	kind string // of product, under products/
}

// locate takes a package's path under server/.
func locate(pkg string) (place, error) {
	top, rest, _ := strings.Cut(pkg, "/")
	p := place{rank: slices.Index(order, top)}
	if top == products {
		p.kind, _, _ = strings.Cut(rest, "/")
	}
	if p.rank < 0 || top == products && p.kind == "" {
		return p, fmt.Errorf("%s has no place in the order in tools/importorder/order.go", serverPath(pkg))
	}
	return p, nil
}

// mayImport says why the package from may not import the package to, or returns nil.
func mayImport(from, to string) error {
	importer, err := locate(from)
	if err != nil {
		return err
	}
	imported, err := locate(to)
	switch {
	case err != nil:
		return err
	case imported.rank < importer.rank:
		return fmt.Errorf("%s imports %s, which comes before it in the order", serverPath(from), serverPath(to))
	case imported.rank == importer.rank && imported.kind != importer.kind:
		return fmt.Errorf("%s imports %s, but kinds of product never import each other", serverPath(from), serverPath(to))
	}
	return nil
}

func serverPath(pkg string) string { return strings.TrimSuffix("server/"+pkg, "/.") }
