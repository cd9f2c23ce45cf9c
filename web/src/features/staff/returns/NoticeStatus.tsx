import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type NoticeProgress, refreshReturns, retryCancellation } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { OrderLink } from "./OrderLink";
import styles from "./Returns.module.css";
import { Sums } from "./Sums";

/** How far a notice has come, and whom it has not reached. */
export function NoticeStatus({ performanceId, notice }: { performanceId: string; notice: NoticeProgress }) {
  const { t } = useTranslation("staff-returns");
  const { shortDate, time } = useFormats();
  const retry = useMutation({
    mutationFn: () => retryCancellation(performanceId),
    onSettled: refreshReturns,
  });
  const moment = (instant: string) => `${shortDate(instant)} ${time(instant)}`;
  const { kind, orders, handled, mailed, mailsWaiting, notReached } = notice;
  const busy = !notice.finished || mailsWaiting > 0 || notice.underWay > 0;
  const state = busy ? "working" : notReached.length > 0 || notice.owed > 0 ? "left" : "finished";
  const progress = t("progress.handled", { handled, orders });

  return (
    <Panel
      title={t(`progress.${kind}`, {
        subject: notice.subject,
        was: moment(notice.wasAt),
        now: moment(notice.startsAt),
      })}
      actions={<Badge tone={state === "finished" ? "good" : "warn"}>{t(`progress.${state}`)}</Badge>}
    >
      <Hint>{[moment(notice.at), notice.seller].filter(Boolean).join(" · ")}</Hint>
      {notice.body && <p className={styles.words}>{notice.body}</p>}
      {orders > 0 && (
        <progress className={styles.progress} max={orders} value={handled} aria-label={progress} />
      )}
      <p>
        {[
          progress,
          t("progress.mailed", { count: mailed }),
          mailsWaiting > 0 && t("progress.waiting", { count: mailsWaiting }),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {kind === "cancellation" && (
        <Sums
          rows={[
            [t("progress.paidBack"), notice.paidBack],
            notice.underWay > 0 && [t("progress.underWay"), notice.underWay],
            notice.owed > 0 && [t("progress.owed"), notice.owed],
          ]}
        />
      )}
      {notReached.length > 0 && (
        <>
          <h3>{t("progress.notReached", { count: notReached.length })}</h3>
          <ul className={styles.list}>
            {notReached.map(({ orderId, orderNumber, name, email, phone, untold, unrefunded }) => (
              <li key={orderId}>
                <p className={styles.words}>
                  <OrderLink id={orderId} number={orderNumber} />
                  {[name, phone, email].map((fact) => fact && ` · ${fact}`).join("")}
                </p>
                <Hint>
                  {[
                    untold && t(`progress.${untold}`),
                    unrefunded &&
                      t(unrefunded === "payment_disputed" ? "progress.disputed" : "progress.unrefunded", {
                        code: unrefunded,
                      }),
                  ]
                    .filter(Boolean)
                    .join(" ")}
                </Hint>
              </li>
            ))}
          </ul>
        </>
      )}
      {state === "left" && (
        <Actions>
          {notReached.some(({ unrefunded }) => unrefunded) && (
            <Button busy={retry.isPending} onClick={() => retry.mutate()}>
              {t("progress.retry")}
            </Button>
          )}
          {(notice.owed > 0 || notReached.some(({ untold }) => untold === "undelivered")) && (
            <Link to="/staff/attention">{t("progress.toAttention")}</Link>
          )}
        </Actions>
      )}
      <Failure error={retry.error} />
    </Panel>
  );
}
