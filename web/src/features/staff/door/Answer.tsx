import { useTranslation } from "react-i18next";
import { isTransient } from "@/api/client";
import { useFailureText } from "@/features/staff/kit/Failure";
import { Button } from "@/ui/Button";
import styles from "./Answer.module.css";
import type { Entry } from "./useScans";
import { useDoorWords } from "./words";

/** Each answer has a sign and words of its own, so that none is told by its colour alone. */
const LOOKS = {
  ready: { tone: "idle", sign: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M7 12h10" },
  checking: { tone: "idle", sign: "M6 12h.1M12 12h.1M18 12h.1" },
  undone: { tone: "idle", sign: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3" },
  admitted: { tone: "good", sign: "M4 13l5 5L20 6" },
  proof: { tone: "warn", sign: "M3 5h18v14H3zM8 11h.1M7 15h2M14 10h3M14 14h3" },
  used: { tone: "bad", sign: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0" },
  wrongPerformance: { tone: "bad", sign: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4" },
  void: { tone: "bad", sign: "M5 5l14 14M19 5L5 19" },
  unknown: { tone: "bad", sign: "M8 8a4 4 0 1 1 5.6 3.7c-1 .5-1.6 1.3-1.6 2.8M12 20h.1" },
  unchecked: { tone: "ink", sign: "M12 4v10M12 20h.1" },
} as const;

type Look = keyof typeof LOOKS;

function lookOf(entry: Entry | undefined): Look {
  if (!entry) return "ready";
  if (entry.undone) return "undone";
  if (entry.error) return "unchecked";
  if (!entry.verdict) return "checking";
  const { outcome, ticket } = entry.verdict;
  return outcome === "admitted" && ticket?.needsProof ? "proof" : outcome;
}

/** A door can undo at one press only what it has itself let in. */
const undoable = (entry: Entry | undefined) =>
  entry?.verdict?.outcome === "admitted" && !entry.undone ? entry.verdict.ticket?.admission?.id : undefined;

function Sign({ look }: { look: Look }) {
  return (
    <svg viewBox="0 0 24 24" className={styles.sign} aria-hidden="true">
      <path d={LOOKS[look].sign} />
    </svg>
  );
}

/** The answer's main line, and then the small ones. */
function useLines(): (entry: Entry | undefined) => (string | undefined)[] {
  const { t } = useTranslation(["staff-door", "map"]);
  const words = useDoorWords();
  const failureText = useFailureText();
  return (entry) => {
    if (!entry) return [undefined, t("answer.readyHelp")];
    if (entry.error) return [isTransient(entry.error) ? t("answer.noAnswer") : failureText(entry.error)];
    if (!entry.verdict) return [];
    const { outcome, reason, ticket, performance, name, accessNote, card } = entry.verdict;
    const why = reason && t(`reason.${reason}`);
    if (!ticket || !performance) return [why];
    const { priceType, seatType } = ticket.place;
    const seat = words.seat(ticket);
    const holder = [name, priceType, seatType && t(`map:type.${seatType}`)].filter(Boolean).join(" · ");
    if (entry.undone) return [t("answer.undoneHelp"), seat];
    if (outcome === "wrongPerformance")
      return [words.moment(performance.startsAt), `${performance.title} · ${performance.hall}`, holder];
    if (outcome === "admitted") {
      const note = accessNote && t("door.accessNote", { note: accessNote });
      return [
        seat,
        card && t("answer.card", card),
        holder,
        note,
        ticket.needsProof ? t("answer.proofHelp") : undefined,
      ];
    }
    return [
      ticket.admission ? words.admission(ticket.admission) : why,
      seat,
      card && t("answer.card", card),
      holder,
    ];
  };
}

function useHeadline(): (entry: Entry | undefined) => string {
  const { t } = useTranslation("staff-door");
  return (entry) => t(`answer.${lookOf(entry)}`, { priceType: entry?.verdict?.ticket?.place.priceType });
}

interface Props {
  entry: Entry | undefined;
  onRetry: (number: string) => void;
  onUndo: (admissionId: string) => void;
}

export function Answer({ entry, onRetry, onUndo }: Props) {
  const { t } = useTranslation("staff-door");
  const [main, ...small] = useLines()(entry);
  const headline = useHeadline()(entry);
  const look = lookOf(entry);
  const admissionId = undoable(entry);
  return (
    <div className={styles.answer} data-tone={LOOKS[look].tone} data-testid="answer">
      <div role="status" className={styles.words}>
        <Sign look={look} />
        <p className={styles.headline}>{headline}</p>
        {main && <p className={styles.main}>{main}</p>}
        {small.map((line) => line && <p key={line}>{line}</p>)}
      </div>
      {admissionId && <Button onClick={() => onUndo(admissionId)}>{t("door.undo")}</Button>}
      {entry && look === "unchecked" && (
        <Button onClick={() => onRetry(entry.number)}>{t("answer.retry")}</Button>
      )}
    </div>
  );
}

/** The scans before the latest, so that an answer is not lost to a quick next one. */
export function Earlier({ entries, onUndo }: { entries: Entry[]; onUndo: Props["onUndo"] }) {
  const { t } = useTranslation("staff-door");
  const lines = useLines();
  const headline = useHeadline();
  if (entries.length === 0) return null;
  return (
    <section className={styles.earlier}>
      <h2>{t("door.earlier")}</h2>
      <ul>
        {entries.map((entry) => {
          const admissionId = undoable(entry);
          return (
            <li key={entry.key}>
              <Sign look={lookOf(entry)} />
              <p>
                <strong>{headline(entry)}</strong>
                {lines(entry)[0]}
              </p>
              {admissionId && <Button onClick={() => onUndo(admissionId)}>{t("door.undo")}</Button>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
