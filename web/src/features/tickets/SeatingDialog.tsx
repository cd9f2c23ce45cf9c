import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { performanceQuery, planQuery } from "@/api/catalogue";
import { exchangeSeats, type SeatingProblem } from "@/api/tickets";
import { useErrorText } from "@/api/useErrorText";
import { useSeatsInWords } from "@/features/seats/seatWords";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";

interface Props {
  problem: SeatingProblem;
  onMoved: (seats: number[]) => void;
  onDismiss: () => void;
}

/** Says which rule a choice breaks, and offers the nearest choice that keeps it. */
export function SeatingDialog({ problem, onMoved, onDismiss }: Props) {
  const { performanceId, code, seats, release, hold } = problem;
  const { t } = useTranslation();
  const errorText = useErrorText();
  const { data: performance } = useSuspenseQuery(performanceQuery(performanceId));
  const inWords = useSeatsInWords(useSuspenseQuery(planQuery(performance.planHash)).data);
  const exchange = useMutation({
    mutationFn: () => exchangeSeats(performanceId, release, hold),
    onSuccess: () => onMoved(hold),
  });
  const remedy = release.length === 0 ? "add" : hold.length === 0 ? "drop" : "move";
  const offered = release.length + hold.length > 0 && !exchange.isError;

  return (
    <Dialog
      title={t(`seating.${code}.title`)}
      onDismiss={onDismiss}
      actions={
        <>
          {offered && (
            <Button look="main" busy={exchange.isPending} onClick={() => exchange.mutate()}>
              {t("seating.accept")}
            </Button>
          )}
          <Button onClick={onDismiss}>{t("seating.myself")}</Button>
        </>
      }
    >
      <p>{t(`seating.${code}.text`, { seats: inWords(seats), count: seats.length })}</p>
      {offered && <p>{t(`seating.${remedy}`, { release: inWords(release), hold: inWords(hold) })}</p>}
      {exchange.isError && <Notice>{errorText(exchange.error)}</Notice>}
    </Dialog>
  );
}
