import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { exchangeConcert, exchangesQuery, type SubscribedConcert } from "@/api/subscriptions";
import { useErrorText } from "@/api/useErrorText";
import { useMoment } from "@/features/events/useSaleText";
import packages from "@/features/packages/Packages.module.css";
import { useSeatsText } from "@/features/packages/useSeatsText";
import { newId } from "@/lib/newId";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import { Sheet } from "@/ui/Sheet";

interface Props {
  subscriptionId: string;
  concert: SubscribedConcert;
  onDone: () => void;
  onDismiss: () => void;
}

export function ExchangeSheet({ subscriptionId, concert, onDone, onDismiss }: Props) {
  const { t } = useTranslation(["subscriptions", "shop"]);
  const errorText = useErrorText();
  const moment = useMoment();
  const seatsText = useSeatsText();
  const [id] = useState(newId);
  const [wanted, setWanted] = useState<string>();
  const options = useQuery(exchangesQuery(subscriptionId, concert.key));
  const open = options.data?.filter(({ seats }) => seats.length > 0) ?? [];
  const chosen = open.find(({ performanceId }) => performanceId === wanted) ?? open[0];
  const exchange = useMutation({
    mutationFn: ({ performanceId, seats }: NonNullable<typeof chosen>) =>
      exchangeConcert(subscriptionId, { id, concert: concert.key, performanceId, seats }),
    onSuccess: onDone,
    onError: () => options.refetch(),
  });
  const error = exchange.error ?? options.error;
  return (
    <Sheet
      title={t("exchange.title", { title: concert.title })}
      onDismiss={onDismiss}
      actions={
        chosen && (
          <Button look="main" busy={exchange.isPending} onClick={() => exchange.mutate(chosen)}>
            {t("exchange.confirm")}
          </Button>
        )
      }
    >
      <p>{t("exchange.text", { moment: moment(concert.startsAt) })}</p>
      {options.isPending && <p role="status">{t("shop:shell.loading")}</p>}
      {options.isSuccess && !chosen && <p>{t("exchange.none")}</p>}
      {chosen && (
        <Options bare legend={t("exchange.open")}>
          {open.map((option) => (
            <Option
              key={option.performanceId}
              name="date"
              checked={option === chosen}
              onChange={() => setWanted(option.performanceId)}
            >
              <b className={packages.sentence}>{moment(option.startsAt)}</b>{" "}
              <small>
                {[
                  option.title !== concert.title && option.title,
                  option.places[0]?.hall,
                  option.same ? t("exchange.same") : seatsText(option.places),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </Option>
          ))}
        </Options>
      )}
      {error && <Notice>{errorText(error)}</Notice>}
    </Sheet>
  );
}
