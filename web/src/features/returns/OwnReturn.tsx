import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import type { Order } from "@/api/orders";
import { returnOptionsQuery } from "@/api/returns";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { Button } from "@/ui/Button";
import { ReturnSheet } from "./ReturnSheet";
import styles from "./Returns.module.css";

/** For a customer who is logged in. It shows nothing on another's order, or on one that has nothing to return. */
export function OwnReturn({ order }: { order: Order }) {
  const { t } = useTranslation("returns");
  const { money } = useFormats();
  const { returnHours } = useVenue();
  const moment = useMoment();
  const errorText = useErrorText();
  const { data: options } = useQuery(returnOptionsQuery(order.token));
  const [open, setOpen] = useState<"all" | "some">();
  const [credited, setCredited] = useState<number>();
  const { positions = [], until, refusal } = options ?? {};
  const ahead = order.lines.some(
    ({ place, gone }) => place && !gone && new Date(place.startsAt) > new Date(),
  );
  const late = refusal === "return_too_late" && ahead;

  return (
    <>
      {credited !== undefined && (
        <p className={`${styles.done} screen-only`} role="status">
          {credited > 0 ? t("done", { amount: money(credited) }) : t("doneFree")}{" "}
          {credited > 0 && <Link to="/account/account-credit">{t("showCredit")}</Link>}
        </p>
      )}
      {until && (late || positions.length > 0) && (
        <section className={`${styles.offer} screen-only`}>
          <h2>{t("title")}</h2>
          <p>
            {late
              ? errorText(new ApiError(409, { code: refusal, max: returnHours }))
              : t("offer", { moment: moment(until) })}
          </p>
          {!late && (
            <div className={styles.actions}>
              <Button onClick={() => setOpen("all")}>{t("cancel")}</Button>
              {positions.length > 1 && <Button onClick={() => setOpen("some")}>{t("some")}</Button>}
            </div>
          )}
        </section>
      )}
      {open && (
        <ReturnSheet
          order={order}
          choosable={positions}
          all={open === "all"}
          onDismiss={() => setOpen(undefined)}
          onDone={(amount) => {
            setCredited(amount);
            setOpen(undefined);
          }}
        />
      )}
    </>
  );
}
