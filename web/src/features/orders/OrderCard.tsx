import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { Order } from "@/api/orders";
import { useFormats } from "@/api/venue";
import { alike } from "@/features/basket/alike";
import { useMoment } from "@/features/events/useSaleText";
import { AddOnsOf } from "@/features/food/lazy";
import { ReservedActions } from "@/features/reserved/ReservedActions";
import { seatLines } from "@/features/tickets/seatLines";
import { buttonClass } from "@/ui/Button";
import styles from "./YourOrders.module.css";

/** One order in a list: what it is for, and how it stands. */
export function OrderCard({ order }: { order: Order }) {
  const { t } = useTranslation(["checkout", "shop", "reserved"]);
  const { money } = useFormats();
  const moment = useMoment();
  const lines = seatLines(order.lines).filter((line) => order.returned || !line.gone);
  const moved = order.lines.some((line) => line.gone === "moved");
  const firsts = lines.filter((line, at) => line.performanceId !== lines[at - 1]?.performanceId);
  const others = alike(order.lines.filter((line) => !line.place && (order.returned || !line.gone)));
  const gone = order.returned || order.status === "unfulfilled";
  const name = order.number ? t("shop:order.number", { number: order.number }) : t("orders.unnumbered");
  const reserved = order.status === "reserved";
  const open = reserved && !order.locked ? t("reserved:pay") : t("orders.open");
  const facts = [
    t("orders.placed", { moment: moment(order.createdAt) }),
    order.holdUntil && t("orders.heldUntil", { moment: moment(order.holdUntil) }),
    order.toPay > 0 && t("orders.toPay", { amount: money(order.toPay) }),
    moved && t("orders.gone.moved"),
    order.returned && !moved && t(order.credited ? "orders.credited" : "orders.returned"),
    order.refunded > 0 && t("orders.refunded", { amount: money(order.refunded) }),
  ];

  return (
    <li className={styles.card} data-testid="order">
      {firsts.map(({ performanceId, title, place }) => (
        <div key={performanceId}>
          <h2>{title}</h2>
          <p>
            {moment(place.startsAt)} · {place.hall}
            {!gone &&
              ` · ${t("orders.tickets", { count: lines.filter((line) => line.performanceId === performanceId).length })}`}
          </p>
        </div>
      ))}
      {others.length > 0 && (
        <p>{others.map((row) => (row.length > 1 ? `${row.length} × ` : "") + row[0].title).join(" · ")}</p>
      )}
      <AddOnsOf order={order} brief />
      <div className={styles.foot}>
        <p>
          <b>
            {name} · {money(order.total)}
          </b>
          {facts.map((fact) => fact && <span key={fact}>{fact}</span>)}
        </p>
        <Link
          to="/order/verify"
          search={{ order: order.token }}
          className={buttonClass("plain")}
          aria-label={`${open}: ${name}`}
        >
          {open}
        </Link>
      </div>
      {reserved && <ReservedActions order={order} />}
    </li>
  );
}
