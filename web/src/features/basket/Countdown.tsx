import { useVenue } from "@/api/venue";
import { formatCountdown } from "@/lib/formats";
import styles from "./Basket.module.css";
import { useSecondsLeft } from "./useSecondsLeft";

/** A timer is not announced at each tick; the warning dialog is. */
export function Countdown({ deadline }: { deadline: string }) {
  const seconds = useSecondsLeft(deadline) ?? 0;
  const { warningSeconds } = useVenue();
  return (
    <span role="timer" className={styles.countdown} data-urgent={seconds <= warningSeconds || undefined}>
      {formatCountdown(seconds)}
    </span>
  );
}
