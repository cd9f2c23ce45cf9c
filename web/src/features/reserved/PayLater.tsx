import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Basket, refreshBasket } from "@/api/basket";
import { ApiError } from "@/api/client";
import { type LaterOffer, payLater, payLaterQuery } from "@/api/reserved";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { ContinueButton } from "@/features/tickets/ContinueButton";
import { newId } from "@/lib/newId";
import { Button, buttonClass } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import styles from "./Reserved.module.css";

/** Shows nothing for a basket in which nothing can be paid later. */
export function PayLater({ basket }: { basket: Basket }) {
  const { t } = useTranslation("reserved");
  const [asking, setAsking] = useState(false);
  const { data: offer, refetch } = useQuery({ ...payLaterQuery(basket), placeholderData: keepPreviousData });
  if (!offer?.offered) return null;
  const close = () => setAsking(false);
  return (
    <>
      <ContinueButton look="plain" onContinue={() => refetch().then(() => setAsking(true))}>
        {t("payLater")}
      </ContinueButton>
      {asking &&
        (offer.objection ? (
          <Refused objection={offer.objection} onDismiss={close} />
        ) : (
          <Question basket={basket} offer={offer} onDismiss={close} />
        ))}
    </>
  );
}

function Question({
  basket,
  offer,
  onDismiss,
}: {
  basket: Basket;
  offer: LaterOffer;
  onDismiss: () => void;
}) {
  const { t } = useTranslation("reserved");
  const { money } = useFormats();
  const moment = useMoment();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const [id] = useState(newId);
  const reserve = useMutation({
    mutationFn: () => payLater({ id, expectedTotal: basket.total }),
    onSuccess: () =>
      navigate({
        to: "/account/your-orders/{-$site}",
        params: { site: undefined },
        search: { group: "reserved" },
      }),
    onSettled: refreshBasket,
  });
  const until = offer.holdUntil ? moment(offer.holdUntil) : "";
  return (
    <Dialog
      title={t("question")}
      onDismiss={onDismiss}
      actions={
        <>
          <Button onClick={onDismiss}>{t("back")}</Button>
          <Button look="main" busy={reserve.isPending} onClick={() => reserve.mutate()}>
            {t("reserve")}
          </Button>
        </>
      }
    >
      <p>
        {offer.putsBack
          ? t("putsBack", { number: basket.reservation, moment: until })
          : t("terms", { moment: until, amount: money(basket.total) })}
      </p>
      {reserve.isError && <Notice>{errorText(reserve.error)}</Notice>}
    </Dialog>
  );
}

function Refused(props: { objection: NonNullable<LaterOffer["objection"]>; onDismiss: () => void }) {
  const { objection, onDismiss } = props;
  const { t } = useTranslation("reserved");
  const errorText = useErrorText();
  const guest = objection.code === "login_required";
  // A refusal that names a field is of something that a step of the checkout asks.
  const text = objection.field ? t("detailsFirst") : errorText(new ApiError(409, objection));
  return (
    <Dialog
      title={t("payLater")}
      onDismiss={onDismiss}
      actions={
        <>
          <Button onClick={onDismiss}>{t("back")}</Button>
          {guest && (
            <Link to="/login" search={{ next: "/checkout/basket" }} className={buttonClass("main")}>
              {t("logIn")}
            </Link>
          )}
        </>
      }
    >
      <p>{guest ? t("loginFirst") : text}</p>
    </Dialog>
  );
}

export function FromReservation({ number }: { number: string }) {
  const { t } = useTranslation("reserved");
  return <p className={styles.origin}>{t("inBasket", { number })}</p>;
}
