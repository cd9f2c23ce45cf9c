import { useQuery } from "@tanstack/react-query";
import { type FormEvent, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import {
  type Outcome,
  type SeatChanges,
  type SeatControl,
  seatControlQuery,
  type Terms,
  useSeatChange,
} from "@/api/staff/seats";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Done, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import styles from "./Seats.module.css";
import { TermsFields } from "./TermsFields";
import { KINDS, tally } from "./tally";
import { useOutcomeText } from "./useOutcomeText";

interface Props {
  performanceId: string;
  seats: readonly number[];
  /** The change is made, and the selection has done its job. */
  onDone: () => void;
}

const ACTS = ["block", "allocate", "band"] as const;

/** What can be done with the seats that are selected on the map. Keep it rendered: it goes on to say what was done. */
export function SelectionPanel({ performanceId, seats, onDone }: Props) {
  const { t } = useTranslation("staff-seats");
  const outcomeText = useOutcomeText();
  const [outcome, setOutcome] = useState<Outcome>();
  const count = useMay()("seats:block") ? seats.length : 0;
  const { data: control, error } = useQuery({
    ...seatControlQuery(performanceId),
    enabled: count > 0,
    staleTime: 0,
  });
  if (count > 0 && outcome) setOutcome(undefined);

  function finish(result: Outcome) {
    // The selection must be gone before the outcome is set, or it would count as the next one.
    flushSync(onDone);
    setOutcome(result);
  }

  return (
    <>
      <Done>{outcome && outcomeText(outcome)}</Done>
      {count > 0 && (
        <Panel title={t("selection.title", { count })}>
          {control && <Changes {...{ performanceId, seats, control }} onMade={finish} />}
          {!control && (error ? <Failure error={error} /> : <Loading />)}
        </Panel>
      )}
    </>
  );
}

interface ChangesProps extends Omit<Props, "onDone"> {
  control: SeatControl;
  onMade: (outcome: Outcome) => void;
}

function Changes({ performanceId, seats, control, onMade }: ChangesProps) {
  const { t } = useTranslation("staff-seats");
  const formats = useFormats();
  const change = useSeatChange<Outcome>(performanceId);
  const [act, setAct] = useState<(typeof ACTS)[number]>("block");
  const [reason, setReason] = useState("");
  const [chosenAllocation, setAllocation] = useState("");
  const [terms, setTerms] = useState<Terms>({ name: "" });
  const [band, setBand] = useState("");
  const counts = useMemo(() => tally(control, seats), [control, seats]);
  const allocation = control.allocations.find(({ id }) => id === chosenAllocation);
  const all = [...seats];
  const make = (call: (changes: SeatChanges) => Promise<Outcome>) =>
    change.mutate(call, { onSuccess: onMade });

  function submit(event: FormEvent) {
    event.preventDefault();
    if (change.isPending) return;
    if (act === "block") make((changes) => changes.block(all, reason));
    else if (act === "band")
      make((changes) => changes.moveToBand(all, band === "" ? undefined : Number(band)));
    else
      make((changes) =>
        allocation ? changes.allocateMore(allocation.id, all) : changes.allocate(all, terms),
      );
  }

  const asksTerms = act === "allocate" && !allocation;
  return (
    <>
      <ul className={styles.badges}>
        {KINDS.filter((kind) => counts[kind] > 0).map((kind) => (
          <li key={kind}>
            <Badge>{t(`kind.${kind}`, { count: counts[kind] })}</Badge>
          </li>
        ))}
      </ul>
      {counts.blocked + counts.allocated > 0 && (
        <Actions>
          {counts.blocked > 0 && (
            <Button busy={change.isPending} onClick={() => make((changes) => changes.unblock(all))}>
              {t("selection.unblock", { count: counts.blocked })}
            </Button>
          )}
          {counts.allocated > 0 && (
            <Button busy={change.isPending} onClick={() => make((changes) => changes.deallocate(all))}>
              {t("selection.deallocate", { count: counts.allocated })}
            </Button>
          )}
        </Actions>
      )}
      <form className={styles.form} onSubmit={submit}>
        <fieldset className={styles.segments} aria-label={t("selection.act")}>
          {ACTS.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === act}
              onClick={() => {
                setAct(each);
                change.reset();
              }}
            >
              {t(`act.${each}`)}
            </button>
          ))}
        </fieldset>
        {act === "block" && (
          <TextField
            label={t("selection.reason")}
            placeholder={t("selection.reasonExample")}
            maxLength={200}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        )}
        {act === "allocate" && control.allocations.length > 0 && (
          <SelectField
            label={t("allocation.which")}
            value={allocation?.id ?? ""}
            onChange={({ target }) => setAllocation(target.value)}
          >
            <option value="">{t("allocation.new")}</option>
            {control.allocations.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        {act === "band" && (
          <SelectField
            label={t("selection.band")}
            value={band}
            onChange={({ target }) => setBand(target.value)}
          >
            <option value="">{t("selection.planBand")}</option>
            {control.bands.map(({ name, priced, highestPrice }, index) => (
              <option key={name} value={index}>
                {name} · {priced ? formats.money(highestPrice) : t("selection.noPrice")}
              </option>
            ))}
          </SelectField>
        )}
        {asksTerms ? (
          <TermsFields terms={terms} onChange={setTerms} error={change.error} />
        ) : (
          <Failure error={change.error} />
        )}
        <Hint>
          {t(`actHint.${act}`)}{" "}
          {counts.held + counts.sold > 0 && t("selection.leaves", { count: counts.held + counts.sold })}
        </Hint>
        <Actions>
          <Button type="submit" look="main" busy={change.isPending}>
            {t(`actButton.${act}`)}
          </Button>
        </Actions>
      </form>
    </>
  );
}
