import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Basket, extendBasket, useBasket } from "@/api/basket";
import { useErrorText } from "@/api/useErrorText";
import { useVenue } from "@/api/venue";
import { recall, remember } from "@/lib/tabMemory";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { HeldFor } from "./HeldFor";
import { useBasketSync } from "./useBasketSync";
import { useSecondsLeft } from "./useSecondsLeft";

/** The id of the basket, for as long as this tab knows it to have lines. */
const FILLED = "parkett.filledBasket";
/** The number of the reserved order that its lines came from, when this tab last saw any. */
const RESERVATION = "parkett.basketReservation";
/** The deadline whose warning was turned down. */
const WARNED = "parkett.warnedOf";

/** Follows the basket on every page, and interrupts when its time is short, is up, or it is lost. */
export function BasketWatcher() {
  const basket = useBasket();
  const { warningSeconds } = useVenue();
  const seconds = useSecondsLeft(basket?.heldUntil);
  const [warnedOf, setWarnedOf] = useState(() => recall(WARNED));
  const [loss, dismissLoss] = useLoss(basket);
  useBasketSync(basket, seconds === 0);

  if (loss) return <LossDialog loss={loss} onDismiss={dismissLoss} />;
  const deadline = basket?.heldUntil;
  if (!deadline || !seconds || seconds > warningSeconds || warnedOf === deadline) return null;
  const dismiss = () => {
    remember(WARNED, deadline);
    setWarnedOf(deadline);
  };
  return <WarningDialog deadline={deadline} canExtend={basket.extensionsLeft > 0} onDismiss={dismiss} />;
}

type Loss = "expired" | "lost";

/** Why lines that this tab has seen are gone, unless the buyer removed or bought them. */
function useLoss(basket: Basket | undefined): [Loss | undefined, () => void] {
  const [loss, setLoss] = useState<Loss>();
  useEffect(() => {
    if (!basket) return;
    const filled = recall(FILLED);
    remember(FILLED, basket.lines.length > 0 ? basket.id : "");
    if (basket.lines.length > 0) remember(RESERVATION, basket.reservation ?? "");
    if (filled === "") return;
    if (filled !== basket.id || basket.version === 0) setLoss("lost");
    else if (basket.ended === "expired") setLoss("expired");
  }, [basket]);
  return [loss, () => setLoss(undefined)];
}

function LossDialog({ loss, onDismiss }: { loss: Loss; onDismiss: () => void }) {
  const { t } = useTranslation();
  const { holdSeconds } = useVenue();
  const reservation = recall(RESERVATION);
  return (
    <Dialog
      alert
      title={t(`basket.${loss}.title`)}
      onDismiss={onDismiss}
      actions={
        <Button look="main" onClick={onDismiss}>
          {t("shell.ok")}
        </Button>
      }
    >
      <p>{t(`basket.${loss}.text`, { expiryMinutes: Math.round(holdSeconds / 60) })}</p>
      {reservation && <p>{t("basket.staysReserved", { number: reservation })}</p>}
    </Dialog>
  );
}

function WarningDialog(props: { deadline: string; canExtend: boolean; onDismiss: () => void }) {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const { extensionSeconds } = useVenue();
  const extend = useMutation({ mutationFn: extendBasket });
  return (
    <Dialog
      alert
      title={t("basket.warning.title")}
      onDismiss={props.onDismiss}
      actions={
        <>
          {props.canExtend && (
            <Button look="main" busy={extend.isPending} onClick={() => extend.mutate()}>
              {t("basket.warning.extend", { count: Math.round(extensionSeconds / 60) })}
            </Button>
          )}
          <Button onClick={props.onDismiss}>
            {t(props.canExtend ? "basket.warning.decline" : "shell.ok")}
          </Button>
        </>
      }
    >
      <p>{t(props.canExtend ? "basket.warning.text" : "basket.warning.lastText")}</p>
      <HeldFor deadline={props.deadline} />
      {extend.isError && <Notice>{errorText(extend.error)}</Notice>}
    </Dialog>
  );
}
