import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { eventQuery } from "@/api/catalogue";
import { exchangeSeats } from "@/api/tickets";
import { useErrorText } from "@/api/useErrorText";
import { DateList } from "@/features/events/DateList";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import { Sheet } from "@/ui/Sheet";
import type { Hall } from "./useHall";

/** The event's other dates. Seats that are held on this one stay, unless the buyer lets them go. */
export function ChangeDateSheet({ hall, onDismiss }: { hall: Hall; onDismiss: () => void }) {
  const { t } = useTranslation("picker");
  const errorText = useErrorText();
  const { performance, choice } = hall;
  const { data: event, error } = useQuery(eventQuery(performance.eventSlug));
  const release = useMutation({ mutationFn: () => exchangeSeats(performance.id, [...choice.mine], []) });
  const others = event?.performances.filter(
    ({ id, availability }) => id !== performance.id && availability !== "passed",
  );
  const failure = release.error ?? error;

  return (
    <Sheet title={t("date.change")} onDismiss={onDismiss}>
      {!others && !error && <Loading />}
      {others?.length === 0 && <p>{t("date.only")}</p>}
      {others && others.length > 0 && choice.mine.size > 0 && (
        <div>
          <p>{t("date.held", { count: choice.mine.size })}</p>
          <Button look="quiet" busy={release.isPending} onClick={() => release.mutate()}>
            {t("date.release", { count: choice.mine.size })}
          </Button>
        </div>
      )}
      {failure && <Notice>{errorText(failure)}</Notice>}
      {others && others.length > 0 && <DateList performances={others} />}
    </Sheet>
  );
}
