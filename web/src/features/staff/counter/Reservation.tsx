import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { isBeingPaid } from "@/api/orders";
import {
  cancelReservation,
  extendReservation,
  lockReservation,
  type StaffOrder,
  settleReservation,
} from "@/api/staff/counter";
import { useOnce } from "@/api/useOnce";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { TimeField } from "@/features/staff/kit/Inputs";
import { Done, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import styles from "./Counter.module.css";
import { FormSheet } from "./FormSheet";
import { COUNTER_METHODS, NO_TENDER, PaymentFields, paymentOf, TENDER_FIELDS } from "./PaymentFields";
import { ResendSheet } from "./ResendSheet";
import { useFieldErrors, useWords } from "./words";

interface Asked {
  order: StaffOrder;
  onDone: (text: string) => void;
  onDismiss: () => void;
}

/** What can be done with a reserved order. An open question outlives the reservation, so that its refusal can be read. */
export function Reservation({ order }: { order: StaffOrder }) {
  const { t } = useTranslation("staff-counter");
  const { money, when } = useWords();
  const [asking, setAsking] = useState<"pay" | "extend" | "mail" | "cancel">();
  const [done, setDone] = useState("");
  const asked: Asked = {
    order,
    onDismiss: () => setAsking(undefined),
    onDone(text) {
      setAsking(undefined);
      setDone(text);
    },
  };
  const locking = useOnce(
    (id) => lockReservation(order.id, { id, done: !order.locked }),
    ({ locked }) => setDone(t(locked ? "reservation.locked" : "reservation.unlocked")),
  );
  const actions = (
    <>
      <Button look="quiet" onClick={() => setAsking("cancel")}>
        {t("reservation.cancel")}
      </Button>
      <Button busy={locking.isPending} onClick={() => locking.mutate()}>
        {t(order.locked ? "reservation.unlock" : "reservation.lock")}
      </Button>
      <Button onClick={() => setAsking("extend")}>{t("reservation.extend")}</Button>
      <Button onClick={() => setAsking("mail")}>{t("reservation.mail")}</Button>
      <Button look="main" onClick={() => setAsking("pay")}>
        {t("reservation.pay")}
      </Button>
    </>
  );

  return (
    <>
      <Done>{done}</Done>
      <Failure error={locking.error} />
      {order.holdUntil && order.paymentLink && (
        <Panel title={t("reservation.title")} actions={actions}>
          <p>
            {t("reservation.text", { amount: money(order.toPay), time: when(order.holdUntil) })}{" "}
            {isBeingPaid(order) && t("reservation.beingPaid")}
          </p>
          {order.locked && <Hint>{t("reservation.lockedHint")}</Hint>}
          <PaymentLink link={order.paymentLink} />
        </Panel>
      )}
      {asking === "pay" && <Pay {...asked} />}
      {asking === "extend" && <Extend {...asked} />}
      {asking === "mail" && <ResendSheet order={order} onSent={asked.onDone} onDismiss={asked.onDismiss} />}
      {asking === "cancel" && <Cancel {...asked} />}
    </>
  );
}

export function PaymentLink({ link }: { link: string }) {
  const { t } = useTranslation("staff-counter");
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "selected">();
  // Without HTTPS there is no clipboard, and the link is left selected.
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      setOutcome("selected");
    }
  }
  return (
    <div className={styles.link}>
      <TextField
        ref={field}
        label={t("reservation.link")}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button onClick={copy}>{t("reservation.copy")}</Button>
      <Done>{outcome && t(`reservation.${outcome}`)}</Done>
    </div>
  );
}

function Pay({ order, onDone, onDismiss }: Asked) {
  const { t } = useTranslation("staff-counter");
  const { money } = useWords();
  const [tender, setTender] = useState(NO_TENDER);
  const paying = useOnce(
    (id) =>
      settleReservation(order.id, {
        id,
        expectedTotal: order.total,
        payment: paymentOf(tender, order.total, order.credit),
      }),
    ({ entries }) => {
      const change = entries.reduce((sum, entry) => sum + entry.change, 0);
      onDone(change > 0 ? t("reservation.paidWithChange", { amount: money(change) }) : t("reservation.paid"));
    },
  );
  const errors = useFieldErrors(paying.error, TENDER_FIELDS);
  return (
    <FormSheet
      title={t("reservation.pay")}
      action={t("sell.confirm", { amount: money(order.total) })}
      sending={paying}
      error={errors.other}
      onDismiss={onDismiss}
    >
      {isBeingPaid(order) && <Hint>{t("reservation.closesPage")}</Hint>}
      <PaymentFields
        methods={COUNTER_METHODS}
        total={order.total}
        balance={order.credit}
        value={tender}
        onChange={setTender}
        errorAt={errors.at}
      />
    </FormSheet>
  );
}

function Extend({ order, onDone, onDismiss }: Asked) {
  const { t } = useTranslation(["staff-counter", "staff"]);
  const [was] = useState(order.holdUntil);
  const [until, setUntil] = useState(was);
  const extending = useOnce(
    (id) => extendReservation(order.id, { id, holdUntil: until ?? "", was }),
    () => onDone(t("reservation.extended")),
  );
  const errors = useFieldErrors(extending.error, ["holdUntil"]);
  return (
    <FormSheet
      title={t("reservation.extend")}
      action={t("staff:common.save")}
      sending={extending}
      error={errors.other}
      onDismiss={onDismiss}
    >
      <TimeField
        label={t("payment.holdUntil")}
        required
        value={until}
        error={errors.at("holdUntil")}
        onChange={setUntil}
      />
      {order.email && <Hint>{t("reservation.told", { email: order.email })}</Hint>}
    </FormSheet>
  );
}

function Cancel({ order, onDone, onDismiss }: Asked) {
  const { t } = useTranslation("staff-counter");
  const cancelling = useMutation({
    mutationFn: () => cancelReservation(order.id),
    onSuccess: () => onDone(t("reservation.cancelled")),
  });
  return (
    <Confirm
      title={t("reservation.cancelTitle", { number: order.number })}
      action={t("reservation.cancel")}
      busy={cancelling.isPending}
      error={cancelling.error}
      onConfirm={() => cancelling.mutate()}
      onDismiss={onDismiss}
    >
      <p>{t("reservation.cancelText", { count: order.lines.length })}</p>
      {order.email && <p>{t("reservation.told", { email: order.email })}</p>}
    </Confirm>
  );
}
