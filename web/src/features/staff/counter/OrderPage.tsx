import { useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { orderFiles, papersQuery } from "@/api/documents";
import { markInvoicePaid, orderQuery, refreshCounter, type StaffOrder } from "@/api/staff/counter";
import { useOnce } from "@/api/useOnce";
import { Totals } from "@/features/basket/Totals";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Panel, Split, Stack, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { OrderActions } from "@/features/staff/returns/OrderActions";
import { Button, buttonClass } from "@/ui/Button";
import styles from "./Counter.module.css";
import { OrderGoods } from "./OrderGoods";
import { OrderStatus, TwoLines } from "./OrderTable";
import { OrderTickets } from "./OrderTickets";
import { addressText, Particulars } from "./Particulars";
import { Reservation } from "./Reservation";
import { dotted, useWords } from "./words";

const POLL_MS = 5000;

const awaitsNews = ({ status, entries }: StaffOrder) =>
  status === "reserved" || status === "pending" || entries.some(({ kind }) => kind === "refund_pending");

export function OrderPage() {
  const { t } = useTranslation("staff-counter");
  const { orderId } = useParams({ from: "/staff/orders/$orderId" });
  const { data: order } = useSuspenseQuery({
    ...orderQuery(orderId),
    refetchInterval: ({ state }) => (state.data && awaitsNews(state.data) ? POLL_MS : false),
  });
  const { when } = useWords();

  return (
    <StaffPage
      above={<Link to="/staff/box-office">{t("search.title")}</Link>}
      title={order.number ? t("order.title", { number: order.number }) : t("order.unnumbered")}
      lead={
        <>
          <OrderStatus {...order} collected={Boolean(order.collectedAt)} delivery={order.details.delivery} />{" "}
          {dotted(
            order.name,
            when(order.createdAt),
            order.seller ? t("order.soldBy", { name: order.seller }) : t("order.online"),
          )}
        </>
      }
    >
      <Reservation order={order} />
      {order.lines.some(({ place }) => place) && <OrderTickets order={order} />}
      <OrderGoods order={order} />
      {order.status === "confirmed" && !order.rehearsal && (
        <OrderActions orderId={orderId} onChanged={refreshCounter} />
      )}
      <Split>
        <Money order={order} />
        <Stack>
          <Booker order={order} />
          <History order={order} />
        </Stack>
      </Split>
    </StaffPage>
  );
}

function Booker({ order }: { order: StaffOrder }) {
  const { t } = useTranslation("staff-counter");
  const { customerId, details } = order;
  const { notes = {}, answers = [] } = details;
  return (
    <Panel
      title={t("columns.booker")}
      actions={
        customerId && (
          <Link to="/staff/customers/$customerId" params={{ customerId }} className={buttonClass("plain")}>
            {t("order.openCustomer")}
          </Link>
        )
      }
    >
      <Particulars
        items={[
          [t("fields.name"), order.name || t("order.nameless")],
          [t("fields.email"), order.email],
          [t("order.payer"), details.payer],
          [t("order.billing"), details.billingAddress && addressText(details.billingAddress)],
          [
            t("order.delivery"),
            dotted(
              order.lines.some(({ place }) => place)
                ? t(`delivery.${details.delivery ?? "eTicket"}`)
                : undefined,
              details.shipping && t(`shipping.${details.shipping}.${order.shippedAt ? "done" : "waiting"}`),
              details.deliveryAddress && addressText(details.deliveryAddress),
            ),
          ],
          [t("order.accessNote"), notes.access],
          [t("order.allergyNote"), notes.allergy],
          [t("order.orderNote"), notes.order],
          [
            t("order.answers"),
            answers.map(({ question, words }) => `${question} ${words.join(", ")}`).join("\n"),
          ],
        ]}
      />
    </Panel>
  );
}

function Money({ order }: { order: StaffOrder }) {
  const { t } = useTranslation("staff-counter");
  const { money, when, method } = useWords();
  const { invoice, entries } = order;
  // A new entry may have brought a receipt or a credit note.
  const papers = useQuery({
    ...papersQuery(order.token),
    queryKey: [...papersQuery(order.token).queryKey, `${order.paid} ${order.refunded}`],
  });
  const marking = useOnce((id, done: boolean) => markInvoicePaid(order.id, { id, done }));

  return (
    <Panel title={t("money.title")}>
      <Totals bill={order} />
      <Table
        label={t("money.entries")}
        rows={entries}
        rowKey={(_, index) => index}
        empty={t("money.none")}
        columns={[
          {
            title: t("columns.time"),
            cell: ({ at, seller }) => <TwoLines first={when(at)} second={seller} />,
          },
          {
            title: t("columns.what"),
            cell: (entry) => (
              <TwoLines
                first={dotted(t(`entries.${entry.kind}`), method(entry.method))}
                second={dotted(
                  entry.reference,
                  entry.change > 0 && t("money.change", { amount: money(entry.change) }),
                )}
              />
            ),
          },
          { title: t("columns.amount"), numeric: true, cell: ({ amount }) => money(amount) },
        ]}
      />
      {invoice && invoice.amount > 0 && (
        <Actions>
          <Badge tone={invoice.paid ? "good" : "warn"}>
            {t(invoice.paid ? "money.invoicePaid" : "money.invoiceUnpaid", { amount: money(invoice.amount) })}
          </Badge>
          <Button
            look={invoice.paid ? "quiet" : "plain"}
            busy={marking.isPending}
            onClick={() => marking.mutate(!invoice.paid)}
          >
            {t(invoice.paid ? "money.markUnpaid" : "money.markPaid")}
          </Button>
        </Actions>
      )}
      <Failure error={marking.error ?? papers.error} />
      <Actions>
        {papers.data?.receipts.map(({ kind, number }) => (
          <a
            key={number}
            href={`${orderFiles(order.token)}/receipts/${number}`}
            download
            className={buttonClass("plain")}
          >
            {t(`money.${kind}`, { number })}
          </a>
        ))}
      </Actions>
    </Panel>
  );
}

function History({ order }: { order: StaffOrder }) {
  const { t } = useTranslation("staff-counter");
  const { when } = useWords();
  return (
    <Panel title={t("history.title")}>
      <ol className={styles.history}>
        {order.history.map(({ at, kind, by, count, until, door, otherId, otherNumber }, index) => (
          <li key={index}>
            <time dateTime={at}>{when(at)}</time>
            <span>
              {dotted(
                t(`history.${kind}`),
                count > 0 && t("tickets.count", { count }),
                until && t("history.until", { time: when(until) }),
                door,
                by,
              )}{" "}
              {otherId && (
                <Link to="/staff/orders/$orderId" params={{ orderId: otherId }}>
                  {t("order.title", { number: otherNumber })}
                </Link>
              )}
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
