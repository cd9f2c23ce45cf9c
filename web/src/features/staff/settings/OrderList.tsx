import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Check } from "@/features/staff/kit/Inputs";
import { Button } from "@/ui/Button";
import { FieldError } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import type { Bound } from "./fields";
import { moved, type Rule, switched } from "./order";
import styles from "./Settings.module.css";
import type { Choice } from "./useChoices";

interface Props extends Bound<string[]> {
  /** In their usual order. */
  choices: Choice[];
  rule: Rule;
}

/** Things that are switched on and off and put in order. Those that are off stand last. */
export function OrderList({ label, value, error, onChange, choices, rule }: Props) {
  const { t } = useTranslation("staff-settings");
  const id = useId();
  const usual = choices.map((choice) => choice.value);
  const rank = (choice: Choice) =>
    value.includes(choice.value) ? value.indexOf(choice.value) : value.length;

  const arrow = (choice: Choice, way: "up" | "down") => {
    const next = moved(value, choice.value, way === "up" ? -1 : 1, rule);
    return (
      <Button
        look="icon"
        busy={!next}
        aria-label={t(`order.${way}`, { name: choice.label })}
        onClick={({ currentTarget }) => {
          if (next) onChange(next);
          // A row that is moved in the document loses the focus.
          requestAnimationFrame(() => currentTarget.focus());
        }}
      >
        <Icon name={way} />
      </Button>
    );
  };

  return (
    <fieldset className={styles.list} aria-describedby={error && id}>
      <legend>{label}</legend>
      <ol>
        {[...choices]
          .sort((a, b) => rank(a) - rank(b))
          .map((choice) => {
            const next = switched(value, choice.value, usual, rule);
            return (
              <li key={choice.value}>
                <Check
                  label={choice.label}
                  checked={value.includes(choice.value)}
                  disabled={!next}
                  onChange={() => next && onChange(next)}
                />
                <small>{choice.remark}</small>
                {arrow(choice, "up")}
                {arrow(choice, "down")}
              </li>
            );
          })}
      </ol>
      <FieldError id={id} message={error} />
    </fieldset>
  );
}
