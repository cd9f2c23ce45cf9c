import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Basket } from "@/api/basket";
import { type Redeemable, redeemVoucher } from "@/api/prepaid";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { type SeatLine, seatLines, useSeatName } from "@/features/tickets/seatLines";
import { useWish } from "@/lib/useWish";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import styles from "./Prepaid.module.css";

/** Nothing is ticked beforehand: the buyer may want to keep a voucher for a dearer seat. */
export function Redeem({ basket, subscriptions }: { basket: Basket; subscriptions: Redeemable[] }) {
  const { t } = useTranslation("prepaid");
  const { shortDate } = useFormats();
  const errorText = useErrorText();
  const seatName = useSeatName();
  const id = useId();
  // One scope, so that quick changes reach the server in the order they were made.
  const change = useMutation({ mutationFn: redeemVoucher, scope: { id: "ticket-vouchers" } });
  const [wished, wish] = useWish(change);
  const tickets = seatLines(basket.lines);
  const payerOf = ({ key, prepaidBy }: SeatLine) =>
    wished?.ticket === key ? wished.subscriptionId : prepaidBy;
  const choice = (ticket: SeatLine, subscriptionId: string | undefined, full = false) => {
    const checked = payerOf(ticket) === subscriptionId;
    return (
      <Option
        key={ticket.key}
        type="checkbox"
        checked={checked}
        disabled={full && !checked}
        onChange={() => wish({ ticket: ticket.key, subscriptionId: checked ? undefined : subscriptionId })}
      >
        <b>{`${ticket.place.section} · ${seatName(ticket.place)}`}</b>
        <small>{`${ticket.title} · ${shortDate(ticket.place.startsAt)}`}</small>
      </Option>
    );
  };
  // Their subscription has expired, or its holder is no longer the one who is logged in.
  const stranded = tickets.filter(
    ({ prepaidBy }) => prepaidBy && !subscriptions.some(({ id }) => id === prepaidBy),
  );

  return (
    <section className={styles.redeem} aria-labelledby={id}>
      <h2 id={id}>{t("redeem.title")}</h2>
      {subscriptions.map(({ id, name, available, tickets: keys }) => {
        const payable = tickets.filter(({ key, prepaidBy }) => prepaidBy === id || keys.includes(key));
        return payable.length === 0 ? (
          <p key={id} className={styles.hint}>
            <Link to="/account/your-ticket-subscriptions">{t("redeem.notHere", { name })}</Link>
          </p>
        ) : (
          <Options key={id} legend={t("redeem.left", { name, count: available })}>
            {payable.map((ticket) => choice(ticket, id, available === 0))}
          </Options>
        );
      })}
      {stranded.length > 0 && (
        <Options legend={t("redeem.stranded")}>
          {stranded.map((ticket) => choice(ticket, ticket.prepaidBy))}
        </Options>
      )}
      {change.isError && <Notice>{errorText(change.error)}</Notice>}
    </section>
  );
}
