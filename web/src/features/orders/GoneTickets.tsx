import { useTranslation } from "react-i18next";
import type { Order } from "@/api/orders";
import { useMoment } from "@/features/events/useSaleText";
import { seatLines, useSeatName } from "@/features/tickets/seatLines";
import styles from "./Confirmed.module.css";

/** The tickets and other lines that an order no longer has. */
export function GoneTickets({ order }: { order: Order }) {
  const { t } = useTranslation("checkout");
  const moment = useMoment();
  const seatName = useSeatName();
  return (["returned", "moved"] as const).map((why) => {
    const lines = seatLines(order.lines).filter(({ gone }) => gone === why);
    const others = order.lines.filter(({ gone, place }) => gone === why && !place);
    return (
      lines.length + others.length > 0 && (
        <section key={why} className={`${styles.gone} screen-only`}>
          <h2>
            {t(why === "returned" && others.length > 0 ? "orders.gone.returnedGoods" : `orders.gone.${why}`)}
          </h2>
          <ul>
            {lines.map(({ key, title, place }) => (
              <li key={key}>{[title, moment(place.startsAt), place.section, seatName(place)].join(" · ")}</li>
            ))}
            {others.map(({ key, title, detail }) => (
              <li key={key}>{[title, detail].filter(Boolean).join(" · ")}</li>
            ))}
          </ul>
        </section>
      )
    );
  });
}
