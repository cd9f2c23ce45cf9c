import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { protect, protectedKeys } from "@/api/protection";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import type { StepProps } from "@/features/checkout/useStep";
import { seatLines, useSeatName } from "@/features/tickets/seatLines";
import { useWish } from "@/lib/useWish";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import styles from "./Protection.module.css";

/** Nothing is ticked beforehand, since an extra must be chosen. */
export function ProtectionOffer({ basket }: StepProps) {
  const { t } = useTranslation("protection");
  const { money, shortDate } = useFormats();
  const { protectionPrice } = useVenue();
  const errorText = useErrorText();
  const seatName = useSeatName();
  // One scope, so that quick changes reach the server in the order they were made.
  const change = useMutation({ mutationFn: protect, scope: { id: "protection" } });
  const tickets = seatLines(basket.lines).filter(({ price }) => price > 0);
  const keys = tickets.map(({ key }) => key);
  const [wished, wish] = useWish(change);
  const chosen = wished ?? protectedKeys(basket.lines);
  const all = keys.every((key) => chosen.includes(key));

  return (
    <div className={styles.offer}>
      <p className={styles.lede}>{t("offer", { price: money(protectionPrice) })}</p>
      <Options legend={t("which")}>
        {tickets.map(({ key, title, place }) => (
          <Option
            key={key}
            type="checkbox"
            checked={chosen.includes(key)}
            aside={money(
              basket.lines.find(({ kind, needs }) => kind === "protection" && needs === key)?.price ??
                protectionPrice,
            )}
            onChange={({ target }) =>
              wish(keys.filter((other) => (other === key ? target.checked : chosen.includes(other))))
            }
          >
            <b>{`${place.section} · ${seatName(place)}`}</b>
            <small>{[title, shortDate(place.startsAt), place.priceType].join(" · ")}</small>
          </Option>
        ))}
      </Options>
      {tickets.length > 1 && <Button onClick={() => wish(all ? [] : keys)}>{t(all ? "none" : "all")}</Button>}
      {change.isError && <Notice>{errorText(change.error)}</Notice>}
      <p className={styles.note}>{t("terms")}</p>
    </div>
  );
}
