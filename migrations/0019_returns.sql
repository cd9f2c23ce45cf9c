-- +goose Up

-- Account credit. A lot is given once and spent in parts; neither table is ever rewritten.
CREATE TABLE credit_lots (
    -- The part of a return, the refund or the request that gave it.
    id          uuid        PRIMARY KEY,
    customer_id uuid        NOT NULL REFERENCES customers,
    amount      bigint      NOT NULL CHECK (amount > 0),
    -- Null for credit that staff gave for no order.
    order_id    uuid        REFERENCES orders,
    seller_id   bigint      REFERENCES staff_members,
    created_at  timestamptz NOT NULL DEFAULT now(),
    expires_at  timestamptz NOT NULL
);
CREATE INDEX credit_lots_by_customer ON credit_lots (customer_id, expires_at);

CREATE TABLE credit_spends (
    -- The source of the ledger's payment.
    source_id  uuid        NOT NULL,
    lot_id     uuid        NOT NULL REFERENCES credit_lots,
    order_id   uuid        NOT NULL,
    amount     bigint      NOT NULL CHECK (amount > 0),
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (source_id, lot_id)
);
CREATE INDEX credit_spends_by_lot ON credit_spends (lot_id);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON credit_lots FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON credit_spends FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

-- Why a bought line is no longer the order's. Its figures stay as they were sold.
ALTER TABLE order_lines ADD gone text NOT NULL DEFAULT '' CHECK (gone IN ('', 'returned', 'moved'));

-- One act of taking tickets back. A move is a return whose value pays for a new order.
CREATE TABLE returns (
    id           uuid        PRIMARY KEY,
    order_id     uuid        NOT NULL REFERENCES orders,
    reason       text        NOT NULL CHECK (reason IN ('return', 'move', 'cancellation')),
    new_order_id uuid        UNIQUE REFERENCES orders,
    amount       bigint      NOT NULL CHECK (amount >= 0),
    seller_id    bigint      REFERENCES staff_members,
    created_at   timestamptz NOT NULL DEFAULT now(),
    CHECK ((reason = 'move') = (new_order_id IS NOT NULL))
);
CREATE INDEX returns_by_order ON returns (order_id);

-- A fee's line may be returned a unit at a time.
CREATE TABLE returned_lines (
    return_id  uuid        NOT NULL REFERENCES returns,
    order_id   uuid        NOT NULL,
    position   integer     NOT NULL,
    quantity   integer     NOT NULL CHECK (quantity > 0),
    amount     bigint      NOT NULL CHECK (amount >= 0),
    vat_rate   integer     NOT NULL,
    vat        bigint      NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (order_id, position, return_id)
);
CREATE INDEX returned_lines_by_return ON returned_lines (return_id);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON returns FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON returned_lines FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

-- Where a return's value came from and went. The id is the source of the part's ledger entries.
CREATE TABLE return_parts (
    id        uuid   PRIMARY KEY,
    return_id uuid   NOT NULL REFERENCES returns,
    -- How the money was paid, and on which order: after a move, an earlier one.
    fund      text   NOT NULL CHECK (fund IN ('provider', 'cash', 'terminal', 'invoice', 'credit')),
    paid_on   uuid   NOT NULL REFERENCES orders,
    -- 'exchange' paid for the new order; 'earlier' had gone back before; 'owed' waits at the counter.
    way       text   NOT NULL CHECK (way IN ('provider', 'cash', 'terminal', 'invoice', 'credit', 'manual', 'exchange', 'earlier', 'owed')),
    amount    bigint NOT NULL CHECK (amount > 0)
);
CREATE INDEX return_parts_by_return ON return_parts (return_id);
CREATE INDEX return_parts_earlier ON return_parts (paid_on) WHERE way = 'earlier';
CREATE INDEX return_parts_owed ON return_parts (id) WHERE way = 'owed';

-- The part of a return that a refund pays. A refund that replaces a failed one takes it over.
ALTER TABLE refunds ADD part_id uuid;
CREATE INDEX refunds_by_part ON refunds (part_id) WHERE part_id IS NOT NULL;

-- What staff have seen and need do nothing about. A matter comes back if its state changes.
CREATE TABLE dismissed_matters (
    id    uuid NOT NULL,
    state text NOT NULL,
    PRIMARY KEY (id, state)
);

-- Mail about an order that no mail server took.
CREATE TABLE undelivered_mails (
    id         uuid        PRIMARY KEY DEFAULT gen_random_uuid(),
    recipient  text        NOT NULL,
    message    jsonb       NOT NULL,
    order_id   uuid        NOT NULL,
    -- The notice that it was part of.
    batch      uuid,
    cause      text        NOT NULL CHECK (cause IN ('refused', 'expired')),
    created_at timestamptz NOT NULL DEFAULT now()
);

-- What a performance's ticket holders are told.
CREATE TABLE notices (
    id             uuid        PRIMARY KEY,
    performance_id bigint      NOT NULL REFERENCES performances ON DELETE CASCADE,
    kind           text        NOT NULL CHECK (kind IN ('message', 'postponement', 'cancellation')),
    -- Staff's own words, by language.
    subject        jsonb       NOT NULL,
    body           jsonb       NOT NULL,
    -- When the performance was to start before the notice, and after it.
    was_at         timestamptz NOT NULL,
    starts_at      timestamptz NOT NULL,
    to_credit      boolean     NOT NULL,
    with_fees      boolean     NOT NULL,
    seller_id      bigint      REFERENCES staff_members,
    created_at     timestamptz NOT NULL DEFAULT now(),
    -- Moved by the job, so that a notice whose job has died can be told from a slow one.
    worked_at      timestamptz NOT NULL DEFAULT now(),
    finished_at    timestamptz
);
CREATE INDEX notices_by_performance ON notices (performance_id);
CREATE UNIQUE INDEX one_cancellation_a_performance ON notices (performance_id) WHERE kind = 'cancellation';

CREATE TABLE notice_orders (
    notice_id uuid   NOT NULL REFERENCES notices ON DELETE CASCADE,
    order_id  uuid   NOT NULL REFERENCES orders,
    -- 'held' is told of a cancellation but not yet refunded; 'skipped' had no tickets left by its turn.
    state     text   NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'done', 'held', 'skipped')),
    -- The code of the refusal that holds it.
    problem   text   NOT NULL DEFAULT '',
    mailed    boolean NOT NULL DEFAULT false,
    return_id uuid   REFERENCES returns,
    PRIMARY KEY (notice_id, order_id)
);
