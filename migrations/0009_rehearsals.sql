-- +goose Up

-- A copy of a performance, for load tests. It is unlisted and paid in the sandbox.
ALTER TABLE performances ADD rehearsal boolean NOT NULL DEFAULT false;

-- No foreign key from what buyers write leads here: it would have them all lock this one row.
CREATE TABLE rehearsals (
    id         bigint      PRIMARY KEY REFERENCES performances,
    -- No foreign key: a rehearsal must not keep its source from being deleted.
    source_id  bigint      NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- Set when its sale is stopped, which is the first step of deleting it.
    closed_at  timestamptz
);

-- Every basket that has held a rehearsal's seats, also one that has since been emptied.
CREATE TABLE rehearsal_baskets (
    rehearsal_id bigint NOT NULL,
    basket_id    uuid   NOT NULL,
    PRIMARY KEY (rehearsal_id, basket_id)
);

-- A trigger, so that an ordinary hold pays for one test of its first line and no more.
-- +goose StatementBegin
CREATE FUNCTION note_rehearsal_basket() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO rehearsal_baskets VALUES ((NEW.lines #>> '{0,claims,seats,0,performanceId}')::bigint, NEW.id) ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER note_rehearsal AFTER INSERT OR UPDATE OF lines ON baskets
    FOR EACH ROW WHEN (NEW.lines #>> '{0,traits,rehearsal}' = 'true') EXECUTE FUNCTION note_rehearsal_basket();

ALTER TABLE orders ADD rehearsal_id bigint,
    ADD CONSTRAINT no_customer_in_a_rehearsal CHECK (rehearsal_id IS NULL OR customer_id IS NULL AND booker_id IS NULL);
CREATE INDEX orders_by_rehearsal ON orders (rehearsal_id) WHERE rehearsal_id IS NOT NULL;
CREATE SEQUENCE rehearsal_order_numbers START 9000000001;

-- A real ticket's number starts with 99, and a rehearsal's with 00.
ALTER TABLE tickets DROP CONSTRAINT tickets_number_check, ADD CHECK (number ~ '^(99|00)[0-9]{18}$');
-- The same rule, in an index of all tickets: deleting a seat looks for revoked ones too.
DROP INDEX one_live_ticket_a_seat;
CREATE UNIQUE INDEX one_live_ticket_a_seat ON tickets (performance_id, seat, (CASE WHEN revoked_at IS NULL THEN '' ELSE number END));

ALTER TABLE sandbox_payments ADD rehearsal boolean NOT NULL DEFAULT false;

-- A rehearsal's entries and receipts can be deleted. No row can be changed, so a real one cannot be made a rehearsal's.
ALTER TABLE ledger_entries ADD rehearsal boolean NOT NULL DEFAULT false;
CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON ledger_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER keep_real BEFORE DELETE ON ledger_entries
    FOR EACH ROW WHEN (NOT OLD.rehearsal) EXECUTE FUNCTION refuse_rewrite();

-- Each rehearsal numbers its receipts in a series of its own, as "trial-" and its id.
CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON receipts
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER keep_real BEFORE DELETE ON receipts
    FOR EACH ROW WHEN (OLD.series NOT LIKE 'trial-%') EXECUTE FUNCTION refuse_rewrite();
DROP INDEX one_receipt_an_order;
CREATE UNIQUE INDEX one_receipt_an_order ON receipts (order_id) WHERE refund_id IS NULL;
