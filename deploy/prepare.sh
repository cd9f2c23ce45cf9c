#!/usr/bin/env bash
# Usage: prepare.sh https://tickets.example [--trial]
# Writes the .env and secrets/ that docker-compose.yml reads. It replaces no file.
# A trial pays in the sandbox and mails to Mailpit.
set -euo pipefail
cd "$(dirname "$0")/.."

url=${1:-}
url=${url%/}
if [[ ! $url =~ ^https://[[:alnum:].-]+$ || ${2:---trial} != --trial || $# -gt 2 ]]; then
  echo "Usage: $0 https://tickets.example [--trial]" >&2
  exit 2
fi

# write FILE TEXT
write() {
  if [ -e "$1" ]; then
    echo "Kept $1"
  else
    printf '%s\n' "$2" >"$1"
    chmod 644 "$1"
  fi
}

random() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n'; }

# The folder keeps other users out. Its files are mounted as they are, and the containers' users must read them.
mkdir -p secrets
chmod 700 secrets
write secrets/postgres_password "$(random)"
write secrets/database_url "postgres://parkett:$(cat secrets/postgres_password)@postgres/parkett?sslmode=disable"
write secrets/encryption_key "$(random)"
for name in stripe_key stripe_webhook_secret recaptcha_secret_key; do write "secrets/$name" ""; done

settings="PARKETT_PUBLIC_URL=$url
PARKETT_MAIL_FROM=tickets@${url#https://}"
if [ $# = 2 ]; then
  write secrets/smtp_url smtp+plain://mailpit:1025
  write .env "$settings
PARKETT_PAYMENT_PROVIDER=sandbox
COMPOSE_PROFILES=mailpit"
else
  write secrets/smtp_url ""
  write .env "$settings
PARKETT_PAYMENT_PROVIDER=stripe
PARKETT_PRODUCTION=true"
  echo "Fill in secrets/stripe_key, secrets/stripe_webhook_secret and secrets/smtp_url, and check the sender in .env."
fi
