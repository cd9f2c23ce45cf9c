#!/usr/bin/env bash
# Usage: api-types.sh write|check
# Writes the server's OpenAPI document, and derives the web app's API types from it. `check` changes nothing.
set -euo pipefail
cd "$(dirname "$0")/.."

case "${1:-}" in
write | check) ;;
*)
  echo "Usage: $0 write|check" >&2
  exit 2
  ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

go run ./tools/openapi >"$scratch/openapi.json"
# Through stdin, since the tool reads a path as a URL and trips on a space in it.
(cd web && node_modules/.bin/openapi-typescript) <"$scratch/openapi.json" >"$scratch/schema.ts"

for kept in docs/openapi.json web/src/api/schema.ts; do
  fresh=$scratch/$(basename "$kept")
  if cmp -s "$kept" "$fresh"; then
    continue
  elif [ "$1" = write ]; then
    cat "$fresh" >"$kept"
  else
    diff -u "$kept" "$fresh" | head -n 40 >&2 || true
    echo "$kept is out of date: run \`make generate\`." >&2
    exit 1
  fi
done
