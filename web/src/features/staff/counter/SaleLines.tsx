import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { offerQuery } from "@/api/staff/counter";
import { type SeatLine, seatLines } from "@/features/tickets/seatLines";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import styles from "./Sell.module.css";
import { type HeldSeats, sameSeat } from "./useHeldSeats";
import { useWords } from "./words";

/** The seats that the server holds for the sale, one group for each performance. */
export function SaleLines({ seats }: { seats: HeldSeats }) {
  const lines = seatLines(seats.bill?.lines ?? []).filter((line) =>
    seats.picks.some((pick) => sameSeat(pick, line)),
  );
  return lines
    .filter((line, index) => line.performanceId !== lines[index - 1]?.performanceId)
    .map((first) => (
      <Group
        key={first.performanceId}
        first={first}
        lines={lines.filter((line) => line.performanceId === first.performanceId)}
        seats={seats}
      />
    ));
}

function Group({ first, lines, seats }: { first: SeatLine; lines: SeatLine[]; seats: HeldSeats }) {
  const { t } = useTranslation("staff-counter");
  const { money, when, place } = useWords();
  const { data: offer } = useQuery(offerQuery(first.performanceId));
  const pricesOf = ({ place: { band, priceTypeId, priceType } }: SeatLine) =>
    offer?.bands.find(({ name }) => name === band)?.prices ?? [{ priceTypeId, name: priceType }];
  const common = pricesOf(first).filter(({ priceTypeId }) =>
    lines.every((line) => pricesOf(line).some((price) => price.priceTypeId === priceTypeId)),
  );
  const setType = (some: SeatLine[], priceTypeId: string) =>
    seats.change((picks) =>
      picks.map((pick) => (some.some((line) => sameSeat(pick, line)) ? { ...pick, priceTypeId } : pick)),
    );
  const options = (prices: typeof common) =>
    prices.map(({ priceTypeId, name }) => (
      <option key={priceTypeId} value={priceTypeId}>
        {name}
      </option>
    ));

  return (
    <div className={styles.group}>
      <div>
        <h3>
          {first.title} <small>{when(first.place.startsAt)}</small>
        </h3>
        {lines.length > 2 && common.length > 1 && (
          <SelectField
            bare
            label={t("sell.allAs")}
            value=""
            onChange={({ target }) => setType(lines, target.value)}
          >
            <option value="" disabled>
              {t("sell.allAs")}
            </option>
            {options(common)}
          </SelectField>
        )}
      </div>
      <ul>
        {lines.map((line) => (
          <li key={line.key}>
            <span>{place(line.place)}</span>
            <SelectField
              bare
              label={t("sell.priceTypeOf", { seat: place(line.place) })}
              value={seats.picks.find((pick) => sameSeat(pick, line))?.priceTypeId ?? line.place.priceTypeId}
              onChange={({ target }) => setType([line], target.value)}
            >
              {options(pricesOf(line))}
            </SelectField>
            <span>{money(line.total)}</span>
            <Button
              look="icon"
              aria-label={t("sell.remove", { seat: place(line.place) })}
              onClick={() => seats.change((picks) => picks.filter((pick) => !sameSeat(pick, line)))}
            >
              <Icon name="close" />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
