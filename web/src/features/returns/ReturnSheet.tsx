import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Line } from "@/api/basket";
import type { Schemas } from "@/api/client";
import type { Order } from "@/api/orders";
import { returnForCredit, returnPreviewQuery } from "@/api/returns";
import { useErrorText } from "@/api/useErrorText";
import { useOnce } from "@/api/useOnce";
import { useFormats, useVenue } from "@/api/venue";
import { useSeatName } from "@/features/tickets/seatLines";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import { Loading } from "@/ui/Page";
import { Sheet } from "@/ui/Sheet";
import styles from "./Returns.module.css";

type Preview = Schemas["ReturnsCreditPreview"];

interface Props {
  order: Order;
  /** Positions. */
  choosable: number[];
  /** The whole order is cancelled, so there is nothing to choose. */
  all: boolean;
  onDone: (credit: number) => void;
  onDismiss: () => void;
}

export function ReturnSheet({ order, choosable, all, onDone, onDismiss }: Props) {
  const { t } = useTranslation("returns");
  const { money } = useFormats();
  const { creditMonths } = useVenue();
  const errorText = useErrorText();
  const [picked, setPicked] = useState(all ? choosable : []);
  const chosen = picked.filter((position) => choosable.includes(position));
  const preview = useQuery({
    ...returnPreviewQuery(order.token, chosen),
    enabled: chosen.length > 0,
    placeholderData: keepPreviousData,
  });
  const act = useOnce(
    (id, { positions, back }: Preview) => returnForCredit(order.token, { id, positions, expectedBack: back }),
    (_, { back }) => onDone(back),
  );
  const sums = chosen.length > 0 && !preview.error ? preview.data : undefined;

  return (
    <Sheet
      title={t(all ? "cancelTitle" : "someTitle", { number: order.number })}
      onDismiss={onDismiss}
      actions={
        <Button
          look="main"
          busy={!sums || preview.isPlaceholderData || act.isPending}
          onClick={() => sums && act.mutate(sums)}
        >
          {sums?.back ? t("confirm", { amount: money(sums.back) }) : t("confirmFree")}
        </Button>
      }
    >
      {!all && <Choice order={order} choosable={choosable} chosen={chosen} onChange={setPicked} />}
      {all && preview.isLoading && <Loading />}
      {sums && <Sums order={order} preview={sums} />}
      {preview.error && !act.error && <Notice>{errorText(preview.error)}</Notice>}
      {act.error && <Notice>{`${t("failed")} ${errorText(act.error)}`}</Notice>}
      <p className={styles.note}>
        {t("effect")} {t("credit.lasts", { count: creditMonths })}
      </p>
    </Sheet>
  );
}

function useLineName(): (line: Line) => string {
  const seatName = useSeatName();
  return ({ place, title }) => (place ? `${place.section} · ${seatName(place)}` : title);
}

function Choice(
  props: Pick<Props, "order" | "choosable"> & { chosen: number[]; onChange: (to: number[]) => void },
) {
  const { order, choosable, chosen, onChange } = props;
  const { t } = useTranslation("returns");
  const { money, shortDate } = useFormats();
  const name = useLineName();
  return (
    <Options legend={t("which")}>
      {order.lines.map(
        (line, position) =>
          choosable.includes(position) && (
            <Option
              key={line.key}
              type="checkbox"
              checked={chosen.includes(position)}
              aside={money(line.total)}
              onChange={({ target }) =>
                onChange(choosable.filter((at) => (at === position ? target.checked : chosen.includes(at))))
              }
            >
              <b>{name(line)}</b>
              <small>
                {line.place
                  ? [line.title, shortDate(line.place.startsAt), line.place.priceType].join(" · ")
                  : line.detail}
              </small>
            </Option>
          ),
      )}
    </Options>
  );
}

function Sums({ order, preview: { positions, fees, back } }: { order: Order; preview: Preview }) {
  const { t } = useTranslation("returns");
  const { money } = useFormats();
  const name = useLineName();
  const going = order.lines.filter((_, position) => positions.includes(position));
  const staying = order.lines.filter((line) => !line.gone && !line.place && !going.includes(line));
  const rows = new Map<string, { count: number; total: number }>();
  for (const line of going) {
    const { count, total } = rows.get(name(line)) ?? { count: 0, total: 0 };
    rows.set(name(line), { count: count + 1, total: total + line.total });
  }
  const earlier = going.reduce((sum, line) => sum + line.total, fees) - back;
  const vouchers = going.filter(({ prepaidBy }) => prepaidBy).length;
  const keepsTickets = order.lines.some((line) => line.place && !line.gone && !going.includes(line));
  const row = (words: string, amount: number) => (
    <div key={words}>
      <dt>{words}</dt>
      <dd>{money(amount)}</dd>
    </div>
  );
  return (
    <>
      <dl className={styles.sums} data-testid="coming-back">
        {[...rows].map(([words, { count, total }]) => row(count > 1 ? `${count} × ${words}` : words, total))}
        {fees > 0 && row(t("fees"), fees)}
        {earlier > 0 && row(t("earlier"), -earlier)}
        {row(t("total"), back)}
      </dl>
      {vouchers > 0 && <p>{t("vouchersBack", { count: vouchers })}</p>}
      {!keepsTickets && staying.length > 0 && (
        <p>{t("stays", { things: [...new Set(staying.map(({ title }) => title))].join(", ") })}</p>
      )}
    </>
  );
}
