-- +goose Up

ALTER TABLE payment_attempts
    -- What the provider is asked for, which may be in another currency than the order.
    ADD charge          bigint  NOT NULL CHECK (charge > 0),
    ADD charge_currency text    NOT NULL,
    ADD methods         text[]  NOT NULL,
    ADD title           text    NOT NULL,
    ADD back_url        text    NOT NULL,
    -- Kept only until the page is open.
    ADD email           text    NOT NULL,
    -- No foreign key, here or in saved_cards: settling a payment must not wait for the customer's lock.
    ADD customer_id     uuid,
    ADD card_token      text    NOT NULL,
    ADD save_card       boolean NOT NULL,
    -- The provider refused to open the page, and would answer a repeat in the same way.
    ADD rejected        boolean NOT NULL DEFAULT false,
    -- The buyer followed the link back from the page.
    ADD left_page       boolean NOT NULL DEFAULT false,
    ADD asks            integer NOT NULL DEFAULT 0,
    -- Set when it is paid: the provider's name for the money, and what came in, in both currencies.
    ADD payment         text    NOT NULL DEFAULT '',
    ADD method          text    NOT NULL DEFAULT '',
    ADD paid            bigint  NOT NULL DEFAULT 0,
    ADD paid_charge     bigint  NOT NULL DEFAULT 0;
CREATE INDEX payment_attempts_by_customer ON payment_attempts (customer_id) WHERE customer_id IS NOT NULL;

ALTER TABLE refunds
    ADD charge      bigint      NOT NULL CHECK (charge >= 0),
    ADD reference   text        NOT NULL DEFAULT '',
    -- A failed refund is still owed, until another has replaced it.
    ADD state       text        NOT NULL DEFAULT 'requested'
        CHECK (state IN ('requested', 'pending', 'succeeded', 'failed', 'replaced')),
    ADD failure     text        NOT NULL DEFAULT '',
    -- The buyer has had a credit note for this refund, or for the one that it replaces.
    ADD credited    boolean     NOT NULL DEFAULT false,
    ADD check_after timestamptz NOT NULL DEFAULT now() + interval '1 hour';
DROP INDEX one_refund_an_unfulfilled_payment;
CREATE UNIQUE INDEX one_refund_an_unfulfilled_payment ON refunds (attempt_id) WHERE reason = 'unfulfilled' AND state <> 'replaced';
CREATE INDEX refunds_by_attempt ON refunds (attempt_id);
CREATE INDEX pending_refunds ON refunds (check_after) WHERE state = 'pending';

CREATE TABLE disputes (
    id         uuid        PRIMARY KEY DEFAULT gen_random_uuid(),
    attempt_id uuid        NOT NULL REFERENCES payment_attempts,
    reference  text        NOT NULL,
    amount     bigint      NOT NULL,
    charge     bigint      NOT NULL,
    reason     text        NOT NULL,
    state      text        NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'dropped', 'lost', 'won')),
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (attempt_id, reference)
);

ALTER TABLE ledger_entries
    DROP CONSTRAINT ledger_entries_kind_check,
    DROP CONSTRAINT ledger_entries_source_id_key,
    ADD CHECK (kind IN ('payment', 'refund', 'refund_reversal', 'chargeback', 'chargeback_reversal')),
    ADD UNIQUE (source_id, kind),
    -- The same money, in the currency in which it moved.
    ADD charge          bigint NOT NULL CHECK (charge >= 0),
    ADD charge_currency text   NOT NULL;

-- Callbacks that have been acted on, so that a repeat costs no call to the provider.
CREATE TABLE payment_events (
    id          text        PRIMARY KEY,
    received_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE saved_cards (
    id           uuid        PRIMARY KEY DEFAULT gen_random_uuid(),
    customer_id  uuid        NOT NULL,
    provider     text        NOT NULL,
    -- The provider's name for the card. The number stays with the provider.
    token        text        NOT NULL,
    fingerprint  text        NOT NULL,
    brand        text        NOT NULL,
    last4        text        NOT NULL CHECK (length(last4) <= 4),
    holder       text        NOT NULL,
    address      jsonb       NOT NULL,
    expiry_month integer     NOT NULL,
    expiry_year  integer     NOT NULL,
    -- The preferred card is the one last made so, and otherwise the oldest.
    preferred_at timestamptz,
    -- When the payment at which the customer agreed to save it was settled.
    created_at   timestamptz NOT NULL DEFAULT now(),
    UNIQUE (customer_id, provider, fingerprint, expiry_year, expiry_month)
);

ALTER TABLE sandbox_payments
    ADD method     text        NOT NULL,
    ADD save_card  boolean     NOT NULL,
    -- The payment that saved the card which this one offers.
    ADD card_token text        NOT NULL,
    -- The card that this payment saved, until it is forgotten.
    ADD brand      text        NOT NULL DEFAULT '',
    ADD holder     text        NOT NULL DEFAULT '',
    ADD created_at timestamptz NOT NULL DEFAULT now();
