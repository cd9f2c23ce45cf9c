import { useId } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import type { Settings, SettingsForm } from "@/api/staff/settings";
import { useFailureText } from "@/features/staff/kit/Failure";
import { Check, MoneyField, ReadField, TextArea } from "@/features/staff/kit/Inputs";
import type { Texts } from "@/features/staff/kit/TextsField";
import { FieldError, SelectField, TextField } from "@/ui/Field";
import { AmountsControl } from "./AmountsControl";
import { InLanguages, LocalesControl, LogoControl, SomeOf } from "./Controls";
import { type Bound, FIELDS, type Name } from "./fields";
import { OrderList } from "./OrderList";
import { deliveriesAllowed, stepsAllowed } from "./order";
import styles from "./Settings.module.css";
import { useChoices } from "./useChoices";

interface Props {
  name: Name;
  form: SettingsForm;
  value: unknown;
  changed: boolean;
  /** The server's refusal, if it names this setting. */
  refusal: unknown;
  onChange: (value: unknown) => void;
}

/** How many of a setting's own units make one of those that are typed. */
const UNITS: Partial<Record<string, number>> = { minutes: 60, money: 100, percent: 100 };

function readNumber(typed: string, unit: number): number | undefined {
  const bare = typed.replace(/\s|%\s*$/g, "").replace(",", ".");
  const form = unit === 1 ? /^\d{1,9}$/ : /^\d{1,7}(\.\d*)?$/;
  return form.test(bare) ? Math.round(Number(bare) * unit) : undefined;
}

/** One setting: its control, what it means, and why it was refused. */
export function Setting({ name, form, value, changed, refusal, onChange }: Props) {
  const { t, i18n } = useTranslation("staff-settings");
  const failureText = useFailureText();
  const choices = useChoices(name, form);
  const id = useId();
  const [, kind] = FIELDS[name];
  const unit = UNITS[kind] ?? 1;
  const write = (stored: number) =>
    (stored / unit).toLocaleString(i18n.language, { useGrouping: false, maximumFractionDigits: 2 });
  const locked = name === "currency" && form.currencyLocked;
  const usual = form.defaults[name];

  function explain(): string | undefined {
    if (!(refusal instanceof ApiError)) return undefined;
    const { min = 0, max = 0 } = refusal.problem;
    if (refusal.code === "setting_out_of_range") return t("outOfRange", { min: write(min), max: write(max) });
    const rules: Partial<Record<Name, string>> = t("rules", { returnObjects: true });
    return (refusal.code === "invalid_setting" && rules[name]) || failureText(refusal);
  }

  const [label, error] = [t(`fields.${name}.label`, { currency: form.values.currency }), explain()];
  const bound = <T,>(): Bound<T> => ({ label, error, value: value as T, onChange });
  const described = error ? {} : { "aria-describedby": id };

  function control() {
    switch (kind) {
      case "text":
        return (
          <TextField {...bound<string>()} {...described} onChange={({ target }) => onChange(target.value)} />
        );
      case "lines":
        return (
          <TextArea
            {...{ label, error, ...described }}
            value={(value as string[]).join("\n")}
            onChange={({ target }) => onChange(target.value === "" ? [] : target.value.split("\n"))}
          />
        );
      case "flag":
        return (
          <Check
            label={label}
            {...described}
            checked={value === true}
            onChange={({ target }) => onChange(target.checked)}
          />
        );
      case "money":
        return <MoneyField required {...bound<number | undefined>()} {...described} />;
      case "amounts":
        return <AmountsControl {...bound<number[] | undefined>()} />;
      case "number":
      case "minutes":
      case "percent":
        return (
          <ReadField
            required
            inputMode={unit === 1 ? "numeric" : "decimal"}
            {...bound<number | undefined>()}
            {...described}
            read={(typed) => readNumber(typed, unit)}
            write={write}
            unreadable={t(unit === 1 ? "notWhole" : kind === "percent" ? "notPercent" : "notMinutes")}
          />
        );
      case "one":
        return (
          <>
            <SelectField
              {...{ label, ...described }}
              disabled={locked && !changed}
              value={value as string}
              onChange={({ target }) => onChange(target.value)}
            >
              {choices.map((choice) => (
                <option key={choice.value} value={choice.value}>
                  {choice.label}
                </option>
              ))}
            </SelectField>
            <FieldError id={`${id}error`} message={error} />
          </>
        );
      case "some":
        return <SomeOf {...bound<string[]>()} choices={choices} />;
      case "order":
        return (
          <OrderList
            {...bound<string[]>()}
            choices={choices}
            rule={name === "deliveries" ? deliveriesAllowed : stepsAllowed}
          />
        );
      case "logo":
        return <LogoControl {...bound<string>()} />;
      case "terms":
        return <InLanguages {...bound<Texts>()} value={(value ?? {}) as Texts} rows={10} />;
      case "locales":
        return <LocalesControl {...bound<Settings["locales"]>()} all={form.defaults.locales} />;
    }
  }

  return (
    <div className={styles.setting} data-setting={name} data-kind={kind} data-changed={changed || undefined}>
      {control()}
      <p id={id} className={styles.hint}>
        {locked ? t("currencyLocked") : t(`fields.${name}.hint`)}
        {typeof usual === "number" && usual !== value && ` ${t("usually", { value: write(usual) })}`}
      </p>
    </div>
  );
}
