# Every target installs what it needs. Works with GNU make 3.81, which macOS ships.

SQLC          := github.com/sqlc-dev/sqlc/cmd/sqlc@v1.31.1
GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
STRIPE_MOCK   := github.com/stripe/stripe-mock@v0.203.0
OASDIFF       := github.com/oasdiff/oasdiff@v1.39.0

PREFIX  ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

# Each other set of flags would compile every dependency once more, so the linter, the tools and the tests' own builds share these.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS 2>/dev/null) -trimpath
# The compiler and the linter otherwise spend much of their time collecting garbage.
test: export GOGC := 300
lint: export GOGC := 300

# npm writes this file last, so it also dates an `npm install` run by hand.
NODE_MODULES := web/node_modules/.package-lock.json

# Neither make nor a quoted shell word expands the ~ in PREFIX=~/.local.
BINDIR = $(DESTDIR)$(shell printf '%s\n' "$(PREFIX)" | sed "s|^~/|$$HOME/|")/bin

.NOTPARALLEL:
.PHONY: build run install dist generate format lint test test-go test-web test-browser bench bench-on-sale drill api-baseline dump clean
.PHONY: need-go need-node need-servers need-compiler need-browser need-sqlc need-golangci-lint need-stripe-mock need-oasdiff need-proxies

build: need-go need-node $(NODE_MODULES)
	@scripts/build-web.sh
	go build -ldflags "-X main.version=$(VERSION)" -o bin/parkett ./cmd/parkett

run: need-go need-node need-servers build
	exec bin/parkett demo $(ARGS)

install: build
	mkdir -p "$(BINDIR)"
	install -m 755 bin/parkett "$(BINDIR)/parkett"

dist: build
	@scripts/dist.sh "$(VERSION)"

generate: need-sqlc need-node $(NODE_MODULES)
	.tools/sqlc generate
	scripts/api-types.sh write

format: need-golangci-lint need-node $(NODE_MODULES)
	.tools/golangci-lint fmt ./...
	cd web && npm run format

lint: need-golangci-lint need-sqlc need-oasdiff need-node $(NODE_MODULES)
	.tools/golangci-lint run --allow-parallel-runners ./...
	cd loadtest/peers && ../../.tools/golangci-lint run --allow-parallel-runners ./...
	go run ./tools/importorder
	cd web && npm run lint
	cd loadtest/peers && ../../web/node_modules/.bin/biome ci --error-on-warnings --config-path ../../web socketio.js
	cd web && npm run types
	.tools/sqlc diff || { echo 'If the lines above are a diff, run `make generate`.' >&2; exit 1; }
	scripts/api-types.sh check
	.tools/oasdiff breaking --fail-on ERR compat/openapi.json docs/openapi.json || { echo 'That breaks the released API: see docs/contributing.md.' >&2; exit 1; }

# What cannot be installed is reported before the long steps, not after them.
test: need-go need-node need-servers need-proxies need-compiler need-browser lint test-go test-web test-browser

# The linter has run vet. The race detector would otherwise sleep a second after each package, and unmap memory that it needs again.
test-go: export GORACE := atexit_sleep_ms=0 clear_shadow_mmap_threshold=1000000000
test-go: need-go need-servers need-proxies need-compiler need-stripe-mock
	CGO_ENABLED=1 CC="$$(scripts/programs.sh compiler)" go test -race -vet=off -gcflags='parkett/...=-dwarf=false' -exec 'env -u GOGC CGO_ENABLED=0' -timeout 30m ./...

test-web: need-node $(NODE_MODULES)
	cd web && npm test

test-browser: need-go need-node need-servers need-browser build
	export CHROMIUM="$$(scripts/programs.sh browser)" && unset GOGC && cd web && npm run e2e

bench: bench-on-sale need-browser
	go test ./seatmaps/... ./server/products/tickets -run '^$$' -bench 'Best|Import'
	export CHROMIUM="$$(scripts/programs.sh browser)" && cd web && npm run bench && npm run bench:live

bench-on-sale: need-go need-node need-servers build
	loadtest/peers/build.sh
	go run ./loadtest/cmd/bench $(ARGS)

drill: need-go need-node need-servers build
	go run ./loadtest/cmd/drill $(ARGS)

# These two record what a release promises.
api-baseline: generate
	cp docs/openapi.json compat/openapi.json

dump: need-go need-servers
	go test ./server/app -run '^TestADumpOfEveryKindOfOrder' -count 1 -keep-dump

# Leaves the demo's data, and what was downloaded.
clean:
	rm -rf bin dist web/dist/app web/dist/.sources web/test-results web/playwright-report

$(NODE_MODULES): web/package-lock.json | need-node
	cd web && npm ci --include=dev --no-audit --no-fund
	@touch $@

need-go need-node:
	@scripts/check-version.sh $(@:need-%=%)

need-servers:
	@scripts/install.sh postgres redis

need-proxies:
	@scripts/install.sh caddy pgbouncer

need-compiler need-browser:
	@scripts/install.sh $(@:need-%=%)

need-sqlc: need-go
	@scripts/install-go-tool.sh $(SQLC)

need-oasdiff: need-go
	@scripts/install-go-tool.sh $(OASDIFF)

need-stripe-mock: need-go
	@scripts/install-go-tool.sh $(STRIPE_MOCK)

need-golangci-lint: need-go
	@scripts/install-go-tool.sh $(GOLANGCI_LINT)
