import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Question } from "@/api/checkout";
import { useVenue } from "@/api/venue";
import { Chip, Chips } from "@/ui/Chips";
import { FieldError } from "@/ui/Field";
import { NoteField } from "@/ui/NoteField";

interface Props {
  question: Question;
  values: string[];
  error: string | undefined;
  onChange: (values: string[]) => void;
}

const TICKED = "yes";

/** One of the venue's own questions. */
export function QuestionField({ question, values, error, onChange }: Props) {
  const { t } = useTranslation();
  const { noteCharacters } = useVenue();
  const id = useId();
  const { type, required } = question;
  const label = required ? t("shell.required", { label: question.label }) : question.label;
  if (type === "text") {
    return (
      <NoteField
        label={label}
        value={values[0] ?? ""}
        most={noteCharacters}
        error={error}
        onChange={(text) => onChange([text])}
      />
    );
  }
  const chip = (value: string, words: string) => (
    <Chip
      key={value}
      type={type === "oneOf" ? "radio" : "checkbox"}
      name={id}
      checked={values.includes(value)}
      aria-invalid={error ? true : undefined}
      aria-describedby={error && id}
      onChange={({ target }) => {
        const others = type === "oneOf" ? [] : values.filter((other) => other !== value);
        onChange(target.checked ? [...others, value] : others);
      }}
    >
      {words}
    </Chip>
  );
  return (
    <div>
      {type === "tickBox" ? (
        chip(TICKED, label)
      ) : (
        <Chips wordy legend={label}>
          {question.options.map((option) => chip(option.id, option.label))}
        </Chips>
      )}
      <FieldError id={id} message={error} />
    </div>
  );
}
