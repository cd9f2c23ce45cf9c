import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Act, actOnMatter, attentionQuery, type Matter, refreshReturns } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Done, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Message } from "@/ui/Page";
import { ResendDialog, SettleDialog } from "./MatterDialogs";
import { OrderLink } from "./OrderLink";
import styles from "./Returns.module.css";

/** Money that is owed comes first. */
const KINDS = ["failedRefund", "owed", "stuckRefund", "dispute", "abandoned", "unfulfilled", "mail"] as const;

export function AttentionPage() {
  const { t } = useTranslation("staff-returns");
  const { items } = useSuspenseQuery(attentionQuery).data;
  const [did, setDid] = useState<Act["action"]>();
  return (
    <StaffPage title={t("attention.title")} lead={t("attention.lead")}>
      <Done>{did && t(`attention.did.${did}`)}</Done>
      {items.length === 0 && (
        <Message level={2} title={t("attention.none")}>
          {t("attention.noneHint")}
        </Message>
      )}
      {KINDS.map((kind) => {
        const matters = items.filter((matter) => matter.kind === kind);
        return (
          matters.length > 0 && (
            <Panel key={kind} title={`${t(`attention.${kind}.title`)} (${matters.length})`}>
              <Hint>{t(`attention.${kind}.hint`)}</Hint>
              <ul className={styles.list}>
                {matters.map((matter) => (
                  <MatterRow key={matter.id} matter={matter} onDone={setDid} />
                ))}
              </ul>
            </Panel>
          )
        );
      })}
    </StaffPage>
  );
}

function MatterRow({
  matter,
  onDone,
}: {
  matter: Matter;
  onDone: (action: Act["action"] | undefined) => void;
}) {
  const { t } = useTranslation("staff-returns");
  const { money, shortDate, time } = useFormats();
  const [asking, setAsking] = useState<Act["action"]>();
  const act = useMutation({
    mutationFn: (body: Act) => actOnMatter(matter.id, body),
    onMutate: () => onDone(undefined),
    onSuccess(_, { action }) {
      setAsking(undefined);
      onDone(action);
    },
    onSettled: refreshReturns,
  });
  const { kind, state, amount, since } = matter;
  const states: Record<string, string> = t("attention.states", { returnObjects: true });
  const dialog = {
    matter,
    onAct: act.mutate,
    onDismiss: () => setAsking(undefined),
    busy: act.isPending,
    error: act.error,
  };
  const retry =
    kind === "mail" ? "resend" : kind === "failedRefund" || state === "requested" ? "retry" : "ask";
  const press = (action: Act["action"]) =>
    action === "settle" || (action === "retry" && kind === "mail")
      ? setAsking(action)
      : act.mutate({ action });

  return (
    <li>
      <div className={styles.matter}>
        <div>
          <p>
            <OrderLink id={matter.orderId} number={matter.orderNumber} />
            {[amount && money(amount), matter.name, matter.email]
              .map((fact) => (fact ? ` · ${fact}` : ""))
              .join("")}{" "}
            {states[state] && <Badge>{states[state]}</Badge>}
          </p>
          <Hint>
            {[`${shortDate(since)} ${time(since)}`, matter.note, matter.reference]
              .filter(Boolean)
              .join(" · ")}
          </Hint>
        </div>
        <Actions>
          {matter.actions.map((action) => (
            <Button
              key={action}
              look={action === "dismiss" ? "quiet" : "plain"}
              busy={act.isPending}
              onClick={() => press(action)}
            >
              {t(`attention.actions.${action === "retry" ? retry : action}`)}
            </Button>
          ))}
        </Actions>
      </div>
      {!asking && <Failure error={act.error} />}
      {asking === "settle" && <SettleDialog {...dialog} />}
      {asking === "retry" && <ResendDialog {...dialog} />}
    </li>
  );
}
