#!/usr/bin/env bash
# Usage: check-version.sh go|node
# Stops with a plain message unless the toolchain is there and new enough.
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
  echo "$*" >&2
  exit 1
}

# at_least HAVE WANT compares dotted versions.
at_least() {
  [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$2" ]
}

case "${1:-}" in
go)
  want=$(awk '$1 == "go" { print $2 }' go.mod)
  advice="Parkett needs Go $want or newer: https://go.dev/dl/"
  command -v go >/dev/null || fail "Go was not found on PATH. $advice"
  # An older Go may fetch the right one by itself, so ask the one that will build, and only
  # if it cannot answer, the one that is installed.
  have=$(go env GOVERSION 2>/dev/null || GOTOOLCHAIN=local go env GOVERSION)
  have=$(echo "$have" | sed 's/^[^0-9]*//; s/[^0-9.].*//')
  at_least "$have" "$want" || fail "This is Go $have. $advice"
  ;;
node)
  # These are the versions that Vite runs on.
  advice="Parkett needs Node.js 20.19+ or 22.12+, with npm: https://nodejs.org/"
  command -v node >/dev/null || fail "Node.js was not found on PATH. $advice"
  command -v npm >/dev/null || fail "npm was not found on PATH. $advice"
  have=$(node --version)
  have=${have#v}
  case "$have" in
  20.*) want=20.19.0 ;;
  *) want=22.12.0 ;;
  esac
  at_least "$have" "$want" || fail "This is Node.js $have. $advice"
  ;;
*) fail "Usage: $0 go|node" ;;
esac
