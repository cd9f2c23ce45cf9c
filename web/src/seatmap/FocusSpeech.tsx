import { useState, useSyncExternalStore } from "react";
import type { Plan } from "@/api/plan";
import { areaCounts, areaOf } from "./areas";
import styles from "./SeatMap.module.css";
import type { SeatStates } from "./seatStates";
import type { Spotlight } from "./spotlight";

interface Props {
  plan: Plan;
  states: SeatStates;
  mine: ReadonlySet<number>;
  spotlight: Spotlight;
  describe: (place: number) => string;
}

/** Speaks the focused place, and again when its state changes. */
export function FocusSpeech({ plan, states, mine, spotlight, describe }: Props) {
  const place = useSyncExternalStore(spotlight.subscribe, () => spotlight.focused);
  const area = place === undefined ? undefined : areaOf(plan, place);
  const state = useSyncExternalStore(states.subscribe, () => {
    if (place === undefined || !states.loaded) return "";
    if (!area) return `${place} ${states.get(place)}`;
    const counts = areaCounts(area, states, mine);
    return `${place} ${counts.free > 0} ${counts.mine}`;
  });

  // An area's count may change many times a second. Only filling up, opening again and my own places are news.
  const text = place === undefined ? "" : describe(place);
  const news = area ? state : text;
  const [spoken, setSpoken] = useState({ news, text });
  if (spoken.news !== news) setSpoken({ news, text });

  return (
    <div className={styles.spoken} aria-live="polite" aria-atomic="true" data-testid="map-speech">
      {spoken.text}
    </div>
  );
}
