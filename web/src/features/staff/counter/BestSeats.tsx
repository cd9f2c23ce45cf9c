import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { offerQuery, suggestSeats, type Wish } from "@/api/staff/counter";
import { Failure } from "@/features/staff/kit/Failure";
import { Check } from "@/features/staff/kit/Inputs";
import { useHallPlan } from "@/features/staff/map/useHallPlan";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import styles from "./Sell.module.css";
import { dotted, useWords } from "./words";

interface Props {
  performanceId: string;
  /** The seats that the sale has already. */
  except: number[];
  onFound: (seats: number[]) => void;
}

export function BestSeats({ performanceId, except, onFound }: Props) {
  const { t } = useTranslation("staff-counter");
  const { money } = useWords();
  const { data: offer } = useQuery(offerQuery(performanceId));
  const { plan } = useHallPlan(performanceId);
  const [party, setParty] = useState("2");
  const [source, setSource] = useState("");
  const [wheelchair, setWheelchair] = useState(false);
  const sources: { key: string; label: string; wish: Partial<Wish> }[] = [
    { key: "", label: t("best.anywhere"), wish: {} },
    ...(offer?.bands ?? []).flatMap(({ name, prices }, band) =>
      prices.length > 0
        ? {
            key: `band ${band}`,
            label: dotted(t("best.band", { name }), money(Math.max(...prices.map(({ amount }) => amount)))),
            wish: { band },
          }
        : [],
    ),
    ...(plan?.areas?.length ? [{ key: "areas", label: t("best.standing"), wish: { standing: true } }] : []),
    ...(offer?.allocations ?? []).map(({ id, name, left }) => ({
      key: id,
      label: t("best.allocation", { name, count: left }),
      wish: { allocationId: id },
    })),
  ];
  const chosen = sources.find(({ key }) => key === source);
  const finding = useMutation({
    mutationFn: () =>
      suggestSeats(performanceId, { ...chosen?.wish, party: Number(party), wheelchair, except }),
    onSuccess: ({ groups }) => onFound(groups.flat()),
  });
  const groups = finding.data?.groups ?? [];

  return (
    <>
      <form
        className={styles.best}
        aria-label={t("best.title")}
        onSubmit={(event) => {
          event.preventDefault();
          if (!finding.isPending) finding.mutate();
        }}
      >
        <TextField
          type="number"
          min={1}
          max={500}
          required
          label={t("best.party")}
          value={party}
          onChange={({ target }) => setParty(target.value)}
        />
        <SelectField
          label={t("best.from")}
          value={chosen ? source : ""}
          onChange={({ target }) => setSource(target.value)}
        >
          {sources.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </SelectField>
        <Check
          label={t("best.wheelchair")}
          checked={wheelchair}
          onChange={({ target }) => setWheelchair(target.checked)}
        />
        <Button type="submit" busy={finding.isPending}>
          {t("best.find")}
        </Button>
      </form>
      <Failure error={finding.error} />
      {groups.length > 1 && groups.flat().every((seat) => except.includes(seat)) && (
        <Notice>{t("best.split", { groups: groups.map(({ length }) => length).join(" + ") })}</Notice>
      )}
    </>
  );
}
