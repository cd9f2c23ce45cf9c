--
-- PostgreSQL database dump
--



SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: river_job_state; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.river_job_state AS ENUM (
    'available',
    'cancelled',
    'completed',
    'discarded',
    'pending',
    'retryable',
    'running',
    'scheduled'
);


--
-- Name: clear_search_entry(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.clear_search_entry() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO search_entries (id, is_order)
    VALUES ((to_jsonb(coalesce(NEW, OLD)) ->> TG_ARGV[0])::uuid, TG_TABLE_NAME = 'orders')
    ON CONFLICT (id) DO UPDATE SET words = NULL;
    RETURN NULL;
END
$$;


--
-- Name: note_rehearsal_basket(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_rehearsal_basket() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO rehearsal_baskets VALUES ((NEW.lines #>> '{0,claims,seats,0,performanceId}')::bigint, NEW.id) ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;


--
-- Name: refuse_rewrite(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_rewrite() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END
$$;


--
-- Name: river_job_state_in_bitmask(bit, public.river_job_state); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.river_job_state_in_bitmask(bitmask bit, state public.river_job_state) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE state
        WHEN 'available' THEN get_bit(bitmask, 7)
        WHEN 'cancelled' THEN get_bit(bitmask, 6)
        WHEN 'completed' THEN get_bit(bitmask, 5)
        WHEN 'discarded' THEN get_bit(bitmask, 4)
        WHEN 'pending'   THEN get_bit(bitmask, 3)
        WHEN 'retryable' THEN get_bit(bitmask, 2)
        WHEN 'running'   THEN get_bit(bitmask, 1)
        WHEN 'scheduled' THEN get_bit(bitmask, 0)
        ELSE 0
    END = 1;
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: access_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.access_attempts (
    customer_id uuid NOT NULL,
    attempts integer NOT NULL,
    last_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: access_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.access_codes (
    id uuid NOT NULL,
    code text NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    search text NOT NULL,
    expires_at timestamp with time zone,
    issued_at timestamp with time zone DEFAULT now() NOT NULL,
    customer_id uuid,
    registered_at timestamp with time zone,
    CONSTRAINT access_codes_check CHECK (((customer_id IS NULL) = (registered_at IS NULL)))
);


--
-- Name: access_needs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.access_needs (
    customer_id uuid NOT NULL,
    needs text[] NOT NULL,
    note text NOT NULL
);


--
-- Name: addresses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.addresses (
    id bigint NOT NULL,
    customer_id uuid NOT NULL,
    address jsonb NOT NULL,
    is_primary boolean NOT NULL,
    is_billing boolean NOT NULL,
    is_delivery boolean NOT NULL
);


--
-- Name: addresses_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.addresses ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.addresses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: admissions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.admissions (
    id bigint NOT NULL,
    number text NOT NULL,
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    performance_id bigint NOT NULL,
    seat integer NOT NULL,
    door text NOT NULL,
    member_id bigint NOT NULL,
    admitted_at timestamp with time zone DEFAULT now() NOT NULL,
    undone_at timestamp with time zone,
    request_id uuid DEFAULT gen_random_uuid() NOT NULL
);


--
-- Name: admissions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.admissions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.admissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: donations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.donations (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    fund_id bigint NOT NULL,
    appeal_id bigint,
    round_up boolean NOT NULL,
    by_guest boolean NOT NULL,
    given_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: gift_aid_declarations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gift_aid_declarations (
    id bigint NOT NULL,
    customer_id uuid,
    title text NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    address jsonb NOT NULL,
    charity text NOT NULL,
    wording text NOT NULL,
    covers_from timestamp with time zone NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL,
    withdrawn_at timestamp with time zone
);


--
-- Name: order_lines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.order_lines (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    kind text NOT NULL,
    quantity integer NOT NULL,
    amount bigint NOT NULL,
    vat_rate integer NOT NULL,
    vat bigint NOT NULL,
    line jsonb,
    performance_id bigint,
    price_type_id bigint,
    gone text DEFAULT ''::text NOT NULL,
    for_performance_id bigint,
    CONSTRAINT order_lines_amount_check CHECK ((amount >= 0)),
    CONSTRAINT order_lines_gone_check CHECK ((gone = ANY (ARRAY[''::text, 'returned'::text, 'moved'::text]))),
    CONSTRAINT order_lines_quantity_check CHECK ((quantity > 0))
);


--
-- Name: orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.orders (
    id uuid NOT NULL,
    token text NOT NULL,
    number bigint,
    status text DEFAULT 'pending'::text NOT NULL,
    basket_id uuid,
    name text NOT NULL,
    email text NOT NULL,
    language text NOT NULL,
    currency text NOT NULL,
    total bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    confirmed_at timestamp with time zone,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    origin text DEFAULT ''::text NOT NULL,
    customer_id uuid,
    booker_id uuid,
    subscription boolean DEFAULT false NOT NULL,
    hold_until timestamp with time zone,
    returned_at timestamp with time zone,
    credited boolean DEFAULT false NOT NULL,
    to_forget boolean DEFAULT false NOT NULL,
    rehearsal_id bigint,
    seller_id bigint,
    collected_at timestamp with time zone,
    promo_code_id bigint,
    promo_code text DEFAULT ''::text NOT NULL,
    deductions jsonb DEFAULT '[]'::jsonb NOT NULL,
    shipped_at timestamp with time zone,
    pay_later_until timestamp with time zone,
    unreminded_since timestamp with time zone,
    locked boolean DEFAULT false NOT NULL,
    lent_to uuid,
    replaced boolean DEFAULT false NOT NULL,
    CONSTRAINT no_customer_in_a_rehearsal CHECK (((rehearsal_id IS NULL) OR ((customer_id IS NULL) AND (booker_id IS NULL)))),
    CONSTRAINT numbered_orders CHECK (((status <> ALL (ARRAY['confirmed'::text, 'reserved'::text])) OR (number IS NOT NULL))),
    CONSTRAINT orders_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'reserved'::text, 'confirmed'::text, 'declined'::text, 'cancelled'::text, 'expired'::text, 'unfulfilled'::text]))),
    CONSTRAINT orders_total_check CHECK ((total >= 0))
);


--
-- Name: gifts; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.gifts AS
 SELECT d.order_id,
    d."position",
    d.fund_id,
    d.appeal_id,
    d.round_up,
    d.given_at,
    l.amount,
        CASE
            WHEN d.by_guest THEN o.booker_id
            ELSE o.customer_id
        END AS donor_id
   FROM ((public.donations d
     JOIN public.order_lines l USING (order_id, "position"))
     JOIN public.orders o ON ((o.id = d.order_id)))
  WHERE (d.revoked_at IS NULL);


--
-- Name: ledger_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ledger_entries (
    id bigint NOT NULL,
    order_id uuid NOT NULL,
    kind text NOT NULL,
    source_id uuid NOT NULL,
    method text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    charge bigint NOT NULL,
    charge_currency text NOT NULL,
    rehearsal boolean DEFAULT false NOT NULL,
    seller_id bigint,
    CONSTRAINT ledger_entries_amount_check CHECK ((amount > 0)),
    CONSTRAINT ledger_entries_charge_check CHECK ((charge >= 0)),
    CONSTRAINT ledger_entries_kind_check CHECK ((kind = ANY (ARRAY['payment'::text, 'refund'::text, 'refund_reversal'::text, 'chargeback'::text, 'chargeback_reversal'::text])))
);


--
-- Name: aided_gifts; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.aided_gifts AS
 SELECT g.order_id,
    g."position",
    g.given_at,
    g.amount,
    g.donor_id,
    max(a.id) AS declaration_id
   FROM (public.gifts g
     JOIN public.gift_aid_declarations a ON (((a.customer_id = g.donor_id) AND (g.given_at >= a.covers_from) AND (g.given_at < COALESCE(a.withdrawn_at, 'infinity'::timestamp with time zone)))))
  WHERE (( SELECT sum(e.amount) AS sum
           FROM public.ledger_entries e
          WHERE ((e.order_id = g.order_id) AND (e.kind = 'payment'::text) AND (e.method <> ALL (ARRAY['voucher'::text, 'credit'::text, 'exchange'::text])))) >= ( SELECT sum(s.amount) AS sum
           FROM public.gifts s
          WHERE (s.order_id = g.order_id)))
  GROUP BY g.order_id, g."position", g.given_at, g.amount, g.donor_id;


--
-- Name: allocation_sales; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.allocation_sales (
    allocation_id bigint NOT NULL,
    performance_id bigint NOT NULL,
    seat integer NOT NULL
);


--
-- Name: allocations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.allocations (
    id bigint NOT NULL,
    performance_id bigint NOT NULL,
    name text NOT NULL,
    release_at timestamp with time zone,
    version bigint DEFAULT 1 NOT NULL,
    released_at timestamp with time zone
);


--
-- Name: allocations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.allocations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.allocations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: appeals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.appeals (
    id bigint NOT NULL,
    fund_id bigint NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    name jsonb NOT NULL,
    description jsonb NOT NULL,
    goal bigint NOT NULL,
    ends_at timestamp with time zone,
    closed boolean NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    CONSTRAINT appeals_goal_check CHECK ((goal >= 0))
);


--
-- Name: appeals_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.appeals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.appeals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: audit_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    request uuid NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    via text NOT NULL,
    member_id bigint,
    token_id bigint,
    area text NOT NULL,
    action text NOT NULL,
    summary text NOT NULL,
    target text NOT NULL,
    description text NOT NULL,
    CONSTRAINT audit_log_via_check CHECK ((via = ANY (ARRAY['session'::text, 'token'::text, 'command'::text, 'demo'::text])))
);


--
-- Name: audit_log_endings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log_endings (
    request uuid NOT NULL,
    description text NOT NULL,
    failure text NOT NULL
);


--
-- Name: audit_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: balance_holds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.balance_holds (
    attempt_id uuid NOT NULL,
    voucher_id uuid,
    lot_id uuid,
    amount bigint NOT NULL,
    CONSTRAINT balance_holds_amount_check CHECK ((amount > 0)),
    CONSTRAINT balance_holds_check CHECK ((num_nonnulls(voucher_id, lot_id) = 1))
);


--
-- Name: baskets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.baskets (
    id uuid NOT NULL,
    session_id uuid NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    lines jsonb DEFAULT '[]'::jsonb NOT NULL,
    held_until timestamp with time zone,
    extensions integer DEFAULT 0 NOT NULL,
    warned boolean DEFAULT false NOT NULL,
    attempt_id uuid,
    ended text DEFAULT ''::text NOT NULL,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    network text DEFAULT ''::text NOT NULL,
    promo jsonb,
    CONSTRAINT baskets_check CHECK (((held_until IS NULL) = (lines = '[]'::jsonb))),
    CONSTRAINT baskets_ended_check CHECK ((ended = ANY (ARRAY[''::text, 'expired'::text, 'ordered'::text])))
);


--
-- Name: consents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.consents (
    id bigint NOT NULL,
    customer_id uuid NOT NULL,
    kind text NOT NULL,
    topic text NOT NULL,
    answer boolean NOT NULL,
    wording text NOT NULL,
    source text NOT NULL,
    given_by uuid NOT NULL,
    given_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT consents_kind_check CHECK ((kind = ANY (ARRAY['contact'::text, 'interest'::text])))
);


--
-- Name: consents_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.consents ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.consents_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: counter_payments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counter_payments (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    method text NOT NULL,
    amount bigint NOT NULL,
    received bigint NOT NULL,
    reference text NOT NULL,
    seller_id bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    settled_at timestamp with time zone,
    CONSTRAINT counter_payments_amount_check CHECK ((amount > 0)),
    CONSTRAINT counter_payments_check CHECK ((received >= amount)),
    CONSTRAINT counter_payments_check1 CHECK (((settled_at IS NOT NULL) OR (method = 'invoice'::text)))
);


--
-- Name: credit_lots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.credit_lots (
    id uuid NOT NULL,
    customer_id uuid NOT NULL,
    amount bigint NOT NULL,
    order_id uuid,
    seller_id bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT credit_lots_amount_check CHECK ((amount > 0))
);


--
-- Name: credit_spends; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.credit_spends (
    source_id uuid NOT NULL,
    lot_id uuid NOT NULL,
    order_id uuid NOT NULL,
    amount bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT credit_spends_amount_check CHECK ((amount > 0))
);


--
-- Name: customer_notes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.customer_notes (
    id uuid NOT NULL,
    customer_id uuid NOT NULL,
    text text NOT NULL,
    author_id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: customers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.customers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text DEFAULT ''::text NOT NULL,
    email_proven boolean DEFAULT false NOT NULL,
    password_hash text DEFAULT ''::text NOT NULL,
    guardian_id uuid,
    title text DEFAULT ''::text NOT NULL,
    prefix text DEFAULT ''::text NOT NULL,
    first_name text DEFAULT ''::text NOT NULL,
    middle_name text DEFAULT ''::text NOT NULL,
    last_name text DEFAULT ''::text NOT NULL,
    phone text DEFAULT ''::text NOT NULL,
    mobile text DEFAULT ''::text NOT NULL,
    birth_year integer DEFAULT 0 NOT NULL,
    birth_month integer DEFAULT 0 NOT NULL,
    birth_day integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    erased boolean DEFAULT false NOT NULL,
    CONSTRAINT customers_mobile_check CHECK ((mobile ~ '^[0-9]*$'::text)),
    CONSTRAINT customers_phone_check CHECK ((phone ~ '^[0-9]*$'::text))
);


--
-- Name: dismissed_matters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dismissed_matters (
    id uuid NOT NULL,
    state text NOT NULL
);


--
-- Name: disputes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.disputes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    attempt_id uuid NOT NULL,
    reference text NOT NULL,
    amount bigint NOT NULL,
    charge bigint NOT NULL,
    reason text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT disputes_state_check CHECK ((state = ANY (ARRAY['open'::text, 'dropped'::text, 'lost'::text, 'won'::text])))
);


--
-- Name: distanced_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.distanced_blocks (
    performance_id bigint NOT NULL,
    blocks jsonb NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id bigint NOT NULL,
    slug text NOT NULL,
    genre text NOT NULL,
    title jsonb NOT NULL,
    summary jsonb NOT NULL,
    description jsonb NOT NULL,
    ensemble jsonb NOT NULL,
    programme jsonb NOT NULL,
    access jsonb NOT NULL,
    streaming jsonb NOT NULL,
    minutes integer NOT NULL,
    picture_hash text NOT NULL,
    search_text text NOT NULL,
    rank integer DEFAULT 0 NOT NULL,
    publish_at timestamp with time zone DEFAULT now(),
    default_picture boolean DEFAULT false NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    CONSTRAINT events_minutes_check CHECK ((minutes > 0))
);


--
-- Name: events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: external_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.external_events (
    event_id bigint NOT NULL
);


--
-- Name: food_card; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.food_card (
    id bigint NOT NULL,
    sort text NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    body jsonb NOT NULL,
    CONSTRAINT food_card_sort_check CHECK ((sort = ANY (ARRAY['menu'::text, 'point'::text, 'sitting'::text])))
);


--
-- Name: food_card_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.food_card ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.food_card_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: forms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.forms (
    name text NOT NULL,
    questions jsonb NOT NULL,
    version integer DEFAULT 1 NOT NULL
);


--
-- Name: funds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.funds (
    id bigint NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    name jsonb NOT NULL,
    description jsonb DEFAULT '{}'::jsonb NOT NULL,
    amounts bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    closed boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);


--
-- Name: funds_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.funds ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.funds_id_seq
    START WITH 116
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: gift_aid_claims; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gift_aid_claims (
    id uuid NOT NULL,
    number integer NOT NULL,
    rate bigint NOT NULL,
    top_up integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT gift_aid_claims_rate_check CHECK ((rate > 0))
);


--
-- Name: gift_aid_declarations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.gift_aid_declarations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.gift_aid_declarations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: gift_aid_items; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gift_aid_items (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    claim_id uuid NOT NULL,
    declaration_id bigint,
    pence bigint NOT NULL,
    CONSTRAINT gift_aid_items_pence_check CHECK ((pence > 0))
);


--
-- Name: goose_db_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: halls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.halls (
    id bigint NOT NULL,
    slug text NOT NULL,
    name jsonb NOT NULL,
    plan_hash text NOT NULL,
    site text DEFAULT 'main'::text NOT NULL,
    version bigint DEFAULT 1 NOT NULL
);


--
-- Name: halls_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.halls ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.halls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: household_ties; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.household_ties (
    customer_id uuid NOT NULL,
    member_id uuid NOT NULL,
    CONSTRAINT household_ties_check CHECK ((customer_id <> member_id))
);


--
-- Name: installation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.installation (
    only_row boolean DEFAULT true NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    secret bytea DEFAULT ((uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())) || uuid_send(gen_random_uuid())) NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    settings_version bigint DEFAULT 1 NOT NULL,
    maintenance jsonb DEFAULT '{}'::jsonb NOT NULL,
    maintenance_version bigint DEFAULT 1 NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row)
);


