import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import styles from "./Events.module.css";

export const withRow = <T,>(rows: readonly T[], index: number, row: T): T[] =>
  rows.map((other, at) => (at === index ? row : other));

interface Props<T> {
  /** What the row is called. */
  name: string;
  rows: readonly T[];
  index: number;
  onChange: (rows: T[]) => void;
  /** The order of the rows means something. */
  ordered?: boolean;
}

/** The buttons that move and remove one row of a list in a form. */
export function RowButtons<T>({ name, rows, index, onChange, ordered }: Props<T>) {
  const { t } = useTranslation("staff-events");
  const others = rows.filter((_, at) => at !== index);
  const moveTo = (at: number) =>
    onChange([...others.slice(0, at), ...rows.slice(index, index + 1), ...others.slice(at)]);
  return (
    <div className={styles.rowButtons}>
      {ordered && (
        <>
          <Button
            look="icon"
            aria-label={t("form.up", { name })}
            disabled={index === 0}
            onClick={() => moveTo(index - 1)}
          >
            <Icon name="up" />
          </Button>
          <Button
            look="icon"
            aria-label={t("form.down", { name })}
            disabled={index === others.length}
            onClick={() => moveTo(index + 1)}
          >
            <Icon name="down" />
          </Button>
        </>
      )}
      <Button look="icon" aria-label={t("form.remove", { name })} onClick={() => onChange(others)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
