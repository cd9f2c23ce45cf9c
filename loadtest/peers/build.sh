#!/usr/bin/env bash
# Builds and installs the servers that the benchmark compares the hub with.
set -euo pipefail
cd "$(dirname "$0")"

export CGO_ENABLED=0
go build -o bin/centrifuge ./centrifuge
(cd ../.. && go build -o loadtest/peers/bin/bare ./loadtest/cmd/bare)
# npm writes this file last.
if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  npm ci --no-audit --no-fund
  touch node_modules/.package-lock.json
fi
