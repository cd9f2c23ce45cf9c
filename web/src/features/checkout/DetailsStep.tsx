import { useTranslation } from "react-i18next";
import { giveDetails } from "@/api/checkout";
import { useVenue } from "@/api/venue";
import { QuestionField } from "@/features/forms/QuestionField";
import { NoteField } from "@/ui/NoteField";
import { NOTES } from "./OrderFacts";
import { StepForm, WithTotals } from "./StepForm";
import { type StepProps, useDraft, useStep } from "./useStep";

export function DetailsStep({ checkout: { details, questions }, basket }: StepProps) {
  const { t } = useTranslation("checkout");
  const { notes: asked, noteCharacters } = useVenue();
  const [{ notes, answers }, change] = useDraft("details", basket, {
    notes: details.notes ?? {},
    answers: Object.fromEntries(details.answers?.map(({ questionId, values }) => [questionId, values]) ?? []),
  });
  const sending = useStep("additional-details", () => giveDetails({ notes, answers }));

  return (
    <WithTotals basket={basket}>
      <StepForm sending={sending}>
        {questions.every(({ required }) => !required) && <p>{t("optional")}</p>}
        {questions.map((question) => (
          <QuestionField
            key={question.id}
            question={question}
            values={answers[question.id] ?? []}
            error={sending.errors[`answers.${question.id}`]}
            onChange={(values) => change({ answers: { ...answers, [question.id]: values } })}
          />
        ))}
        {NOTES.filter((kind) => asked.includes(kind)).map((kind) => (
          <NoteField
            key={kind}
            label={t(`notes.${kind}`)}
            value={notes[kind] ?? ""}
            most={noteCharacters}
            error={sending.errors[`notes.${kind}`]}
            onChange={(note) => change({ notes: { ...notes, [kind]: note } })}
          />
        ))}
      </StepForm>
    </WithTotals>
  );
}
