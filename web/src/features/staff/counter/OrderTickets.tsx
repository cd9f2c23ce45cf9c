import { useState } from "react";
import { useTranslation } from "react-i18next";
import { orderFiles } from "@/api/documents";
import { markCollected, reissue, type StaffOrder } from "@/api/staff/counter";
import { useOnce } from "@/api/useOnce";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, Done, Panel } from "@/features/staff/kit/Layout";
import { type Column, Table } from "@/features/staff/kit/Table";
import { seatLines } from "@/features/tickets/seatLines";
import { Button, buttonClass } from "@/ui/Button";
import styles from "./Counter.module.css";
import { TwoLines } from "./OrderTable";
import { ResendSheet } from "./ResendSheet";
import { dotted, spaced, useWords } from "./words";

const rowsOf = ({ lines, tickets }: StaffOrder) => {
  const byLine = new Map(tickets.map((ticket) => [ticket.line, ticket]));
  return seatLines(lines.map((line, index) => ({ ...line, ticket: byLine.get(index) })));
};
type Row = ReturnType<typeof rowsOf>[number];

/** Opens the tickets in a tab of their own, ready to print. */
export function PrintLink({
  order,
  only = [],
  look = "plain",
}: {
  order: StaffOrder;
  only?: string[];
  look?: "main" | "plain";
}) {
  const { t } = useTranslation("staff-counter");
  const href = `${orderFiles(order.token)}/tickets.pdf?inline=true${only.length > 0 ? `&only=${only.join()}` : ""}`;
  return (
    <a href={href} target="_blank" rel="noreferrer" className={buttonClass(look)}>
      {only.length > 0 ? t("tickets.printChosen", { count: only.length }) : t("tickets.print")}
    </a>
  );
}

export function OrderTickets({ order }: { order: StaffOrder }) {
  const { t } = useTranslation("staff-counter");
  const { money, when, place } = useWords();
  const [ticked, setTicked] = useState<string[]>([]);
  const [asking, setAsking] = useState<"resend" | "reissue">();
  const [done, setDone] = useState("");
  const rows = rowsOf(order);
  const valid = rows.filter(({ ticket }) => ticket?.number);
  const chosen = valid.filter(({ key }) => ticked.includes(key));
  const concerned = chosen.length > 0 ? chosen : valid;
  const numbers = (some: Row[]) => some.flatMap(({ ticket }) => ticket?.number ?? []);
  const finish = (text: string) => {
    setAsking(undefined);
    setDone(text);
  };
  const reissuing = useOnce(
    (id) => reissue(order.id, { id, numbers: numbers(concerned) }),
    () => finish(t("tickets.reissued")),
  );
  const collecting = useOnce((id) => markCollected(order.id, { id, done: !order.collectedAt }));
  const scanned = concerned.filter(({ ticket }) => ticket?.admittedAt).length;
  const handed = order.details.delivery === "post" ? "Posted" : "Collected";

  const tick: Column<Row> = {
    title: t("tickets.choose"),
    bare: true,
    cell: ({ key, ticket, place: seat }) =>
      ticket?.number && (
        <input
          type="checkbox"
          className={styles.tick}
          aria-label={place(seat)}
          checked={ticked.includes(key)}
          onChange={({ target }) =>
            setTicked(target.checked ? [...ticked, key] : ticked.filter((other) => other !== key))
          }
        />
      ),
  };
  const ticketColumn: Column<Row> = { title: t("columns.ticket"), cell: (row) => <TicketState row={row} /> };
  const actions = valid.length > 0 && (
    <>
      <PrintLink order={order} only={numbers(chosen)} />
      <Button onClick={() => setAsking("resend")}>{t("tickets.resend")}</Button>
      <Button
        onClick={() => {
          reissuing.reset();
          setAsking("reissue");
        }}
      >
        {chosen.length > 0 ? t("tickets.reissueChosen", { count: chosen.length }) : t("tickets.reissue")}
      </Button>
      <Button
        look={order.collectedAt ? "quiet" : "plain"}
        busy={collecting.isPending}
        onClick={() => collecting.mutate()}
      >
        {t(order.collectedAt ? `tickets.unmark${handed}` : `tickets.mark${handed}`)}
      </Button>
    </>
  );

  return (
    <Panel title={t(order.tickets.length > 0 ? "tickets.title" : "tickets.seats")} actions={actions}>
      <Done>{done}</Done>
      <Failure error={collecting.error} />
      <div className={styles.wide}>
        <Table
          label={t("tickets.title")}
          rows={rows}
          rowKey={({ key }) => key}
          empty={t("tickets.none")}
          columns={[
            ...(valid.length > 1 ? [tick] : []),
            {
              title: t("columns.seat"),
              cell: (row) => <TwoLines first={place(row.place)} second={row.place.priceType} />,
            },
            {
              title: t("columns.performance"),
              cell: (row) => (
                <TwoLines first={row.title} second={dotted(when(row.place.startsAt), row.place.hall)} />
              ),
            },
            ...(order.tickets.length > 0 ? [ticketColumn] : []),
            { title: t("columns.price"), numeric: true, cell: ({ total }) => money(total) },
          ]}
        />
      </div>
      {asking === "resend" && (
        <ResendSheet order={order} onDismiss={() => setAsking(undefined)} onSent={finish} />
      )}
      {asking === "reissue" && (
        <Confirm
          title={t("tickets.reissueTitle", { count: concerned.length })}
          action={t("tickets.reissueAction")}
          busy={reissuing.isPending}
          error={reissuing.error}
          onConfirm={() => reissuing.mutate()}
          onDismiss={() => setAsking(undefined)}
        >
          <p>{t("tickets.reissueText")}</p>
          {scanned > 0 && <p>{t("tickets.reissueScanned", { count: scanned })}</p>}
        </Confirm>
      )}
    </Panel>
  );
}

function TicketState({ row: { ticket, gone } }: { row: Row }) {
  const { t } = useTranslation("staff-counter");
  const { when } = useWords();
  if (!ticket?.number) return <Badge>{t(gone === "moved" ? "tickets.moved" : "status.returned")}</Badge>;
  return (
    <span className={styles.ticket}>
      <span data-testid="ticket-number">{spaced(ticket.number)}</span>{" "}
      {ticket.void.length > 0 && <Badge>{t("tickets.replaced")}</Badge>}{" "}
      {ticket.admittedAt && (
        <Badge tone="good">
          {dotted(t("tickets.admitted", { time: when(ticket.admittedAt) }), ticket.door)}
        </Badge>
      )}
    </span>
  );
}
