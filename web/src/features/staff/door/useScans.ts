import { useRef, useState } from "react";
import { isTransient } from "@/api/client";
import { sendScan, undoAdmission, type Verdict } from "@/api/staff/door";
import { newId } from "@/lib/newId";

const KEPT = 6;
/** After this long, a ticket whose scan got no answer is taken for one that comes back a second time. */
const DOUBT_MS = 2 * 60_000;

/** One scan. It waits for its answer while it has neither verdict nor error. */
export interface Entry {
  key: string;
  number: string;
  verdict?: Verdict;
  error?: unknown;
  undone?: boolean;
}

export const digitsOf = (text: string): string => text.normalize("NFKC").replace(/\D/g, "");

/** This door's latest scans, newest first. */
export function useScans(performanceId: string, door: string) {
  const [entries, setEntries] = useState<Entry[]>([]);
  // A scan without an answer may have admitted its ticket. Asked under the same id, the shop says so, and not "already used".
  const unanswered = useRef(new Map<string, { id: string; at: number }>());

  async function scan(number: string): Promise<Verdict | undefined> {
    const digits = digitsOf(number);
    const earlier = unanswered.current.get(digits);
    const asked = earlier && Date.now() - earlier.at < DOUBT_MS ? earlier : { id: newId(), at: Date.now() };
    unanswered.current.set(digits, asked);
    const entry = { key: asked.id, number };
    setEntries((all) => [entry, ...all.filter(({ key }) => key !== entry.key)].slice(0, KEPT));
    const settle = (outcome: Partial<Entry>) => {
      setEntries((all) => all.map((other) => (other.key === entry.key ? { ...entry, ...outcome } : other)));
      navigator.vibrate?.(outcome.verdict?.outcome === "admitted" ? 60 : [200, 100, 200]);
    };
    try {
      const verdict = await sendScan({ id: asked.id, performanceId, door, number: number.slice(0, 200) });
      unanswered.current.delete(digits);
      settle({ verdict });
      return verdict;
    } catch (error) {
      if (!isTransient(error)) unanswered.current.delete(digits);
      settle({ error });
      return undefined;
    }
  }

  async function undo(admissionId: string) {
    await undoAdmission(admissionId);
    setEntries((all) =>
      all.map((entry) =>
        entry.verdict?.ticket?.admission?.id === admissionId ? { ...entry, undone: true } : entry,
      ),
    );
  }

  return { entries, scan, undo };
}
