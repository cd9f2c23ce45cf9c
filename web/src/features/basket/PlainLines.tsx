import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { emptyBasket, type Line, removeLines } from "@/api/basket";
import { codeOf } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { type Alike, alike } from "./alike";
import styles from "./PlainLines.module.css";

export interface LinesProps {
  lines: Line[];
  /** In the basket itself; elsewhere lines are only shown. */
  editable: boolean;
}

interface Props extends LinesProps {
  /** What a kind adds under a row, such as a link to change it. */
  more?: (row: Alike) => ReactNode;
}

/** Lines of any kind, with those that are alike on one row. */
export function PlainLines({ lines, editable, more }: Props) {
  if (lines.length === 0) return null;
  return (
    <ul className={styles.lines}>
      {alike(lines).map((row) => (
        <Row key={row[0].key} row={row} editable={editable}>
          {more?.(row)}
        </Row>
      ))}
    </ul>
  );
}

function Row({ row, editable, children }: { row: Alike; editable: boolean; children: ReactNode }) {
  const [{ kind, title, detail, price, for: occasion }] = row;
  const { money } = useFormats();
  const moment = useMoment();
  return (
    <li className={styles.line} data-testid={`${kind}-line`}>
      <div className={styles.words}>
        <b>{row.length > 1 ? `${row.length} × ${title}` : title}</b>
        {detail && <span>{detail}</span>}
        {occasion && <span>{`${occasion.title} · ${moment(occasion.startsAt)}`}</span>}
        {children}
      </div>
      <p className={styles.price}>{money(price * row.length)}</p>
      {editable && <Remove row={row} />}
    </li>
  );
}

function Remove({ row }: { row: Alike }) {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const name = row[0].title;
  const remove = useMutation({ mutationFn: () => removeLines(row.map(({ key }) => key)) });
  const empty = useMutation({ mutationFn: emptyBasket });
  const takesAll = codeOf(remove.error) === "removal_empties_basket";
  return (
    <>
      <Button
        look="icon"
        className={styles.remove}
        aria-label={t("basket.remove", { name })}
        busy={remove.isPending}
        onClick={() => remove.mutate()}
      >
        <Icon name="close" />
      </Button>
      {remove.isError && !takesAll && (
        <div className={styles.error}>
          <Notice>{errorText(remove.error)}</Notice>
        </div>
      )}
      {takesAll && (
        <Dialog
          title={t("basket.emptyQuestion")}
          onDismiss={remove.reset}
          actions={
            <>
              <Button onClick={remove.reset}>{t("basket.keep")}</Button>
              <Button look="main" busy={empty.isPending} onClick={() => empty.mutate()}>
                {t("basket.emptyAll")}
              </Button>
            </>
          }
        >
          <p>{t("basket.restsOn", { name })}</p>
          {empty.isError && <Notice>{errorText(empty.error)}</Notice>}
        </Dialog>
      )}
    </>
  );
}
