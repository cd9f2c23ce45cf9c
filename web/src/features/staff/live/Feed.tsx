import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { planText } from "@/seatmap/planText";
import styles from "./Figures.module.css";
import { type Moment, type Sales, sectionOf } from "./moment";
import { useWords } from "./useWords";

const SHOWN = 6;

interface Props {
  plan: Plan;
  sales: Sales;
  moment: Moment;
  now: number;
  onShow: (seats: number[]) => void;
}

/** The latest orders. It names nobody. */
export function Feed({ plan, sales, moment, now, onShow }: Props) {
  const { t, i18n } = useTranslation("staff-live");
  const words = useWords();
  const count = sales.orderEnds.lastIndexOf(moment.soldCount) + 1;
  const orders = Array.from({ length: Math.min(SHOWN, count) }, (_, back) =>
    sales.all.slice(sales.orderEnds[count - back - 2] ?? 0, sales.orderEnds[count - back - 1]),
  );

  function whereIs(seats: number[]) {
    const sections = new Set(seats.map((seat) => sectionOf(plan, seat)));
    if (sections.size > 1) return t("feed.sections");
    const name = planText(plan, i18n.language, plan.sections[[...sections][0] ?? 0]?.name ?? "");
    // "2 × 201" would read as a price.
    return /^\d/.test(name) ? `${t("figures.section")} ${name}` : name;
  }

  return (
    <section className={styles.part}>
      <h2>{t("feed.title")}</h2>
      {orders.length === 0 && <p className={styles.note}>{t("feed.empty")}</p>}
      <ol className={styles.feed} aria-label={t("feed.title")}>
        {orders.map((tickets) => {
          const seats = tickets.map(({ seat }) => seat);
          const at = tickets[0]?.at ?? 0;
          return (
            <li key={at}>
              <button type="button" onClick={() => onShow(seats)}>
                <time>{words.recent(at / 1000, now)}</time>
                <span>
                  <b>{seats.length} ×</b> {whereIs(seats)}
                </span>
                <span>{words.money(tickets.reduce((sum, { amount }) => sum + amount, 0))}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
