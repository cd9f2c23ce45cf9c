import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { removeLines } from "@/api/basket";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { alike } from "@/features/basket/alike";
import { useMoment } from "@/features/events/useSaleText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import styles from "./Food.module.css";
import { factsOf, type Party } from "./parties";

interface Props {
  party: Party;
  /** Names the performance, where the page does not. */
  dated?: boolean;
  children?: ReactNode;
}

/** What a party has ordered, and where or when it is served. */
export function PartyView({ party, dated, children }: Props) {
  const { t } = useTranslation("food");
  const { money, time } = useFormats();
  const moment = useMoment();
  const [first] = party;
  const { covers, note, minutesBefore } = factsOf(first);
  const occasion = first.for;
  // From the performance's present date, which a postponement moves.
  const seated =
    occasion && minutesBefore && new Date(Date.parse(occasion.startsAt) - minutesBefore * 60_000);
  return (
    <div className={styles.party} data-testid={`${first.kind}-line`}>
      <b>
        {seated
          ? t("table.booked", { guests: party.length, time: time(seated.toISOString()) })
          : first.detail}
      </b>
      {dated && occasion && (
        <p className={styles.soft}>{`${occasion.title} · ${moment(occasion.startsAt)}`}</p>
      )}
      {alike(party).map((row) => (
        <p key={row[0].key} className={styles.row}>
          <span>{seated ? row[0].title : `${row.length} × ${row[0].title}`}</span>
          <span>{money(row[0].price * row.length)}</span>
        </p>
      ))}
      {covers && <p className={styles.soft}>{t("guests", { count: covers })}</p>}
      {note && <p className={styles.soft}>{`${t("note")}: ${note}`}</p>}
      {children}
    </div>
  );
}

/** A party is changed or removed as a whole, so that its counts go on matching its guests. */
export function PartyButtons({
  party,
  onChange,
  busy,
}: {
  party: Party;
  onChange: () => void;
  busy?: boolean;
}) {
  const { t } = useTranslation("food");
  const errorText = useErrorText();
  const remove = useMutation({ mutationFn: () => removeLines(party.map(({ key }) => key)) });
  const name = party[0].kind === "food" ? party[0].detail : t("table.title");
  return (
    <>
      <div className={styles.buttons}>
        <Button aria-label={`${t("change")}: ${name}`} busy={busy} onClick={onChange}>
          {t("change")}
        </Button>
        <Button
          look="quiet"
          aria-label={`${t("remove")}: ${name}`}
          busy={remove.isPending}
          onClick={() => remove.mutate()}
        >
          {t("remove")}
        </Button>
      </div>
      {remove.isError && <Notice>{errorText(remove.error)}</Notice>}
    </>
  );
}
