import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import {
  CHECKOUT_FORM,
  type Question,
  questionsQuery,
  SURVEY_FORM,
  saveQuestions,
} from "@/api/staff/questions";
import { Check } from "@/features/staff/kit/Inputs";
import { Actions, Fields, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { useDraft } from "@/features/staff/kit/useDraft";
import { type Refusals, useRefusals } from "@/features/staff/kit/useRefusals";
import type { Language } from "@/lib/language";
import { Button, buttonClass } from "@/ui/Button";
import { FieldError, SelectField } from "@/ui/Field";
import { EditForm } from "./EditForm";
import styles from "./Events.module.css";
import { FormPicker } from "./FormPicker";
import { RowButtons, withRow } from "./Rows";

const TYPES = ["text", "oneOf", "anyOf", "tickBox"] as const;
const BLANK = { id: "", label: {} };

export function QuestionsPage() {
  const { form = CHECKOUT_FORM } = useSearch({ from: "/staff/questions" });
  return <Questions key={form} form={form} />;
}

function Questions({ form }: { form: string }) {
  const { t } = useTranslation(["staff-events", "staff"]);
  const navigate = useNavigate();
  const { data: stored } = useSuspenseQuery(questionsQuery(form));
  const draft = useDraft(stored.questions, stored.version);
  const questions = draft.value;
  const saving = useMutation({
    mutationFn: () => saveQuestions(form, { questions, version: draft.version }),
    onSuccess: draft.discard,
  });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const refusal = useRefusals(saving.error);

  return (
    <StaffPage
      title={t("questions.title")}
      lead={t(
        form === CHECKOUT_FORM
          ? "questions.lead"
          : form === SURVEY_FORM
            ? "questions.surveyLead"
            : "questions.eventLead",
      )}
      actions={
        <Link to="/staff/answers" search={{ form }} className={buttonClass("plain")}>
          {t("staff:menu.answers")}
        </Link>
      }
    >
      <FormPicker
        all
        value={form}
        disabled={draft.changed}
        onChange={(other) =>
          void navigate({ to: "/staff/questions", search: { form: other }, replace: true })
        }
      />
      <EditForm draft={draft} saving={saving} onSave={saving.mutate}>
        {questions.length > 0 ? (
          <LanguageChips value={language} onChange={setLanguage} sample={questions[0]?.label ?? {}} />
        ) : (
          <Hint>{t("questions.none")}</Hint>
        )}
        {questions.map((question, index) => {
          const name = t("questions.number", { number: index + 1 });
          return (
            <Panel
              key={name}
              title={name}
              actions={<RowButtons ordered name={name} rows={questions} index={index} onChange={draft.set} />}
            >
              <QuestionFields
                value={question}
                language={language}
                refusal={(field) => refusal(`questions.${index}.${field}`)}
                onChange={(changed) => draft.set(withRow(questions, index, changed))}
              />
            </Panel>
          );
        })}
        <Actions>
          <Button
            disabled={questions.length >= 30}
            onClick={() => draft.set([...questions, { ...BLANK, type: "text" }])}
          >
            {t("questions.add")}
          </Button>
        </Actions>
      </EditForm>
    </StaffPage>
  );
}

interface Props {
  value: Question;
  onChange: (value: Question) => void;
  language: Language;
  refusal: Refusals;
}

function QuestionFields({ value, onChange, language, refusal }: Props) {
  const { t } = useTranslation("staff-events");
  const id = useId();
  const options = value.options ?? [];
  const setOptions = (changed: typeof options) => onChange({ ...value, options: changed });
  return (
    <>
      <Fields>
        <TextsField
          label={t("questions.label")}
          language={language}
          value={value.label}
          error={refusal("label")}
          onChange={(label) => onChange({ ...value, label })}
        />
        <SelectField
          label={t("questions.type")}
          value={value.type}
          onChange={({ target }) => onChange({ ...value, type: TYPES[target.selectedIndex] ?? "text" })}
        >
          {TYPES.map((type) => (
            <option key={type} value={type}>
              {t(`questions.${type}`)}
            </option>
          ))}
        </SelectField>
      </Fields>
      <Check
        label={t("questions.required")}
        checked={value.required ?? false}
        onChange={({ target }) => onChange({ ...value, required: target.checked || undefined })}
      />
      {(value.type === "oneOf" || value.type === "anyOf") && (
        <div className={styles.options}>
          {options.map((option, index) => {
            const name = t("questions.option", { number: index + 1 });
            return (
              <div key={name} className={styles.row}>
                <TextsField
                  label={name}
                  language={language}
                  value={option.label}
                  error={refusal(`options.${index}`)}
                  onChange={(label) => setOptions(withRow(options, index, { ...option, label }))}
                />
                <RowButtons ordered name={name} rows={options} index={index} onChange={setOptions} />
              </div>
            );
          })}
          {options.length === 0 && <FieldError id={id} message={refusal("options")} />}
          <Actions>
            <Button disabled={options.length >= 50} onClick={() => setOptions([...options, BLANK])}>
              {t("questions.addOption")}
            </Button>
          </Actions>
        </div>
      )}
    </>
  );
}
