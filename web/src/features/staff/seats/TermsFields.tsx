import { useTranslation } from "react-i18next";
import type { Terms } from "@/api/staff/seats";
import { Failure, fieldOf, useFailureText } from "@/features/staff/kit/Failure";
import { TimeField } from "@/features/staff/kit/Inputs";
import { TextField } from "@/ui/Field";

interface Props {
  terms: Terms;
  onChange: (terms: Terms) => void;
  error: unknown;
}

/** An allocation's name and time of release, with any refusal beside its cause. */
export function TermsFields({ terms, onChange, error }: Props) {
  const { t } = useTranslation("staff-seats");
  const failureText = useFailureText();
  const field = fieldOf(error);
  return (
    <>
      <TextField
        label={t("allocation.name")}
        placeholder={t("allocation.nameExample")}
        required
        maxLength={60}
        autoComplete="off"
        value={terms.name}
        error={field === "name" ? failureText(error) : undefined}
        onChange={({ target }) => onChange({ ...terms, name: target.value })}
      />
      <TimeField
        label={t("allocation.releaseAt")}
        value={terms.releaseAt}
        error={field === "releaseAt" ? failureText(error) : undefined}
        onChange={(releaseAt) => onChange({ ...terms, releaseAt })}
      />
      {field !== "name" && field !== "releaseAt" && <Failure error={error} />}
    </>
  );
}
