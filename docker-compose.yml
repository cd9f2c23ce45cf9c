# A whole shop on one machine. Run deploy/prepare.sh first; docs/deployment.md has the rest.
name: parkett

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-settings: &settings
  PARKETT_DATABASE_URL_FILE: /run/secrets/database_url
  PARKETT_REDIS_URL: redis://redis:6379
  # Only Caddy is published, so nothing else can reach these containers from a private range.
  PARKETT_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  # Longer than the Caddyfile's health_interval.
  PARKETT_STOP_DELAY: 3s

x-parkett: &parkett
  <<: *service
  image: parkett:local
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment: *settings
  secrets: [database_url]

x-role: &role
  <<: *parkett
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
    interval: 3s
    timeout: 3s
    retries: 10

x-serve: &serve
  <<: *role
  command: [serve]
  environment:
    <<: *settings
    PARKETT_ENCRYPTION_KEY_FILE: /run/secrets/encryption_key
    PARKETT_SMTP_URL_FILE: /run/secrets/smtp_url
    PARKETT_STRIPE_KEY_FILE: /run/secrets/stripe_key
    PARKETT_STRIPE_WEBHOOK_SECRET_FILE: /run/secrets/stripe_webhook_secret
    PARKETT_RECAPTCHA_SECRET_KEY_FILE: /run/secrets/recaptcha_secret_key
  secrets: [database_url, encryption_key, smtp_url, stripe_key, stripe_webhook_secret, recaptcha_secret_key]

x-hub: &hub
  <<: *role
  command: [hub]
  ulimits:
    nofile: 65536

services:
  postgres:
    <<: *service
    image: postgres:17
    # Four processes with up to 18 connections each, and room for commands and backups.
    command: [postgres, -c, max_connections=120]
    shm_size: 256mb
    environment:
      POSTGRES_USER: parkett
      POSTGRES_PASSWORD_FILE: /run/secrets/postgres_password
    secrets: [postgres_password]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, on which the server that sets up a new volume does not listen.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, parkett]
      interval: 2s
      retries: 30

  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --save, "", --appendonly, "no"]

  migrate:
    <<: *parkett
    build:
      context: .
      args:
        VERSION: ${VERSION:-dev}
    pull_policy: build
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  serve-1: *serve
  serve-2: *serve
  hub-1: *hub
  hub-2: *hub

  caddy:
    <<: *service
    image: caddy:2
    environment:
      PARKETT_PUBLIC_URL: ${PARKETT_PUBLIC_URL:?run deploy/prepare.sh first}
      OTHER_URLS: ${OTHER_URLS:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    ulimits:
      nofile: 131072

  # Catches the mail of a trial.
  mailpit:
    <<: *service
    image: axllent/mailpit
    profiles: [mailpit]
    ports: ["127.0.0.1:8025:8025"]

volumes:
  postgres:
  caddy:

secrets:
  postgres_password: { file: secrets/postgres_password }
  database_url: { file: secrets/database_url }
  encryption_key: { file: secrets/encryption_key }
  smtp_url: { file: secrets/smtp_url }
  stripe_key: { file: secrets/stripe_key }
  stripe_webhook_secret: { file: secrets/stripe_webhook_secret }
  recaptcha_secret_key: { file: secrets/recaptcha_secret_key }
