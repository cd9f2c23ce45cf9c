import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { type Basket, basketQuery, type Line, removeLines } from "@/api/basket";
import { queryClient } from "@/api/client";
import { coverFee, roundUp } from "@/api/giving";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import { useWish } from "@/lib/useWish";
import { Notice } from "@/ui/Notice";
import { Option } from "@/ui/Options";
import styles from "./Giving.module.css";

const isCover = ({ kind }: Line) => kind === "feeCover";
const isRoundUp = ({ key }: Line) => key.startsWith("donation:round-up:");

/** Offers fee cover and round-up, with what each would add. Neither is ever ticked beforehand. */
export function LittleExtras({ basket }: { basket: Basket }) {
  const { t } = useTranslation();
  const { money, percent } = useFormats();
  const venue = useVenue();
  const [cover, rounding] = [basket.lines.find(isCover), basket.lines.find(isRoundUp)];
  const unrounded = basket.total - (rounding?.total ?? 0);
  const share = cover?.total ?? Math.round((unrounded * venue.feeCoverRate) / 10_000);
  const rest = rounding?.total ?? (venue.roundUpTo - (unrounded % venue.roundUpTo)) % venue.roundUpTo;
  const covers = cover || (venue.feeCover && share > 0);
  const rounds = rounding || (venue.donations && venue.roundUp && rest > 0);
  if (basket.rehearsal || !(covers || rounds)) return null;
  return (
    <div className={styles.extras}>
      {covers && (
        <Extra
          title={t("extras.cover")}
          hint={t("extras.coverHint", { rate: percent(venue.feeCoverRate) })}
          amount={share}
          {...{ basket, is: isCover, add: coverFee }}
        />
      )}
      {rounds && (
        <Extra
          title={t("extras.roundUp", { total: money(unrounded + rest) })}
          hint={t("extras.roundUpHint")}
          amount={rest}
          {...{ basket, is: isRoundUp, add: roundUp }}
        />
      )}
    </div>
  );
}

interface ExtraProps {
  title: string;
  hint: string;
  amount: number;
  basket: Basket;
  is: (line: Line) => boolean;
  add: () => Promise<Basket>;
}

function Extra({ title, hint, amount, basket, is, add }: ExtraProps) {
  const { money } = useFormats();
  const errorText = useErrorText();
  const change = useMutation({
    // Quick taps take turns, and each acts on the basket that the one before it left.
    scope: { id: "extras" },
    mutationFn(wanted: boolean) {
      const lines = queryClient.getQueryData(basketQuery.queryKey)?.lines ?? [];
      return wanted ? add() : removeLines(lines.filter(is).map(({ key }) => key));
    },
  });
  const [wished, wish] = useWish(change);
  return (
    <>
      <Option
        type="checkbox"
        aside={`+ ${money(amount)}`}
        checked={wished ?? basket.lines.some(is)}
        onChange={({ target }) => wish(target.checked)}
      >
        <b>{title}</b> <small>{hint}</small>
      </Option>
      {change.isError && <Notice>{errorText(change.error)}</Notice>}
    </>
  );
}
