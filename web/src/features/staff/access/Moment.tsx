import { useVenue } from "@/api/venue";
import { wallClock } from "@/lib/wallClock";
import styles from "./Access.module.css";

/** 2027-03-27 19:30 on the venue's clock. */
export function Moment({ at }: { at: string }) {
  const { timeZone } = useVenue();
  return (
    <time className={styles.moment} dateTime={at}>
      {wallClock(at, timeZone).replace("T", " ")}
    </time>
  );
}