--
-- Name: ledger_entries_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.ledger_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: lent_orders; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.lent_orders AS
 SELECT o.id AS order_id,
    b.id AS basket_id
   FROM (public.orders o
     JOIN public.baskets b ON (((b.id = o.lent_to) AND ((b.details #>> '{loan,orderId}'::text[]) = (o.id)::text))));


--
-- Name: returned_lines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.returned_lines (
    return_id uuid NOT NULL,
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    quantity integer NOT NULL,
    amount bigint NOT NULL,
    vat_rate integer NOT NULL,
    vat bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT returned_lines_amount_check CHECK ((amount >= 0)),
    CONSTRAINT returned_lines_quantity_check CHECK ((quantity > 0))
);


--
-- Name: line_movements; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.line_movements AS
 SELECT o.confirmed_at AS at,
    false AS returned,
    l.order_id,
    l."position",
    (o.seller_id IS NOT NULL) AS at_counter,
    l.performance_id,
    l.price_type_id,
    (l.line #>> '{admission,band}'::text[]) AS band,
    l.vat_rate,
    l.quantity,
    l.amount,
    l.vat,
    l.kind,
    (l.line IS NULL) AS fee,
    (l.line -> 'title'::text) AS title,
    l.for_performance_id
   FROM (public.order_lines l
     JOIN public.orders o ON ((o.id = l.order_id)))
  WHERE ((o.status = 'confirmed'::text) AND (o.rehearsal_id IS NULL))
UNION ALL
 SELECT r.created_at AS at,
    true AS returned,
    l.order_id,
    l."position",
    (o.seller_id IS NOT NULL) AS at_counter,
    l.performance_id,
    l.price_type_id,
    (l.line #>> '{admission,band}'::text[]) AS band,
    r.vat_rate,
    r.quantity,
    r.amount,
    r.vat,
    l.kind,
    (l.line IS NULL) AS fee,
    (l.line -> 'title'::text) AS title,
    l.for_performance_id
   FROM ((public.returned_lines r
     JOIN public.order_lines l ON (((l.order_id = r.order_id) AND (l."position" = r."position"))))
     JOIN public.orders o ON ((o.id = l.order_id)))
  WHERE (o.rehearsal_id IS NULL);


--
-- Name: mailed_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mailed_links (
    id bigint NOT NULL,
    token_hash bytea NOT NULL,
    purpose text NOT NULL,
    customer_id uuid NOT NULL,
    sent_to text NOT NULL,
    next text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT mailed_links_purpose_check CHECK ((purpose = ANY (ARRAY['login'::text, 'reset'::text, 'confirm'::text, 'invite'::text])))
);


--
-- Name: mailed_links_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.mailed_links ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.mailed_links_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: mails; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mails (
    id bigint NOT NULL,
    key uuid DEFAULT gen_random_uuid() NOT NULL,
    recipient text NOT NULL,
    message jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: mails_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.mails ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.mails_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: mandates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mandates (
    id bigint NOT NULL,
    secret text NOT NULL,
    customer_id uuid,
    provider text NOT NULL,
    method text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    reference text NOT NULL,
    url text NOT NULL,
    token text DEFAULT ''::text NOT NULL,
    last4 text DEFAULT ''::text NOT NULL,
    ask_after timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT mandates_last4_check CHECK ((length(last4) <= 4)),
    CONSTRAINT mandates_method_check CHECK ((method = ANY (ARRAY['direct_debit'::text, 'card'::text]))),
    CONSTRAINT mandates_state_check CHECK ((state = ANY (ARRAY['open'::text, 'active'::text, 'failed'::text, 'ended'::text])))
);


--
-- Name: mandates_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.mandates ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.mandates_id_seq
    START WITH 100001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: membership_levels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.membership_levels (
    id bigint NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    name jsonb NOT NULL,
    summary jsonb NOT NULL,
    benefits jsonb NOT NULL,
    price bigint NOT NULL,
    vat_class text NOT NULL,
    months integer NOT NULL,
    on_sale boolean NOT NULL,
    login_required boolean NOT NULL,
    renewable boolean NOT NULL,
    CONSTRAINT membership_levels_months_check CHECK ((months > 0)),
    CONSTRAINT membership_levels_price_check CHECK ((price >= 0))
);


--
-- Name: membership_levels_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.membership_levels ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.membership_levels_id_seq
    START WITH 101
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: membership_plans; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.membership_plans (
    mandate_id bigint NOT NULL,
    membership_id bigint NOT NULL,
    price bigint NOT NULL
);


--
-- Name: membership_renewals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.membership_renewals (
    attempt_id uuid NOT NULL,
    membership_id bigint NOT NULL,
    mandate_id bigint NOT NULL,
    renews_from timestamp with time zone NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    ask_after timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT membership_renewals_state_check CHECK ((state = ANY (ARRAY['open'::text, 'paid'::text, 'failed'::text, 'withdrawn'::text])))
);


--
-- Name: membership_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.membership_terms (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    membership_id bigint NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT membership_terms_check CHECK ((ends_at > starts_at))
);


--
-- Name: memberships; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memberships (
    id bigint NOT NULL,
    level_id bigint NOT NULL,
    customer_id uuid,
    guest_name text DEFAULT ''::text NOT NULL,
    guest_email text DEFAULT ''::text NOT NULL,
    payer_id uuid,
    language text NOT NULL,
    origin text NOT NULL,
    starts_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    wish text DEFAULT ''::text NOT NULL,
    mandate_id bigint,
    agreed_price bigint DEFAULT 0 NOT NULL,
    reminded_for timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    retry_at timestamp with time zone
);


--
-- Name: memberships_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.memberships ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.memberships_id_seq
    START WITH 1001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: merchandise; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.merchandise (
    id bigint NOT NULL,
    name jsonb NOT NULL,
    description jsonb NOT NULL,
    picture_hash text,
    vat_class text NOT NULL,
    on_sale boolean NOT NULL,
    upsell boolean NOT NULL,
    version integer DEFAULT 1 NOT NULL
);


--
-- Name: merchandise_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.merchandise ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.merchandise_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: merchandise_sales; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.merchandise_sales (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    variant_id bigint NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: merchandise_variants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.merchandise_variants (
    id bigint NOT NULL,
    item_id bigint NOT NULL,
    "position" integer NOT NULL,
    name jsonb NOT NULL,
    price bigint NOT NULL,
    pool_id bigint NOT NULL,
    CONSTRAINT merchandise_variants_price_check CHECK ((price >= 0))
);


--
-- Name: merchandise_variants_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.merchandise_variants ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.merchandise_variants_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: notice_orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notice_orders (
    notice_id uuid NOT NULL,
    order_id uuid NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    problem text DEFAULT ''::text NOT NULL,
    mailed boolean DEFAULT false NOT NULL,
    return_id uuid,
    CONSTRAINT notice_orders_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'done'::text, 'held'::text, 'skipped'::text])))
);


--
-- Name: notices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notices (
    id uuid NOT NULL,
    performance_id bigint NOT NULL,
    kind text NOT NULL,
    subject jsonb NOT NULL,
    body jsonb NOT NULL,
    was_at timestamp with time zone NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    to_credit boolean NOT NULL,
    with_fees boolean NOT NULL,
    seller_id bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    worked_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT notices_kind_check CHECK ((kind = ANY (ARRAY['message'::text, 'postponement'::text, 'cancellation'::text])))
);


--
-- Name: order_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.order_events (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    kind text NOT NULL,
    seller_id bigint,
    tickets integer NOT NULL,
    other_id uuid,
    until timestamp with time zone,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: order_numbers; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.order_numbers
    START WITH 100001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: password_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.password_attempts (
    email text NOT NULL,
    attempts integer NOT NULL,
    last_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: payment_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payment_attempts (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    provider text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    return_url text NOT NULL,
    language text NOT NULL,
    reference text DEFAULT ''::text NOT NULL,
    url text DEFAULT ''::text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    unreachable_since timestamp with time zone,
    ask_after timestamp with time zone DEFAULT now() NOT NULL,
    close_after timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    charge bigint NOT NULL,
    charge_currency text NOT NULL,
    methods text[] NOT NULL,
    title text NOT NULL,
    back_url text NOT NULL,
    email text NOT NULL,
    customer_id uuid,
    card_token text NOT NULL,
    save_card boolean NOT NULL,
    rejected boolean DEFAULT false NOT NULL,
    left_page boolean DEFAULT false NOT NULL,
    asks integer DEFAULT 0 NOT NULL,
    payment text DEFAULT ''::text NOT NULL,
    method text DEFAULT ''::text NOT NULL,
    paid bigint DEFAULT 0 NOT NULL,
    paid_charge bigint DEFAULT 0 NOT NULL,
    unattended boolean DEFAULT false NOT NULL,
    CONSTRAINT payment_attempts_amount_check CHECK ((amount > 0)),
    CONSTRAINT payment_attempts_charge_check CHECK ((charge > 0)),
    CONSTRAINT payment_attempts_state_check CHECK ((state = ANY (ARRAY['open'::text, 'abandoned'::text, 'paid'::text, 'declined'::text, 'cancelled'::text, 'expired'::text])))
);


--
-- Name: payment_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payment_events (
    id text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: performances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.performances (
    id bigint NOT NULL,
    event_id bigint NOT NULL,
    hall_id bigint NOT NULL,
    plan_hash text NOT NULL,
    seat_count integer NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    priority_from timestamp with time zone,
    sale_from timestamp with time zone NOT NULL,
    sale_until timestamp with time zone NOT NULL,
    cancelled boolean DEFAULT false NOT NULL,
    distanced boolean DEFAULT false NOT NULL,
    companions_released boolean DEFAULT false NOT NULL,
    rehearsal boolean DEFAULT false NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    bands_version bigint DEFAULT 0 NOT NULL,
    publish_at timestamp with time zone DEFAULT now(),
    price_table_id bigint,
    vat_class text DEFAULT 'admission'::text NOT NULL,
    booking_fee bigint,
    version integer DEFAULT 1 NOT NULL,
    priority_for text[] DEFAULT '{member}'::text[] NOT NULL,
    pay_later_hours integer DEFAULT 0 NOT NULL,
    CONSTRAINT performances_booking_fee_check CHECK ((booking_fee >= 0)),
    CONSTRAINT performances_pay_later_hours_check CHECK ((pay_later_hours >= 0)),
    CONSTRAINT performances_seat_count_check CHECK ((seat_count > 0))
);


--
-- Name: performances_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.performances ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.performances_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pictures (
    hash text NOT NULL,
    content_type text NOT NULL,
    body bytea NOT NULL
);


--
-- Name: plan_uploads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plan_uploads (
    hash text NOT NULL,
    document bytea NOT NULL,
    uploaded_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: plans; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plans (
    hash text NOT NULL,
    document bytea NOT NULL
);


--
-- Name: pool_holdings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pool_holdings (
    pool_id bigint NOT NULL,
    owner uuid NOT NULL,
    units integer NOT NULL,
    CONSTRAINT pool_holdings_units_check CHECK ((units > 0))
);


--
-- Name: pools; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pools (
    id bigint NOT NULL,
    capacity integer NOT NULL,
    taken integer DEFAULT 0 NOT NULL,
    CONSTRAINT pools_check CHECK (((taken >= 0) AND (taken <= capacity)))
);


--
-- Name: pools_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.pools ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.pools_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: price_table_prices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.price_table_prices (
    price_table_id bigint NOT NULL,
    "position" integer NOT NULL,
    band text NOT NULL,
    price_type_id bigint NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT price_table_prices_amount_check CHECK ((amount >= 0))
);


--
-- Name: price_tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.price_tables (
    id bigint NOT NULL,
    name text NOT NULL,
    vat_class text NOT NULL,
    booking_fee bigint,
    version integer DEFAULT 1 NOT NULL,
    CONSTRAINT price_tables_booking_fee_check CHECK ((booking_fee >= 0))
);


--
-- Name: price_tables_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.price_tables ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.price_tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: price_type_ids; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.price_type_ids
    START WITH 1000
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: price_types; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.price_types (
    id bigint NOT NULL,
    name jsonb NOT NULL,
    modes text[] DEFAULT '{general,boxOffice}'::text[] NOT NULL,
    needs_proof boolean DEFAULT false NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    only_for text[] DEFAULT '{}'::text[] NOT NULL
);


--
-- Name: prices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prices (
    performance_id bigint NOT NULL,
    band integer NOT NULL,
    price_type_id bigint NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT prices_amount_check CHECK ((amount >= 0)),
    CONSTRAINT prices_band_check CHECK ((band >= 0))
);


--
-- Name: promo_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.promo_attempts (
    who bytea NOT NULL,
    attempts integer NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: promo_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.promo_codes (
    id bigint NOT NULL,
    code text NOT NULL,
    key text NOT NULL,
    note text NOT NULL,
    amount bigint NOT NULL,
    percent integer NOT NULL,
    priority boolean NOT NULL,
    unlocked_type_ids bigint[] NOT NULL,
    event_ids bigint[] NOT NULL,
    performance_ids bigint[] NOT NULL,
    price_type_ids bigint[] NOT NULL,
    tickets_only boolean NOT NULL,
    valid_from timestamp with time zone,
    valid_until timestamp with time zone,
    most_uses integer NOT NULL,
    most_per_customer integer NOT NULL,
    paused boolean NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    CONSTRAINT promo_codes_amount_check CHECK ((amount >= 0)),
    CONSTRAINT promo_codes_check CHECK (((amount = 0) OR (percent = 0))),
    CONSTRAINT promo_codes_most_per_customer_check CHECK ((most_per_customer >= 0)),
    CONSTRAINT promo_codes_most_uses_check CHECK ((most_uses >= 0)),
    CONSTRAINT promo_codes_percent_check CHECK (((percent >= 0) AND (percent <= 100)))
);


--
-- Name: promo_codes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.promo_codes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.promo_codes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: promo_uses; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.promo_uses AS
 SELECT o.promo_code_id,
    o.id AS order_id,
    o.status,
    o.basket_id,
    o.email,
    o.customer_id,
    o.booker_id
   FROM public.orders o
  WHERE ((o.promo_code_id IS NOT NULL) AND (o.status = ANY (ARRAY['pending'::text, 'reserved'::text, 'confirmed'::text])) AND (EXISTS ( SELECT
           FROM public.order_lines l
          WHERE ((l.order_id = o.id) AND (l.line IS NOT NULL) AND (l.gone <> 'returned'::text)))));


--
-- Name: protections; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.protections (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: published_performances; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.published_performances AS
 SELECT p.id
   FROM (public.performances p
     JOIN public.events e ON ((e.id = p.event_id)))
  WHERE ((p.publish_at <= now()) AND (e.publish_at <= now()));


--
-- Name: queue_places; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.queue_places (
    id bigint NOT NULL,
    room_id bigint NOT NULL,
    visitor bytea NOT NULL,
    joined_at timestamp with time zone DEFAULT now() NOT NULL,
    rank bigint,
    state text DEFAULT 'waiting'::text NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    admitted_at timestamp with time zone,
    expires_at timestamp with time zone,
    network text,
    slot integer,
    CONSTRAINT queue_places_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'called'::text, 'missed'::text, 'admitted'::text, 'used'::text, 'expired'::text])))
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    cookie_hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    login_id uuid,
    acting_id uuid,
    active_at timestamp with time zone DEFAULT now() NOT NULL,
    idled_out boolean DEFAULT false NOT NULL
);


--
-- Name: waiting_room_performances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.waiting_room_performances (
    performance_id bigint NOT NULL,
    room_id bigint NOT NULL
);


--
-- Name: queue_passes; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.queue_passes AS
 SELECT p.id,
    p.room_id,
    p.visitor,
    p.seen_at,
    basket.holding,
        CASE
            WHEN basket.bought THEN 'used'::text
            WHEN ((p.expires_at <= now()) AND (NOT basket.holding)) THEN 'expired'::text
            ELSE 'admitted'::text
        END AS state
   FROM ((public.queue_places p
     LEFT JOIN LATERAL ( SELECT b_1.id,
            b_1.lines,
            ((b_1.held_until > now()) OR (b_1.attempt_id IS NOT NULL)) AS live
           FROM (public.sessions s
             JOIN public.baskets b_1 ON ((b_1.session_id = s.id)))
          WHERE (s.cookie_hash = p.visitor)
         LIMIT 1) b ON (true))
     CROSS JOIN LATERAL ( SELECT (COALESCE(b.live, false) AND (EXISTS ( SELECT
                   FROM public.waiting_room_performances g
                  WHERE ((g.room_id = p.room_id) AND (b.lines @> (format('[{"claims": {"seats": [{"performanceId": %s}]}}]'::text, g.performance_id))::jsonb))))) AS holding,
            ((b.id IS NOT NULL) AND (EXISTS ( SELECT
                   FROM ((public.orders o
                     JOIN public.order_lines l ON ((l.order_id = o.id)))
                     JOIN public.waiting_room_performances g ON (((g.performance_id = l.performance_id) AND (g.room_id = p.room_id))))
                  WHERE ((o.basket_id = b.id) AND (o.confirmed_at >= p.admitted_at))))) AS bought) basket)
  WHERE (p.state = 'admitted'::text);


--
-- Name: queue_places_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.queue_places ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.queue_places_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: receipt_counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipt_counters (
    series text NOT NULL,
    last bigint DEFAULT 0 NOT NULL
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    series text NOT NULL,
    number bigint NOT NULL,
    order_id uuid NOT NULL,
    refund_id uuid,
    content jsonb NOT NULL,
    issued_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT receipts_check CHECK (((series = 'credit_note'::text) = (refund_id IS NOT NULL)))
);


--
-- Name: refunds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refunds (
    id uuid NOT NULL,
    attempt_id uuid NOT NULL,
    amount bigint NOT NULL,
    method text NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    completed_at timestamp with time zone,
    charge bigint NOT NULL,
    reference text DEFAULT ''::text NOT NULL,
    state text DEFAULT 'requested'::text NOT NULL,
    failure text DEFAULT ''::text NOT NULL,
    credited boolean DEFAULT false NOT NULL,
    check_after timestamp with time zone DEFAULT (now() + '01:00:00'::interval) NOT NULL,
    part_id uuid,
    CONSTRAINT refunds_amount_check CHECK ((amount > 0)),
    CONSTRAINT refunds_charge_check CHECK ((charge >= 0)),
    CONSTRAINT refunds_state_check CHECK ((state = ANY (ARRAY['requested'::text, 'pending'::text, 'succeeded'::text, 'failed'::text, 'replaced'::text])))
);


--
-- Name: rehearsal_baskets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rehearsal_baskets (
    rehearsal_id bigint NOT NULL,
    basket_id uuid NOT NULL
);


--
-- Name: rehearsal_order_numbers; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.rehearsal_order_numbers
    START WITH 9000000001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: rehearsal_rushes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rehearsal_rushes (
    rehearsal_id bigint NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    progress jsonb NOT NULL,
    heard_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT rehearsal_rushes_state_check CHECK ((state = ANY (ARRAY['running'::text, 'stopping'::text, 'ended'::text])))
);


--
-- Name: rehearsals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rehearsals (
    id bigint NOT NULL,
    source_id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone
);


--
-- Name: return_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.return_parts (
    id uuid NOT NULL,
    return_id uuid NOT NULL,
    fund text NOT NULL,
    paid_on uuid NOT NULL,
    way text NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT return_parts_amount_check CHECK ((amount > 0)),
    CONSTRAINT return_parts_fund_check CHECK ((fund = ANY (ARRAY['provider'::text, 'cash'::text, 'terminal'::text, 'invoice'::text, 'credit'::text, 'voucher'::text]))),
    CONSTRAINT return_parts_way_check CHECK ((way = ANY (ARRAY['provider'::text, 'cash'::text, 'terminal'::text, 'invoice'::text, 'credit'::text, 'voucher'::text, 'manual'::text, 'exchange'::text, 'earlier'::text, 'owed'::text])))
);


--
-- Name: returns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.returns (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    reason text NOT NULL,
    new_order_id uuid,
    amount bigint NOT NULL,
    seller_id bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT returns_amount_check CHECK ((amount >= 0)),
    CONSTRAINT returns_check CHECK (((reason = 'move'::text) = (new_order_id IS NOT NULL))),
    CONSTRAINT returns_reason_check CHECK ((reason = ANY (ARRAY['return'::text, 'move'::text, 'cancellation'::text, 'claim'::text])))
);


--
-- Name: river_job; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_job (
    id bigint NOT NULL,
    state public.river_job_state DEFAULT 'available'::public.river_job_state NOT NULL,
    attempt smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    attempted_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finalized_at timestamp with time zone,
    scheduled_at timestamp with time zone DEFAULT now() NOT NULL,
    priority smallint DEFAULT 1 NOT NULL,
    args jsonb NOT NULL,
    attempted_by text[],
    errors jsonb[],
    kind text NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    queue text DEFAULT 'default'::text NOT NULL,
    tags character varying(255)[] DEFAULT '{}'::character varying[] NOT NULL,
    unique_key bytea,
    unique_states bit(8),
    CONSTRAINT finalized_or_finalized_at_null CHECK ((((finalized_at IS NULL) AND (state <> ALL (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))) OR ((finalized_at IS NOT NULL) AND (state = ANY (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))))),
    CONSTRAINT kind_length CHECK (((char_length(kind) > 0) AND (char_length(kind) < 128))),
    CONSTRAINT max_attempts_is_positive CHECK ((max_attempts > 0)),
    CONSTRAINT priority_in_range CHECK (((priority >= 1) AND (priority <= 4))),
    CONSTRAINT queue_length CHECK (((char_length(queue) > 0) AND (char_length(queue) < 128)))
);


--
-- Name: river_job_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.river_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: river_job_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.river_job_id_seq OWNED BY public.river_job.id;


--
-- Name: river_leader; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.river_leader (
    elected_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    leader_id text NOT NULL,
    name text DEFAULT 'default'::text NOT NULL,
    CONSTRAINT leader_id_length CHECK (((char_length(leader_id) > 0) AND (char_length(leader_id) < 128))),
    CONSTRAINT name_length CHECK ((name = 'default'::text))
);


--
-- Name: river_migration; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_migration (
    line text NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT line_length CHECK (((char_length(line) > 0) AND (char_length(line) < 128))),
    CONSTRAINT version_gte_1 CHECK ((version >= 1))
);


--
-- Name: river_notification; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_notification (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (((length(topic) > 0) AND (length(topic) < 128)))
);


--
-- Name: river_notification_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.river_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: river_notification_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.river_notification_id_seq OWNED BY public.river_notification.id;


--
-- Name: river_queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.river_queue (
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    paused_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: sandbox_mandates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sandbox_mandates (
    reference text NOT NULL,
    method text NOT NULL,
    return_url text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    bounces boolean DEFAULT false NOT NULL,
    CONSTRAINT sandbox_mandates_state_check CHECK ((state = ANY (ARRAY['open'::text, 'active'::text, 'failed'::text, 'ended'::text])))
);


--
-- Name: sandbox_payments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sandbox_payments (
    reference text NOT NULL,
    attempt_id uuid NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    return_url text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    method text NOT NULL,
    save_card boolean NOT NULL,
    card_token text NOT NULL,
    brand text DEFAULT ''::text NOT NULL,
    holder text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    rehearsal boolean DEFAULT false NOT NULL,
    CONSTRAINT sandbox_payments_state_check CHECK ((state = ANY (ARRAY['open'::text, 'paid'::text, 'declined'::text, 'cancelled'::text, 'expired'::text])))
);


--
-- Name: sandbox_refunds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sandbox_refunds (
    id uuid NOT NULL,
    reference text NOT NULL,
    amount bigint NOT NULL
);


--
-- Name: saved_cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_cards (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    customer_id uuid NOT NULL,
    provider text NOT NULL,
    token text NOT NULL,
    fingerprint text NOT NULL,
    brand text NOT NULL,
    last4 text NOT NULL,
    holder text NOT NULL,
    address jsonb NOT NULL,
    expiry_month integer NOT NULL,
    expiry_year integer NOT NULL,
    preferred_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT saved_cards_last4_check CHECK ((length(last4) <= 4))
);


--
-- Name: search_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_entries (
    id uuid NOT NULL,
    is_order boolean NOT NULL,
    words tsvector,
    made_at timestamp with time zone
);


--
-- Name: search_progress; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_progress (
    only_row boolean DEFAULT true NOT NULL,
    order_number bigint DEFAULT 0 NOT NULL,
    CONSTRAINT search_progress_only_row_check CHECK (only_row)
);


--
-- Name: seat_bands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seat_bands (
    performance_id bigint NOT NULL,
    seat integer NOT NULL,
    band integer NOT NULL,
    CONSTRAINT seat_bands_band_check CHECK ((band >= 0))
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    performance_id bigint NOT NULL,
    seat integer NOT NULL,
    state smallint NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    owner uuid,
    off_sale boolean DEFAULT false NOT NULL,
    CONSTRAINT seats_check CHECK (((owner IS NOT NULL) = (state = ANY (ARRAY[1, 2])))),
    CONSTRAINT seats_seat_check CHECK ((seat >= 0)),
    CONSTRAINT seats_state_check CHECK (((state >= 0) AND (state <= 3)))
)
WITH (fillfactor='70');


--
-- Name: section_photos; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.section_photos (
    hall_id bigint NOT NULL,
    section text NOT NULL,
    picture_hash text NOT NULL
);


--
-- Name: servings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.servings (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    entry_id bigint NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: sites; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sites (
    slug text NOT NULL,
    name jsonb NOT NULL,
    version bigint DEFAULT 1 NOT NULL
);


--
-- Name: sitting_pools; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sitting_pools (
    sitting_id bigint NOT NULL,
    performance_id bigint NOT NULL,
    pool_id bigint NOT NULL
);


--
-- Name: staff_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_attempts (
    email text NOT NULL,
    factor text NOT NULL,
    attempts integer NOT NULL,
    last_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT staff_attempts_factor_check CHECK ((factor = ANY (ARRAY['password'::text, 'code'::text])))
);


--
-- Name: staff_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_links (
    hash bytea NOT NULL,
    member_id bigint NOT NULL,
    issuer_id bigint,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: staff_members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_members (
    id bigint NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    removed_at timestamp with time zone,
    password_hash text DEFAULT ''::text NOT NULL,
    totp_secret text DEFAULT ''::text NOT NULL,
    totp_pending text DEFAULT ''::text NOT NULL,
    totp_step bigint DEFAULT 0 NOT NULL,
    last_login_at timestamp with time zone,
    version integer DEFAULT 1 NOT NULL,
    CONSTRAINT staff_members_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'box-office'::text, 'monitor'::text, 'door'::text])))
);


--
-- Name: staff_members_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.staff_members ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.staff_members_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: staff_recovery_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_recovery_codes (
    member_id bigint NOT NULL,
    hash bytea NOT NULL
);


--
-- Name: staff_rules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_rules (
    single boolean DEFAULT true NOT NULL,
    require_totp boolean DEFAULT false NOT NULL,
    CONSTRAINT staff_rules_single_check CHECK (single)
);


--
-- Name: staff_sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_sessions (
    hash bytea NOT NULL,
    member_id bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: staff_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staff_tokens (
    id bigint NOT NULL,
    member_id bigint NOT NULL,
    name text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    issuer_id bigint
);


--
-- Name: staff_tokens_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.staff_tokens ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.staff_tokens_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: supplement_pools; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.supplement_pools (
    supplement_id bigint NOT NULL,
    performance_id bigint NOT NULL,
    pool_id bigint NOT NULL
);


--
-- Name: supplement_sales; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.supplement_sales (
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    supplement_id bigint NOT NULL,
    performance_id bigint NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: supplements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.supplements (
    id bigint NOT NULL,
    type text NOT NULL,
    name jsonb NOT NULL,
    description jsonb NOT NULL,
    instructions jsonb NOT NULL,
    price bigint NOT NULL,
    vat_class text NOT NULL,
    stock integer,
    event_ids bigint[] NOT NULL,
    on_sale boolean NOT NULL,
    upsell boolean NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    CONSTRAINT supplements_price_check CHECK ((price >= 0)),
    CONSTRAINT supplements_stock_check CHECK ((stock >= 0)),
    CONSTRAINT supplements_type_check CHECK ((type = ANY (ARRAY['cloakroom'::text, 'parking'::text, 'programme'::text, 'tour'::text])))
);


--
-- Name: supplements_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.supplements ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.supplements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: ticket_limits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ticket_limits (
    performance_id bigint NOT NULL,
    price_type_id bigint,
    most integer NOT NULL,
    CONSTRAINT ticket_limits_most_check CHECK ((most > 0))
);


--
-- Name: ticket_shares; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ticket_shares (
    token text NOT NULL,
    number text NOT NULL,
    customer_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    withdrawn_at timestamp with time zone
);


--
-- Name: tickets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tickets (
    number text NOT NULL,
    order_id uuid NOT NULL,
    "position" integer NOT NULL,
    performance_id bigint NOT NULL,
    seat integer NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT tickets_number_check CHECK ((number ~ '^(99|00)[0-9]{18}$'::text))
);


--
-- Name: undelivered_mails; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.undelivered_mails (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    recipient text NOT NULL,
    message jsonb NOT NULL,
    order_id uuid NOT NULL,
    batch uuid,
    cause text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT undelivered_mails_cause_check CHECK ((cause = ANY (ARRAY['refused'::text, 'expired'::text])))
);


--
-- Name: valid_memberships; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.valid_memberships AS
 SELECT m.id,
    m.level_id,
    m.customer_id
   FROM public.memberships m
  WHERE ((EXISTS ( SELECT
           FROM public.membership_terms t
          WHERE ((t.membership_id = m.id) AND (t.revoked_at IS NULL) AND (t.starts_at <= now()) AND (now() < t.ends_at)))) OR (EXISTS ( SELECT
           FROM public.membership_renewals r
          WHERE ((r.membership_id = m.id) AND (r.state = 'open'::text) AND (r.mandate_id = m.mandate_id) AND (r.renews_from > (now() - '30 days'::interval))))));


--
-- Name: vat_classes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vat_classes (
    name text NOT NULL,
    version integer DEFAULT 1 NOT NULL
);


--
-- Name: vat_rates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vat_rates (
    class text NOT NULL,
    valid_from date NOT NULL,
    rate integer NOT NULL,
    CONSTRAINT vat_rates_rate_check CHECK (((rate >= 0) AND (rate <= 10000)))
);


--
-- Name: voucher_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.voucher_entries (
    source_id uuid NOT NULL,
    voucher_id uuid NOT NULL,
    order_id uuid NOT NULL,
    amount bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT voucher_entries_amount_check CHECK ((amount <> 0))
);


--
-- Name: voucher_guesses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.voucher_guesses (
    who bytea NOT NULL,
    tries integer NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: vouchers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vouchers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    code text NOT NULL,
    amount bigint NOT NULL,
    order_id uuid,
    "position" integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    voided_at timestamp with time zone,
    replacements integer DEFAULT 0 NOT NULL,
    CONSTRAINT vouchers_amount_check CHECK ((amount > 0)),
    CONSTRAINT vouchers_code_check CHECK ((code ~ '^[0-9A-Z]{4}-[0-9A-Z]{6,9}$'::text))
);


--
-- Name: waiting_rooms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.waiting_rooms (
    id bigint NOT NULL,
    name text NOT NULL,
    enabled boolean NOT NULL,
    gathers_at timestamp with time zone NOT NULL,
    opens_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone,
    per_minute integer NOT NULL,
    max_active integer NOT NULL,
    pass_minutes integer NOT NULL,
    ticked_at timestamp with time zone,
    ranked_through bigint DEFAULT 0 NOT NULL,
    admitted_through bigint DEFAULT 0 NOT NULL,
    credit double precision DEFAULT 0 NOT NULL,
    pace double precision DEFAULT 0 NOT NULL,
    stock text DEFAULT 'free'::text NOT NULL,
    version bigint DEFAULT 1 NOT NULL,
    CONSTRAINT waiting_rooms_check CHECK (((gathers_at <= opens_at) AND (opens_at < ends_at))),
    CONSTRAINT waiting_rooms_max_active_check CHECK ((max_active > 0)),
    CONSTRAINT waiting_rooms_pass_minutes_check CHECK ((pass_minutes > 0)),
    CONSTRAINT waiting_rooms_per_minute_check CHECK ((per_minute >= 0)),
    CONSTRAINT waiting_rooms_stock_check CHECK ((stock = ANY (ARRAY['free'::text, 'notYet'::text, 'allHeld'::text, 'soldOut'::text])))
);


--
-- Name: waiting_rooms_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.waiting_rooms ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.waiting_rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: waiting_rooms_on; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.waiting_rooms_on AS
 SELECT waiting_rooms.id
   FROM public.waiting_rooms
  WHERE (waiting_rooms.enabled AND (waiting_rooms.gathers_at <= now()) AND ((waiting_rooms.ends_at IS NULL) OR (now() < waiting_rooms.ends_at)));


--
-- Name: withheld_seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.withheld_seats (
    performance_id bigint NOT NULL,
    seat integer NOT NULL,
    allocation_id bigint,
    reason text DEFAULT ''::text NOT NULL,
    member_id bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: river_job id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_job ALTER COLUMN id SET DEFAULT nextval('public.river_job_id_seq'::regclass);


--
-- Name: river_notification id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_notification ALTER COLUMN id SET DEFAULT nextval('public.river_notification_id_seq'::regclass);


--
-- Data for Name: access_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.access_attempts (customer_id, attempts, last_at) FROM stdin;
\.


--
-- Data for Name: access_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.access_codes (id, code, first_name, last_name, search, expires_at, issued_at, customer_id, registered_at) FROM stdin;
\.


--
-- Data for Name: access_needs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.access_needs (customer_id, needs, note) FROM stdin;
\.


--
-- Data for Name: addresses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.addresses (id, customer_id, address, is_primary, is_billing, is_delivery) FROM stdin;
1	904e3a39-5d34-4c26-86f1-7f430ce4db2f	{"city": "Stockholm", "line1": "Storgatan 1", "line2": "", "line3": "", "state": "", "county": "", "country": "SE", "postalCode": "113 51"}	t	f	f
2	fbf4b268-fdc9-4a21-a343-d7cc98710349	{"city": "Stockholm", "line1": "Storgatan 1", "line2": "", "line3": "", "state": "", "county": "", "country": "SE", "postalCode": "113 51"}	t	f	f
\.


--
-- Data for Name: admissions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.admissions (id, number, order_id, "position", performance_id, seat, door, member_id, admitted_at, undone_at, request_id) FROM stdin;
1	99332687842051144901	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	0	1	0	North	1	2026-12-31 02:51:41.681317+00	\N	0b421a72-988e-437b-b522-87bb86ab459b
\.


--
-- Data for Name: allocation_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.allocation_sales (allocation_id, performance_id, seat) FROM stdin;
\.


--
-- Data for Name: allocations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.allocations (id, performance_id, name, release_at, version, released_at) FROM stdin;
\.


--
-- Data for Name: appeals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.appeals (id, fund_id, version, name, description, goal, ends_at, closed, deleted) FROM stdin;
\.


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log (id, request, at, via, member_id, token_id, area, action, summary, target, description) FROM stdin;
1	0d942a2d-bd84-4923-894d-873c589a5e6b	2026-12-31 02:51:41.684445+00	token	1	1	door	scanTicket	Admit a ticket, or say why not	POST /staff/door/scans	Order 100001, ticket 1: admitted
2	bfa0b0bc-f528-41a3-9bff-a04ef9ee5208	2026-12-31 02:51:42.063268+00	token	2	2	orders	returnTickets	Return tickets	POST /staff/orders/01a2ca02-aa42-74e3-b839-e0d565d5dcb3/returns	
3	b9aa9512-2651-40ed-8388-55da19d4b8c6	2026-12-31 02:51:42.087883+00	token	2	2	orders	moveTickets	Move tickets to a new order, for other seats or another date	POST /staff/orders/01a2ca02-aa42-74e3-b839-e0d565d5dcb3/moves	
4	5ab9da44-243b-412f-bb07-0efc25e00b19	2026-12-31 02:51:42.232815+00	token	3	3	orders	sellAtCounter	Sell or reserve tickets	POST /staff/orders	
5	731fe793-625b-4de2-ae5e-5ff186b33a83	2026-12-31 02:51:42.250827+00	token	3	3	orders	sellAtCounter	Sell or reserve tickets	POST /staff/orders	
6	9308ed43-190f-431c-9865-773e3501b1ab	2026-12-31 02:51:42.257663+00	token	3	3	orders	sellAtCounter	Sell or reserve tickets	POST /staff/orders	
\.


--
-- Data for Name: audit_log_endings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log_endings (request, description, failure) FROM stdin;
bfa0b0bc-f528-41a3-9bff-a04ef9ee5208	Order 100005: 1 returned	
b9aa9512-2651-40ed-8388-55da19d4b8c6	Order 100005: 1 moved	
5ab9da44-243b-412f-bb07-0efc25e00b19	order 100009	
731fe793-625b-4de2-ae5e-5ff186b33a83	order 100010	
9308ed43-190f-431c-9865-773e3501b1ab	order 100011	
\.


--
-- Data for Name: balance_holds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.balance_holds (attempt_id, voucher_id, lot_id, amount) FROM stdin;
01a2ca02-aa1b-72dd-b672-56cbf5a09458	\N	6680c819-0783-4b5f-8e99-55e1faad738b	5000
01a2ca02-aa1b-72dd-b672-56cbf5a09458	ca308df6-aaa1-4e1e-b17d-0e0116258301	\N	20000
\.


--
-- Data for Name: baskets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.baskets (id, session_id, version, lines, held_until, extensions, warned, attempt_id, ended, details, network, promo) FROM stdin;
68496236-6de4-5bd0-8189-de99e0e621fb	a10ab7cd-5514-44d1-8b3c-c7106201e0bb	3	[]	\N	0	f	\N	ordered	{}		\N
a0fbab95-1fbc-55bf-a72e-266f9560d7cf	b9b8318c-811a-4083-b9d9-dbc9fcdd0a93	15	[]	\N	0	f	\N	ordered	{}		\N
607ee434-dc69-59a3-86d0-f85b732503c9	1f8723e9-84e2-4c53-8256-522d6aa73dbb	2	[]	\N	0	f	\N	ordered	{}		\N
c7de222e-ad09-5b00-aaf9-7edf18c79193	eac1b836-e03e-453c-b1df-cb8f608b63ca	3	[]	\N	0	f	\N	ordered	{}		\N
f57b6439-ec29-59a4-ad4b-ac6105ec59c1	e7271c60-e792-464c-83f0-06c9fc37e413	3	[]	\N	0	f	\N	ordered	{}		\N
cd96d510-f27c-5207-9a50-813bc2ff9fce	ae63cd76-548d-4a1b-ab94-3fcd22de2122	3	[{"key": "ticket:1:14", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 14, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 14, "performanceId": 1}, "label": "5", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}]	2999-01-01 00:00:00+00	0	f	\N		{}		\N
e9fe6ae7-424e-5aec-89dd-19e51e0b14e5	585ad0cd-e6e8-44a1-8389-f06eb63212e5	5	[]	\N	0	f	\N		{}		\N
3fae4e94-06c7-54db-ba57-67b2db591e2a	3bef124a-e899-406d-8d3e-7d6bcedfeb60	2	[{"key": "ticket:1:15", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 15, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 15, "performanceId": 1}, "label": "6", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}]	2999-01-01 00:00:00+00	0	f	01a2ca02-ab45-77a9-9a3e-a61126f5157d		{}		\N
\.


--
-- Data for Name: consents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.consents (id, customer_id, kind, topic, answer, wording, source, given_by, given_at) FROM stdin;
1	904e3a39-5d34-4c26-86f1-7f430ce4db2f	contact	email	f	Parkett får skicka nyheter och erbjudanden till mig med e-post.	register	904e3a39-5d34-4c26-86f1-7f430ce4db2f	2026-12-31 02:51:41.834035+00
2	904e3a39-5d34-4c26-86f1-7f430ce4db2f	contact	sms	f	Parkett får skicka nyheter och erbjudanden till mig med sms.	register	904e3a39-5d34-4c26-86f1-7f430ce4db2f	2026-12-31 02:51:41.834035+00
3	904e3a39-5d34-4c26-86f1-7f430ce4db2f	contact	post	f	Parkett får skicka program och erbjudanden till mig med post.	register	904e3a39-5d34-4c26-86f1-7f430ce4db2f	2026-12-31 02:51:41.834035+00
4	fbf4b268-fdc9-4a21-a343-d7cc98710349	contact	email	f	Parkett får skicka nyheter och erbjudanden till mig med e-post.	register	fbf4b268-fdc9-4a21-a343-d7cc98710349	2026-12-31 02:51:42.145294+00
5	fbf4b268-fdc9-4a21-a343-d7cc98710349	contact	sms	f	Parkett får skicka nyheter och erbjudanden till mig med sms.	register	fbf4b268-fdc9-4a21-a343-d7cc98710349	2026-12-31 02:51:42.145294+00
6	fbf4b268-fdc9-4a21-a343-d7cc98710349	contact	post	f	Parkett får skicka program och erbjudanden till mig med post.	register	fbf4b268-fdc9-4a21-a343-d7cc98710349	2026-12-31 02:51:42.145294+00
\.


--
-- Data for Name: counter_payments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.counter_payments (id, order_id, method, amount, received, reference, seller_id, created_at, settled_at) FROM stdin;
11959f9c-63c6-4de2-a57f-f6e77a3ce509	01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	exchange	31000	31000		2	2026-12-31 02:51:42.072784+00	2026-12-31 02:51:42.072784+00
f7a4dc0c-1c48-4968-8e77-20dc12c69332	01a2ca02-ab14-7a3f-9152-c0976fd0caf9	cash	31000	31000		3	2026-12-31 02:51:42.228301+00	2026-12-31 02:51:42.228301+00
ad800f5a-3e8a-424f-9478-9c8a7537b2b2	01a2ca02-ab21-7900-93f6-d03611b4b1c5	terminal	31000	31000		3	2026-12-31 02:51:42.239341+00	2026-12-31 02:51:42.239341+00
\.


--
-- Data for Name: credit_lots; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.credit_lots (id, customer_id, amount, order_id, seller_id, created_at, expires_at) FROM stdin;
6680c819-0783-4b5f-8e99-55e1faad738b	904e3a39-5d34-4c26-86f1-7f430ce4db2f	5000	\N	\N	2026-12-31 02:51:41.939309+00	2027-06-30 22:00:00+00
a3be8ec6-56fb-4f63-ad91-8990560bbf33	fbf4b268-fdc9-4a21-a343-d7cc98710349	31000	01a2ca02-aace-7374-ac21-0bfd2a77e47e	\N	2026-12-31 02:51:42.187307+00	2027-06-30 22:00:00+00
\.


--
-- Data for Name: credit_spends; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.credit_spends (source_id, lot_id, order_id, amount, created_at) FROM stdin;
38e2a4ec-48a3-4c05-aa96-47263fe2d703	6680c819-0783-4b5f-8e99-55e1faad738b	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	5000	2026-12-31 02:51:41.986557+00
\.


--
-- Data for Name: customer_notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.customer_notes (id, customer_id, text, author_id, created_at) FROM stdin;
\.


--
-- Data for Name: customers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.customers (id, email, email_proven, password_hash, guardian_id, title, prefix, first_name, middle_name, last_name, phone, mobile, birth_year, birth_month, birth_day, created_at, erased) FROM stdin;
904e3a39-5d34-4c26-86f1-7f430ce4db2f	everything@parkett.example	t	$argon2id$v=19$m=19456,t=2,p=1$tabg4ciLB6wWu37gw5fuCw$KuWERe7lRc8FOa1dpXITrk0xewTfGmvKUHV1ho6yXl4	\N			Åsa		Öberg	46701740605		0	0	0	2026-12-31 02:51:41.834035+00	f
fbf4b268-fdc9-4a21-a343-d7cc98710349	later@parkett.example	t	$argon2id$v=19$m=19456,t=2,p=1$EX+omJJe/dzbDcnFacUxTw$T3ylfndlDwE2kis5NgLAamvfrA3Zy3sNPLwVadvFYy4	\N			Åsa		Öberg	46701740605		0	0	0	2026-12-31 02:51:42.145294+00	f
\.


--
-- Data for Name: dismissed_matters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dismissed_matters (id, state) FROM stdin;
\.


--
-- Data for Name: disputes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.disputes (id, attempt_id, reference, amount, charge, reason, state, created_at) FROM stdin;
\.


--
-- Data for Name: distanced_blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.distanced_blocks (performance_id, blocks) FROM stdin;
\.


--
-- Data for Name: donations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.donations (order_id, "position", fund_id, appeal_id, round_up, by_guest, given_at, revoked_at) FROM stdin;
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	10	115	\N	f	f	2026-12-31 02:51:41.986557+00	\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	12	115	\N	t	f	2026-12-31 02:51:41.986557+00	\N
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, slug, genre, title, summary, description, ensemble, programme, access, streaming, minutes, picture_hash, search_text, rank, publish_at, default_picture, version) FROM stdin;
1	concert	orchestral	{"en": "Concert", "sv": "Konsert"}	{}	{}	{}	[]	{}	{}	90	900fbe934249ad120004bd24adf66aad	concert konsert	0	2026-12-31 02:51:41.534421+00	f	1
\.


--
-- Data for Name: external_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.external_events (event_id) FROM stdin;
\.


--
-- Data for Name: food_card; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.food_card (id, sort, version, body) FROM stdin;
1	point	1	{"name": {"en": "The bar", "sv": "Baren"}, "hallId": "1", "sections": []}
2	menu	1	{"name": {"en": "Supper", "sv": "Supé"}, "onSale": true, "pointIds": ["1"], "categories": [{"name": {"": "Mains"}, "rule": "each", "items": [{"id": "fish", "name": {"": "Fish"}, "price": 22400, "soldOut": false, "vatClass": "food", "description": {}}, {"id": "barley", "name": {"": "Barley"}, "price": 11200, "soldOut": false, "vatClass": "food", "description": {}}]}, {"name": {"": "Sweets"}, "rule": "eachOrNone", "items": [{"id": "cake", "name": {"": "Cake"}, "price": 5600, "soldOut": false, "vatClass": "food", "description": {}}]}, {"name": {"": "Drinks"}, "rule": "any", "items": [{"id": "wine", "name": {"": "Wine"}, "price": 12500, "soldOut": false, "vatClass": "standard", "description": {}}]}], "description": {}, "performanceIds": [], "lastOrderMinutes": 60}
3	sitting	1	{"name": {"": "Early"}, "price": 5600, "onSale": true, "hallIds": ["1"], "capacity": 5, "vatClass": "food", "description": {}, "minutesBefore": 120, "performanceIds": []}
\.


--
-- Data for Name: forms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.forms (name, questions, version) FROM stdin;
\.


--
-- Data for Name: funds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.funds (id, version, name, description, amounts, closed, deleted) FROM stdin;
115	1	{"de": "Wo es am nötigsten ist", "en": "Where it is needed most", "es": "Donde más se necesite", "ht": "Kote ki gen plis bezwen", "sv": "Där det behövs mest"}	{}	{}	f	f
\.


--
-- Data for Name: gift_aid_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.gift_aid_claims (id, number, rate, top_up, created_at) FROM stdin;
\.


--
-- Data for Name: gift_aid_declarations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.gift_aid_declarations (id, customer_id, title, first_name, last_name, address, charity, wording, covers_from, made_at, withdrawn_at) FROM stdin;
\.


--
-- Data for Name: gift_aid_items; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.gift_aid_items (order_id, "position", claim_id, declaration_id, pence) FROM stdin;
\.


--
-- Data for Name: goose_db_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.goose_db_version (id, version_id, is_applied, tstamp) FROM stdin;
1	0	t	2026-12-31 02:51:41.049338
2	1	t	2026-12-31 02:51:41.115816
3	2	t	2026-12-31 02:51:41.121722
4	3	t	2026-12-31 02:51:41.143381
5	4	t	2026-12-31 02:51:41.170287
6	5	t	2026-12-31 02:51:41.191958
7	6	t	2026-12-31 02:51:41.202823
8	7	t	2026-12-31 02:51:41.210815
9	8	t	2026-12-31 02:51:41.21937
10	9	t	2026-12-31 02:51:41.224526
11	10	t	2026-12-31 02:51:41.233066
12	11	t	2026-12-31 02:51:41.242485
13	12	t	2026-12-31 02:51:41.243587
14	13	t	2026-12-31 02:51:41.252378
15	14	t	2026-12-31 02:51:41.263691
16	15	t	2026-12-31 02:51:41.268932
17	16	t	2026-12-31 02:51:41.270583
18	17	t	2026-12-31 02:51:41.273062
19	18	t	2026-12-31 02:51:41.282577
20	19	t	2026-12-31 02:51:41.297262
21	20	t	2026-12-31 02:51:41.315533
22	21	t	2026-12-31 02:51:41.319454
23	22	t	2026-12-31 02:51:41.325279
24	23	t	2026-12-31 02:51:41.333311
25	24	t	2026-12-31 02:51:41.341347
26	25	t	2026-12-31 02:51:41.356624
27	26	t	2026-12-31 02:51:41.372971
28	27	t	2026-12-31 02:51:41.377176
29	28	t	2026-12-31 02:51:41.38705
\.


--
-- Data for Name: halls; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.halls (id, slug, name, plan_hash, site, version) FROM stdin;
1	hall	{"en": "The Hall", "sv": "Salen"}	b790510e00b99c9c0142b5bd74887011	main	1
\.


--
-- Data for Name: household_ties; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.household_ties (customer_id, member_id) FROM stdin;
\.


--
-- Data for Name: installation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.installation (only_row, id, secret, settings, settings_version, maintenance, maintenance_version) FROM stdin;
t	cfd808d8-058d-4cca-8db8-9643ab3f4ea2	\\x8f74e1accfa8410c80ad1e1a0a010f58166423e30a7f46d58fa85561950d18b59c8c01ab42a444ba886ffc3b1533b6e6	{"guests": true, "roundUp": true, "feeCover": true, "donations": true, "bookingFee": 1000, "giftVouchers": true, "tableBooking": true, "customerReturns": true, "refundProtection": true}	10	{}	1
\.


--
-- Data for Name: ledger_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ledger_entries (id, order_id, kind, source_id, method, amount, currency, created_at, charge, charge_currency, rehearsal, seller_id) FROM stdin;
1	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	payment	01a2ca02-a8dd-7eba-aa26-bd33d83ed719	card	62000	SEK	2026-12-31 02:51:41.667617+00	62000	SEK	f	\N
2	01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68	payment	01a2ca02-a9e2-7416-ba49-a3ff3442e6fa	card	20000	SEK	2026-12-31 02:51:41.926932+00	20000	SEK	f	\N
3	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	payment	01a2ca02-aa1b-72dd-b672-56cbf5a09458	card	169000	SEK	2026-12-31 02:51:41.986557+00	169000	SEK	f	\N
4	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	payment	38e2a4ec-48a3-4c05-aa96-47263fe2d703	credit	5000	SEK	2026-12-31 02:51:41.986557+00	5000	SEK	f	\N
5	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	payment	159982e3-0f1e-4699-b7f8-9e3efce6c461	voucher	20000	SEK	2026-12-31 02:51:41.986557+00	20000	SEK	f	\N
6	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	payment	01a2ca02-aa42-758b-997c-92cea706fa43	card	93000	SEK	2026-12-31 02:51:42.023242+00	93000	SEK	f	\N
7	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	refund	cf57e417-393f-4c6f-b477-5e28b1204a24	card	30000	SEK	2026-12-31 02:51:42.072534+00	30000	SEK	f	\N
8	01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	payment	11959f9c-63c6-4de2-a57f-f6e77a3ce509	exchange	31000	SEK	2026-12-31 02:51:42.072784+00	31000	SEK	f	2
9	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	refund	67af938e-46e5-4c73-8483-de2c96297ea4	exchange	31000	SEK	2026-12-31 02:51:42.072784+00	31000	SEK	f	2
10	01a2ca02-aace-7374-ac21-0bfd2a77e47e	payment	01a2ca02-aace-7a35-a636-8d6d8d9c1883	card	31000	SEK	2026-12-31 02:51:42.160981+00	31000	SEK	f	\N
11	01a2ca02-aace-7374-ac21-0bfd2a77e47e	refund	a3be8ec6-56fb-4f63-ad91-8990560bbf33	credit	31000	SEK	2026-12-31 02:51:42.187307+00	31000	SEK	f	\N
12	01a2ca02-ab14-7a3f-9152-c0976fd0caf9	payment	f7a4dc0c-1c48-4968-8e77-20dc12c69332	cash	31000	SEK	2026-12-31 02:51:42.228301+00	31000	SEK	f	3
13	01a2ca02-ab21-7900-93f6-d03611b4b1c5	payment	ad800f5a-3e8a-424f-9478-9c8a7537b2b2	terminal	31000	SEK	2026-12-31 02:51:42.239341+00	31000	SEK	f	3
\.


--
-- Data for Name: mailed_links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mailed_links (id, token_hash, purpose, customer_id, sent_to, next, expires_at) FROM stdin;
\.


--
-- Data for Name: mails; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mails (id, key, recipient, message, created_at, expires_at) FROM stdin;
1	79a17fe9-6849-4e1b-8c62-633d134840df	asa@parkett.example	{"to": "asa@parkett.example", "ref": "01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c", "topic": "order", "action": {"url": "http://127.0.0.1:35497/orders/A5ZBBWFS3JNEWVITKALSGDIAAG", "label": "Se ordern"}, "orderId": "01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c", "subject": "Din order 100001 är bekräftad", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för din beställning på 620,00 kr."]}	2026-12-31 02:51:41.667617+00	2027-01-07 02:51:41.667617+00
2	1a179c3a-9d16-46a8-b1c2-70f5da849491	everything@parkett.example	{"to": "everything@parkett.example", "notes": ["Om du inte har gett oss adressen kan du bortse från det här mejlet."], "action": {"url": "http://127.0.0.1:35497/authentication?token=W7K4RRPVEBIP34ABBYB6OMXTYL", "label": "Bekräfta min adress"}, "subject": "Bekräfta din e-postadress hos Parkett", "language": "sv", "paragraphs": ["Bekräfta att adressen är din. Biljetter som du har köpt med den som gäst visas då på ditt konto. Länken fungerar i 48 timmar."]}	2026-12-31 02:51:41.834035+00	2027-01-02 02:51:41.834035+00
3	5ceaed0a-7177-4356-bec8-8eeda1bb11a0	asa@parkett.example	{"to": "asa@parkett.example", "ref": "01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68", "topic": "vouchers", "action": {"url": "http://127.0.0.1:35497/redeem-gift-voucher", "label": "Använd ett presentkort"}, "orderId": "01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68", "subject": "Ditt presentkort", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Ditt presentkort är bifogat som PDF. Skriv ut det, eller skicka det vidare till den som ska få det."]}	2026-12-31 02:51:41.926932+00	2027-01-07 02:51:41.926932+00
4	d0046ac7-8075-41a4-8ef5-0fd43b652f62	asa@parkett.example	{"to": "asa@parkett.example", "ref": "01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68", "topic": "order", "action": {"url": "http://127.0.0.1:35497/orders/WKWZGNVVXDC4KTL5FPPV7YVIRX", "label": "Se ordern"}, "orderId": "01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68", "subject": "Din order 100002 är bekräftad", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för din beställning på 200,00 kr."]}	2026-12-31 02:51:41.926932+00	2027-01-07 02:51:41.926932+00
5	ab363b74-273a-4cad-9924-aea931a965e1	everything@parkett.example	{"to": "everything@parkett.example", "cards": [{"lines": ["Åsa Öberg · medlemsnummer 1001", "Betalt till och med 31 december 2027"], "title": "Vän"}, {"lines": ["Member prices", "Advance booking"], "title": "Dina förmåner"}], "action": {"url": "http://127.0.0.1:35497/account/memberships", "label": "Dina medlemskap"}, "subject": "Ditt medlemskap: Vän", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för att du är medlem. Kvittot kommer i ett eget mejl."]}	2026-12-31 02:51:41.986557+00	2027-01-07 02:51:41.986557+00
6	b221d933-e0bf-4e84-8850-342ad3a18f81	everything@parkett.example	{"to": "everything@parkett.example", "ref": "01a2ca02-aa18-7288-b0b4-5d1935bbd03f", "topic": "order", "action": {"url": "http://127.0.0.1:35497/orders/ULIDOELJ6IZY33LC7RPLFZQGT4", "label": "Se ordern"}, "orderId": "01a2ca02-aa18-7288-b0b4-5d1935bbd03f", "subject": "Din order 100003 är bekräftad", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för din beställning på 1 940,00 kr."]}	2026-12-31 02:51:41.986557+00	2027-01-07 02:51:41.986557+00
7	59fa22c1-adfd-498d-beef-d7f82ef9f586	asa@parkett.example	{"to": "asa@parkett.example", "ref": "01a2ca02-aa3c-79c9-8928-db4cbafe8950", "topic": "order", "action": {"url": "http://127.0.0.1:35497/orders/4FNIXWMHDLOKKONRQ7DZZAXKGO", "label": "Se ordern"}, "orderId": "01a2ca02-aa3c-79c9-8928-db4cbafe8950", "subject": "Din order 100004 är bekräftad", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för din beställning på 0,00 kr."]}	2026-12-31 02:51:42.012363+00	2027-01-07 02:51:42.012363+00
8	2144218a-8863-4e91-92f2-e8e3ef3b96fd	asa@parkett.example	{"to": "asa@parkett.example", "ref": "01a2ca02-aa42-74e3-b839-e0d565d5dcb3", "topic": "order", "action": {"url": "http://127.0.0.1:35497/orders/5VJIOWSUSSYRAXHTU2J7L5XUZ6", "label": "Se ordern"}, "orderId": "01a2ca02-aa42-74e3-b839-e0d565d5dcb3", "subject": "Din order 100005 är bekräftad", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för din beställning på 930,00 kr."]}	2026-12-31 02:51:42.023242+00	2027-01-07 02:51:42.023242+00
9	617a224e-f9f8-45f1-9ffe-e7bcda063f08	asa@parkett.example	{"to": "asa@parkett.example", "ref": "7fbe5a68-454c-4bcc-b23a-47b64584a2c0", "cards": [{"lines": ["Torsdag 7 januari 2027 kl. 03:51 · Salen", "Parkett · Rad A · Plats 6 · Ordinarie"], "title": "Konsert"}], "topic": "refund", "action": {"url": "http://127.0.0.1:35497/orders/5VJIOWSUSSYRAXHTU2J7L5XUZ6", "label": "Se ordern"}, "orderId": "01a2ca02-aa42-74e3-b839-e0d565d5dcb3", "subject": "Återköp på order 100005", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Vi har återköpt den här biljetten, och den gäller inte längre.", "Vi betalar tillbaka 300,00 kr på samma sätt som du betalade. Det kan ta några dagar innan det syns."]}	2026-12-31 02:51:42.041976+00	2027-01-07 02:51:42.041976+00
10	6a64e8f5-5db7-47ee-a01f-e2e13ba9c593	asa@parkett.example	{"to": "asa@parkett.example", "ref": "01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0", "topic": "order", "action": {"url": "http://127.0.0.1:35497/orders/ET3HGOV4MAP7NLMDTOOOEEZHWT", "label": "Se ordern"}, "orderId": "01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0", "subject": "Din order 100006 är bekräftad", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för din beställning på 310,00 kr."]}	2026-12-31 02:51:42.072784+00	2027-01-07 02:51:42.072784+00
11	bb045dab-e3ef-4069-8fe1-8fee247e5b6b	asa@parkett.example	{"to": "asa@parkett.example", "ref": "5f34f680-2522-467b-a89d-b4ed0b7749c9", "cards": [{"lines": ["Torsdag 7 januari 2027 kl. 03:51 · Salen", "Parkett · Rad A · Plats 7 · Ordinarie"], "title": "Konsert"}], "topic": "refund", "action": {"url": "http://127.0.0.1:35497/orders/5VJIOWSUSSYRAXHTU2J7L5XUZ6", "label": "Se ordern"}, "orderId": "01a2ca02-aa42-74e3-b839-e0d565d5dcb3", "subject": "Ombokning av order 100005", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Vi har bokat om den här biljetten, och den gäller inte längre. Din nya kommer med en egen bekräftelse."]}	2026-12-31 02:51:42.072784+00	2027-01-07 02:51:42.072784+00
12	3baf3675-af58-475b-8464-883a349a327d	later@parkett.example	{"to": "later@parkett.example", "notes": ["Om du inte har gett oss adressen kan du bortse från det här mejlet."], "action": {"url": "http://127.0.0.1:35497/authentication?token=34G5GG46H233R7SY4Q5WLBLLKW", "label": "Bekräfta min adress"}, "subject": "Bekräfta din e-postadress hos Parkett", "language": "sv", "paragraphs": ["Bekräfta att adressen är din. Biljetter som du har köpt med den som gäst visas då på ditt konto. Länken fungerar i 48 timmar."]}	2026-12-31 02:51:42.145294+00	2027-01-02 02:51:42.145294+00
13	9bb5c209-c64c-4e36-8fa3-ddb263322810	later@parkett.example	{"to": "later@parkett.example", "ref": "01a2ca02-aace-7374-ac21-0bfd2a77e47e", "topic": "order", "action": {"url": "http://127.0.0.1:35497/orders/HFKE6PR2JMZ7AAIFZWFXUU5TVO", "label": "Se ordern"}, "orderId": "01a2ca02-aace-7374-ac21-0bfd2a77e47e", "subject": "Din order 100007 är bekräftad", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Tack för din beställning på 310,00 kr."]}	2026-12-31 02:51:42.160981+00	2027-01-07 02:51:42.160981+00
14	8bd05080-dfc5-4d01-979a-8a324d7f92e7	later@parkett.example	{"to": "later@parkett.example", "ref": "87b53dda-3f1a-41d8-b411-f976be99c6db", "cards": [{"lines": ["Torsdag 7 januari 2027 kl. 03:51 · Salen", "Parkett · Rad A · Plats 10 · Ordinarie"], "title": "Konsert"}], "topic": "refund", "action": {"url": "http://127.0.0.1:35497/orders/HFKE6PR2JMZ7AAIFZWFXUU5TVO", "label": "Se ordern"}, "orderId": "01a2ca02-aace-7374-ac21-0bfd2a77e47e", "subject": "Återköp på order 100007", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Vi har återköpt den här biljetten, och den gäller inte längre.", "310,00 kr har lagts till ditt tillgodo och kan användas till och med 30 juni 2027."]}	2026-12-31 02:51:42.187307+00	2027-01-07 02:51:42.187307+00
15	3a3c0855-58da-4c60-a213-58dfcdd452bb	later@parkett.example	{"to": "later@parkett.example", "cards": [{"lines": ["Torsdag 7 januari 2027 kl. 03:51 · Salen", "Parkett · Rad B · Plats 1 · Ordinarie"], "title": "Konsert"}], "notes": ["Den som har det här mejlet kan använda dina biljetter, så skicka det inte vidare."], "action": {"url": "http://127.0.0.1:35497/order/pay?order=WNBSR65XO54Z36GPH3PA6TSJXX", "label": "Betala reservationen"}, "orderId": "01a2ca02-ab0c-71f1-bcb2-c9b42e013537", "subject": "Din reservation 100008 väntar på betalning", "language": "sv", "paragraphs": ["Hej Åsa Öberg!", "Vi håller de här platserna åt dig till söndag 3 januari 2027 kl. 03:51. Betala 310,00 kr före dess, så skickar vi dina biljetter."]}	2026-12-31 02:51:42.215373+00	2027-01-07 02:51:42.215373+00
\.


--
-- Data for Name: mandates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mandates (id, secret, customer_id, provider, method, state, reference, url, token, last4, ask_after, created_at) FROM stdin;
\.


--
-- Data for Name: membership_levels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.membership_levels (id, version, name, summary, benefits, price, vat_class, months, on_sale, login_required, renewable) FROM stdin;
8	1	{"en": "Friend", "sv": "Vän"}	{}	{"en": "- Member prices\\n\\n• Advance booking"}	45000	standard	12	t	f	t
\.


--
-- Data for Name: membership_plans; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.membership_plans (mandate_id, membership_id, price) FROM stdin;
\.


--
-- Data for Name: membership_renewals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.membership_renewals (attempt_id, membership_id, mandate_id, renews_from, state, ask_after, created_at) FROM stdin;
\.


--
-- Data for Name: membership_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.membership_terms (order_id, "position", membership_id, starts_at, ends_at, revoked_at) FROM stdin;
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	9	1001	2026-12-31 02:51:41.986557+00	2027-12-31 22:59:59+00	\N
\.


--
-- Data for Name: memberships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.memberships (id, level_id, customer_id, guest_name, guest_email, payer_id, language, origin, starts_at, expires_at, wish, mandate_id, agreed_price, reminded_for, failures, retry_at) FROM stdin;
1001	8	904e3a39-5d34-4c26-86f1-7f430ce4db2f			904e3a39-5d34-4c26-86f1-7f430ce4db2f	sv	http://127.0.0.1:35497	2026-12-31 02:51:41.986557+00	2027-12-31 22:59:59+00		\N	0	\N	0	\N
\.


--
-- Data for Name: merchandise; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.merchandise (id, name, description, picture_hash, vat_class, on_sale, upsell, version) FROM stdin;
1	{"": "Mug"}	{}	\N	standard	t	t	1
\.


--
-- Data for Name: merchandise_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.merchandise_sales (order_id, "position", variant_id, revoked_at) FROM stdin;
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	3	1	\N
\.


--
-- Data for Name: merchandise_variants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.merchandise_variants (id, item_id, "position", name, price, pool_id) FROM stdin;
1	1	0	{"": "Red"}	12500	1
\.


--
-- Data for Name: notice_orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notice_orders (notice_id, order_id, state, problem, mailed, return_id) FROM stdin;
\.


--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notices (id, performance_id, kind, subject, body, was_at, starts_at, to_credit, with_fees, seller_id, created_at, worked_at, finished_at) FROM stdin;
\.


--
-- Data for Name: order_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_events (id, order_id, kind, seller_id, tickets, other_id, until, at) FROM stdin;
e31f77ec-353b-40e3-9d79-6e2becc93c6a	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	returned	2	1	\N	\N	2026-12-31 02:51:42.058968+00
78ccb7ac-ec06-450c-a0f7-22a30e430de5	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	moved	2	1	01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	\N	2026-12-31 02:51:42.084851+00
476473b7-4298-4bb5-8f81-bb941ea7c4d0	01a2ca02-aace-7374-ac21-0bfd2a77e47e	returned	\N	1	\N	\N	2026-12-31 02:51:42.201073+00
89da97cc-e66d-5a01-9bea-3a15f0a4a7f6	01a2ca02-ab0c-71f1-bcb2-c9b42e013537	reserved	\N	1	\N	2027-01-03 02:51:00+00	2026-12-31 02:51:42.222047+00
87aa2de7-5583-40bc-99a2-4a81846c2647	01a2ca02-ab14-7a3f-9152-c0976fd0caf9	sold	3	1	\N	\N	2026-12-31 02:51:42.232248+00
fbc3deb2-21db-4419-8226-e189c8e63aca	01a2ca02-ab21-7900-93f6-d03611b4b1c5	sold	3	1	\N	\N	2026-12-31 02:51:42.250439+00
353b60c6-6e15-4bfb-b857-b1938b7b792b	01a2ca02-ab2f-7b22-8fca-80e2c983276d	sold	3	1	\N	\N	2026-12-31 02:51:42.257471+00
\.


--
-- Data for Name: order_lines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_lines (order_id, "position", kind, quantity, amount, vat_rate, vat, line, performance_id, price_type_id, gone, for_performance_id) FROM stdin;
01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	0	ticket	1	30000	600	1698	{"key": "ticket:1:0", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 0, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 0, "performanceId": 1}, "label": "1", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	1	ticket	1	30000	600	1698	{"key": "ticket:1:1", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 1, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 1, "performanceId": 1}, "label": "2", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	2	bookingFee	2	2000	600	113	\N	\N	\N		\N
01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68	0	voucher	1	20000	0	0	{"key": "voucher:b933ecc6-0112-480e-b4f8-14ce56ec9694:0", "kind": "voucher", "price": 20000, "title": {"de": "Geschenkgutschein", "en": "Gift voucher", "es": "Tarjeta regalo", "ht": "Kat kado", "sv": "Presentkort"}, "claims": {}, "traits": {"storedValue": true}, "vatClass": "exempt"}	\N	\N		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	0	ticket	1	27900	600	1580	{"key": "ticket:1:2", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 2, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 2, "performanceId": 1}, "label": "3", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	1	ticket	1	27900	600	1579	{"key": "ticket:1:3", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 3, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 3, "performanceId": 1}, "label": "4", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	2	protection	1	3500	600	198	{"for": {"title": {"en": "Concert", "sv": "Konsert"}, "startsAt": "2027-01-07T02:51:41.533447Z", "performanceId": 1}, "key": "protection:ticket:1:2", "kind": "protection", "needs": "ticket:1:2", "price": 3500, "title": {"de": "Rücktrittsschutz", "en": "Refund protection", "es": "Protección de reembolso", "ht": "Pwoteksyon ranbousman", "sv": "Avbokningsskydd"}, "claims": {}, "detail": {"de": "Stalls, Reihe A, Platz 3", "en": "Stalls, row A, seat 3", "es": "Stalls, fila A, asiento 3", "ht": "Stalls, ranje A, plas 3", "sv": "Parkett, rad A, plats 3"}, "traits": {}, "vatClass": "fee"}	\N	\N		1
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	3	merchandise	1	11625	2500	2325	{"key": "merchandise:1:1", "kind": "merchandise", "price": 12500, "title": {"": "Mug"}, "claims": {"units": [{"count": 1, "poolId": 1}]}, "detail": {"": "Red"}, "traits": {"shipped": true, "discountable": true}, "vatClass": "standard"}	\N	\N		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	4	supplement	1	9207	2500	1841	{"for": {"title": {"en": "Concert", "sv": "Konsert"}, "startsAt": "2027-01-07T02:51:41.533447Z", "performanceId": 1}, "key": "supplement:1:1:1", "kind": "supplement", "price": 9900, "title": {"": "parking"}, "claims": {"units": [{"count": 1, "poolId": 2}]}, "traits": {"discountable": true}, "vatClass": "standard"}	\N	\N		1
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	5	food	1	22400	1200	2400	{"for": {"title": {"en": "Concert", "sv": "Konsert"}, "startsAt": "2027-01-07T02:51:41.533447Z", "performanceId": 1}, "key": "food:1:2:own:fish:0", "own": "{\\"menuId\\":\\"2\\",\\"menu\\":{\\"en\\":\\"Supper\\",\\"sv\\":\\"Supé\\"},\\"itemId\\":\\"fish\\",\\"covers\\":2,\\"pointId\\":\\"1\\",\\"point\\":{\\"en\\":\\"The bar\\",\\"sv\\":\\"Baren\\"}}", "kind": "food", "price": 22400, "title": {"": "Fish"}, "claims": {}, "detail": {"de": "Supper · Abholung: The bar", "en": "Supper · Collect at: The bar", "es": "Supper · Recogida: The bar", "ht": "Supper · Pran l nan: The bar", "sv": "Supé · Hämtas: Baren", "en-US": "Supper · Collect at: The bar"}, "traits": {}, "vatClass": "food"}	\N	\N		1
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	6	food	1	22400	1200	2400	{"for": {"title": {"en": "Concert", "sv": "Konsert"}, "startsAt": "2027-01-07T02:51:41.533447Z", "performanceId": 1}, "key": "food:1:2:own:fish:1", "own": "{\\"menuId\\":\\"2\\",\\"menu\\":{\\"en\\":\\"Supper\\",\\"sv\\":\\"Supé\\"},\\"itemId\\":\\"fish\\",\\"covers\\":2,\\"pointId\\":\\"1\\",\\"point\\":{\\"en\\":\\"The bar\\",\\"sv\\":\\"Baren\\"}}", "kind": "food", "price": 22400, "title": {"": "Fish"}, "claims": {}, "detail": {"de": "Supper · Abholung: The bar", "en": "Supper · Collect at: The bar", "es": "Supper · Recogida: The bar", "ht": "Supper · Pran l nan: The bar", "sv": "Supé · Hämtas: Baren", "en-US": "Supper · Collect at: The bar"}, "traits": {}, "vatClass": "food"}	\N	\N		1
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	7	reservation	1	5600	1200	600	{"for": {"title": {"en": "Concert", "sv": "Konsert"}, "startsAt": "2027-01-07T02:51:41.533447Z", "performanceId": 1}, "key": "reservation:1:3:own:0", "own": "{\\"sittingId\\":\\"3\\",\\"minutesBefore\\":120}", "kind": "reservation", "price": 5600, "title": {"": "Early"}, "claims": {"units": [{"count": 1, "poolId": 3}]}, "detail": {"de": "Platz am Tisch, 01:51 (120 Min. vor Beginn)", "en": "Place at a table, 01:51 (120 min before the start)", "es": "Sitio en mesa, 01:51 (120 min antes del inicio)", "ht": "Plas bò tab, 01:51 (120 min anvan kòmansman)", "sv": "Plats vid bord kl. 01:51 (120 min före start)", "en-US": "Place at a table, 1:51 AM (120 min before the start)"}, "traits": {}, "vatClass": "food"}	\N	\N		1
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	8	reservation	1	5600	1200	600	{"for": {"title": {"en": "Concert", "sv": "Konsert"}, "startsAt": "2027-01-07T02:51:41.533447Z", "performanceId": 1}, "key": "reservation:1:3:own:1", "own": "{\\"sittingId\\":\\"3\\",\\"minutesBefore\\":120}", "kind": "reservation", "price": 5600, "title": {"": "Early"}, "claims": {"units": [{"count": 1, "poolId": 3}]}, "detail": {"de": "Platz am Tisch, 01:51 (120 Min. vor Beginn)", "en": "Place at a table, 01:51 (120 min before the start)", "es": "Sitio en mesa, 01:51 (120 min antes del inicio)", "ht": "Plas bò tab, 01:51 (120 min anvan kòmansman)", "sv": "Plats vid bord kl. 01:51 (120 min före start)", "en-US": "Place at a table, 1:51 AM (120 min before the start)"}, "traits": {}, "vatClass": "food"}	\N	\N		1
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	9	membership	1	41850	2500	8370	{"key": "membership:8", "own": "{\\"months\\":12}", "kind": "membership", "price": 45000, "title": {"en": "Friend", "sv": "Vän"}, "claims": {}, "detail": {"de": "Mitgliedschaft, 12 Monate", "en": "Membership, 12 months", "es": "Membresía, 12 meses", "ht": "Adezyon, 12 mwa", "sv": "Medlemskap, 12 månader", "en-US": "Membership, 12 months"}, "grants": ["member", "member:8"], "traits": {"discountable": true}, "vatClass": "standard"}	\N	\N		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	10	donation	1	10000	0	0	{"key": "donation:gift:115:0", "own": "{}", "kind": "donation", "price": 10000, "title": {"de": "Spende", "en": "Donation", "es": "Donativo", "ht": "Don", "sv": "Gåva"}, "claims": {}, "detail": {"de": "Wo es am nötigsten ist", "en": "Where it is needed most", "es": "Donde más se necesite", "ht": "Kote ki gen plis bezwen", "sv": "Där det behövs mest"}, "traits": {}, "vatClass": "exempt"}	\N	\N		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	11	feeCover	1	3800	600	215	{"key": "feeCover:order", "kind": "feeCover", "price": 0, "title": {"de": "Beitrag zu den Zahlungsgebühren", "en": "Transaction fee cover", "es": "Aportación a los gastos de pago", "ht": "Kontribisyon pou frè peman", "sv": "Bidrag till betalningskostnaden"}, "claims": {}, "traits": {}, "derived": {"share": 200}, "vatClass": "fee"}	\N	\N		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	12	donation	1	218	0	0	{"key": "donation:round-up:115:0", "kind": "donation", "price": 0, "title": {"de": "Aufrundungsspende", "en": "Round-up donation", "es": "Redondeo solidario", "ht": "Don pou awondi", "sv": "Avrundning som gåva"}, "claims": {}, "detail": {"de": "Wo es am nötigsten ist", "en": "Where it is needed most", "es": "Donde más se necesite", "ht": "Kote ki gen plis bezwen", "sv": "Där det behövs mest"}, "traits": {}, "derived": {"roundUpTo": 1000}, "vatClass": "exempt"}	\N	\N		\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	13	bookingFee	2	2000	600	113	\N	\N	\N		\N
01a2ca02-aa3c-79c9-8928-db4cbafe8950	0	ticket	1	0	600	0	{"key": "ticket:1:4", "kind": "ticket", "price": 0, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 4, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 4, "performanceId": 1}, "label": "5", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Guest", "sv": "Gäst"}, "priceTypeId": 62}}	1	62		\N
01a2ca02-aa42-74e3-b839-e0d565d5dcb3	2	ticket	1	30000	600	1698	{"key": "ticket:1:7", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 7, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 7, "performanceId": 1}, "label": "8", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-aa42-74e3-b839-e0d565d5dcb3	3	bookingFee	3	3000	600	170	\N	\N	\N		\N
01a2ca02-aa42-74e3-b839-e0d565d5dcb3	0	ticket	1	30000	600	1698	{"key": "ticket:1:5", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 5, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 5, "performanceId": 1}, "label": "6", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60	returned	\N
01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	0	ticket	1	30000	600	1698	{"key": "ticket:1:8", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 8, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 8, "performanceId": 1}, "label": "9", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}, "bookingFee": 1000}	1	60		\N
01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	1	bookingFee	1	1000	600	57	\N	\N	\N		\N
01a2ca02-aa42-74e3-b839-e0d565d5dcb3	1	ticket	1	30000	600	1698	{"key": "ticket:1:6", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 6, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 6, "performanceId": 1}, "label": "7", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60	moved	\N
01a2ca02-aace-7374-ac21-0bfd2a77e47e	1	bookingFee	1	1000	600	57	\N	\N	\N		\N
01a2ca02-aace-7374-ac21-0bfd2a77e47e	0	ticket	1	30000	600	1698	{"key": "ticket:1:9", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 9, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "A", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 9, "performanceId": 1}, "label": "10", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60	returned	\N
01a2ca02-ab0c-71f1-bcb2-c9b42e013537	0	ticket	1	30000	600	1698	{"key": "ticket:1:10", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 10, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 10, "performanceId": 1}, "label": "1", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-ab0c-71f1-bcb2-c9b42e013537	1	bookingFee	1	1000	600	57	\N	\N	\N		\N
01a2ca02-ab14-7a3f-9152-c0976fd0caf9	0	ticket	1	30000	600	1698	{"key": "ticket:1:11", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 11, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 11, "performanceId": 1}, "label": "2", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-ab14-7a3f-9152-c0976fd0caf9	1	bookingFee	1	1000	600	57	\N	\N	\N		\N
01a2ca02-ab21-7900-93f6-d03611b4b1c5	0	ticket	1	30000	600	1698	{"key": "ticket:1:12", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 12, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 12, "performanceId": 1}, "label": "3", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-ab21-7900-93f6-d03611b4b1c5	1	bookingFee	1	1000	600	57	\N	\N	\N		\N
01a2ca02-ab2f-7b22-8fca-80e2c983276d	0	ticket	1	0	600	0	{"key": "ticket:1:13", "kind": "ticket", "price": 0, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 13, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 13, "performanceId": 1}, "label": "4", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-ab38-78e4-baae-3cbfd6837bea	0	ticket	1	30000	600	1698	{"key": "ticket:1:14", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 14, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 14, "performanceId": 1}, "label": "5", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-ab38-78e4-baae-3cbfd6837bea	1	bookingFee	1	1000	600	57	\N	\N	\N		\N
01a2ca02-ab45-7729-a3c8-2551e471a69a	0	ticket	1	30000	600	1698	{"key": "ticket:1:15", "kind": "ticket", "price": 30000, "title": {"en": "Concert", "sv": "Konsert"}, "claims": {"seats": [{"index": 15, "performanceId": 1}]}, "traits": {"booked": true, "delivered": true, "discountable": true}, "vatClass": "admission", "admission": {"row": "B", "band": "A", "hall": {"en": "The Hall", "sv": "Salen"}, "seat": {"index": 15, "performanceId": 1}, "label": "6", "section": {"": "Stalls", "sv": "Parkett"}, "startsAt": "2027-01-07T02:51:41.533447Z", "eventSlug": "concert", "priceType": {"en": "Standard", "sv": "Ordinarie"}, "priceTypeId": 60}}	1	60		\N
01a2ca02-ab45-7729-a3c8-2551e471a69a	1	bookingFee	1	1000	600	57	\N	\N	\N		\N
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, token, number, status, basket_id, name, email, language, currency, total, created_at, confirmed_at, details, origin, customer_id, booker_id, subscription, hold_until, returned_at, credited, to_forget, rehearsal_id, seller_id, collected_at, promo_code_id, promo_code, deductions, shipped_at, pay_later_until, unreminded_since, locked, lent_to, replaced) FROM stdin;
01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	A5ZBBWFS3JNEWVITKALSGDIAAG	100001	confirmed	68496236-6de4-5bd0-8189-de99e0e621fb	Åsa Öberg	asa@parkett.example	sv	SEK	62000	2026-12-31 02:51:41.660739+00	2026-12-31 02:51:41.667617+00	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	\N	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68	WKWZGNVVXDC4KTL5FPPV7YVIRX	100002	confirmed	f57b6439-ec29-59a4-ad4b-ac6105ec59c1	Åsa Öberg	asa@parkett.example	sv	SEK	20000	2026-12-31 02:51:41.922059+00	2026-12-31 02:51:41.926932+00	{}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	\N	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	ULIDOELJ6IZY33LC7RPLFZQGT4	100003	confirmed	a0fbab95-1fbc-55bf-a72e-266f9560d7cf	Åsa Öberg	everything@parkett.example	sv	SEK	194000	2026-12-31 02:51:41.969248+00	2026-12-31 02:51:41.986557+00	{"delivery": "eTicket", "shipping": "collect", "billingAddress": {"city": "Stockholm", "line1": "Storgatan 1", "line2": "", "line3": "", "state": "", "county": "", "country": "SE", "postalCode": "113 51"}}	http://127.0.0.1:35497	904e3a39-5d34-4c26-86f1-7f430ce4db2f	\N	f	\N	\N	f	f	\N	\N	\N	1	SEVEN	[{"amount": 5000, "method": "credit"}, {"amount": 20000, "ending": "07J4", "method": "voucher", "voucherId": "ca308df6-aaa1-4e1e-b17d-0e0116258301"}]	\N	\N	\N	f	\N	f
01a2ca02-aa3c-79c9-8928-db4cbafe8950	4FNIXWMHDLOKKONRQ7DZZAXKGO	100004	confirmed	607ee434-dc69-59a3-86d0-f85b732503c9	Åsa Öberg	asa@parkett.example	sv	SEK	0	2026-12-31 02:51:42.012363+00	2026-12-31 02:51:42.012363+00	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	\N	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-aa42-74e3-b839-e0d565d5dcb3	5VJIOWSUSSYRAXHTU2J7L5XUZ6	100005	confirmed	c7de222e-ad09-5b00-aaf9-7edf18c79193	Åsa Öberg	asa@parkett.example	sv	SEK	93000	2026-12-31 02:51:42.017999+00	2026-12-31 02:51:42.023242+00	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	\N	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	ET3HGOV4MAP7NLMDTOOOEEZHWT	100006	confirmed	c7de222e-ad09-5b00-aaf9-7edf18c79193	Åsa Öberg	asa@parkett.example	sv	SEK	31000	2026-12-31 02:51:42.072784+00	2026-12-31 02:51:42.072784+00	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	2	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-aace-7374-ac21-0bfd2a77e47e	HFKE6PR2JMZ7AAIFZWFXUU5TVO	100007	confirmed	e9fe6ae7-424e-5aec-89dd-19e51e0b14e5	Åsa Öberg	later@parkett.example	sv	SEK	31000	2026-12-31 02:51:42.157796+00	2026-12-31 02:51:42.160981+00	{"delivery": "eTicket", "billingAddress": {"city": "Stockholm", "line1": "Storgatan 1", "line2": "", "line3": "", "state": "", "county": "", "country": "SE", "postalCode": "113 51"}}	http://127.0.0.1:35497	fbf4b268-fdc9-4a21-a343-d7cc98710349	\N	f	\N	2026-12-31 02:51:42.187307+00	t	f	\N	\N	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-ab2f-7b22-8fca-80e2c983276d	SQGY2PCY3EI54SZQX6CCWQNCKD	100011	confirmed	\N			sv	SEK	0	2026-12-31 02:51:42.25528+00	2026-12-31 02:51:42.25528+00	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	3	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-ab14-7a3f-9152-c0976fd0caf9	OI5U7GOAHQ5STQRJJ5BHACZAZO	100009	confirmed	\N			sv	SEK	31000	2026-12-31 02:51:42.228301+00	2026-12-31 02:51:42.228301+00	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	3	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-ab21-7900-93f6-d03611b4b1c5	6XMDJSKUSNIAVQJGX246DZUSHD	100010	confirmed	\N			sv	SEK	31000	2026-12-31 02:51:42.239341+00	2026-12-31 02:51:42.239341+00	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	3	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-ab38-78e4-baae-3cbfd6837bea	2CNUGB4OJ23BXPCQVGNX2VEBM5	\N	declined	cd96d510-f27c-5207-9a50-813bc2ff9fce	Åsa Öberg	asa@parkett.example	sv	SEK	31000	2026-12-31 02:51:42.263791+00	\N	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	\N	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-ab45-7729-a3c8-2551e471a69a	NKIPPTJB4PWXCT3B5TLTGC3SD6	\N	pending	3fae4e94-06c7-54db-ba57-67b2db591e2a	Åsa Öberg	asa@parkett.example	sv	SEK	31000	2026-12-31 02:51:42.277149+00	\N	{"delivery": "eTicket"}	http://127.0.0.1:35497	\N	\N	f	\N	\N	f	f	\N	\N	\N	\N		[]	\N	\N	\N	f	\N	f
01a2ca02-ab0c-71f1-bcb2-c9b42e013537	WNBSR65XO54Z36GPH3PA6TSJXX	100008	reserved	\N	Åsa Öberg	later@parkett.example	sv	SEK	31000	2026-12-31 02:51:42.215373+00	\N	{"delivery": "eTicket", "billingAddress": {"city": "Stockholm", "line1": "Storgatan 1", "line2": "", "line3": "", "state": "", "county": "", "country": "SE", "postalCode": "113 51"}}	http://127.0.0.1:35497	fbf4b268-fdc9-4a21-a343-d7cc98710349	\N	f	2999-01-01 00:00:00+00	\N	f	f	\N	\N	\N	\N		[]	\N	2027-01-03 02:51:00+00	2026-12-31 02:51:42.215373+00	f	\N	f
\.


--
-- Data for Name: password_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.password_attempts (email, attempts, last_at) FROM stdin;
\.


--
-- Data for Name: payment_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.payment_attempts (id, order_id, provider, amount, currency, return_url, language, reference, url, state, unreachable_since, ask_after, close_after, created_at, charge, charge_currency, methods, title, back_url, email, customer_id, card_token, save_card, rejected, left_page, asks, payment, method, paid, paid_charge, unattended) FROM stdin;
01a2ca02-a8dd-7eba-aa26-bd33d83ed719	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	sandbox	62000	SEK	http://127.0.0.1:35497/orders/A5ZBBWFS3JNEWVITKALSGDIAAG	sv	7ROIBAZF2K2AUZKDWLHUSM4YUV	/sandbox/7ROIBAZF2K2AUZKDWLHUSM4YUV	paid	\N	2026-12-31 02:51:41.660739+00	2026-12-31 02:51:41.660739+00	2026-12-31 02:51:41.660739+00	62000	SEK	{card}	Parkett	http://127.0.0.1:35497/orders/A5ZBBWFS3JNEWVITKALSGDIAAG/back		\N		f	f	f	0	7ROIBAZF2K2AUZKDWLHUSM4YUV	card	62000	62000	f
01a2ca02-a9e2-7416-ba49-a3ff3442e6fa	01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68	sandbox	20000	SEK	http://127.0.0.1:35497/orders/WKWZGNVVXDC4KTL5FPPV7YVIRX	sv	7NQATA5JHND4X7ZT6MYHGZAOC6	/sandbox/7NQATA5JHND4X7ZT6MYHGZAOC6	paid	\N	2026-12-31 02:51:41.922059+00	2026-12-31 02:51:41.922059+00	2026-12-31 02:51:41.922059+00	20000	SEK	{card}	Parkett	http://127.0.0.1:35497/orders/WKWZGNVVXDC4KTL5FPPV7YVIRX/back		\N		f	f	f	0	7NQATA5JHND4X7ZT6MYHGZAOC6	card	20000	20000	f
01a2ca02-aa1b-72dd-b672-56cbf5a09458	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	sandbox	169000	SEK	http://127.0.0.1:35497/orders/ULIDOELJ6IZY33LC7RPLFZQGT4	sv	XDFUAOEIY6QP5MMN2OH33NP6FC	/sandbox/XDFUAOEIY6QP5MMN2OH33NP6FC	paid	\N	2026-12-31 02:51:41.969248+00	2026-12-31 02:51:41.969248+00	2026-12-31 02:51:41.969248+00	169000	SEK	{card}	Parkett	http://127.0.0.1:35497/orders/ULIDOELJ6IZY33LC7RPLFZQGT4/back		\N		f	f	f	0	XDFUAOEIY6QP5MMN2OH33NP6FC	card	169000	169000	f
01a2ca02-aa42-758b-997c-92cea706fa43	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	sandbox	93000	SEK	http://127.0.0.1:35497/orders/5VJIOWSUSSYRAXHTU2J7L5XUZ6	sv	RLOCC3EWJ2D5NLPLJZHUPQ5ANB	/sandbox/RLOCC3EWJ2D5NLPLJZHUPQ5ANB	paid	\N	2026-12-31 02:51:42.017999+00	2026-12-31 02:51:42.017999+00	2026-12-31 02:51:42.017999+00	93000	SEK	{card}	Parkett	http://127.0.0.1:35497/orders/5VJIOWSUSSYRAXHTU2J7L5XUZ6/back		\N		f	f	f	0	RLOCC3EWJ2D5NLPLJZHUPQ5ANB	card	93000	93000	f
01a2ca02-aace-7a35-a636-8d6d8d9c1883	01a2ca02-aace-7374-ac21-0bfd2a77e47e	sandbox	31000	SEK	http://127.0.0.1:35497/orders/HFKE6PR2JMZ7AAIFZWFXUU5TVO	sv	VFRVSCQZ32X4DN3XCPMJY5VFUM	/sandbox/VFRVSCQZ32X4DN3XCPMJY5VFUM	paid	\N	2026-12-31 02:51:42.157796+00	2026-12-31 02:51:42.157796+00	2026-12-31 02:51:42.157796+00	31000	SEK	{card}	Parkett	http://127.0.0.1:35497/orders/HFKE6PR2JMZ7AAIFZWFXUU5TVO/back		\N		f	f	f	0	VFRVSCQZ32X4DN3XCPMJY5VFUM	card	31000	31000	f
01a2ca02-ab38-7995-a90d-a6a7b93f8096	01a2ca02-ab38-78e4-baae-3cbfd6837bea	sandbox	31000	SEK	http://127.0.0.1:35497/orders/2CNUGB4OJ23BXPCQVGNX2VEBM5	sv	KKVCV45OU725LHLKOEQKXGPCGD	/sandbox/KKVCV45OU725LHLKOEQKXGPCGD	declined	\N	2026-12-31 02:51:42.263791+00	2026-12-31 02:51:42.263791+00	2026-12-31 02:51:42.263791+00	31000	SEK	{card}	Parkett	http://127.0.0.1:35497/orders/2CNUGB4OJ23BXPCQVGNX2VEBM5/back		\N		f	f	f	0			0	0	f
01a2ca02-ab45-77a9-9a3e-a61126f5157d	01a2ca02-ab45-7729-a3c8-2551e471a69a	sandbox	31000	SEK	http://127.0.0.1:35497/orders/NKIPPTJB4PWXCT3B5TLTGC3SD6	sv	YNKFSJBVZWHXMCTT3YWKJETNO7	/sandbox/YNKFSJBVZWHXMCTT3YWKJETNO7	open	\N	2026-12-31 02:51:42.277149+00	2026-12-31 02:51:42.277149+00	2026-12-31 02:51:42.277149+00	31000	SEK	{card}	Parkett	http://127.0.0.1:35497/orders/NKIPPTJB4PWXCT3B5TLTGC3SD6/back		\N		f	f	f	0			0	0	f
\.


--
-- Data for Name: payment_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.payment_events (id, received_at) FROM stdin;
\.


--
-- Data for Name: performances; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.performances (id, event_id, hall_id, plan_hash, seat_count, starts_at, priority_from, sale_from, sale_until, cancelled, distanced, companions_released, rehearsal, paused, bands_version, publish_at, price_table_id, vat_class, booking_fee, version, priority_for, pay_later_hours) FROM stdin;
1	1	1	b790510e00b99c9c0142b5bd74887011	40	2027-01-07 02:51:41.533447+00	\N	2026-12-30 02:51:41.533448+00	2027-01-07 02:51:41.533447+00	f	f	f	f	f	0	2026-12-31 02:51:41.534421+00	\N	admission	\N	1	{member}	72
\.


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pictures (hash, content_type, body) FROM stdin;
900fbe934249ad120004bd24adf66aad	image/svg+xml	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222f3e
\.


--
-- Data for Name: plan_uploads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plan_uploads (hash, document, uploaded_at) FROM stdin;
\.


--
-- Data for Name: plans; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.plans (hash, document) FROM stdin;
b790510e00b99c9c0142b5bd74887011	\\x7b22666f726d6174223a312c226e616d65223a22222c22626f756e6473223a7b2278223a2d342e30322c2279223a2d342e30322c227769647468223a39382e30342c22686569676874223a35332e30347d2c22666f637573223a7b2278223a34352c2279223a2d33327d2c2262616e6473223a5b2241222c2242225d2c2273656374696f6e73223a5b7b226e616d65223a225374616c6c73222c22736c7567223a227374616c6c73222c22666c6f6f72223a307d5d2c22726f7773223a5b7b2273656374696f6e223a302c226c6162656c223a2241222c227365617473223a5b302c312c322c332c342c352c362c372c382c395d7d2c7b2273656374696f6e223a302c226c6162656c223a2242222c227365617473223a5b31302c31312c31322c31332c31342c31352c31362c31372c31382c31395d7d2c7b2273656374696f6e223a302c226c6162656c223a2243222c227365617473223a5b32302c32312c32322c32332c32342c32352c32362c32372c32382c32395d7d2c7b2273656374696f6e223a302c226c6162656c223a2244222c227365617473223a5b33302c33312c33322c33332c33342c33352c33362c33372c33382c33395d7d5d2c227365617473223a5b7b22726f77223a302c226c6162656c223a2231222c2278223a302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a2d312c226e657874223a317d2c7b22726f77223a302c226c6162656c223a2232222c2278223a31302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a302c226e657874223a327d2c7b22726f77223a302c226c6162656c223a2233222c2278223a32302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a312c226e657874223a337d2c7b22726f77223a302c226c6162656c223a2234222c2278223a33302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a322c226e657874223a347d2c7b22726f77223a302c226c6162656c223a2235222c2278223a34302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a332c226e657874223a357d2c7b22726f77223a302c226c6162656c223a2236222c2278223a35302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a342c226e657874223a367d2c7b22726f77223a302c226c6162656c223a2237222c2278223a36302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a352c226e657874223a377d2c7b22726f77223a302c226c6162656c223a2238222c2278223a37302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a362c226e657874223a387d2c7b22726f77223a302c226c6162656c223a2239222c2278223a38302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a372c226e657874223a397d2c7b22726f77223a302c226c6162656c223a223130222c2278223a39302c2279223a302c22726164697573223a342c2262616e64223a302c2270726576696f7573223a382c226e657874223a2d317d2c7b22726f77223a312c226c6162656c223a2231222c2278223a302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a2d312c226e657874223a31317d2c7b22726f77223a312c226c6162656c223a2232222c2278223a31302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31302c226e657874223a31327d2c7b22726f77223a312c226c6162656c223a2233222c2278223a32302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31312c226e657874223a31337d2c7b22726f77223a312c226c6162656c223a2234222c2278223a33302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31322c226e657874223a31347d2c7b22726f77223a312c226c6162656c223a2235222c2278223a34302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31332c226e657874223a31357d2c7b22726f77223a312c226c6162656c223a2236222c2278223a35302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31342c226e657874223a31367d2c7b22726f77223a312c226c6162656c223a2237222c2278223a36302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31352c226e657874223a31377d2c7b22726f77223a312c226c6162656c223a2238222c2278223a37302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31362c226e657874223a31387d2c7b22726f77223a312c226c6162656c223a2239222c2278223a38302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31372c226e657874223a31397d2c7b22726f77223a312c226c6162656c223a223130222c2278223a39302c2279223a31352c22726164697573223a342c2262616e64223a302c2270726576696f7573223a31382c226e657874223a2d317d2c7b22726f77223a322c226c6162656c223a2231222c2278223a302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a2d312c226e657874223a32317d2c7b22726f77223a322c226c6162656c223a2232222c2278223a31302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32302c226e657874223a32327d2c7b22726f77223a322c226c6162656c223a2233222c2278223a32302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32312c226e657874223a32337d2c7b22726f77223a322c226c6162656c223a2234222c2278223a33302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32322c226e657874223a32347d2c7b22726f77223a322c226c6162656c223a2235222c2278223a34302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32332c226e657874223a32357d2c7b22726f77223a322c226c6162656c223a2236222c2278223a35302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32342c226e657874223a32367d2c7b22726f77223a322c226c6162656c223a2237222c2278223a36302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32352c226e657874223a32377d2c7b22726f77223a322c226c6162656c223a2238222c2278223a37302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32362c226e657874223a32387d2c7b22726f77223a322c226c6162656c223a2239222c2278223a38302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32372c226e657874223a32397d2c7b22726f77223a322c226c6162656c223a223130222c2278223a39302c2279223a33302c22726164697573223a342c2262616e64223a312c2270726576696f7573223a32382c226e657874223a2d317d2c7b22726f77223a332c226c6162656c223a2231222c2278223a302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a2d312c226e657874223a33317d2c7b22726f77223a332c226c6162656c223a2232222c2278223a31302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33302c226e657874223a33327d2c7b22726f77223a332c226c6162656c223a2233222c2278223a32302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33312c226e657874223a33337d2c7b22726f77223a332c226c6162656c223a2234222c2278223a33302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33322c226e657874223a33347d2c7b22726f77223a332c226c6162656c223a2235222c2278223a34302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33332c226e657874223a33357d2c7b22726f77223a332c226c6162656c223a2236222c2278223a35302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33342c226e657874223a33367d2c7b22726f77223a332c226c6162656c223a2237222c2278223a36302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33352c226e657874223a33377d2c7b22726f77223a332c226c6162656c223a2238222c2278223a37302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33362c226e657874223a33387d2c7b22726f77223a332c226c6162656c223a2239222c2278223a38302c2279223a34352c22726164697573223a342c2262616e64223a312c2270726576696f7573223a33372c226e657874223a33397d2c7b22726f77223a332c226c6162656c223a223130222c2278223a39302c2279223a34352c22726164697573223a342c2262616e64223a312c2274797065223a22756e617661696c61626c65222c2270726576696f7573223a33382c226e657874223a2d317d5d2c226465636f726174696f6e223a5b5d2c227472616e736c6174696f6e73223a7b227376223a7b225374616c6c73223a225061726b657474227d7d7d
\.


--
-- Data for Name: pool_holdings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pool_holdings (pool_id, owner, units) FROM stdin;
3	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	2
1	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	1
2	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	1
\.


--
-- Data for Name: pools; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pools (id, capacity, taken) FROM stdin;
2	1000000	1
3	5	2
1	100	1
\.


--
-- Data for Name: price_table_prices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.price_table_prices (price_table_id, "position", band, price_type_id, amount) FROM stdin;
\.


--
-- Data for Name: price_tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.price_tables (id, name, vat_class, booking_fee, version) FROM stdin;
\.


--
-- Data for Name: price_types; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.price_types (id, name, modes, needs_proof, version, only_for) FROM stdin;
60	{"en": "Standard", "sv": "Ordinarie"}	{general,boxOffice}	f	1	{}
61	{"en": "Child", "sv": "Barn"}	{general,boxOffice}	f	1	{}
62	{"en": "Guest", "sv": "Gäst"}	{general,boxOffice}	f	1	{}
\.


--
-- Data for Name: prices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prices (performance_id, band, price_type_id, amount) FROM stdin;
1	0	60	30000
1	0	61	2500
1	0	62	0
1	1	60	9900
1	1	61	2500
1	1	62	0
\.


--
-- Data for Name: promo_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.promo_attempts (who, attempts, since) FROM stdin;
\\x96e98e830be758b0151d82c288e448c07cb43b2877d05b29f5517d9db3b9e3b4	0	2026-12-31 02:51:41.897958+00
\.


--
-- Data for Name: promo_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.promo_codes (id, code, key, note, amount, percent, priority, unlocked_type_ids, event_ids, performance_ids, price_type_ids, tickets_only, valid_from, valid_until, most_uses, most_per_customer, paused, version) FROM stdin;
1	SEVEN	SEVEN		0	7	f	{}	{}	{}	{}	f	\N	\N	0	0	f	1
2	ODD	ODD		33333	0	f	{}	{}	{}	{}	f	\N	\N	0	0	f	1
\.


--
-- Data for Name: protections; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.protections (order_id, "position", revoked_at) FROM stdin;
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	2	\N
\.


--
-- Data for Name: queue_places; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.queue_places (id, room_id, visitor, joined_at, rank, state, seen_at, admitted_at, expires_at, network, slot) FROM stdin;
\.


--
-- Data for Name: receipt_counters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipt_counters (series, last) FROM stdin;
credit_note	3
receipt	10
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (series, number, order_id, refund_id, content, issued_at) FROM stdin;
receipt	1	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	\N	{"vat": [{"vat": 3509, "total": 62000, "vatRate": 600}], "kind": "receipt", "buyer": ["Åsa Öberg", "asa@parkett.example"], "items": [{"title": "Konsert", "total": 60000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 2}, {"title": "Bokningsavgift", "total": 2000, "vatRate": 600, "quantity": 2}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100001"}	2026-12-31 02:51:41.674141+00
receipt	2	01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68	\N	{"vat": [{"vat": 0, "total": 20000, "vatRate": 0}], "kind": "receipt", "buyer": ["Åsa Öberg", "asa@parkett.example"], "items": [{"title": "Presentkort", "total": 20000, "vatRate": 0, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "noTickets": true, "orderNumber": "100002"}	2026-12-31 02:51:41.935585+00
receipt	3	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	\N	{"vat": [{"vat": 0, "total": 10218, "vatRate": 0}, {"vat": 3685, "total": 65100, "vatRate": 600}, {"vat": 6000, "total": 56000, "vatRate": 1200}, {"vat": 12536, "total": 62682, "vatRate": 2500}], "kind": "receipt", "paid": [{"title": "Betalt med tillgodo", "total": 5000, "vatRate": 0, "quantity": 0}, {"title": "Betalt med presentkort …07J4", "total": 20000, "vatRate": 0, "quantity": 0}, {"title": "Resten, betalt på webben", "total": 169000, "vatRate": 0, "quantity": 0}], "buyer": ["Åsa Öberg", "Storgatan 1", "113 51 Stockholm, SE", "everything@parkett.example"], "items": [{"title": "Konsert", "total": 60000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 2}, {"title": "Avbokningsskydd", "total": 3500, "detail": "Parkett, rad A, plats 3 · Konsert · 7 januari 2027", "vatRate": 600, "quantity": 1}, {"title": "Mug", "total": 12500, "detail": "Red", "vatRate": 2500, "quantity": 1}, {"title": "parking", "total": 9900, "detail": "Konsert · 7 januari 2027", "vatRate": 2500, "quantity": 1}, {"title": "Fish", "total": 44800, "detail": "Supé · Hämtas: Baren · Konsert · 7 januari 2027", "vatRate": 1200, "quantity": 2}, {"title": "Early", "total": 11200, "detail": "Plats vid bord kl. 01:51 (120 min före start) · Konsert · 7 januari 2027", "vatRate": 1200, "quantity": 2}, {"title": "Vän", "total": 45000, "detail": "Medlemskap, 12 månader", "vatRate": 2500, "quantity": 1}, {"title": "Gåva", "total": 10000, "detail": "Där det behövs mest", "vatRate": 0, "quantity": 1}, {"title": "Bidrag till betalningskostnaden", "total": 3800, "vatRate": 600, "quantity": 1}, {"title": "Avrundning som gåva", "total": 218, "detail": "Där det behövs mest", "vatRate": 0, "quantity": 1}, {"title": "Bokningsavgift", "total": 2000, "vatRate": 600, "quantity": 2}, {"title": "Rabatt", "total": -4200, "detail": "SEVEN", "vatRate": 600, "quantity": 1}, {"title": "Rabatt", "total": -4718, "detail": "SEVEN", "vatRate": 2500, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100003"}	2026-12-31 02:51:42.007683+00
receipt	4	01a2ca02-aa3c-79c9-8928-db4cbafe8950	\N	{"vat": [{"vat": 0, "total": 0, "vatRate": 600}], "kind": "receipt", "buyer": ["Åsa Öberg", "asa@parkett.example"], "items": [{"title": "Konsert", "total": 0, "detail": "7 januari 2027 · 03:51 · Gäst", "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100004"}	2026-12-31 02:51:42.013992+00
receipt	5	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	\N	{"vat": [{"vat": 5264, "total": 93000, "vatRate": 600}], "kind": "receipt", "buyer": ["Åsa Öberg", "asa@parkett.example"], "items": [{"title": "Konsert", "total": 90000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 3}, {"title": "Bokningsavgift", "total": 3000, "vatRate": 600, "quantity": 3}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100005"}	2026-12-31 02:51:42.029134+00
credit_note	1	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	7fbe5a68-454c-4bcc-b23a-47b64584a2c0	{"vat": [{"vat": -1698, "total": -30000, "vatRate": 600}], "kind": "creditNote", "buyer": ["Åsa Öberg", "asa@parkett.example"], "items": [{"title": "Konsert", "total": -30000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "corrects": "R-5", "currency": "SEK", "language": "sv", "orderNumber": "100005"}	2026-12-31 02:51:42.062965+00
receipt	6	01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	\N	{"vat": [{"vat": 1755, "total": 31000, "vatRate": 600}], "kind": "receipt", "buyer": ["Åsa Öberg", "asa@parkett.example"], "items": [{"title": "Konsert", "total": 30000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}, {"title": "Bokningsavgift", "total": 1000, "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100006"}	2026-12-31 02:51:42.084045+00
credit_note	2	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	5f34f680-2522-467b-a89d-b4ed0b7749c9	{"vat": [{"vat": -1755, "total": -31000, "vatRate": 600}], "kind": "creditNote", "buyer": ["Åsa Öberg", "asa@parkett.example"], "items": [{"title": "Konsert", "total": -30000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}, {"title": "Bokningsavgift", "total": -1000, "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "corrects": "R-5", "currency": "SEK", "language": "sv", "orderNumber": "100005"}	2026-12-31 02:51:42.087688+00
receipt	7	01a2ca02-aace-7374-ac21-0bfd2a77e47e	\N	{"vat": [{"vat": 1755, "total": 31000, "vatRate": 600}], "kind": "receipt", "buyer": ["Åsa Öberg", "Storgatan 1", "113 51 Stockholm, SE", "later@parkett.example"], "items": [{"title": "Konsert", "total": 30000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}, {"title": "Bokningsavgift", "total": 1000, "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100007"}	2026-12-31 02:51:42.166147+00
credit_note	3	01a2ca02-aace-7374-ac21-0bfd2a77e47e	87b53dda-3f1a-41d8-b411-f976be99c6db	{"vat": [{"vat": -1755, "total": -31000, "vatRate": 600}], "kind": "creditNote", "buyer": ["Åsa Öberg", "Storgatan 1", "113 51 Stockholm, SE", "later@parkett.example"], "items": [{"title": "Konsert", "total": -30000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}, {"title": "Bokningsavgift", "total": -1000, "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "corrects": "R-7", "currency": "SEK", "language": "sv", "orderNumber": "100007"}	2026-12-31 02:51:42.204243+00
receipt	8	01a2ca02-ab14-7a3f-9152-c0976fd0caf9	\N	{"vat": [{"vat": 1755, "total": 31000, "vatRate": 600}], "kind": "receipt", "buyer": ["", ""], "items": [{"title": "Konsert", "total": 30000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}, {"title": "Bokningsavgift", "total": 1000, "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100009"}	2026-12-31 02:51:42.232032+00
receipt	9	01a2ca02-ab21-7900-93f6-d03611b4b1c5	\N	{"vat": [{"vat": 1755, "total": 31000, "vatRate": 600}], "kind": "receipt", "buyer": ["", ""], "items": [{"title": "Konsert", "total": 30000, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}, {"title": "Bokningsavgift", "total": 1000, "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100010"}	2026-12-31 02:51:42.2501+00
receipt	10	01a2ca02-ab2f-7b22-8fca-80e2c983276d	\N	{"vat": [{"vat": 0, "total": 0, "vatRate": 600}], "kind": "receipt", "buyer": ["", ""], "items": [{"title": "Konsert", "total": 0, "detail": "7 januari 2027 · 03:51 · Ordinarie", "vatRate": 600, "quantity": 1}], "seller": {"name": "Parkett", "venue": "Parkett", "number": "", "address": [], "timeZone": "Europe/Oslo", "vatNumber": ""}, "currency": "SEK", "language": "sv", "orderNumber": "100011"}	2026-12-31 02:51:42.257389+00
\.


--
-- Data for Name: refunds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refunds (id, attempt_id, amount, method, reason, created_at, completed_at, charge, reference, state, failure, credited, check_after, part_id) FROM stdin;
cf57e417-393f-4c6f-b477-5e28b1204a24	01a2ca02-aa42-758b-997c-92cea706fa43	30000	card	return	2026-12-31 02:51:42.041976+00	2026-12-31 02:51:42.072534+00	30000	cf57e417-393f-4c6f-b477-5e28b1204a24	succeeded		t	2026-12-31 03:51:42.041976+00	828367c9-1531-4b95-85d0-a2bd7144cdda
\.


--
-- Data for Name: rehearsal_baskets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rehearsal_baskets (rehearsal_id, basket_id) FROM stdin;
\.


--
-- Data for Name: rehearsal_rushes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rehearsal_rushes (rehearsal_id, state, progress, heard_at) FROM stdin;
\.


--
-- Data for Name: rehearsals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rehearsals (id, source_id, created_at, closed_at) FROM stdin;
\.


--
-- Data for Name: return_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.return_parts (id, return_id, fund, paid_on, way, amount) FROM stdin;
828367c9-1531-4b95-85d0-a2bd7144cdda	7fbe5a68-454c-4bcc-b23a-47b64584a2c0	provider	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	provider	30000
67af938e-46e5-4c73-8483-de2c96297ea4	5f34f680-2522-467b-a89d-b4ed0b7749c9	provider	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	exchange	31000
a3be8ec6-56fb-4f63-ad91-8990560bbf33	87b53dda-3f1a-41d8-b411-f976be99c6db	provider	01a2ca02-aace-7374-ac21-0bfd2a77e47e	credit	31000
\.


--
-- Data for Name: returned_lines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.returned_lines (return_id, order_id, "position", quantity, amount, vat_rate, vat, created_at) FROM stdin;
7fbe5a68-454c-4bcc-b23a-47b64584a2c0	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	0	1	30000	600	1698	2026-12-31 02:51:42.041976+00
5f34f680-2522-467b-a89d-b4ed0b7749c9	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	1	1	30000	600	1698	2026-12-31 02:51:42.072784+00
5f34f680-2522-467b-a89d-b4ed0b7749c9	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	3	1	1000	600	57	2026-12-31 02:51:42.072784+00
87b53dda-3f1a-41d8-b411-f976be99c6db	01a2ca02-aace-7374-ac21-0bfd2a77e47e	0	1	30000	600	1698	2026-12-31 02:51:42.187307+00
87b53dda-3f1a-41d8-b411-f976be99c6db	01a2ca02-aace-7374-ac21-0bfd2a77e47e	1	1	1000	600	57	2026-12-31 02:51:42.187307+00
\.


--
-- Data for Name: returns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.returns (id, order_id, reason, new_order_id, amount, seller_id, created_at) FROM stdin;
7fbe5a68-454c-4bcc-b23a-47b64584a2c0	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	return	\N	30000	2	2026-12-31 02:51:42.041976+00
5f34f680-2522-467b-a89d-b4ed0b7749c9	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	move	01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	31000	2	2026-12-31 02:51:42.072784+00
87b53dda-3f1a-41d8-b411-f976be99c6db	01a2ca02-aace-7374-ac21-0bfd2a77e47e	return	\N	31000	\N	2026-12-31 02:51:42.187307+00
\.


--
-- Data for Name: river_job; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) FROM stdin;
1	completed	1	25	2026-12-31 02:51:42.064056+00	2026-12-31 02:51:42.054054+00	2026-12-31 02:51:42.075718+00	2026-12-31 02:51:42.054054+00	1	{"refundId": "cf57e417-393f-4c6f-b477-5e28b1204a24"}	{vm_2026_12_31T02_51_41_590267}	\N	refund	{}	default	{}	\N	\N
\.


--
-- Data for Name: river_leader; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_leader (elected_at, expires_at, leader_id, name) FROM stdin;
\.


--
-- Data for Name: river_migration; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_migration (line, version, created_at) FROM stdin;
main	1	2026-12-31 02:51:41.056122+00
main	2	2026-12-31 02:51:41.059607+00
main	3	2026-12-31 02:51:41.075082+00
main	4	2026-12-31 02:51:41.077368+00
main	5	2026-12-31 02:51:41.087891+00
main	6	2026-12-31 02:51:41.102536+00
main	7	2026-12-31 02:51:41.105736+00
main	8	2026-12-31 02:51:41.113474+00
\.


--
-- Data for Name: river_notification; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_notification (id, created_at, payload, topic) FROM stdin;
\.


--
-- Data for Name: river_queue; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.river_queue (name, created_at, metadata, paused_at, updated_at) FROM stdin;
default	2026-12-31 02:51:41.629699+00	{}	\N	2026-12-31 02:51:41.629699+00
notices	2026-12-31 02:51:41.630863+00	{}	\N	2026-12-31 02:51:41.630863+00
\.


--
-- Data for Name: sandbox_mandates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sandbox_mandates (reference, method, return_url, state, bounces) FROM stdin;
\.


--
-- Data for Name: sandbox_payments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sandbox_payments (reference, attempt_id, amount, currency, return_url, state, method, save_card, card_token, brand, holder, created_at, rehearsal) FROM stdin;
7ROIBAZF2K2AUZKDWLHUSM4YUV	01a2ca02-a8dd-7eba-aa26-bd33d83ed719	62000	SEK	http://127.0.0.1:35497/orders/A5ZBBWFS3JNEWVITKALSGDIAAG	paid	card	f				2026-12-31 02:51:41.665358+00	f
7NQATA5JHND4X7ZT6MYHGZAOC6	01a2ca02-a9e2-7416-ba49-a3ff3442e6fa	20000	SEK	http://127.0.0.1:35497/orders/WKWZGNVVXDC4KTL5FPPV7YVIRX	paid	card	f				2026-12-31 02:51:41.924983+00	f
XDFUAOEIY6QP5MMN2OH33NP6FC	01a2ca02-aa1b-72dd-b672-56cbf5a09458	169000	SEK	http://127.0.0.1:35497/orders/ULIDOELJ6IZY33LC7RPLFZQGT4	paid	card	f				2026-12-31 02:51:41.984521+00	f
RLOCC3EWJ2D5NLPLJZHUPQ5ANB	01a2ca02-aa42-758b-997c-92cea706fa43	93000	SEK	http://127.0.0.1:35497/orders/5VJIOWSUSSYRAXHTU2J7L5XUZ6	paid	card	f				2026-12-31 02:51:42.019263+00	f
VFRVSCQZ32X4DN3XCPMJY5VFUM	01a2ca02-aace-7a35-a636-8d6d8d9c1883	31000	SEK	http://127.0.0.1:35497/orders/HFKE6PR2JMZ7AAIFZWFXUU5TVO	paid	card	f				2026-12-31 02:51:42.15946+00	f
KKVCV45OU725LHLKOEQKXGPCGD	01a2ca02-ab38-7995-a90d-a6a7b93f8096	31000	SEK	http://127.0.0.1:35497/orders/2CNUGB4OJ23BXPCQVGNX2VEBM5	declined	card	f				2026-12-31 02:51:42.266338+00	f
YNKFSJBVZWHXMCTT3YWKJETNO7	01a2ca02-ab45-77a9-9a3e-a61126f5157d	31000	SEK	http://127.0.0.1:35497/orders/NKIPPTJB4PWXCT3B5TLTGC3SD6	open	card	f				2026-12-31 02:51:42.278347+00	f
\.


--
-- Data for Name: sandbox_refunds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sandbox_refunds (id, reference, amount) FROM stdin;
cf57e417-393f-4c6f-b477-5e28b1204a24	RLOCC3EWJ2D5NLPLJZHUPQ5ANB	30000
\.


--
-- Data for Name: saved_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saved_cards (id, customer_id, provider, token, fingerprint, brand, last4, holder, address, expiry_month, expiry_year, preferred_at, created_at) FROM stdin;
\.


--
-- Data for Name: search_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.search_entries (id, is_order, words, made_at) FROM stdin;
904e3a39-5d34-4c26-86f1-7f430ce4db2f	f	\N	\N
fbf4b268-fdc9-4a21-a343-d7cc98710349	f	\N	\N
\.


--
-- Data for Name: search_progress; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.search_progress (only_row, order_number) FROM stdin;
t	0
\.


--
-- Data for Name: seat_bands; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seat_bands (performance_id, seat, band) FROM stdin;
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (performance_id, seat, state, version, owner, off_sale) FROM stdin;
1	16	0	0	\N	f
1	17	0	0	\N	f
1	18	0	0	\N	f
1	19	0	0	\N	f
1	20	0	0	\N	f
1	21	0	0	\N	f
1	22	0	0	\N	f
1	23	0	0	\N	f
1	24	0	0	\N	f
1	25	0	0	\N	f
1	26	0	0	\N	f
1	27	0	0	\N	f
1	28	0	0	\N	f
1	29	0	0	\N	f
1	30	0	0	\N	f
1	31	0	0	\N	f
1	32	0	0	\N	f
1	33	0	0	\N	f
1	34	0	0	\N	f
1	35	0	0	\N	f
1	36	0	0	\N	f
1	37	0	0	\N	f
1	38	0	0	\N	f
1	39	3	0	\N	f
1	0	2	2	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	f
1	1	2	2	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	f
1	2	2	2	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	f
1	3	2	2	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	f
1	4	2	2	01a2ca02-aa3c-79c9-8928-db4cbafe8950	f
1	7	2	2	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	f
1	5	0	3	\N	f
1	6	0	3	\N	f
1	8	2	1	01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	f
1	9	0	3	\N	f
1	10	2	2	01a2ca02-ab0c-71f1-bcb2-c9b42e013537	f
1	11	2	1	01a2ca02-ab14-7a3f-9152-c0976fd0caf9	f
1	12	2	1	01a2ca02-ab21-7900-93f6-d03611b4b1c5	f
1	13	2	1	01a2ca02-ab2f-7b22-8fca-80e2c983276d	f
1	14	1	1	cd96d510-f27c-5207-9a50-813bc2ff9fce	f
1	15	1	1	3fae4e94-06c7-54db-ba57-67b2db591e2a	f
\.


--
-- Data for Name: section_photos; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.section_photos (hall_id, section, picture_hash) FROM stdin;
\.


--
-- Data for Name: servings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.servings (order_id, "position", entry_id, revoked_at) FROM stdin;
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	5	2	\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	6	2	\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	7	3	\N
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	8	3	\N
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, cookie_hash, created_at, login_id, acting_id, active_at, idled_out) FROM stdin;
a10ab7cd-5514-44d1-8b3c-c7106201e0bb	\\x63d3ba75b7c82006a33b340d7a681313a00cd006505fbebb53cd31a33e0a4f91	2026-12-31 02:51:41.65324+00	\N	\N	2026-12-31 02:51:41.65324+00	f
e7271c60-e792-464c-83f0-06c9fc37e413	\\x6df2bcbe15e657499f8ba9427281628fc8af4ffa629807515c85a5bf4a0a7aad	2026-12-31 02:51:41.919094+00	\N	\N	2026-12-31 02:51:41.919094+00	f
b9b8318c-811a-4083-b9d9-dbc9fcdd0a93	\\x96e98e830be758b0151d82c288e448c07cb43b2877d05b29f5517d9db3b9e3b4	2026-12-31 02:51:41.834035+00	904e3a39-5d34-4c26-86f1-7f430ce4db2f	\N	2026-12-31 02:51:41.952524+00	f
1f8723e9-84e2-4c53-8256-522d6aa73dbb	\\xe1499cc548d6ce5710043a38a6115a6d561caba148e14378dafb3c3d196af2fa	2026-12-31 02:51:42.009626+00	\N	\N	2026-12-31 02:51:42.009626+00	f
eac1b836-e03e-453c-b1df-cb8f608b63ca	\\x36d59bcb89a152f75db6cfc6cd937918a3d76f5bf631fe31d0ac3cd085568c73	2026-12-31 02:51:42.016144+00	\N	\N	2026-12-31 02:51:42.016144+00	f
585ad0cd-e6e8-44a1-8389-f06eb63212e5	\\x93c652eeb4a47cc8cb329732cb0ebac6b5fda963a2ade41a9bb7e9c09856c655	2026-12-31 02:51:42.145294+00	fbf4b268-fdc9-4a21-a343-d7cc98710349	\N	2026-12-31 02:51:42.211248+00	f
ae63cd76-548d-4a1b-ab94-3fcd22de2122	\\x882d48ccb99fb1475322e8643276f880512d803a6708f323c7918be1eec721cc	2026-12-31 02:51:42.261396+00	\N	\N	2026-12-31 02:51:42.261396+00	f
3bef124a-e899-406d-8d3e-7d6bcedfeb60	\\x091ae9154b363a51ef74b9490827d72b29cdc82f6d087c0d6deeeeabae18ff5b	2026-12-31 02:51:42.274244+00	\N	\N	2026-12-31 02:51:42.274244+00	f
\.


--
-- Data for Name: sites; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sites (slug, name, version) FROM stdin;
main	{}	1
\.


--
-- Data for Name: sitting_pools; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sitting_pools (sitting_id, performance_id, pool_id) FROM stdin;
3	1	3
\.


--
-- Data for Name: staff_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_attempts (email, factor, attempts, last_at) FROM stdin;
\.


--
-- Data for Name: staff_links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_links (hash, member_id, issuer_id, expires_at) FROM stdin;
\.


--
-- Data for Name: staff_members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_members (id, email, name, role, created_at, removed_at, password_hash, totp_secret, totp_pending, totp_step, last_login_at, version) FROM stdin;
1	s35htfa7r3adbrfcofihtzxvox@parkett.example	Invented colleague	door	2026-12-31 02:51:41.626827+00	\N				0	\N	1
2	yhkmplwp6cnog5q7vfyhr3cdbo@parkett.example	Invented colleague	box-office	2026-12-31 02:51:42.014421+00	\N				0	\N	1
3	tqbnxzivsrmbswlcatra6xbeub@parkett.example	Invented colleague	box-office	2026-12-31 02:51:42.224719+00	\N				0	\N	1
\.


--
-- Data for Name: staff_recovery_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_recovery_codes (member_id, hash) FROM stdin;
\.


--
-- Data for Name: staff_rules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_rules (single, require_totp) FROM stdin;
t	f
\.


--
-- Data for Name: staff_sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_sessions (hash, member_id, expires_at) FROM stdin;
\.


--
-- Data for Name: staff_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.staff_tokens (id, member_id, name, hash, created_at, expires_at, last_used_at, revoked_at, issuer_id) FROM stdin;
1	1	test	\\xf9e6d2ad4512468bd559dd6980d505a9cc4377cdaea12d26ec33aa0c98ced10c	2026-12-31 02:51:41.626827+00	\N	2026-12-31 02:51:41.680108+00	\N	\N
2	2	test	\\x539dff608fc86711dc2d83da47bfae9598e6fd827f8378a5daadccc75d749697	2026-12-31 02:51:42.014421+00	\N	2026-12-31 02:51:42.034031+00	\N	\N
3	3	test	\\xcb319c3cdba019b562a6a11d30be81b5c8a07c1d88a0848d25e67172f7e49aaf	2026-12-31 02:51:42.224719+00	\N	2026-12-31 02:51:42.226833+00	\N	\N
\.


--
-- Data for Name: supplement_pools; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.supplement_pools (supplement_id, performance_id, pool_id) FROM stdin;
1	1	2
\.


--
-- Data for Name: supplement_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.supplement_sales (order_id, "position", supplement_id, performance_id, revoked_at) FROM stdin;
01a2ca02-aa18-7288-b0b4-5d1935bbd03f	4	1	1	\N
\.


--
-- Data for Name: supplements; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.supplements (id, type, name, description, instructions, price, vat_class, stock, event_ids, on_sale, upsell, version) FROM stdin;
1	parking	{"": "parking"}	{}	{"": "Go to the north door."}	9900	standard	\N	{}	t	t	1
\.


--
-- Data for Name: ticket_limits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_limits (performance_id, price_type_id, most) FROM stdin;
\.


--
-- Data for Name: ticket_shares; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_shares (token, number, customer_id, created_at, withdrawn_at) FROM stdin;
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (number, order_id, "position", performance_id, seat, revoked_at) FROM stdin;
99332687842051144901	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	0	1	0	\N
99512464716918620657	01a2ca02-a8dd-7da0-b5b5-f4f32f87e75c	1	1	1	\N
99128956994066464892	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	0	1	2	\N
99914354422544407588	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	1	1	3	\N
99493383225588542821	01a2ca02-aa3c-79c9-8928-db4cbafe8950	0	1	4	\N
99288855580026266477	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	2	1	7	\N
99309760296944138531	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	0	1	5	2026-12-31 02:51:42.041976+00
99381540820248216072	01a2ca02-aa42-74e3-b839-e0d565d5dcb3	1	1	6	2026-12-31 02:51:42.072784+00
99682302564197859154	01a2ca02-aa7d-7084-abcc-1ad3dfd92fd0	0	1	8	\N
99644629192190068369	01a2ca02-aace-7374-ac21-0bfd2a77e47e	0	1	9	2026-12-31 02:51:42.187307+00
99999263829646670295	01a2ca02-ab14-7a3f-9152-c0976fd0caf9	0	1	11	\N
99301133043708781206	01a2ca02-ab21-7900-93f6-d03611b4b1c5	0	1	12	\N
99943445160262225986	01a2ca02-ab2f-7b22-8fca-80e2c983276d	0	1	13	\N
\.


--
-- Data for Name: undelivered_mails; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.undelivered_mails (id, recipient, message, order_id, batch, cause, created_at) FROM stdin;
\.


--
-- Data for Name: vat_classes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vat_classes (name, version) FROM stdin;
fee	1
admission	1
standard	1
food	1
print	1
exempt	1
\.


--
-- Data for Name: vat_rates; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vat_rates (class, valid_from, rate) FROM stdin;
admission	2000-01-01	600
fee	2000-01-01	600
standard	2000-01-01	2500
food	2000-01-01	1200
print	2000-01-01	600
exempt	2000-01-01	0
\.


--
-- Data for Name: voucher_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.voucher_entries (source_id, voucher_id, order_id, amount, created_at) FROM stdin;
159982e3-0f1e-4699-b7f8-9e3efce6c461	ca308df6-aaa1-4e1e-b17d-0e0116258301	01a2ca02-aa18-7288-b0b4-5d1935bbd03f	-20000	2026-12-31 02:51:41.986557+00
\.


--
-- Data for Name: voucher_guesses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.voucher_guesses (who, tries, since) FROM stdin;
\\x9c79ee27a92bcb1ea5855f5033c4d70ee0c0b560b3b4f91027d585d3b377f5bf	0	2026-12-31 02:51:41.945265+00
\.


--
-- Data for Name: vouchers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vouchers (id, code, amount, order_id, "position", created_at, voided_at, replacements) FROM stdin;
ca308df6-aaa1-4e1e-b17d-0e0116258301	5193-GSG4B07J4	20000	01a2ca02-a9e2-73a1-9ed6-5831bdd3ce68	0	2026-12-31 02:51:41.926932+00	\N	0
\.


--
-- Data for Name: waiting_room_performances; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.waiting_room_performances (performance_id, room_id) FROM stdin;
\.


--
-- Data for Name: waiting_rooms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.waiting_rooms (id, name, enabled, gathers_at, opens_at, ends_at, per_minute, max_active, pass_minutes, ticked_at, ranked_through, admitted_through, credit, pace, stock, version) FROM stdin;
\.


--
-- Data for Name: withheld_seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.withheld_seats (performance_id, seat, allocation_id, reason, member_id, created_at) FROM stdin;
\.


--
-- Name: addresses_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.addresses_id_seq', 2, true);


--
-- Name: admissions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.admissions_id_seq', 1, true);


--
-- Name: allocations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.allocations_id_seq', 1, false);


--
-- Name: appeals_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.appeals_id_seq', 1, false);


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 6, true);


--
-- Name: consents_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.consents_id_seq', 6, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 1, true);


--
-- Name: food_card_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.food_card_id_seq', 3, true);


--
-- Name: funds_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.funds_id_seq', 116, false);


--
-- Name: gift_aid_declarations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.gift_aid_declarations_id_seq', 1, false);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.goose_db_version_id_seq', 29, true);


--
-- Name: halls_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.halls_id_seq', 1, true);


--
-- Name: ledger_entries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.ledger_entries_id_seq', 13, true);


--
-- Name: mailed_links_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.mailed_links_id_seq', 2, true);


--
-- Name: mails_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.mails_id_seq', 15, true);


--
-- Name: mandates_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.mandates_id_seq', 100001, false);


--
-- Name: membership_levels_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.membership_levels_id_seq', 101, false);


--
-- Name: memberships_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.memberships_id_seq', 1001, true);


--
-- Name: merchandise_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.merchandise_id_seq', 1, true);


--
-- Name: merchandise_variants_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.merchandise_variants_id_seq', 1, true);


--
-- Name: order_numbers; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.order_numbers', 100011, true);


--
-- Name: performances_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.performances_id_seq', 1, true);


--
-- Name: pools_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pools_id_seq', 3, true);


--
-- Name: price_tables_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.price_tables_id_seq', 1, false);


--
-- Name: price_type_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.price_type_ids', 1000, false);


--
-- Name: promo_codes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.promo_codes_id_seq', 2, true);


--
-- Name: queue_places_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.queue_places_id_seq', 1, false);


--
-- Name: rehearsal_order_numbers; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.rehearsal_order_numbers', 9000000001, false);


--
-- Name: river_job_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.river_job_id_seq', 1, true);


--
-- Name: river_notification_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);


--
-- Name: staff_members_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.staff_members_id_seq', 3, true);


--
-- Name: staff_tokens_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.staff_tokens_id_seq', 3, true);


--
-- Name: supplements_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.supplements_id_seq', 1, true);


--
-- Name: waiting_rooms_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.waiting_rooms_id_seq', 1, false);


--
-- Name: access_attempts access_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_attempts
    ADD CONSTRAINT access_attempts_pkey PRIMARY KEY (customer_id);


--
-- Name: access_codes access_codes_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_codes
    ADD CONSTRAINT access_codes_code_key UNIQUE (code);


--
-- Name: access_codes access_codes_customer_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_codes
    ADD CONSTRAINT access_codes_customer_id_key UNIQUE (customer_id);


--
-- Name: access_codes access_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_codes
    ADD CONSTRAINT access_codes_pkey PRIMARY KEY (id);


--
-- Name: access_needs access_needs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_needs
    ADD CONSTRAINT access_needs_pkey PRIMARY KEY (customer_id);


--
-- Name: addresses addresses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (id);


--
-- Name: admissions admissions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admissions
    ADD CONSTRAINT admissions_pkey PRIMARY KEY (id);


--
-- Name: allocation_sales allocation_sales_performance_id_seat_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.allocation_sales
    ADD CONSTRAINT allocation_sales_performance_id_seat_key UNIQUE (performance_id, seat);


--
-- Name: allocation_sales allocation_sales_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.allocation_sales
    ADD CONSTRAINT allocation_sales_pkey PRIMARY KEY (allocation_id, seat);


--
-- Name: allocations allocations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.allocations
    ADD CONSTRAINT allocations_pkey PRIMARY KEY (id);


--
-- Name: appeals appeals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appeals
    ADD CONSTRAINT appeals_pkey PRIMARY KEY (id);


--
-- Name: audit_log_endings audit_log_endings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log_endings
    ADD CONSTRAINT audit_log_endings_pkey PRIMARY KEY (request);


--
-- Name: audit_log audit_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);


--
-- Name: audit_log audit_log_request_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_request_key UNIQUE (request);


--
-- Name: balance_holds balance_holds_attempt_id_voucher_id_lot_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.balance_holds
    ADD CONSTRAINT balance_holds_attempt_id_voucher_id_lot_id_key UNIQUE NULLS NOT DISTINCT (attempt_id, voucher_id, lot_id);


--
-- Name: baskets baskets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.baskets
    ADD CONSTRAINT baskets_pkey PRIMARY KEY (id);


--
-- Name: baskets baskets_session_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.baskets
    ADD CONSTRAINT baskets_session_id_key UNIQUE (session_id);


--
-- Name: consents consents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.consents
    ADD CONSTRAINT consents_pkey PRIMARY KEY (id);


--
-- Name: counter_payments counter_payments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counter_payments
    ADD CONSTRAINT counter_payments_pkey PRIMARY KEY (id);


--
-- Name: credit_lots credit_lots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credit_lots
    ADD CONSTRAINT credit_lots_pkey PRIMARY KEY (id);


--
-- Name: credit_spends credit_spends_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credit_spends
    ADD CONSTRAINT credit_spends_pkey PRIMARY KEY (source_id, lot_id);


--
-- Name: customer_notes customer_notes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customer_notes
    ADD CONSTRAINT customer_notes_pkey PRIMARY KEY (id);


--
-- Name: customers customers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (id);


--
-- Name: dismissed_matters dismissed_matters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dismissed_matters
    ADD CONSTRAINT dismissed_matters_pkey PRIMARY KEY (id, state);


--
-- Name: disputes disputes_attempt_id_reference_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_attempt_id_reference_key UNIQUE (attempt_id, reference);


--
-- Name: disputes disputes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (id);


--
-- Name: distanced_blocks distanced_blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.distanced_blocks
    ADD CONSTRAINT distanced_blocks_pkey PRIMARY KEY (performance_id);


--
-- Name: donations donations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_pkey PRIMARY KEY (order_id, "position");


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


--
-- Name: events events_slug_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_slug_key UNIQUE (slug);


--
-- Name: external_events external_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.external_events
    ADD CONSTRAINT external_events_pkey PRIMARY KEY (event_id);


--
-- Name: food_card food_card_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.food_card
    ADD CONSTRAINT food_card_pkey PRIMARY KEY (id);


--
-- Name: forms forms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.forms
    ADD CONSTRAINT forms_pkey PRIMARY KEY (name);


--
-- Name: funds funds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.funds
    ADD CONSTRAINT funds_pkey PRIMARY KEY (id);


--
-- Name: gift_aid_claims gift_aid_claims_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_claims
    ADD CONSTRAINT gift_aid_claims_number_key UNIQUE (number);


--
-- Name: gift_aid_claims gift_aid_claims_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_claims
    ADD CONSTRAINT gift_aid_claims_pkey PRIMARY KEY (id);


--
-- Name: gift_aid_declarations gift_aid_declarations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_declarations
    ADD CONSTRAINT gift_aid_declarations_pkey PRIMARY KEY (id);


--
-- Name: gift_aid_items gift_aid_items_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_items
    ADD CONSTRAINT gift_aid_items_pkey PRIMARY KEY (order_id, "position");


--
-- Name: goose_db_version goose_db_version_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);


--
-- Name: halls halls_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.halls
    ADD CONSTRAINT halls_pkey PRIMARY KEY (id);


--
-- Name: halls halls_slug_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.halls
    ADD CONSTRAINT halls_slug_key UNIQUE (slug);


--
-- Name: household_ties household_ties_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.household_ties
    ADD CONSTRAINT household_ties_pkey PRIMARY KEY (customer_id, member_id);


--
-- Name: installation installation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);


--
-- Name: ledger_entries ledger_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_pkey PRIMARY KEY (id);


--
-- Name: ledger_entries ledger_entries_source_id_kind_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_source_id_kind_key UNIQUE (source_id, kind);


--
-- Name: mailed_links mailed_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mailed_links
    ADD CONSTRAINT mailed_links_pkey PRIMARY KEY (id);


--
-- Name: mailed_links mailed_links_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mailed_links
    ADD CONSTRAINT mailed_links_token_hash_key UNIQUE (token_hash);


--
-- Name: mails mails_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_pkey PRIMARY KEY (id);


--
-- Name: mandates mandates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mandates
    ADD CONSTRAINT mandates_pkey PRIMARY KEY (id);


--
-- Name: mandates mandates_secret_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mandates
    ADD CONSTRAINT mandates_secret_key UNIQUE (secret);


--
-- Name: membership_levels membership_levels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_levels
    ADD CONSTRAINT membership_levels_pkey PRIMARY KEY (id);


--
-- Name: membership_plans membership_plans_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_plans
    ADD CONSTRAINT membership_plans_pkey PRIMARY KEY (mandate_id);


--
-- Name: membership_renewals membership_renewals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_renewals
    ADD CONSTRAINT membership_renewals_pkey PRIMARY KEY (attempt_id);


--
-- Name: membership_terms membership_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_terms
    ADD CONSTRAINT membership_terms_pkey PRIMARY KEY (order_id, "position");


--
-- Name: memberships memberships_mandate_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_mandate_id_key UNIQUE (mandate_id);


--
-- Name: memberships memberships_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (id);


--
-- Name: merchandise merchandise_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise
    ADD CONSTRAINT merchandise_pkey PRIMARY KEY (id);


--
-- Name: merchandise_sales merchandise_sales_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise_sales
    ADD CONSTRAINT merchandise_sales_pkey PRIMARY KEY (order_id, "position");


--
-- Name: merchandise_variants merchandise_variants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise_variants
    ADD CONSTRAINT merchandise_variants_pkey PRIMARY KEY (id);


--
-- Name: notice_orders notice_orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notice_orders
    ADD CONSTRAINT notice_orders_pkey PRIMARY KEY (notice_id, order_id);


--
-- Name: notices notices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);


--
-- Name: order_events order_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_pkey PRIMARY KEY (id);


--
-- Name: order_lines order_lines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_lines
    ADD CONSTRAINT order_lines_pkey PRIMARY KEY (order_id, "position");


--
-- Name: orders orders_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_number_key UNIQUE (number);


--
-- Name: orders orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);


--
-- Name: orders orders_token_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_token_key UNIQUE (token);


--
-- Name: password_attempts password_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (email);


--
-- Name: payment_attempts payment_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_pkey PRIMARY KEY (id);


--
-- Name: payment_events payment_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payment_events
    ADD CONSTRAINT payment_events_pkey PRIMARY KEY (id);


--
-- Name: performances performances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.performances
    ADD CONSTRAINT performances_pkey PRIMARY KEY (id);


--
-- Name: pictures pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (hash);


--
-- Name: plan_uploads plan_uploads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plan_uploads
    ADD CONSTRAINT plan_uploads_pkey PRIMARY KEY (hash);


--
-- Name: plans plans_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (hash);


--
-- Name: pool_holdings pool_holdings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pool_holdings
    ADD CONSTRAINT pool_holdings_pkey PRIMARY KEY (pool_id, owner);


--
-- Name: pools pools_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pools
    ADD CONSTRAINT pools_pkey PRIMARY KEY (id);


--
-- Name: price_table_prices price_table_prices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.price_table_prices
    ADD CONSTRAINT price_table_prices_pkey PRIMARY KEY (price_table_id, "position", price_type_id);


--
-- Name: price_tables price_tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.price_tables
    ADD CONSTRAINT price_tables_pkey PRIMARY KEY (id);


--
-- Name: price_types price_types_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.price_types
    ADD CONSTRAINT price_types_pkey PRIMARY KEY (id);


--
-- Name: prices prices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prices
    ADD CONSTRAINT prices_pkey PRIMARY KEY (performance_id, band, price_type_id);


--
-- Name: promo_attempts promo_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.promo_attempts
    ADD CONSTRAINT promo_attempts_pkey PRIMARY KEY (who);


--
-- Name: promo_codes promo_codes_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_key_key UNIQUE (key);


--
-- Name: promo_codes promo_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_pkey PRIMARY KEY (id);


--
-- Name: protections protections_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.protections
    ADD CONSTRAINT protections_pkey PRIMARY KEY (order_id, "position");


--
-- Name: queue_places queue_places_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_pkey PRIMARY KEY (id);


--
-- Name: queue_places queue_places_visitor_room_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_visitor_room_id_key UNIQUE (visitor, room_id);


--
-- Name: receipt_counters receipt_counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipt_counters
    ADD CONSTRAINT receipt_counters_pkey PRIMARY KEY (series);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (series, number);


--
-- Name: receipts receipts_refund_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_refund_id_key UNIQUE (refund_id);


--
-- Name: refunds refunds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);


--
-- Name: rehearsal_baskets rehearsal_baskets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rehearsal_baskets
    ADD CONSTRAINT rehearsal_baskets_pkey PRIMARY KEY (rehearsal_id, basket_id);


--
-- Name: rehearsal_rushes rehearsal_rushes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rehearsal_rushes
    ADD CONSTRAINT rehearsal_rushes_pkey PRIMARY KEY (rehearsal_id);


--
-- Name: rehearsals rehearsals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rehearsals
    ADD CONSTRAINT rehearsals_pkey PRIMARY KEY (id);


--
-- Name: return_parts return_parts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.return_parts
    ADD CONSTRAINT return_parts_pkey PRIMARY KEY (id);


--
-- Name: returned_lines returned_lines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.returned_lines
    ADD CONSTRAINT returned_lines_pkey PRIMARY KEY (order_id, "position", return_id);


--
-- Name: returns returns_new_order_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.returns
    ADD CONSTRAINT returns_new_order_id_key UNIQUE (new_order_id);


--
-- Name: returns returns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.returns
    ADD CONSTRAINT returns_pkey PRIMARY KEY (id);


--
-- Name: river_job river_job_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_job
    ADD CONSTRAINT river_job_pkey PRIMARY KEY (id);


--
-- Name: river_leader river_leader_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_leader
    ADD CONSTRAINT river_leader_pkey PRIMARY KEY (name);


--
-- Name: river_migration river_migration_pkey1; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_migration
    ADD CONSTRAINT river_migration_pkey1 PRIMARY KEY (line, version);


--
-- Name: river_notification river_notification_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_notification
    ADD CONSTRAINT river_notification_pkey PRIMARY KEY (id);


--
-- Name: river_queue river_queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.river_queue
    ADD CONSTRAINT river_queue_pkey PRIMARY KEY (name);


--
-- Name: sandbox_mandates sandbox_mandates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sandbox_mandates
    ADD CONSTRAINT sandbox_mandates_pkey PRIMARY KEY (reference);


--
-- Name: sandbox_payments sandbox_payments_attempt_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sandbox_payments
    ADD CONSTRAINT sandbox_payments_attempt_id_key UNIQUE (attempt_id);


--
-- Name: sandbox_payments sandbox_payments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sandbox_payments
    ADD CONSTRAINT sandbox_payments_pkey PRIMARY KEY (reference);


--
-- Name: sandbox_refunds sandbox_refunds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_pkey PRIMARY KEY (id);


--
-- Name: saved_cards saved_cards_customer_id_provider_fingerprint_expiry_year_ex_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_cards
    ADD CONSTRAINT saved_cards_customer_id_provider_fingerprint_expiry_year_ex_key UNIQUE (customer_id, provider, fingerprint, expiry_year, expiry_month);


--
-- Name: saved_cards saved_cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_cards
    ADD CONSTRAINT saved_cards_pkey PRIMARY KEY (id);


--
-- Name: search_entries search_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_pkey PRIMARY KEY (id);


--
-- Name: search_progress search_progress_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_progress
    ADD CONSTRAINT search_progress_pkey PRIMARY KEY (only_row);


--
-- Name: seat_bands seat_bands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat_bands
    ADD CONSTRAINT seat_bands_pkey PRIMARY KEY (performance_id, seat);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (performance_id, seat);


--
-- Name: section_photos section_photos_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.section_photos
    ADD CONSTRAINT section_photos_pkey PRIMARY KEY (hall_id, section);


--
-- Name: servings servings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.servings
    ADD CONSTRAINT servings_pkey PRIMARY KEY (order_id, "position");


--
-- Name: sessions sessions_cookie_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_cookie_hash_key UNIQUE (cookie_hash);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: sites sites_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sites
    ADD CONSTRAINT sites_pkey PRIMARY KEY (slug);


--
-- Name: sitting_pools sitting_pools_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sitting_pools
    ADD CONSTRAINT sitting_pools_pkey PRIMARY KEY (performance_id, sitting_id);


--
-- Name: sitting_pools sitting_pools_pool_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sitting_pools
    ADD CONSTRAINT sitting_pools_pool_id_key UNIQUE (pool_id);


--
-- Name: staff_attempts staff_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_attempts
    ADD CONSTRAINT staff_attempts_pkey PRIMARY KEY (email, factor);


--
-- Name: staff_links staff_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_links
    ADD CONSTRAINT staff_links_pkey PRIMARY KEY (hash);


--
-- Name: staff_members staff_members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_members
    ADD CONSTRAINT staff_members_pkey PRIMARY KEY (id);


--
-- Name: staff_recovery_codes staff_recovery_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_recovery_codes
    ADD CONSTRAINT staff_recovery_codes_pkey PRIMARY KEY (member_id, hash);


--
-- Name: staff_rules staff_rules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_rules
    ADD CONSTRAINT staff_rules_pkey PRIMARY KEY (single);


--
-- Name: staff_sessions staff_sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_sessions
    ADD CONSTRAINT staff_sessions_pkey PRIMARY KEY (hash);


--
-- Name: staff_tokens staff_tokens_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_tokens
    ADD CONSTRAINT staff_tokens_hash_key UNIQUE (hash);


--
-- Name: staff_tokens staff_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_tokens
    ADD CONSTRAINT staff_tokens_pkey PRIMARY KEY (id);


--
-- Name: supplement_pools supplement_pools_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplement_pools
    ADD CONSTRAINT supplement_pools_pkey PRIMARY KEY (supplement_id, performance_id);


--
-- Name: supplement_sales supplement_sales_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplement_sales
    ADD CONSTRAINT supplement_sales_pkey PRIMARY KEY (order_id, "position");


--
-- Name: supplements supplements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplements
    ADD CONSTRAINT supplements_pkey PRIMARY KEY (id);


--
-- Name: ticket_limits ticket_limits_performance_id_price_type_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_limits
    ADD CONSTRAINT ticket_limits_performance_id_price_type_id_key UNIQUE NULLS NOT DISTINCT (performance_id, price_type_id);


--
-- Name: ticket_shares ticket_shares_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_shares
    ADD CONSTRAINT ticket_shares_number_key UNIQUE (number);


--
-- Name: ticket_shares ticket_shares_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_shares
    ADD CONSTRAINT ticket_shares_pkey PRIMARY KEY (token);


--
-- Name: tickets tickets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (number);


--
-- Name: undelivered_mails undelivered_mails_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.undelivered_mails
    ADD CONSTRAINT undelivered_mails_pkey PRIMARY KEY (id);


--
-- Name: vat_classes vat_classes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vat_classes
    ADD CONSTRAINT vat_classes_pkey PRIMARY KEY (name);


--
-- Name: vat_rates vat_rates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vat_rates
    ADD CONSTRAINT vat_rates_pkey PRIMARY KEY (class, valid_from);


--
-- Name: voucher_entries voucher_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.voucher_entries
    ADD CONSTRAINT voucher_entries_pkey PRIMARY KEY (source_id, voucher_id);


--
-- Name: voucher_guesses voucher_guesses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.voucher_guesses
    ADD CONSTRAINT voucher_guesses_pkey PRIMARY KEY (who);


--
-- Name: vouchers vouchers_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vouchers
    ADD CONSTRAINT vouchers_code_key UNIQUE (code);


--
-- Name: vouchers vouchers_order_id_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vouchers
    ADD CONSTRAINT vouchers_order_id_position_key UNIQUE (order_id, "position");


--
-- Name: vouchers vouchers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vouchers
    ADD CONSTRAINT vouchers_pkey PRIMARY KEY (id);


--
-- Name: waiting_room_performances waiting_room_performances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.waiting_room_performances
    ADD CONSTRAINT waiting_room_performances_pkey PRIMARY KEY (performance_id);


--
-- Name: waiting_rooms waiting_rooms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.waiting_rooms
    ADD CONSTRAINT waiting_rooms_pkey PRIMARY KEY (id);


--
-- Name: withheld_seats withheld_seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.withheld_seats
    ADD CONSTRAINT withheld_seats_pkey PRIMARY KEY (performance_id, seat);


--
-- Name: abandoned_payment_attempts; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX abandoned_payment_attempts ON public.payment_attempts USING btree (close_after) WHERE (state = 'abandoned'::text);


--
-- Name: addresses_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX addresses_by_customer ON public.addresses USING btree (customer_id);


--
-- Name: admissions_by_performance; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX admissions_by_performance ON public.admissions USING btree (performance_id, seat);


--
-- Name: allocations_by_performance; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX allocations_by_performance ON public.allocations USING btree (performance_id);


--
-- Name: allocations_by_release; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX allocations_by_release ON public.allocations USING btree (release_at) WHERE (release_at IS NOT NULL);


--
-- Name: balance_holds_by_lot; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX balance_holds_by_lot ON public.balance_holds USING btree (lot_id) WHERE (lot_id IS NOT NULL);


--
-- Name: balance_holds_by_voucher; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX balance_holds_by_voucher ON public.balance_holds USING btree (voucher_id) WHERE (voucher_id IS NOT NULL);


--
-- Name: baskets_by_deadline; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX baskets_by_deadline ON public.baskets USING btree (held_until) WHERE (held_until IS NOT NULL);


--
-- Name: baskets_by_network; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX baskets_by_network ON public.baskets USING btree (network) WHERE (network <> ''::text);


--
-- Name: consents_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX consents_by_customer ON public.consents USING btree (customer_id, id);


--
-- Name: counter_entries_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX counter_entries_by_time ON public.ledger_entries USING btree (created_at) WHERE (seller_id IS NOT NULL);


--
-- Name: counter_payments_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX counter_payments_by_order ON public.counter_payments USING btree (order_id);


--
-- Name: credit_lots_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX credit_lots_by_customer ON public.credit_lots USING btree (customer_id, expires_at);


--
-- Name: credit_spends_by_lot; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX credit_spends_by_lot ON public.credit_spends USING btree (lot_id);


--
-- Name: customer_notes_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX customer_notes_by_customer ON public.customer_notes USING btree (customer_id, created_at);


--
-- Name: donations_by_appeal; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX donations_by_appeal ON public.donations USING btree (appeal_id) WHERE (appeal_id IS NOT NULL);


--
-- Name: donations_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX donations_by_time ON public.donations USING btree (given_at);


--
-- Name: gift_aid_declarations_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX gift_aid_declarations_by_customer ON public.gift_aid_declarations USING btree (customer_id);


--
-- Name: gift_aid_items_by_claim; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX gift_aid_items_by_claim ON public.gift_aid_items USING btree (claim_id);


--
-- Name: gift_aid_items_by_declaration; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX gift_aid_items_by_declaration ON public.gift_aid_items USING btree (declaration_id);


--
-- Name: household_ties_by_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX household_ties_by_member ON public.household_ties USING btree (member_id);


--
-- Name: ledger_entries_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entries_by_order ON public.ledger_entries USING btree (order_id);


--
-- Name: logins_by_activity; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX logins_by_activity ON public.sessions USING btree (active_at) WHERE (login_id IS NOT NULL);


--
-- Name: mailed_links_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mailed_links_by_customer ON public.mailed_links USING btree (customer_id);


--
-- Name: mails_by_expiry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mails_by_expiry ON public.mails USING btree (expires_at);


--
-- Name: mandates_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mandates_by_customer ON public.mandates USING btree (customer_id);


--
-- Name: memberships_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memberships_by_customer ON public.memberships USING btree (customer_id);


--
-- Name: memberships_by_expiry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memberships_by_expiry ON public.memberships USING btree (expires_at);


--
-- Name: memberships_by_guest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memberships_by_guest ON public.memberships USING btree (guest_email) WHERE (guest_email <> ''::text);


--
-- Name: memberships_by_payer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memberships_by_payer ON public.memberships USING btree (payer_id);


--
-- Name: merchandise_sales_by_variant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX merchandise_sales_by_variant ON public.merchandise_sales USING btree (variant_id);


--
-- Name: notices_by_performance; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_by_performance ON public.notices USING btree (performance_id);


--
-- Name: one_admission_a_ticket; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_admission_a_ticket ON public.admissions USING btree (order_id, "position") WHERE (undone_at IS NULL);


--
-- Name: one_allocation_a_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_allocation_a_name ON public.allocations USING btree (performance_id, lower(name));


--
-- Name: one_cancellation_a_performance; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_cancellation_a_performance ON public.notices USING btree (performance_id) WHERE (kind = 'cancellation'::text);


--
-- Name: one_customer_an_email; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_customer_an_email ON public.customers USING btree (email) WHERE (email <> ''::text);


--
-- Name: one_live_ticket_a_seat; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_live_ticket_a_seat ON public.tickets USING btree (performance_id, seat, (
CASE
    WHEN (revoked_at IS NULL) THEN ''::text
    ELSE number
END));


--
-- Name: one_open_renewal; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_open_renewal ON public.membership_renewals USING btree (membership_id) WHERE (state = 'open'::text);


--
-- Name: one_price_table_a_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_price_table_a_name ON public.price_tables USING btree (lower(name));


--
-- Name: one_primary_address; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_primary_address ON public.addresses USING btree (customer_id) WHERE is_primary;


--
-- Name: one_queue_place_a_slot; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_queue_place_a_slot ON public.queue_places USING btree (room_id, network, slot) WHERE (network IS NOT NULL);


--
-- Name: one_receipt_an_order; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_receipt_an_order ON public.receipts USING btree (order_id) WHERE (refund_id IS NULL);


--
-- Name: one_refund_an_unfulfilled_payment; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_refund_an_unfulfilled_payment ON public.refunds USING btree (attempt_id) WHERE ((reason = 'unfulfilled'::text) AND (state <> 'replaced'::text));


--
-- Name: one_staff_member_an_email; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_staff_member_an_email ON public.staff_members USING btree (email) WHERE (removed_at IS NULL);


--
-- Name: one_standing_declaration; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_standing_declaration ON public.gift_aid_declarations USING btree (customer_id) WHERE (withdrawn_at IS NULL);


--
-- Name: open_mandates; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_mandates ON public.mandates USING btree (ask_after) WHERE (state = 'open'::text);


--
-- Name: order_events_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX order_events_by_order ON public.order_events USING btree (order_id, at);


--
-- Name: order_events_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX order_events_by_time ON public.order_events USING btree (at);


--
-- Name: order_lines_for_performance; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX order_lines_for_performance ON public.order_lines USING btree (for_performance_id) WHERE (for_performance_id IS NOT NULL);


--
-- Name: orders_by_basket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_by_basket ON public.orders USING btree (basket_id);


--
-- Name: orders_by_booker; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_by_booker ON public.orders USING btree (booker_id) WHERE (booker_id IS NOT NULL);


--
-- Name: orders_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_by_customer ON public.orders USING btree (customer_id) WHERE (customer_id IS NOT NULL);


--
-- Name: orders_by_email; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_by_email ON public.orders USING btree (email);


--
-- Name: orders_by_promo_code; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_by_promo_code ON public.orders USING btree (promo_code_id) WHERE (promo_code_id IS NOT NULL);


--
-- Name: orders_by_rehearsal; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_by_rehearsal ON public.orders USING btree (rehearsal_id) WHERE (rehearsal_id IS NOT NULL);


--
-- Name: orders_to_forget; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_to_forget ON public.orders USING btree (id) WHERE to_forget;


--
-- Name: payment_attempts_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payment_attempts_by_customer ON public.payment_attempts USING btree (customer_id) WHERE (customer_id IS NOT NULL);


--
-- Name: payment_attempts_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payment_attempts_by_order ON public.payment_attempts USING btree (order_id);


--
-- Name: pending_refunds; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pending_refunds ON public.refunds USING btree (check_after) WHERE (state = 'pending'::text);


--
-- Name: performances_by_event; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX performances_by_event ON public.performances USING btree (event_id, starts_at);


--
-- Name: performances_by_start; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX performances_by_start ON public.performances USING btree (starts_at);


--
-- Name: performances_by_waiting_room; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX performances_by_waiting_room ON public.waiting_room_performances USING btree (room_id);


--
-- Name: plans_by_membership; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX plans_by_membership ON public.membership_plans USING btree (membership_id);


--
-- Name: queue_places_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX queue_places_in_order ON public.queue_places USING btree (room_id, state, rank, id);


--
-- Name: receipts_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipts_by_order ON public.receipts USING btree (order_id);


--
-- Name: refunds_by_attempt; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refunds_by_attempt ON public.refunds USING btree (attempt_id);


--
-- Name: refunds_by_part; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refunds_by_part ON public.refunds USING btree (part_id) WHERE (part_id IS NOT NULL);


--
-- Name: reserved_orders_by_deadline; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reserved_orders_by_deadline ON public.orders USING btree (hold_until) WHERE (status = 'reserved'::text);


--
-- Name: return_parts_by_return; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX return_parts_by_return ON public.return_parts USING btree (return_id);


--
-- Name: return_parts_earlier; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX return_parts_earlier ON public.return_parts USING btree (paid_on) WHERE (way = 'earlier'::text);


--
-- Name: return_parts_owed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX return_parts_owed ON public.return_parts USING btree (id) WHERE (way = 'owed'::text);


--
-- Name: returned_lines_by_return; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX returned_lines_by_return ON public.returned_lines USING btree (return_id);


--
-- Name: returns_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX returns_by_order ON public.returns USING btree (order_id);


--
-- Name: river_job_args_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_args_index ON public.river_job USING gin (args);


--
-- Name: river_job_kind; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_kind ON public.river_job USING btree (kind);


--
-- Name: river_job_metadata_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_metadata_index ON public.river_job USING gin (metadata);


--
-- Name: river_job_prioritized_fetching_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_prioritized_fetching_index ON public.river_job USING btree (state, queue, priority, scheduled_at, id);


--
-- Name: river_job_state_and_finalized_at_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_job_state_and_finalized_at_index ON public.river_job USING btree (state, finalized_at) WHERE (finalized_at IS NOT NULL);


--
-- Name: river_job_unique_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX river_job_unique_idx ON public.river_job USING btree (unique_key) WHERE ((unique_key IS NOT NULL) AND (unique_states IS NOT NULL) AND public.river_job_state_in_bitmask(unique_states, state));


--
-- Name: river_notification_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_notification_created_at_idx ON public.river_notification USING btree (created_at);


--
-- Name: river_notification_topic_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX river_notification_topic_id_idx ON public.river_notification USING btree (topic, id);


--
-- Name: sandbox_refunds_by_payment; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sandbox_refunds_by_payment ON public.sandbox_refunds USING btree (reference);


--
-- Name: search_entries_by_word; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_entries_by_word ON public.search_entries USING gin (words);


--
-- Name: sessions_by_login; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_login ON public.sessions USING btree (login_id) WHERE (login_id IS NOT NULL);


--
-- Name: staff_sessions_by_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX staff_sessions_by_member ON public.staff_sessions USING btree (member_id);


--
-- Name: staff_tokens_by_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX staff_tokens_by_member ON public.staff_tokens USING btree (member_id);


--
-- Name: stale_search_entries; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX stale_search_entries ON public.search_entries USING btree (id) WHERE (words IS NULL);


--
-- Name: supplement_sales_by_performance; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX supplement_sales_by_performance ON public.supplement_sales USING btree (performance_id);


--
-- Name: terms_by_membership; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX terms_by_membership ON public.membership_terms USING btree (membership_id);


--
-- Name: ticket_shares_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ticket_shares_by_customer ON public.ticket_shares USING btree (customer_id);


--
-- Name: tickets_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tickets_by_order ON public.tickets USING btree (order_id, "position");


--
-- Name: unpaid_invoices; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unpaid_invoices ON public.counter_payments USING btree (created_at) WHERE (settled_at IS NULL);


--
-- Name: voucher_entries_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX voucher_entries_by_order ON public.voucher_entries USING btree (order_id);


--
-- Name: voucher_entries_by_voucher; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX voucher_entries_by_voucher ON public.voucher_entries USING btree (voucher_id);


--
-- Name: withheld_seats_by_allocation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX withheld_seats_by_allocation ON public.withheld_seats USING btree (allocation_id) WHERE (allocation_id IS NOT NULL);


--
-- Name: audit_log append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: audit_log_endings append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log_endings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: credit_lots append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.credit_lots FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: credit_spends append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.credit_spends FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: ledger_entries append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON public.ledger_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: receipts append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON public.receipts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: returned_lines append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.returned_lines FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: returns append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.returns FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: voucher_entries append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.voucher_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: addresses clear_search; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER clear_search AFTER INSERT OR DELETE OR UPDATE OF address ON public.addresses FOR EACH ROW EXECUTE FUNCTION public.clear_search_entry('customer_id');


--
-- Name: customers clear_search; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER clear_search AFTER INSERT OR UPDATE OF email, first_name, middle_name, last_name, phone, mobile ON public.customers FOR EACH ROW EXECUTE FUNCTION public.clear_search_entry('id');


--
-- Name: orders clear_search; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER clear_search AFTER UPDATE OF name, email, details ON public.orders FOR EACH ROW WHEN (((new.number IS NOT NULL) AND (new.rehearsal_id IS NULL))) EXECUTE FUNCTION public.clear_search_entry('id');


--
-- Name: ledger_entries keep_real; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_real BEFORE DELETE ON public.ledger_entries FOR EACH ROW WHEN ((NOT old.rehearsal)) EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: receipts keep_real; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_real BEFORE DELETE ON public.receipts FOR EACH ROW WHEN ((old.series !~~ 'trial-%'::text)) EXECUTE FUNCTION public.refuse_rewrite();


--
-- Name: baskets note_rehearsal; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_rehearsal AFTER INSERT OR UPDATE OF lines ON public.baskets FOR EACH ROW WHEN (((new.lines #>> '{0,traits,rehearsal}'::text[]) = 'true'::text)) EXECUTE FUNCTION public.note_rehearsal_basket();


--
-- Name: access_attempts access_attempts_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_attempts
    ADD CONSTRAINT access_attempts_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: access_codes access_codes_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_codes
    ADD CONSTRAINT access_codes_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: access_needs access_needs_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_needs
    ADD CONSTRAINT access_needs_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: addresses addresses_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: admissions admissions_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admissions
    ADD CONSTRAINT admissions_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.staff_members(id);


--
-- Name: allocation_sales allocation_sales_allocation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.allocation_sales
    ADD CONSTRAINT allocation_sales_allocation_id_fkey FOREIGN KEY (allocation_id) REFERENCES public.allocations(id) ON DELETE CASCADE;


--
-- Name: allocations allocations_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.allocations
    ADD CONSTRAINT allocations_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id) ON DELETE CASCADE;


--
-- Name: appeals appeals_fund_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appeals
    ADD CONSTRAINT appeals_fund_id_fkey FOREIGN KEY (fund_id) REFERENCES public.funds(id);


--
-- Name: audit_log_endings audit_log_endings_request_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log_endings
    ADD CONSTRAINT audit_log_endings_request_fkey FOREIGN KEY (request) REFERENCES public.audit_log(request);


--
-- Name: audit_log audit_log_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.staff_members(id);


--
-- Name: audit_log audit_log_token_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_token_id_fkey FOREIGN KEY (token_id) REFERENCES public.staff_tokens(id);


--
-- Name: balance_holds balance_holds_attempt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.balance_holds
    ADD CONSTRAINT balance_holds_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.payment_attempts(id) ON DELETE CASCADE;


--
-- Name: balance_holds balance_holds_lot_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.balance_holds
    ADD CONSTRAINT balance_holds_lot_id_fkey FOREIGN KEY (lot_id) REFERENCES public.credit_lots(id);


--
-- Name: balance_holds balance_holds_voucher_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.balance_holds
    ADD CONSTRAINT balance_holds_voucher_id_fkey FOREIGN KEY (voucher_id) REFERENCES public.vouchers(id);


--
-- Name: baskets baskets_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.baskets
    ADD CONSTRAINT baskets_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: consents consents_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.consents
    ADD CONSTRAINT consents_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: consents consents_given_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.consents
    ADD CONSTRAINT consents_given_by_fkey FOREIGN KEY (given_by) REFERENCES public.customers(id);


--
-- Name: counter_payments counter_payments_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counter_payments
    ADD CONSTRAINT counter_payments_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: counter_payments counter_payments_seller_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counter_payments
    ADD CONSTRAINT counter_payments_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.staff_members(id);


--
-- Name: credit_lots credit_lots_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credit_lots
    ADD CONSTRAINT credit_lots_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: credit_lots credit_lots_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credit_lots
    ADD CONSTRAINT credit_lots_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: credit_lots credit_lots_seller_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credit_lots
    ADD CONSTRAINT credit_lots_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.staff_members(id);


--
-- Name: credit_spends credit_spends_lot_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credit_spends
    ADD CONSTRAINT credit_spends_lot_id_fkey FOREIGN KEY (lot_id) REFERENCES public.credit_lots(id);


--
-- Name: customer_notes customer_notes_author_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customer_notes
    ADD CONSTRAINT customer_notes_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.staff_members(id);


--
-- Name: customer_notes customer_notes_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customer_notes
    ADD CONSTRAINT customer_notes_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: customers customers_guardian_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_guardian_id_fkey FOREIGN KEY (guardian_id) REFERENCES public.customers(id);


--
-- Name: disputes disputes_attempt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.payment_attempts(id);


--
-- Name: distanced_blocks distanced_blocks_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.distanced_blocks
    ADD CONSTRAINT distanced_blocks_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id);


--
-- Name: donations donations_appeal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_appeal_id_fkey FOREIGN KEY (appeal_id) REFERENCES public.appeals(id);


--
-- Name: donations donations_fund_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_fund_id_fkey FOREIGN KEY (fund_id) REFERENCES public.funds(id);


--
-- Name: donations donations_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: events events_picture_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_picture_hash_fkey FOREIGN KEY (picture_hash) REFERENCES public.pictures(hash);


--
-- Name: external_events external_events_event_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.external_events
    ADD CONSTRAINT external_events_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(id) ON DELETE CASCADE;


--
-- Name: gift_aid_declarations gift_aid_declarations_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_declarations
    ADD CONSTRAINT gift_aid_declarations_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: gift_aid_items gift_aid_items_claim_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_items
    ADD CONSTRAINT gift_aid_items_claim_id_fkey FOREIGN KEY (claim_id) REFERENCES public.gift_aid_claims(id) ON DELETE CASCADE;


--
-- Name: gift_aid_items gift_aid_items_declaration_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_items
    ADD CONSTRAINT gift_aid_items_declaration_id_fkey FOREIGN KEY (declaration_id) REFERENCES public.gift_aid_declarations(id) ON DELETE SET NULL;


--
-- Name: gift_aid_items gift_aid_items_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gift_aid_items
    ADD CONSTRAINT gift_aid_items_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.donations(order_id, "position");


--
-- Name: halls halls_plan_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.halls
    ADD CONSTRAINT halls_plan_hash_fkey FOREIGN KEY (plan_hash) REFERENCES public.plans(hash);


--
-- Name: halls halls_site_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.halls
    ADD CONSTRAINT halls_site_fkey FOREIGN KEY (site) REFERENCES public.sites(slug);


--
-- Name: household_ties household_ties_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.household_ties
    ADD CONSTRAINT household_ties_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: household_ties household_ties_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.household_ties
    ADD CONSTRAINT household_ties_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.customers(id);


--
-- Name: ledger_entries ledger_entries_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: mailed_links mailed_links_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mailed_links
    ADD CONSTRAINT mailed_links_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: membership_levels membership_levels_vat_class_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_levels
    ADD CONSTRAINT membership_levels_vat_class_fkey FOREIGN KEY (vat_class) REFERENCES public.vat_classes(name);


--
-- Name: membership_plans membership_plans_mandate_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_plans
    ADD CONSTRAINT membership_plans_mandate_id_fkey FOREIGN KEY (mandate_id) REFERENCES public.mandates(id);


--
-- Name: membership_plans membership_plans_membership_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_plans
    ADD CONSTRAINT membership_plans_membership_id_fkey FOREIGN KEY (membership_id) REFERENCES public.memberships(id);


--
-- Name: membership_renewals membership_renewals_attempt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_renewals
    ADD CONSTRAINT membership_renewals_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.payment_attempts(id);


--
-- Name: membership_renewals membership_renewals_mandate_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_renewals
    ADD CONSTRAINT membership_renewals_mandate_id_fkey FOREIGN KEY (mandate_id) REFERENCES public.mandates(id);


--
-- Name: membership_renewals membership_renewals_membership_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_renewals
    ADD CONSTRAINT membership_renewals_membership_id_fkey FOREIGN KEY (membership_id) REFERENCES public.memberships(id);


--
-- Name: membership_terms membership_terms_membership_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_terms
    ADD CONSTRAINT membership_terms_membership_id_fkey FOREIGN KEY (membership_id) REFERENCES public.memberships(id);


--
-- Name: membership_terms membership_terms_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.membership_terms
    ADD CONSTRAINT membership_terms_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: memberships memberships_level_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.membership_levels(id);


--
-- Name: memberships memberships_mandate_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_mandate_id_fkey FOREIGN KEY (mandate_id) REFERENCES public.mandates(id);


--
-- Name: merchandise merchandise_picture_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise
    ADD CONSTRAINT merchandise_picture_hash_fkey FOREIGN KEY (picture_hash) REFERENCES public.pictures(hash);


--
-- Name: merchandise_sales merchandise_sales_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise_sales
    ADD CONSTRAINT merchandise_sales_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: merchandise_sales merchandise_sales_variant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise_sales
    ADD CONSTRAINT merchandise_sales_variant_id_fkey FOREIGN KEY (variant_id) REFERENCES public.merchandise_variants(id);


--
-- Name: merchandise_variants merchandise_variants_item_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise_variants
    ADD CONSTRAINT merchandise_variants_item_id_fkey FOREIGN KEY (item_id) REFERENCES public.merchandise(id);


--
-- Name: merchandise_variants merchandise_variants_pool_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise_variants
    ADD CONSTRAINT merchandise_variants_pool_id_fkey FOREIGN KEY (pool_id) REFERENCES public.pools(id) ON DELETE CASCADE;


--
-- Name: merchandise merchandise_vat_class_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merchandise
    ADD CONSTRAINT merchandise_vat_class_fkey FOREIGN KEY (vat_class) REFERENCES public.vat_classes(name);


--
-- Name: notice_orders notice_orders_notice_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notice_orders
    ADD CONSTRAINT notice_orders_notice_id_fkey FOREIGN KEY (notice_id) REFERENCES public.notices(id) ON DELETE CASCADE;


--
-- Name: notice_orders notice_orders_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notice_orders
    ADD CONSTRAINT notice_orders_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: notice_orders notice_orders_return_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notice_orders
    ADD CONSTRAINT notice_orders_return_id_fkey FOREIGN KEY (return_id) REFERENCES public.returns(id);


--
-- Name: notices notices_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id) ON DELETE CASCADE;


--
-- Name: notices notices_seller_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.staff_members(id);


--
-- Name: order_events order_events_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;


--
-- Name: order_events order_events_other_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_other_id_fkey FOREIGN KEY (other_id) REFERENCES public.orders(id);


--
-- Name: order_events order_events_seller_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.staff_members(id);


--
-- Name: order_lines order_lines_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_lines
    ADD CONSTRAINT order_lines_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: orders orders_booker_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_booker_id_fkey FOREIGN KEY (booker_id) REFERENCES public.customers(id) ON DELETE SET NULL;


--
-- Name: orders orders_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id) ON DELETE SET NULL;


--
-- Name: orders orders_promo_code_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_promo_code_id_fkey FOREIGN KEY (promo_code_id) REFERENCES public.promo_codes(id);


--
-- Name: payment_attempts payment_attempts_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payment_attempts
    ADD CONSTRAINT payment_attempts_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: performances performances_event_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.performances
    ADD CONSTRAINT performances_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(id);


--
-- Name: performances performances_hall_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.performances
    ADD CONSTRAINT performances_hall_id_fkey FOREIGN KEY (hall_id) REFERENCES public.halls(id);


--
-- Name: performances performances_plan_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.performances
    ADD CONSTRAINT performances_plan_hash_fkey FOREIGN KEY (plan_hash) REFERENCES public.plans(hash);


--
-- Name: performances performances_price_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.performances
    ADD CONSTRAINT performances_price_table_id_fkey FOREIGN KEY (price_table_id) REFERENCES public.price_tables(id) ON DELETE SET NULL;


--
-- Name: performances performances_vat_class_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.performances
    ADD CONSTRAINT performances_vat_class_fkey FOREIGN KEY (vat_class) REFERENCES public.vat_classes(name);


--
-- Name: pool_holdings pool_holdings_pool_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pool_holdings
    ADD CONSTRAINT pool_holdings_pool_id_fkey FOREIGN KEY (pool_id) REFERENCES public.pools(id);


--
-- Name: price_table_prices price_table_prices_price_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.price_table_prices
    ADD CONSTRAINT price_table_prices_price_table_id_fkey FOREIGN KEY (price_table_id) REFERENCES public.price_tables(id) ON DELETE CASCADE;


--
-- Name: price_table_prices price_table_prices_price_type_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.price_table_prices
    ADD CONSTRAINT price_table_prices_price_type_id_fkey FOREIGN KEY (price_type_id) REFERENCES public.price_types(id);


--
-- Name: price_tables price_tables_vat_class_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.price_tables
    ADD CONSTRAINT price_tables_vat_class_fkey FOREIGN KEY (vat_class) REFERENCES public.vat_classes(name);


--
-- Name: prices prices_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prices
    ADD CONSTRAINT prices_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id);


--
-- Name: prices prices_price_type_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prices
    ADD CONSTRAINT prices_price_type_id_fkey FOREIGN KEY (price_type_id) REFERENCES public.price_types(id);


--
-- Name: protections protections_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.protections
    ADD CONSTRAINT protections_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: receipts receipts_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: refunds refunds_attempt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES public.payment_attempts(id);


--
-- Name: rehearsal_rushes rehearsal_rushes_rehearsal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rehearsal_rushes
    ADD CONSTRAINT rehearsal_rushes_rehearsal_id_fkey FOREIGN KEY (rehearsal_id) REFERENCES public.rehearsals(id) ON DELETE CASCADE;


--
-- Name: rehearsals rehearsals_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rehearsals
    ADD CONSTRAINT rehearsals_id_fkey FOREIGN KEY (id) REFERENCES public.performances(id);


--
-- Name: return_parts return_parts_paid_on_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.return_parts
    ADD CONSTRAINT return_parts_paid_on_fkey FOREIGN KEY (paid_on) REFERENCES public.orders(id);


--
-- Name: return_parts return_parts_return_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.return_parts
    ADD CONSTRAINT return_parts_return_id_fkey FOREIGN KEY (return_id) REFERENCES public.returns(id);


--
-- Name: returned_lines returned_lines_return_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.returned_lines
    ADD CONSTRAINT returned_lines_return_id_fkey FOREIGN KEY (return_id) REFERENCES public.returns(id);


--
-- Name: returns returns_new_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.returns
    ADD CONSTRAINT returns_new_order_id_fkey FOREIGN KEY (new_order_id) REFERENCES public.orders(id);


--
-- Name: returns returns_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.returns
    ADD CONSTRAINT returns_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: returns returns_seller_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.returns
    ADD CONSTRAINT returns_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.staff_members(id);


--
-- Name: sandbox_refunds sandbox_refunds_reference_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_reference_fkey FOREIGN KEY (reference) REFERENCES public.sandbox_payments(reference);


--
-- Name: seat_bands seat_bands_performance_id_seat_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat_bands
    ADD CONSTRAINT seat_bands_performance_id_seat_fkey FOREIGN KEY (performance_id, seat) REFERENCES public.seats(performance_id, seat) ON DELETE CASCADE;


--
-- Name: seats seats_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id);


--
-- Name: section_photos section_photos_hall_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.section_photos
    ADD CONSTRAINT section_photos_hall_id_fkey FOREIGN KEY (hall_id) REFERENCES public.halls(id);


--
-- Name: section_photos section_photos_picture_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.section_photos
    ADD CONSTRAINT section_photos_picture_hash_fkey FOREIGN KEY (picture_hash) REFERENCES public.pictures(hash);


--
-- Name: servings servings_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.servings
    ADD CONSTRAINT servings_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: sessions sessions_login_id_acting_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_login_id_acting_id_fkey FOREIGN KEY (login_id, acting_id) REFERENCES public.household_ties(customer_id, member_id) ON DELETE SET NULL (acting_id);


--
-- Name: sessions sessions_login_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_login_id_fkey FOREIGN KEY (login_id) REFERENCES public.customers(id);


--
-- Name: sitting_pools sitting_pools_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sitting_pools
    ADD CONSTRAINT sitting_pools_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id) ON DELETE CASCADE;


--
-- Name: sitting_pools sitting_pools_pool_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sitting_pools
    ADD CONSTRAINT sitting_pools_pool_id_fkey FOREIGN KEY (pool_id) REFERENCES public.pools(id);


--
-- Name: sitting_pools sitting_pools_sitting_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sitting_pools
    ADD CONSTRAINT sitting_pools_sitting_id_fkey FOREIGN KEY (sitting_id) REFERENCES public.food_card(id) ON DELETE CASCADE;


--
-- Name: staff_links staff_links_issuer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_links
    ADD CONSTRAINT staff_links_issuer_id_fkey FOREIGN KEY (issuer_id) REFERENCES public.staff_members(id);


--
-- Name: staff_links staff_links_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_links
    ADD CONSTRAINT staff_links_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.staff_members(id);


--
-- Name: staff_recovery_codes staff_recovery_codes_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_recovery_codes
    ADD CONSTRAINT staff_recovery_codes_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.staff_members(id);


--
-- Name: staff_sessions staff_sessions_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_sessions
    ADD CONSTRAINT staff_sessions_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.staff_members(id);


--
-- Name: staff_tokens staff_tokens_issuer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_tokens
    ADD CONSTRAINT staff_tokens_issuer_id_fkey FOREIGN KEY (issuer_id) REFERENCES public.staff_members(id);


--
-- Name: staff_tokens staff_tokens_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staff_tokens
    ADD CONSTRAINT staff_tokens_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.staff_members(id);


--
-- Name: supplement_pools supplement_pools_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplement_pools
    ADD CONSTRAINT supplement_pools_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id) ON DELETE CASCADE;


--
-- Name: supplement_pools supplement_pools_pool_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplement_pools
    ADD CONSTRAINT supplement_pools_pool_id_fkey FOREIGN KEY (pool_id) REFERENCES public.pools(id) ON DELETE CASCADE;


--
-- Name: supplement_pools supplement_pools_supplement_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplement_pools
    ADD CONSTRAINT supplement_pools_supplement_id_fkey FOREIGN KEY (supplement_id) REFERENCES public.supplements(id) ON DELETE CASCADE;


--
-- Name: supplement_sales supplement_sales_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplement_sales
    ADD CONSTRAINT supplement_sales_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: supplement_sales supplement_sales_supplement_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplement_sales
    ADD CONSTRAINT supplement_sales_supplement_id_fkey FOREIGN KEY (supplement_id) REFERENCES public.supplements(id);


--
-- Name: supplements supplements_vat_class_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.supplements
    ADD CONSTRAINT supplements_vat_class_fkey FOREIGN KEY (vat_class) REFERENCES public.vat_classes(name);


--
-- Name: ticket_limits ticket_limits_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_limits
    ADD CONSTRAINT ticket_limits_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id);


--
-- Name: ticket_limits ticket_limits_price_type_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_limits
    ADD CONSTRAINT ticket_limits_price_type_id_fkey FOREIGN KEY (price_type_id) REFERENCES public.price_types(id);


--
-- Name: ticket_shares ticket_shares_customer_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_shares
    ADD CONSTRAINT ticket_shares_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.customers(id);


--
-- Name: ticket_shares ticket_shares_number_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_shares
    ADD CONSTRAINT ticket_shares_number_fkey FOREIGN KEY (number) REFERENCES public.tickets(number);


--
-- Name: tickets tickets_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: tickets tickets_performance_id_seat_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_performance_id_seat_fkey FOREIGN KEY (performance_id, seat) REFERENCES public.seats(performance_id, seat);


--
-- Name: vat_rates vat_rates_class_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vat_rates
    ADD CONSTRAINT vat_rates_class_fkey FOREIGN KEY (class) REFERENCES public.vat_classes(name) ON DELETE CASCADE;


--
-- Name: voucher_entries voucher_entries_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.voucher_entries
    ADD CONSTRAINT voucher_entries_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id);


--
-- Name: voucher_entries voucher_entries_voucher_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.voucher_entries
    ADD CONSTRAINT voucher_entries_voucher_id_fkey FOREIGN KEY (voucher_id) REFERENCES public.vouchers(id);


--
-- Name: vouchers vouchers_order_id_position_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vouchers
    ADD CONSTRAINT vouchers_order_id_position_fkey FOREIGN KEY (order_id, "position") REFERENCES public.order_lines(order_id, "position");


--
-- Name: waiting_room_performances waiting_room_performances_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.waiting_room_performances
    ADD CONSTRAINT waiting_room_performances_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id) ON DELETE CASCADE;


--
-- Name: waiting_room_performances waiting_room_performances_room_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.waiting_room_performances
    ADD CONSTRAINT waiting_room_performances_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.waiting_rooms(id) ON DELETE CASCADE;


--
-- Name: withheld_seats withheld_seats_allocation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.withheld_seats
    ADD CONSTRAINT withheld_seats_allocation_id_fkey FOREIGN KEY (allocation_id) REFERENCES public.allocations(id);


--
-- Name: withheld_seats withheld_seats_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.withheld_seats
    ADD CONSTRAINT withheld_seats_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.staff_members(id);


--
-- Name: withheld_seats withheld_seats_performance_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.withheld_seats
    ADD CONSTRAINT withheld_seats_performance_id_fkey FOREIGN KEY (performance_id) REFERENCES public.performances(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


