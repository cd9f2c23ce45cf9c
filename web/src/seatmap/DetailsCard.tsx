import { type ReactNode, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import type { Plan } from "@/api/plan";
import { areaOf } from "./areas";
import { clamp, type Frame, openArea } from "./camera";
import styles from "./SeatMap.module.css";
import type { SeatStates } from "./seatStates";
import type { Spotlight } from "./spotlight";

interface Props {
  plan: Plan;
  spotlight: Spotlight;
  frame: Frame;
  /** The card is rendered again when its place changes here. */
  states?: SeatStates;
  renderDetails: (place: number) => ReactNode;
}

const GAP = 12;

/** The card over a seat, or under it where there is no room above. Taps pass through it. */
export function DetailsCard({ plan, spotlight, frame, states, renderDetails }: Props) {
  const card = useRef<HTMLDivElement>(null);
  const pointed = useSyncExternalStore(spotlight.subscribe, () => spotlight.card);
  useSyncExternalStore((states ?? spotlight).subscribe, () => {
    if (!pointed || !states?.loaded) return undefined;
    const area = areaOf(plan, pointed.place);
    return area ? states.countFree(area.first, area.capacity) : states.get(pointed.place);
  });

  // After every render, since new content may be of another size.
  useLayoutEffect(() => {
    if (!card.current || !pointed) return;
    const { offsetWidth: width, offsetHeight: height, style } = card.current;
    const area = openArea(frame);
    const above = pointed.y - pointed.radius - GAP - height;
    const below = pointed.y + pointed.radius + GAP;
    const x = clamp(pointed.x - width / 2, area.x, area.x + area.width - width);
    // With room on neither side it runs past the edge, last lines first, rather than hide its own seat.
    const y = above >= area.y || frame.height - below < Math.min(height / 2, above + height) ? above : below;
    style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });

  if (!pointed) return null;
  const inView = pointed.x >= 0 && pointed.x <= frame.width && pointed.y >= 0 && pointed.y <= frame.height;
  if (!inView) return null;
  return (
    <div ref={card} className={styles.details} data-testid="seat-details" data-seat={pointed.place}>
      {renderDetails(pointed.place)}
    </div>
  );
}
