#!/usr/bin/env bash
# Builds web/dist/app, which the Go program embeds, unless its sources are unchanged.
set -euo pipefail
cd "$(dirname "$0")/../web"

# By content, since dates miss a deleted file.
sources=$(
  find . \( -name node_modules -o -path ./dist -o -path ./e2e -o -path ./test-results -o -path ./playwright-report \) -prune \
    -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
)

stamp=dist/.sources
built=dist/app/index.html
# A page newer than the stamp was built by hand, from sources that we know nothing of.
if [ -f "$built" ] && [ ! "$built" -nt "$stamp" ] && [ "$(cat "$stamp")" = "$sources" ]; then
  exit
fi
rm -f "$stamp"
npm run build
echo "$sources" >"$stamp"
