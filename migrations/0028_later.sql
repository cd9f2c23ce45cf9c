-- +goose Up

-- How long customers may reserve seats by themselves. With 0 they may not.
ALTER TABLE performances ADD pay_later_hours integer NOT NULL DEFAULT 0 CHECK (pay_later_hours >= 0);

ALTER TABLE orders
    -- The deadline that a customer's own reservation was given. It stays when the reservation ends.
    ADD pay_later_until  timestamptz,
    -- When a reserved order got its deadline, until it has been reminded of it.
    ADD unreminded_since timestamptz,
    -- Only the box office can act on the reserved order.
    ADD locked           boolean NOT NULL DEFAULT false,
    -- The basket that last borrowed its lines. Whether it still has them, the basket says.
    ADD lent_to          uuid,
    -- Its seats passed through a basket to another order.
    ADD replaced         boolean NOT NULL DEFAULT false;

CREATE VIEW lent_orders AS
SELECT o.id AS order_id, b.id AS basket_id
FROM orders o JOIN baskets b ON b.id = o.lent_to AND b.details #>> '{loan,orderId}' = o.id::text;

CREATE TABLE protections (
    order_id   uuid    NOT NULL,
    position   integer NOT NULL,
    revoked_at timestamptz,
    PRIMARY KEY (order_id, position),
    FOREIGN KEY (order_id, position) REFERENCES order_lines
);

ALTER TABLE returns DROP CONSTRAINT returns_reason_check,
    ADD CONSTRAINT returns_reason_check CHECK (reason IN ('return', 'move', 'cancellation', 'claim'));
