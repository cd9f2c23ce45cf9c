import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { eveningsQuery } from "@/api/extras";
import { useFormats, useVenue } from "@/api/venue";
import { Part } from "@/features/events/Brochure";
import styles from "@/features/events/Brochure.module.css";

/** What can be bought for a performance besides tickets. */
export function ExtrasLinks({ performanceId }: { performanceId: string }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { data } = useQuery({
    ...eveningsQuery(undefined, [performanceId]),
    enabled: useVenue().supplements,
  });
  const items = data?.[0]?.items ?? [];
  if (items.length === 0) return null;
  return (
    <Part title={t("shell.supplements")}>
      <dl className={styles.facts}>
        {items.map(({ id, type, name, price }) => (
          <div key={id}>
            <dt>
              <Link to="/aux/$type/{-$instance}" params={{ type, instance: performanceId }}>
                {name}
              </Link>
            </dt>
            <dd>{money(price)}</dd>
          </div>
        ))}
      </dl>
    </Part>
  );
}
