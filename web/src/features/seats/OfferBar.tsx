import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import styles from "./SeatsPage.module.css";
import { useSeatsInWords } from "./seatWords";
import type { BestSeats } from "./useBestSeats";

/** The seats that the shop chose, and the way to others. */
export function OfferBar({ plan, best }: { plan: Plan; best: BestSeats }) {
  const { t } = useTranslation("picker");
  const errorText = useErrorText();
  const inWords = useSeatsInWords(plan);
  const shown = best.offer?.seats ?? (best.busy ? [] : undefined);
  return (
    // The region is there before its text, or a screen reader would miss the first offer.
    <div className={shown && styles.offer} data-testid="offer">
      <p role="status">{shown && inWords(shown)}</p>
      {shown && (
        <Button look="quiet" busy={best.busy} onClick={best.findOthers}>
          {t("best.others")}
        </Button>
      )}
      {shown && best.error && <Notice>{errorText(best.error)}</Notice>}
    </div>
  );
}
