import { useQueries } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type PerformanceDetail, performanceQuery } from "@/api/catalogue";
import type { Order } from "@/api/orders";
import { useFormats } from "@/api/venue";

/** Leads to the event's questions, if it has any that can still be answered. */
export function FormLink({ performance }: { performance: PerformanceDetail }) {
  const { t } = useTranslation();
  const { shortDate, time } = useFormats();
  const { id, eventSlug, title, startsAt, hasForm, availability } = performance;
  if (!hasForm || availability === "passed" || availability === "cancelled") return null;
  return (
    <p className="screen-only">
      <Link to="/events/$event/$instance/form" params={{ event: eventSlug, instance: id }}>
        {t("event.form", { title, when: `${shortDate(startsAt)} ${time(startsAt)}` })}
      </Link>
    </p>
  );
}

/** The same for each performance that an order has tickets to. */
export function OrderFormLinks({ order }: { order: Order }) {
  const ids = new Set(order.lines.flatMap(({ gone, performanceId }) => (!gone && performanceId) || []));
  const performances = useQueries({
    queries: [...ids].map((id) => ({ ...performanceQuery(id), refetchInterval: false as const })),
  });
  return performances.map(({ data }) => data && <FormLink key={data.id} performance={data} />);
}
