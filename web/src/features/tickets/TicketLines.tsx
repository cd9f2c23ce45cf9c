import { useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { Line } from "@/api/basket";
import { type PerformanceDetail, performanceQuery } from "@/api/catalogue";
import { useUnlocked } from "@/api/promotions";
import { changePriceType, releaseSeat } from "@/api/tickets";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { useWish } from "@/lib/useWish";
import { Button, buttonClass } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { type SeatLine, seatLines, useSeatName } from "./seatLines";
import styles from "./TicketLines.module.css";

/** Tickets in a basket, one group for each performance. */
export function TicketLines({ lines, editable }: { lines: Line[]; editable: boolean }) {
  const sorted = seatLines(lines);
  return sorted
    .filter((line, index) => line.performanceId !== sorted[index - 1]?.performanceId)
    .map((first) => (
      <Group
        key={first.performanceId}
        first={first}
        lines={sorted.filter((line) => line.performanceId === first.performanceId)}
        editable={editable}
      />
    ));
}

function Group({ first, lines, editable }: { first: SeatLine; lines: SeatLine[]; editable: boolean }) {
  const { t } = useTranslation();
  const moment = useMoment();
  const { performance } = useUnlocked(useQuery(performanceQuery(first.performanceId)).data);
  return (
    <section className={styles.group}>
      <header className={styles.header}>
        <div className={styles.poster}>{performance && <img src={performance.pictureUrl} alt="" />}</div>
        <div>
          <h2>{first.title}</h2>
          <p>{moment(first.place.startsAt)}</p>
          <p>{first.place.hall}</p>
        </div>
      </header>
      <ul className={styles.lines}>
        {lines.map((line) => (
          <TicketLine key={line.key} line={line} performance={performance} editable={editable} />
        ))}
      </ul>
      {editable && (
        <Link
          to="/events/$event/$instance/syos/{-$view}"
          params={{ event: first.place.eventSlug, instance: first.performanceId }}
          className={buttonClass("quiet")}
        >
          {t("ticket.changeSeats")}
        </Link>
      )}
    </section>
  );
}

function TicketLine(props: {
  line: SeatLine;
  performance: PerformanceDetail | undefined;
  editable: boolean;
}) {
  const { line, performance, editable } = props;
  const { place, performanceId, seat } = line;
  const { t } = useTranslation(["shop", "map"]);
  const { money } = useFormats();
  const errorText = useErrorText();
  const name = useSeatName()(place);
  // One scope, so that quick changes to a line reach the server in the order they were made.
  const scope = { id: line.key };
  const retype = useMutation({ scope, mutationFn: (id: string) => changePriceType(performanceId, seat, id) });
  const [wished, wish] = useWish(retype);
  const remove = useMutation({ scope, mutationFn: () => releaseSeat(performanceId, seat) });
  const error = remove.error ?? retype.error;
  const offered = performance?.bands.find((band) => band.name === place.band)?.prices ?? [];
  const choices = offered.some(({ priceTypeId }) => priceTypeId === place.priceTypeId)
    ? offered
    : [{ priceTypeId: place.priceTypeId, name: place.priceType, amount: line.price }, ...offered];
  const about = [
    place.section,
    t("ticket.band", { band: place.band }),
    place.seatType && t(`map:type.${place.seatType}`),
  ];

  return (
    <li className={styles.line} data-editable={editable || undefined} data-testid="ticket-line">
      <p className={styles.seat}>
        <b>{name}</b>
        <span>{[...about, !editable && place.priceType].filter(Boolean).join(" · ")}</span>
      </p>
      {editable && (
        <SelectField
          bare
          className={styles.type}
          label={t("ticket.priceTypeOf", { seat: name })}
          value={wished ?? place.priceTypeId}
          onChange={(event) => wish(event.target.value)}
        >
          {choices.map((choice) => (
            <option key={choice.priceTypeId} value={choice.priceTypeId}>
              {choice.name}, {money(choice.amount)}
            </option>
          ))}
        </SelectField>
      )}
      <p className={styles.price}>{money(line.price)}</p>
      {editable && (
        <Button
          look="icon"
          className={styles.remove}
          aria-label={t(performance?.distanced ? "ticket.removeBlock" : "ticket.remove", { seat: name })}
          busy={remove.isPending}
          onClick={() => remove.mutate()}
        >
          <Icon name="close" />
        </Button>
      )}
      {error && (
        <div className={styles.error}>
          <Notice>{errorText(error)}</Notice>
        </div>
      )}
    </li>
  );
}
