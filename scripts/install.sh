#!/usr/bin/env bash
# Usage: install.sh postgres|redis|caddy|pgbouncer|compiler|browser...
# Installs those that are missing with apt, Homebrew or micromamba, whichever first succeeds.
# Where none does, prints the command to run and fails. It starts no system service.
set -euo pipefail

programs=$(dirname "$0")/programs.sh
prefix=$("$programs" prefix)
micromamba=${MAMBA_EXE:-micromamba}
# PostgreSQL's user must be able to read what root installs.
umask 022

# describe NEED sets its title, and its packages for each installer; empty where there is none.
describe() {
  oldest=0 brew="" conda=""
  case "$1" in
  postgres) title="PostgreSQL 15 or newer" oldest=15 apt=postgresql dnf=postgresql-server brew=postgresql@17 conda="postgresql>=15" ;;
  redis) title="Redis 7 or newer" oldest=7 apt=redis-server dnf=valkey brew=redis conda="redis-server>=7" ;;
  caddy) title=Caddy apt=caddy dnf=caddy brew=caddy conda=caddy ;;
  pgbouncer) title=PgBouncer apt=pgbouncer dnf=pgbouncer brew=pgbouncer ;;
  compiler)
    title="A C compiler (for Go's race detector)" apt="gcc libc6-dev" dnf=gcc
    if [ "$(uname)" = Linux ]; then conda=gcc; fi
    ;;
  browser)
    title="Chromium or Chrome" apt=chromium dnf=chromium
    if [ "$(uname)" = Darwin ]; then brew="--cask google-chrome"; fi
    ;;
  *)
    echo "Usage: $0 postgres|redis|caddy|pgbouncer|compiler|browser..." >&2
    exit 2
    ;;
  esac
}

has() { command -v "$1" >/dev/null; }
present() { "$programs" "$1" >/dev/null; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

# Asks for a password at most once, and only when someone is there to type it.
may_be_root() {
  if as_root true 2>/dev/null; then return; fi
  if [ -n "${asked:-}" ] || [ ! -t 0 ] || ! has sudo; then return 1; fi
  asked=yes
  id -Gn | grep -Eqw 'sudo|admin|wheel' && sudo -v -p "Password for sudo, to install with apt: "
}

apt_get() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=120 "$@"
}

# Succeeds if apt has the described package in a version that will do.
apt_offers() {
  local major
  major=$(LC_ALL=C apt-cache policy "${apt%% *}" | sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9]+).*/\2/p' | head -n 1)
  [ -n "$major" ] && [ "$major" -ge "$oldest" ]
}

# Debian's package would otherwise create a cluster and run it on port 5432 at every boot.
apt_postgres() (
  setting=/etc/postgresql-common/createcluster.d/parkett.conf
  trap 'as_root rm -f "$setting"' EXIT
  as_root mkdir -p "$(dirname "$setting")" &&
    echo 'create_main_cluster = false' | as_root tee "$setting" >/dev/null &&
    apt_get install --no-install-recommends postgresql
)

# Without conda-meta, micromamba would later refuse the folder.
make_prefix() { mkdir -p "$prefix/bin" "$prefix/conda-meta" && touch "$prefix/conda-meta/history"; }

# Debian's redis-server package is a service and a link. The program that it links to is in
# redis-tools, and is the server when it is called by that name.
apt_redis() {
  apt_get install --no-install-recommends redis-tools && make_prefix &&
    ln -sf /usr/bin/redis-check-rdb "$prefix/bin/redis-server"
}

# apt_program PACKAGE PATH: installing the package would start a service, so only its program is
# taken out of it, and what that needs is installed.
apt_program() (
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  # apt downloads as a user of its own.
  chmod 755 "$scratch" && cd "$scratch" && { [ "$(id -u)" != 0 ] || chown _apt .; } &&
    apt-get -qq download "$1" &&
    apt_get satisfy --no-install-recommends "$(dpkg-deb -f ./*.deb Depends | tr , '\n' | grep '^ *lib' | paste -sd , -)" &&
    dpkg-deb -x ./*.deb files && make_prefix && install -m 755 "files$2" "$prefix/bin/"
)

with_apt() {
  has apt-get && may_be_root || return 1
  if [ -z "${updated:-}" ]; then
    # One broken source fails the update, and the others may still have what we need.
    apt_get update || true
    updated=yes
  fi
  apt_offers || return 1
  echo "Installing with apt: $title"
  # shellcheck disable=SC2086 # a list of packages
  case "$1" in
  postgres) apt_postgres ;;
  redis) apt_redis ;;
  caddy) apt_program caddy /usr/bin/caddy ;;
  pgbouncer) apt_program pgbouncer /usr/sbin/pgbouncer ;;
  browser) apt_get install --no-install-recommends chromium-headless-shell || apt_get install --no-install-recommends chromium ;;
  *) apt_get install --no-install-recommends $apt ;;
  esac
}

with_brew() {
  [ -n "$brew" ] && has brew && [ "$(id -u)" != 0 ] || return 1
  echo "Installing with Homebrew: $title"
  # shellcheck disable=SC2086 # may carry an option
  brew install $brew
}

conda_verb() {
  # A second `create` would wipe what the first one installed.
  if [ -d "$prefix/conda-meta" ] || [ -n "${advised_create:-}" ]; then echo install; else echo create; fi
}

with_micromamba() {
  [ -n "$conda" ] && has "$micromamba" || return 1
  echo "Installing with micromamba, into $prefix: $title"
  "$micromamba" "$(conda_verb)" -q -y -p "$prefix" --override-channels -c conda-forge "$conda"
}

advise() {
  local sudo="sudo " system=""
  if [ "$(id -u)" = 0 ]; then sudo=""; fi
  if [ "$(uname)" = Darwin ]; then
    system="brew install $brew"
    if [ "$1" = compiler ]; then system="xcode-select --install"; fi
  elif has dnf; then
    system="${sudo}dnf install $dnf"
  elif [ "$1" = browser ] && grep -qs '^ID=ubuntu' /etc/os-release; then
    system="${sudo}snap install chromium"
  elif has apt-get && { [ -z "${updated:-}" ] || apt_offers; }; then
    system="${sudo}apt-get update && ${sudo}apt-get install $apt"
  fi
  echo
  echo "$title is missing, and could not be installed from here."
  if [ -n "$system" ]; then printf 'Install it with:\n  %s\n' "$system"; fi
  if [ -n "$conda" ]; then
    printf 'With micromamba, which needs no root:\n  micromamba %s -y -p "%s" -c conda-forge "%s"\n' "$(conda_verb)" "$prefix" "$conda"
    advised_create=yes
  fi
  if [ "$1" = browser ]; then echo "If you have one elsewhere, set CHROMIUM to its path."; fi
}

status=0
for need in "$@"; do
  describe "$need"
  if present "$need"; then continue; fi
  if [ -n "${PARKETT_PROGRAMS:-}" ] && [ "$need" != compiler ] && [ "$need" != browser ]; then
    echo "$title is not in $PARKETT_PROGRAMS. Put it there, or unset PARKETT_PROGRAMS to have it found or installed." >&2
    status=1
    continue
  fi
  if with_apt "$need" && present "$need"; then continue; fi
  if with_brew && present "$need"; then continue; fi
  if with_micromamba && present "$need"; then continue; fi
  advise "$need" >&2
  status=1
done
exit "$status"
