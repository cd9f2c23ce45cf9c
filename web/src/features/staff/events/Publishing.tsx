import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Publishing } from "@/api/staff/events";
import { Check } from "@/features/staff/kit/Inputs";
import { Badge } from "@/features/staff/kit/Layout";
import { FieldError, TextField } from "@/ui/Field";
import styles from "./Events.module.css";
import { useWallText } from "./useTimeText";

export function PublishingBadge({ publishing: { state, at } }: { publishing: Publishing }) {
  const { t } = useTranslation("staff-events");
  const wallText = useWallText();
  if (at) return <Badge tone="warn">{t("publishing.from", { time: wallText(at) })}</Badge>;
  return <Badge tone={state === "published" ? "good" : undefined}>{t(`publishing.${state}`)}</Badge>;
}

interface Props {
  of: "event" | "date";
  value: Publishing;
  onChange: (value: Publishing) => void;
  error: string | undefined;
}

export function PublishingFields({ of, value, onChange, error }: Props) {
  const { t } = useTranslation("staff-events");
  const id = useId();
  return (
    <fieldset className={styles.choices}>
      <legend className="visually-hidden">{t("publishing.title")}</legend>
      {(["published", "scheduled", "draft"] as const).map((state) => (
        <Check
          key={state}
          type="radio"
          name={id}
          label={t(`publishing.${of}.${state}`)}
          checked={value.state === state}
          onChange={() => onChange({ state })}
        />
      ))}
      {value.state === "scheduled" && (
        <TextField
          type="datetime-local"
          required
          label={t("publishing.at")}
          value={value.at ?? ""}
          onChange={({ target }) => onChange({ state: "scheduled", at: target.value })}
        />
      )}
      <FieldError id={id} message={error} />
    </fieldset>
  );
}
