import { useTranslation } from "react-i18next";
import type { PerformanceDetail } from "@/api/catalogue";
import { useFormats, useVenue } from "@/api/venue";
import styles from "./Promotions.module.css";
import { useAudience } from "./useAudience";

/** The prices that need a privilege, and who they are for. One that needs a code is shown only to those who have it. */
export function LockedPrices({ bands }: Pick<PerformanceDetail, "bands">) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { showLockedPrices } = useVenue();
  const audience = useAudience();
  const yours = bands.flatMap(({ prices }) => prices.filter(({ onlyFor }) => onlyFor));
  const others = bands.flatMap(({ locked = [] }) => locked.filter(({ onlyFor }) => audience(onlyFor).length));
  const all = showLockedPrices ? [...yours, ...others] : yours;
  const types = [...new Map(all.map((price) => [price.priceTypeId, price])).values()];
  if (types.length === 0) return null;

  return (
    <dl className={styles.locked}>
      {types.map((type) => {
        const amounts = all.flatMap(({ priceTypeId, amount }) =>
          priceTypeId === type.priceTypeId ? amount : [],
        );
        const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
        const who = yours.includes(type) ? [t("promo.for.you")] : audience(type.onlyFor);
        return (
          <div key={type.priceTypeId}>
            <dt>
              <b>{type.name}</b> <span>{who.join(" · ")}</span>
            </dt>
            <dd>{low === high ? money(low) : `${money(low)} – ${money(high)}`}</dd>
          </div>
        );
      })}
    </dl>
  );
}
