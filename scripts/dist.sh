#!/usr/bin/env bash
# Usage: dist.sh VERSION
# Packs bin/parkett, with the manual, the licences and the example halls, into dist/.
set -euo pipefail
cd "$(dirname "$0")/.."

name=parkett-${1//\//-}-$(go env GOOS)-$(go env GOARCH)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir -p dist "$scratch/$name"
cp bin/parkett "$scratch/$name/"
cp -R README.md LICENSE NOTICE docs svg-assets deploy/Caddyfile server/documents/sheet/fonts/*-LICENSE.txt "$scratch/$name/"
# COPYFILE_DISABLE keeps macOS from adding ._ files.
COPYFILE_DISABLE=1 tar -czf "dist/$name.tar.gz" -C "$scratch" "$name"
echo "dist/$name.tar.gz"
