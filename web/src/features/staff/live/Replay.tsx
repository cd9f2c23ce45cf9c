import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import styles from "./Live.module.css";
import { useWords } from "./useWords";

const TICK_MS = 100;
const LONGEST_MS = 20_000;
const SLOWEST_ORDER_MS = 600;

interface Props {
  orders: number;
  /** How many orders are shown. Undefined is live. */
  position: number | undefined;
  onPosition: (position: number | undefined) => void;
  /** The time of the moment on show. */
  at: number;
}

/** The slider moves an order at a time, so that the first minutes of an on-sale are not lost among its weeks. */
export function Replay({ orders, position, onPosition, at }: Props) {
  const { t } = useTranslation("staff-live");
  const words = useWords();
  const [playing, setPlaying] = useState<{ from: number; since: number; orderMs: number }>();

  function go(next: number | undefined) {
    setPlaying(undefined);
    onPosition(next);
  }
  function play() {
    const from = position === undefined || position >= orders ? 0 : position;
    onPosition(from);
    setPlaying({ from, since: performance.now(), orderMs: Math.min(SLOWEST_ORDER_MS, LONGEST_MS / orders) });
  }
  const tick = useEffectEvent(() => {
    if (!playing) return;
    const next = playing.from + Math.floor((performance.now() - playing.since) / playing.orderMs);
    if (next > orders) go(undefined);
    else onPosition(next);
  });
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [playing]);

  const shown = position === undefined ? t("replay.now") : words.full(at);
  return (
    <div className={styles.replay}>
      <Button disabled={orders === 0} onClick={playing ? () => go(position) : play}>
        <svg viewBox="0 0 12 12" width="0.8em" fill="currentColor" aria-hidden="true">
          <path d={playing ? "M2 1h3v10H2zM7 1h3v10H7z" : "M2 1l9 5-9 5z"} />
        </svg>
        {t(playing ? "replay.pause" : "replay.play")}
      </Button>
      <input
        type="range"
        aria-label={t("replay.label")}
        aria-valuetext={shown}
        disabled={orders === 0}
        // The step after the last order is the present.
        max={orders + 1}
        value={position ?? orders + 1}
        onChange={({ target }) => go(target.valueAsNumber > orders ? undefined : target.valueAsNumber)}
      />
      <Button aria-pressed={position === undefined} onClick={() => go(undefined)}>
        {t("replay.now")}
      </Button>
    </div>
  );
}
