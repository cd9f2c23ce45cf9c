import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { type Happening, type Live, seatHistoryQuery } from "@/api/staff/live";
import { type Sale, stateIn } from "@/api/staff/liveSales";
import { useMay } from "@/api/staff/me";
import { Failure } from "@/features/staff/kit/Failure";
import { Facts, Hint, Panel } from "@/features/staff/kit/Layout";
import { usePlaceName } from "@/features/staff/map/usePlaceName";
import { areaOf } from "@/seatmap/areas";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import styles from "./Figures.module.css";
import { bandOf, heldIn } from "./moment";
import { useWords } from "./useWords";

interface Props {
  performanceId: string;
  plan: Plan;
  place: number;
  figures: Live["figures"];
  sale: Sale | undefined;
  priceTypeNames: Record<string, string>;
  onClose: () => void;
}

/** A seat as it is now, or the sums of an area. Only roles that may read orders learn whose it is. */
export function SeatPanel({ performanceId, plan, place, figures, sale, priceTypeNames, onClose }: Props) {
  const { t } = useTranslation(["staff-live", "staff"]);
  const words = useWords();
  const may = useMay();
  const nameOf = usePlaceName(plan);
  const state = stateIn(figures.states, place);
  const area = figures.sections[areaOf(plan, place)?.section ?? -1];

  const box = useRef<HTMLDivElement>(null);
  // On a phone it stands below the map, and beside it the column may be scrolled.
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [place]);

  const facts: [string, ReactNode][] = [[t("colourBy.band"), plan.bands[bandOf(plan, place)]]];
  if (area) {
    facts.push(
      [t("figures.sold"), words.number(area.sold)],
      [t("figures.held"), words.number(heldIn(area))],
      [t("figures.left"), words.number(area.free)],
    );
  } else {
    facts.unshift([t("colourBy.state"), t(`states.${state}`)]);
    if (sale) {
      facts.push(
        [priceTypeNames[sale.priceTypeId] ?? t("otherPriceType"), words.money(sale.amount)],
        [t("colourBy.time"), words.full(sale.at / 1000)],
      );
    }
  }

  return (
    <div ref={box}>
      <Panel
        title={nameOf(place)}
        actions={
          <Button look="icon" aria-label={t("staff:common.close")} onClick={onClose}>
            <Icon name="close" />
          </Button>
        }
      >
        <Facts items={facts} />
        {!area && may("orders:read") && (
          <History {...{ performanceId, place }} state={`${state} ${sale?.at}`} />
        )}
      </Panel>
    </div>
  );
}

function OrderLink({ order }: { order: NonNullable<Happening["order"]> }) {
  const { t } = useTranslation("staff-live");
  const to: string = `/staff/orders/${order.id}`;
  return <Link to={to}>{t("seat.order", { number: order.number })}</Link>;
}

function History({ performanceId, place, state }: { performanceId: string; place: number; state: string }) {
  const { t } = useTranslation(["staff-live", "shop"]);
  const words = useWords();
  const { data, error } = useQuery(seatHistoryQuery(performanceId, place, state));
  if (!data) return error ? <Failure error={error} /> : <Hint>{t("shop:shell.loading")}</Hint>;
  const { holder, happenings } = data;

  return (
    <>
      {holder && (
        <p>
          <strong>
            <OrderLink order={holder.order} />
          </strong>
          {holder.name && ` · ${holder.name}`}
          {holder.holdUntil && ` · ${t("seat.until", { time: words.full(Date.parse(holder.holdUntil)) })}`}
        </p>
      )}
      {happenings.length === 0 ? (
        <Hint>{t("seat.noHistory")}</Hint>
      ) : (
        <ol className={styles.history} aria-label={t("seat.history")}>
          {happenings.map(({ kind, at, order, member, note }) => (
            <li key={`${kind} ${at}`}>
              <b>{t(`seat.kinds.${kind}`)}</b>
              {note && ` · ${note}`}
              {order && order.id !== holder?.order.id && (
                <>
                  {" · "}
                  <OrderLink order={order} />
                </>
              )}
              <small>{[words.full(Date.parse(at)), member].filter(Boolean).join(" · ")}</small>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
