import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { bookingsQuery } from "@/api/extras";
import type { Order } from "@/api/orders";
import { useErrorText } from "@/api/useErrorText";
import { useMoment } from "@/features/events/useSaleText";
import { Notice } from "@/ui/Notice";
import styles from "./Extras.module.css";

/** What a buyer shows for an order's supplementary items. Staff find the number on their list. */
export function OnTheNight({ order }: { order: Order }) {
  const { t } = useTranslation("extras");
  const moment = useMoment();
  const errorText = useErrorText();
  const { data: bookings = [], error } = useQuery(bookingsQuery(order.token));
  return (
    <section className={styles.night} data-testid="on-the-night">
      <h2>{t("night.show")}</h2>
      <p className={styles.number}>
        <span>{t("night.order")}</span> <b>{order.number}</b> <span>{order.name}</span>
      </p>
      {error && <Notice>{errorText(error)}</Notice>}
      <ul>
        {bookings.map(({ name, quantity, performance, startsAt, instructions }) => (
          <li key={`${name} ${performance} ${startsAt}`}>
            <b className={styles.name}>{`${quantity} × ${name}`}</b>
            <p className={styles.quiet}>{`${performance} · ${moment(startsAt)}`}</p>
            <p>{instructions}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
