import type { Place, QueueFrame } from "@/api/queue";

/** What the page shows. */
export type Standing =
  | { kind: "joining" | "early" | "drawing" | "turn" | "admitted" | "soldOut" | "used" | "expired" }
  | { kind: "waiting" | "allHeld"; position: number; minutes: number | undefined };

/** Works out where a visitor stands from their own rank and the shared frame. */
export function standingOf({ state, rank }: Pick<Place, "state" | "rank">, frame: QueueFrame): Standing {
  if (state === "admitted") return { kind: "admitted" };
  if (frame.phase === "off") return { kind: "turn" };
  if (frame.soldOut) return { kind: "soldOut" };
  if (state === "none") return { kind: "joining" };
  if (state !== "waiting") return { kind: state };
  if (rank === 0) return { kind: frame.phase === "early" ? "early" : "drawing" };
  const position = Math.max(1, rank - frame.admittedThrough);
  if (frame.allHeld) return { kind: "allHeld", position, minutes: undefined };
  if (rank <= frame.admittedThrough) return { kind: "turn" };
  return { kind: "waiting", position, minutes: roughMinutes(position, frame.perMinute) };
}

/** 0 for less than a minute. A long wait is given in fives, so that it does not flicker. */
function roughMinutes(position: number, perMinute: number): number | undefined {
  if (perMinute === 0) return undefined;
  const minutes = position / perMinute;
  if (minutes < 1) return 0;
  return minutes < 15 ? Math.round(minutes) : Math.round(minutes / 5) * 5;
}

/** Changes when something is worth saying aloud: a new kind of standing, or a position that has halved. */
export function milestone(standing: Standing): string {
  if (standing.kind !== "waiting") return standing.kind;
  return `waiting ${Math.max(3, Math.floor(Math.log2(standing.position)))}`;
}
