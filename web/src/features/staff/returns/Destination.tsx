import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Hint } from "@/features/staff/kit/Layout";
import { Chip, Chips } from "@/ui/Chips";

interface Props {
  toCredit: boolean;
  onChange: (toCredit: boolean) => void;
  hasAccount: boolean;
}

/** Chooses between the way it was paid and account credit. */
export function Destination({ toCredit, onChange, hasAccount }: Props) {
  const { t } = useTranslation("staff-returns");
  const name = useId();
  if (!hasAccount) return <Hint>{t("destination.noAccount")}</Hint>;
  return (
    <Chips legend={t("destination.legend")}>
      <Chip type="radio" name={name} checked={!toCredit} onChange={() => onChange(false)}>
        {t("destination.original")}
      </Chip>
      <Chip type="radio" name={name} checked={toCredit} onChange={() => onChange(true)}>
        {t("destination.credit")}
      </Chip>
    </Chips>
  );
}
