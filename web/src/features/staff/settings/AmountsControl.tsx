import { useTranslation } from "react-i18next";
import { ReadField } from "@/features/staff/kit/Inputs";
import { parseAmount, typedAmount } from "@/lib/amounts";
import type { Bound } from "./fields";

/** The amounts as one text, since a field compares what is typed with its value. */
function read(typed: string): string | undefined {
  const amounts = typed
    .split(/;|,\s/)
    .filter((part) => part.trim())
    .map(parseAmount);
  return amounts.includes(undefined) ? undefined : amounts.join(" ");
}

const listOf = (joined: string) => joined.split(" ").filter(Boolean).map(Number);

export function AmountsControl({ value, onChange, ...bound }: Bound<number[] | undefined>) {
  const { t, i18n } = useTranslation("staff-settings");
  return (
    <ReadField
      {...bound}
      value={value?.join(" ")}
      onChange={(joined) => onChange(joined === undefined ? undefined : listOf(joined))}
      read={read}
      write={(joined) =>
        listOf(joined)
          .map((amount) => typedAmount(amount, i18n.language))
          .join("; ")
      }
      unreadable={t("notAmounts")}
    />
  );
}
