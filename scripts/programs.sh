#!/usr/bin/env bash
# Usage: programs.sh postgres|redis|caddy|pgbouncer|compiler|browser|prefix
# Prints where a usable program is, or fails silently. `prefix` is where install.sh puts the
# programs that no system package provides.
# The servers are looked for as in server/platform/localstack/programs.go.
set -euo pipefail

# Root's is outside its home, which PostgreSQL's unprivileged user cannot read.
if [ "$(id -u)" = 0 ] || [ -z "${HOME:-}" ]; then
  prefix=/opt/parkett/programs
else
  prefix=$HOME/.local/share/parkett/programs
fi

server_folders() {
  if [ -n "${PARKETT_PROGRAMS:-}" ]; then
    echo "$PARKETT_PROGRAMS" | tr : '\n'
    return
  fi
  echo "$PATH" | tr : '\n' | grep '^/'
  printf '%s\n' /usr/lib/postgresql/*/bin /usr/pgsql-*/bin \
    /opt/homebrew/opt/postgresql*/bin /usr/local/opt/postgresql*/bin /home/linuxbrew/.linuxbrew/opt/postgresql*/bin \
    /opt/homebrew/bin /usr/local/bin /home/linuxbrew/.linuxbrew/bin /usr/bin /usr/sbin \
    "$prefix/bin"
}

# is_version PROGRAM OLDEST
is_version() {
  local major
  major=$("$1" --version 2>/dev/null | sed -nE 's/.*(\(PostgreSQL\) | v=)([0-9]+).*/\2/p')
  [ "${major:-0}" -ge "$2" ]
}

# open_to_all FOLDER: every user may pass through it and the folders above it.
open_to_all() {
  [ "$1" = / ] || { [ -n "$(find -H "$1" -prune -perm -001)" ] && open_to_all "$(dirname "$1")"; }
}

usable_postgres() {
  is_version "$1" 15 || return 1
  local folder
  folder=$(dirname "$(readlink -f "$1" 2>/dev/null || echo "$1")")
  [ -x "$folder/initdb" ] && { [ "$(id -u)" != 0 ] || open_to_all "$(cd "$folder" && pwd -P)"; }
}

usable_redis() { is_version "$1" 7; }

usable_caddy() { "$1" version >/dev/null 2>&1; }

usable_pgbouncer() { "$1" --version >/dev/null 2>&1; }

# A compiler can be there without the C library's headers, or be macOS's installer stub.
usable_compiler() {
  # shellcheck disable=SC2086 # CC may carry arguments, as in "ccache gcc"
  echo '#include <pthread.h>' | $1 -x c -fsyntax-only - >/dev/null 2>&1
}

# Ubuntu's chromium-browser can be a stub that only asks for a snap.
usable_browser() { "$1" --version >/dev/null 2>&1; }

# first TEST prints the first line of its input that passes the test.
first() {
  local candidate
  while IFS= read -r candidate; do
    if [ -n "$candidate" ] && "$1" "$candidate" </dev/null; then
      echo "$candidate"
      return
    fi
  done
  return 1
}

on_path() {
  local name
  for name in "$@"; do command -v "$name" || true; done
}

in_server_folders() {
  local folder name
  server_folders | while IFS= read -r folder; do
    for name in "$@"; do
      if [ -x "$folder/$name" ]; then echo "$folder/$name"; fi
    done
  done
}

browsers() {
  local folder
  # The headless shell has no window of its own to draw, and runs the tests a quarter faster.
  on_path chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable \
    /usr/bin/chromium /usr/bin/chromium-browser /snap/bin/chromium /opt/google/chrome/chrome
  for folder in /Applications "${HOME:-}/Applications"; do
    on_path "$folder/Chromium.app/Contents/MacOS/Chromium" "$folder/Google Chrome.app/Contents/MacOS/Google Chrome"
  done
}

case "${1:-}" in
prefix) echo "$prefix" ;;
postgres) first usable_postgres <<<"$(in_server_folders postgres)" ;;
redis) first usable_redis <<<"$(in_server_folders redis-server valkey-server)" ;;
caddy | pgbouncer) first "usable_$1" <<<"$(in_server_folders "$1")" ;;
compiler) first usable_compiler <<<"$(echo "${CC:-}" && on_path gcc clang cc "$prefix/bin/gcc")" ;;
browser)
  if [ -n "${CHROMIUM:-}" ]; then
    echo "$CHROMIUM"
    exit
  fi
  first usable_browser <<<"$(browsers)"
  ;;
*)
  echo "Usage: $0 postgres|redis|caddy|pgbouncer|compiler|browser|prefix" >&2
  exit 2
  ;;
esac
