import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { CHECKOUT_FORM, eventFormsQuery, SURVEY_FORM } from "@/api/staff/questions";
import { Failure } from "@/features/staff/kit/Failure";
import { Fields } from "@/features/staff/kit/Layout";
import { SelectField } from "@/ui/Field";

interface Props {
  value: string;
  onChange: (form: string) => void;
  /** Also offers the events that have no form yet. */
  all?: boolean;
  disabled?: boolean;
}

export function FormPicker({ value, onChange, all, disabled }: Props) {
  const { t } = useTranslation("staff-special");
  const { data = [], error } = useQuery(eventFormsQuery);
  const events = [...data].sort((a, b) => a.title.localeCompare(b.title));
  const group = (name: "used" | "unused") => {
    const listed = events.filter(
      ({ form, questions, responses }) =>
        (questions + responses > 0 ? "used" : "unused") === name &&
        (all || name === "used" || form === value),
    );
    return (
      listed.length > 0 && (
        <optgroup label={t(`forms.${name}`)}>
          {listed.map(({ form, title }) => (
            <option key={form} value={form}>
              {title}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  return (
    <Fields>
      <SelectField
        label={t("forms.form")}
        value={value}
        disabled={disabled}
        onChange={({ target }) => onChange(target.value)}
      >
        <option value={CHECKOUT_FORM}>{t("forms.checkout")}</option>
        <option value={SURVEY_FORM}>{t("forms.survey")}</option>
        {group("used")}
        {group("unused")}
      </SelectField>
      <Failure error={error} />
    </Fields>
  );
}
