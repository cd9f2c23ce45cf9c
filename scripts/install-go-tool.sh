#!/usr/bin/env bash
# Usage: install-go-tool.sh PACKAGE@VERSION
# Builds the tool into .tools/, unless the one there is already that version.
set -euo pipefail
cd "$(dirname "$0")/.."

name=$(basename "${1%@*}")
toolchain=$(go env GOVERSION)

# A linter built by an older Go cannot read a newer one's standard library, so Go's release
# counts too.
release() { echo "$1" | sed -E 's/^(go[0-9]+\.[0-9]+).*/\1/'; }

built=$(go version -m ".tools/$name" 2>/dev/null || true)
built_by=$(echo "$built" | awk 'NR == 1 { print $2 }')
version=$(echo "$built" | awk '$1 == "mod" { print $3 }')
if [ "$version" = "${1#*@}" ] && [ "$(release "$built_by")" = "$(release "$toolchain")" ]; then
  exit
fi

echo "Building $name ${1#*@} into .tools/, which takes a few minutes the first time"
# `go install` ignores our go.mod, so name the Go that it selected.
GOBIN=$PWD/.tools "$(go env GOROOT)/bin/go" install "$1"
