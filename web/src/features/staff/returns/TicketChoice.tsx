import { useTranslation } from "react-i18next";
import type { ReturnableTicket } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Check } from "@/features/staff/kit/Inputs";
import { seatLines, useSeatName } from "@/features/tickets/seatLines";
import styles from "./Returns.module.css";

interface Props {
  tickets: ReturnableTicket[];
  /** Positions, in the order shown. */
  chosen: number[];
  onChange: (positions: number[]) => void;
}

export function TicketChoice({ tickets, chosen, onChange }: Props) {
  const { t } = useTranslation("staff-returns");
  const { money, shortDate, time } = useFormats();
  const seatName = useSeatName();
  const lines = seatLines(tickets);
  const others = tickets.filter(({ place }) => !place);
  const positions = [...lines, ...others].map(({ position }) => position);
  const toggle = (position: number, on: boolean) =>
    onChange(positions.filter((other) => (other === position ? on : chosen.includes(other))));
  return (
    <fieldset className={styles.tickets}>
      <legend>{t(others.length > 0 ? "tickets.legendGoods" : "tickets.legend")}</legend>
      {positions.length > 1 && (
        <Check
          label={t("tickets.all", { count: positions.length })}
          checked={chosen.length === positions.length}
          onChange={({ target }) => onChange(target.checked ? positions : [])}
        />
      )}
      {lines.map(({ position, title, place, total, admitted }) => (
        <Check
          key={position}
          label={[place.section, seatName(place), money(total)].join(" · ")}
          hint={[
            title,
            `${shortDate(place.startsAt)} ${time(place.startsAt)}`,
            place.priceType,
            admitted && t("tickets.admitted"),
          ]
            .filter(Boolean)
            .join(" · ")}
          checked={chosen.includes(position)}
          onChange={({ target }) => toggle(position, target.checked)}
        />
      ))}
      {others.map(({ position, title, detail, total, for: occasion }) => (
        <Check
          key={position}
          label={`${title} · ${money(total)}`}
          hint={[detail, occasion?.title].filter(Boolean).join(" · ") || undefined}
          checked={chosen.includes(position)}
          onChange={({ target }) => toggle(position, target.checked)}
        />
      ))}
    </fieldset>
  );
}

/** Of the positions picked, those that the order still has. An only ticket starts as picked. */
export function stillThere(tickets: ReturnableTicket[], picked: number[] | undefined): number[] {
  const positions = tickets.map(({ position }) => position);
  return (
    picked?.filter((position) => positions.includes(position)) ?? (positions.length === 1 ? positions : [])
  );
}
