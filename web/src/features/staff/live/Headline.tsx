import { useTranslation } from "react-i18next";
import type { Figures } from "@/api/staff/live";
import styles from "./Figures.module.css";
import { FillBar } from "./FillBar";
import { forSaleIn, heldIn, type Moment } from "./moment";
import { useWords } from "./useWords";

const UNKNOWN = "–";

interface FigureProps {
  name: string;
  title: string;
  value: string;
  note?: string;
  wide?: boolean;
}

function Figure({ name, title, value, note, wide }: FigureProps) {
  return (
    <div className={wide ? styles.wide : undefined}>
      <dt>{title}</dt>
      <dd data-figure={name}>{value}</dd>
      {note && <dd className={styles.note}>{note}</dd>}
    </div>
  );
}

/** The figures that are to be read across a room. */
export function Headline({ moment, figures }: { moment: Moment; figures: Figures }) {
  const { t } = useTranslation("staff-live");
  const words = useWords();
  const { total, replayed } = moment;
  const { pace } = figures;
  const ifLive = (value?: number) => (replayed || value === undefined ? UNKNOWN : words.number(value));
  const sellOut = words.sellOut(pace, moment.at);

  return (
    <section className={styles.headline} aria-label={t("figures.label")}>
      <p className={styles.hero}>
        <b data-figure="sold">{words.number(total.sold)}</b>
        <strong>{words.share(total.sold, forSaleIn(total))}</strong>
        <span>{t("figures.soldOf", { all: words.number(forSaleIn(total)) })}</span>
      </p>
      <FillBar sold={total.sold} held={heldIn(total)} free={total.free} />
      <dl>
        <Figure name="held" title={t("figures.held")} value={ifLive(heldIn(total))} />
        <Figure name="left" title={t("figures.left")} value={words.number(total.free)} />
        {total.scanned > 0 && (
          <Figure name="scanned" title={t("figures.scanned")} value={ifLive(total.scanned)} />
        )}
        <Figure wide name="revenue" title={t("figures.revenue")} value={words.money(total.revenue)} />
        <Figure name="watching" title={t("figures.watching")} value={ifLive(figures.watching)} />
        <Figure name="baskets" title={t("figures.baskets")} value={ifLive(figures.baskets)} />
        <Figure name="waiting" title={t("figures.waiting")} value={ifLive(figures.waiting)} />
        <Figure
          wide
          name="sellOut"
          title={t(pace.soldOutAt && !replayed ? "figures.soldOut" : "figures.sellsOut")}
          value={(!replayed && sellOut) || UNKNOWN}
          note={
            replayed
              ? t("figures.replayed")
              : t(sellOut || pace.tickets === 0 ? "figures.pace" : "figures.tooSlow", {
                  pace: words.pace(pace),
                })
          }
        />
      </dl>
    </section>
  );
}
