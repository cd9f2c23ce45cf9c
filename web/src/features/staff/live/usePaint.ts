import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from "react";
import { SeatPaint } from "@/features/staff/map/paint";
import type { SeatStates } from "@/seatmap/seatStates";
import { type Colouring, refined } from "./colouring";
import type { Moment } from "./moment";

/** Paints a moment. Between polls it follows the socket, which renders nothing in React. */
export function usePaint(socket: SeatStates, moment: Moment, { palette, inkOf }: Colouring): SeatPaint {
  const paint = useMemo(() => new SeatPaint(socket.seatCount, []), [socket]);

  const repaint = useEffectEvent((places?: readonly number[]) => {
    const followed = socket.loaded && !moment.replayed;
    const inkAt = (place: number) =>
      inkOf(place, followed ? refined(socket.get(place), moment.stateOf(place)) : moment.stateOf(place));
    // A new palette has every sprite drawn anew, which an equal one need not.
    if (JSON.stringify(palette) !== JSON.stringify(paint.palette)) return paint.fill(inkAt, palette);
    paint.update(
      (set) => {
        if (places) for (const place of places) set(place, inkAt(place));
        else for (let place = 0; place < socket.seatCount; place++) set(place, inkAt(place));
      },
      { pulse: places !== undefined },
    );
  });

  // `repaint` reads the moment and the inks.
  useLayoutEffect(() => repaint(), [paint, moment, inkOf]);
  useEffect(
    () => socket.subscribe(({ changed }) => repaint(changed.length > 0 ? changed : undefined)),
    [socket],
  );
  return paint;
}
