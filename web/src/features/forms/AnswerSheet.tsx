import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import type { Answers, Sheet } from "@/api/surveys";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/account/Confirm";
import { Done } from "@/features/account/Fields";
import forms from "@/features/account/Forms.module.css";
import { useSending } from "@/features/checkout/useStep";
import { useUnsent } from "@/lib/useUnsent";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { QuestionField } from "./QuestionField";

interface Props {
  /** Tells the form from others, for what is typed and not yet sent. */
  name: string;
  sheet: Sheet;
  save: (answers: Answers) => Promise<unknown>;
  withdraw: () => Promise<unknown>;
  /** Where to go once it is answered. */
  onwards?: ReactNode;
}

/** An option that the form no longer has could be neither seen nor unticked, so it is left out. */
const stillOffered = ({ questions, answers }: Sheet, edited: Answers | undefined): Answers =>
  Object.fromEntries(
    questions.map(({ id, options }) => [
      id,
      (edited?.[id] ?? answers.find(({ questionId }) => questionId === id)?.values ?? []).filter(
        (value) => options.length === 0 || options.some((option) => option.id === value),
      ),
    ]),
  );

/** A form that a customer answers, changes and withdraws. */
export function AnswerSheet({ name, sheet, save, withdraw, onwards }: Props) {
  const { t } = useTranslation("special");
  const { longDate } = useFormats();
  const [{ edited }, change] = useUnsent<{ edited?: Answers }>(`answers.${name}`, {}, useCustomer()?.id);
  const [saved, setSaved] = useState(false);
  const [removing, setRemoving] = useState(false);
  const answers = stillOffered(sheet, edited);
  function settle(stored: boolean) {
    change({ edited: undefined });
    setSaved(stored);
  }
  const { form, errors, notice, busy } = useSending(() => save(answers).then(() => settle(true)));
  const open = !sheet.closed && sheet.questions.length > 0;

  return (
    <>
      <form className={forms.form} {...form}>
        {sheet.closed && <p>{t("errors.form_closed")}</p>}
        {open &&
          sheet.questions.map((question) => (
            <QuestionField
              key={question.id}
              question={question}
              values={answers[question.id] ?? []}
              error={errors[`answers.${question.id}`]}
              onChange={(values) => change({ edited: { ...answers, [question.id]: values } })}
            />
          ))}
        {notice && <Notice>{notice}</Notice>}
        <div className={forms.actions}>
          {open && (
            <Button type="submit" look={sheet.answeredAt ? "plain" : "main"} busy={busy}>
              {t(sheet.answeredAt ? "form.change" : "form.send")}
            </Button>
          )}
          {sheet.answeredAt && !edited && onwards}
          <Done>{saved && !edited && t("form.thanks")}</Done>
        </div>
        {sheet.answeredAt && (
          <p className={forms.hint}>
            {t("form.answered", { date: longDate(sheet.answeredAt) })}{" "}
            <Button look="quiet" onClick={() => setRemoving(true)}>
              {t("form.withdraw")}
            </Button>
          </p>
        )}
      </form>
      {removing && (
        <Confirm
          title={t("form.withdrawQuestion")}
          remove={() => withdraw().then(() => settle(false))}
          onClose={() => setRemoving(false)}
        >
          <p>{t("form.withdrawText")}</p>
        </Confirm>
      )}
    </>
  );
}
