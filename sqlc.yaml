version: "2"
sql:
  - queries: server/settings
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/settings/internal/sql
        <<: &go
          package: sql
          sql_package: pgx/v5
          omit_unused_structs: true
          omit_sqlc_version: true
          emit_pointers_for_null_types: true
          query_parameter_limit: 3
          overrides:
            - { db_type: uuid, go_type: github.com/google/uuid.UUID }
            - { db_type: uuid, nullable: true, go_type: github.com/google/uuid.NullUUID }
            - { db_type: timestamptz, go_type: time.Time }
            - { db_type: timestamptz, nullable: true, go_type: { type: Time, import: time, pointer: true } }
            - { db_type: pg_catalog.int4, go_type: int }
            - { db_type: integer, go_type: int }
            - { column: halls.name, go_type: parkett/server/platform/i18n.Text }
            - { column: packages.name, go_type: parkett/server/platform/i18n.Text }
            - { column: packages.description, go_type: parkett/server/platform/i18n.Text }
            - { column: events.title, go_type: parkett/server/platform/i18n.Text }
            - { column: funds.name, go_type: parkett/server/platform/i18n.Text }
            - { column: funds.description, go_type: parkett/server/platform/i18n.Text }
            - { column: appeals.name, go_type: parkett/server/platform/i18n.Text }
            - { column: appeals.description, go_type: parkett/server/platform/i18n.Text }
            - { column: membership_levels.name, go_type: parkett/server/platform/i18n.Text }
            - { column: membership_levels.summary, go_type: parkett/server/platform/i18n.Text }
            - { column: membership_levels.benefits, go_type: parkett/server/platform/i18n.Text }
            - { column: membership_levels.price, go_type: parkett/server/platform/money.Amount }
            - { column: ticket_subscription_plans.name, go_type: parkett/server/platform/i18n.Text }
            - { column: ticket_subscription_plans.description, go_type: parkett/server/platform/i18n.Text }
            - { column: ticket_subscription_plans.price, go_type: parkett/server/platform/money.Amount }
            - { column: events.summary, go_type: parkett/server/platform/i18n.Text }
            - { column: events.description, go_type: parkett/server/platform/i18n.Text }
            - { column: events.ensemble, go_type: parkett/server/platform/i18n.Text }
            - { column: supplements.name, go_type: parkett/server/platform/i18n.Text }
            - { column: supplements.description, go_type: parkett/server/platform/i18n.Text }
            - { column: supplements.instructions, go_type: parkett/server/platform/i18n.Text }
            - { column: merchandise.name, go_type: parkett/server/platform/i18n.Text }
            - { column: merchandise.description, go_type: parkett/server/platform/i18n.Text }
            - { column: merchandise_variants.name, go_type: parkett/server/platform/i18n.Text }
            - { column: supplements.price, go_type: parkett/server/platform/money.Amount }
            - { column: merchandise_variants.price, go_type: parkett/server/platform/money.Amount }
            - { column: programmes.title, go_type: parkett/server/platform/i18n.Text }
            - { column: programmes.description, go_type: parkett/server/platform/i18n.Text }
            - { column: account_views.title, go_type: parkett/server/platform/i18n.Text }
            - { column: account_views.summary, go_type: parkett/server/platform/i18n.Text }
            - { column: events.access, go_type: parkett/server/platform/i18n.Text }
            - { column: events.streaming, go_type: parkett/server/platform/i18n.Text }
            - { column: price_types.name, go_type: parkett/server/platform/i18n.Text }
            - { column: performances.booking_fee, go_type: { type: Amount, import: parkett/server/platform/money, pointer: true } }
            - { column: price_tables.booking_fee, go_type: { type: Amount, import: parkett/server/platform/money, pointer: true } }
            - { column: price_table_prices.amount, go_type: parkett/server/platform/money.Amount }
            - { column: prices.amount, go_type: parkett/server/platform/money.Amount }
            - { column: orders.total, go_type: parkett/server/platform/money.Amount }
            - { column: order_lines.amount, go_type: parkett/server/platform/money.Amount }
            - { column: order_lines.vat, go_type: parkett/server/platform/money.Amount }
            - { column: payment_attempts.amount, go_type: parkett/server/platform/money.Amount }
            - { column: payment_attempts.charge, go_type: parkett/server/platform/money.Amount }
            - { column: payment_attempts.paid, go_type: parkett/server/platform/money.Amount }
            - { column: payment_attempts.paid_charge, go_type: parkett/server/platform/money.Amount }
            - { column: refunds.amount, go_type: parkett/server/platform/money.Amount }
            - { column: refunds.charge, go_type: parkett/server/platform/money.Amount }
            - { column: disputes.amount, go_type: parkett/server/platform/money.Amount }
            - { column: disputes.charge, go_type: parkett/server/platform/money.Amount }
            - { column: ledger_entries.charge, go_type: parkett/server/platform/money.Amount }
            - { column: ledger_entries.amount, go_type: parkett/server/platform/money.Amount }
            - { column: sandbox_payments.amount, go_type: parkett/server/platform/money.Amount }
            - { column: sandbox_refunds.amount, go_type: parkett/server/platform/money.Amount }
  - queries: server/accountviews
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/accountviews/internal/sql
        <<: *go
  - queries: server/ballots
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/ballots/internal/sql
        <<: *go
  - queries: server/surveys
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/surveys/internal/sql
        <<: *go
  - queries: server/accounts
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/accounts/internal/sql
        <<: *go
  - queries: server/promotions
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/promotions/internal/sql
        <<: *go
  - queries: server/catalogue/programme
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/catalogue/programme/internal/sql
        <<: *go
  - queries: server/catalogue
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/catalogue/internal/sql
        <<: *go
  - queries: server/catalogue/halls
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/catalogue/halls/internal/sql
        <<: *go
  - queries: server/products/food
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/food/internal/sql
        <<: *go
  - queries: server/maintenance
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/maintenance/internal/sql
        <<: *go
  - queries: server/ledger
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/ledger/internal/sql
        <<: *go
  - queries: server/payments
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/payments/internal/sql
        <<: *go
  - queries: server/boxoffice/returns
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/boxoffice/returns/internal/sql
        <<: *go
  - queries: server/products/prepaid
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/prepaid/internal/sql
        <<: *go
  - queries: server/products/protection
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/protection/internal/sql
        <<: *go
  - queries: server/boxoffice/holders
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/boxoffice/holders/internal/sql
        <<: *go
  - queries: server/boxoffice/attention
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/boxoffice/attention/internal/sql
        <<: *go
  - queries: server/products/memberships
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/memberships/internal/sql
        <<: *go
  - queries: server/renewals
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/renewals/internal/sql
        <<: *go
  - queries: server/payments/sandbox
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/payments/sandbox/internal/sql
        <<: *go
  - queries: server/inventory
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/inventory/internal/sql
        <<: *go
  - queries: server/basket
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/basket/internal/sql
        <<: *go
  - queries: server/orders
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/orders/internal/sql
        <<: *go
  - queries: server/checkout
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/checkout/internal/sql
        <<: *go
  - queries: server/boxoffice
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/boxoffice/internal/sql
        <<: *go
  - queries: server/products/tickets
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/tickets/internal/sql
        <<: *go
  - queries: server/forms
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/forms/internal/sql
        <<: *go
  - queries: server/products/merchandise
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/merchandise/internal/sql
        <<: *go
  - queries: server/products/supplements
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/supplements/internal/sql
        <<: *go
  - queries: server/mail
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/mail/internal/sql
        <<: *go
  - queries: server/boxoffice/door
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/boxoffice/door/internal/sql
        <<: *go
  - queries: server/reports
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/reports/internal/sql
        <<: *go
  - queries: server/documents
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/documents/internal/sql
        <<: *go
  - queries: server/accessscheme
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/accessscheme/internal/sql
        <<: *go
  - queries: server/products/donations
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/donations/internal/sql
        <<: *go
  - queries: server/products/donations/giftaid
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/donations/giftaid/internal/sql
        <<: *go
  - queries: server/access
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/access/internal/sql
        <<: *go
  - queries: server/reports/live
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/reports/live/internal/sql
        <<: *go
  - queries: server/products/packages
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/products/packages/internal/sql
        <<: *go
  - queries: server/boxoffice/subscribers
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/boxoffice/subscribers/internal/sql
        <<: *go
  - queries: server/waitingroom
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/waitingroom/internal/sql
        <<: *go
  - queries: server/rehearsals
    engine: postgresql
    schema: migrations
    gen:
      go:
        out: server/rehearsals/internal/sql
        <<: *go
