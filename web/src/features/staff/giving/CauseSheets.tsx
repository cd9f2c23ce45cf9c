import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Appeal, type Fund, saveAppeal, saveFund } from "@/api/staff/giving";
import { FormSheet } from "@/features/staff/counter/FormSheet";
import { useFieldErrors } from "@/features/staff/counter/words";
import { Check, MoneyField, TimeField } from "@/features/staff/kit/Inputs";
import { Fields, Hint } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { type Texts, TextsField } from "@/features/staff/kit/TextsField";

const SUGGESTIONS = [0, 1, 2, 3, 4, 5];

interface Common {
  name: Texts;
  description: Texts;
  closed: boolean;
}

interface Props {
  title: string;
  before: Fund | Appeal | undefined;
  save: (common: Common) => Promise<void>;
  onDismiss: () => void;
  children: ReactNode;
}

/** What funds and appeals have alike, around the fields of either. */
function CauseSheet({ title, before, save, onDismiss, children }: Props) {
  const { t } = useTranslation(["staff-giving", "staff"]);
  const [name, setName] = useState(before?.name ?? {});
  const [description, setDescription] = useState(before?.description ?? {});
  const [closed, setClosed] = useState(before?.closed ?? false);
  const saving = useMutation({ mutationFn: () => save({ name, description, closed }), onSuccess: onDismiss });
  const [language, setLanguage] = useTextLanguage(saving.error);
  const errors = useFieldErrors(saving.error, ["name", "description"]);
  return (
    <FormSheet
      title={title}
      action={t("staff:common.save")}
      sending={saving}
      error={errors.other}
      onDismiss={onDismiss}
    >
      <LanguageChips value={language} onChange={setLanguage} sample={name} />
      <TextsField
        label={t("funds.name")}
        language={language}
        value={name}
        error={errors.at("name")}
        onChange={setName}
      />
      <TextsField
        label={t("funds.description")}
        rows={3}
        language={language}
        value={description}
        error={errors.at("description")}
        onChange={setDescription}
      />
      {children}
      <Check
        label={t("funds.closed")}
        checked={closed}
        onChange={({ target }) => setClosed(target.checked)}
      />
    </FormSheet>
  );
}

export function FundSheet({ before, onDismiss }: { before?: Fund; onDismiss: () => void }) {
  const { t } = useTranslation("staff-giving");
  const [amounts, setAmounts] = useState(SUGGESTIONS.map((at) => before?.amounts?.[at]));
  return (
    <CauseSheet
      title={before?.label ?? t("funds.new")}
      save={(common) =>
        saveFund(before, { ...common, amounts: amounts.filter((amount) => amount !== undefined) })
      }
      {...{ before, onDismiss }}
    >
      <Fields>
        {SUGGESTIONS.map((at) => (
          <MoneyField
            key={at}
            label={t("funds.suggestion", { number: at + 1 })}
            value={amounts[at]}
            onChange={(amount) => setAmounts(amounts.map((old, its) => (its === at ? amount : old)))}
          />
        ))}
      </Fields>
    </CauseSheet>
  );
}

export function AppealSheet({
  fund,
  before,
  onDismiss,
}: {
  fund: Fund;
  before?: Appeal;
  onDismiss: () => void;
}) {
  const { t } = useTranslation("staff-giving");
  const [goal, setGoal] = useState(before?.goal || undefined);
  const [endsAt, setEndsAt] = useState(before?.endsAt);
  return (
    <CauseSheet
      title={before?.label ?? t("appeals.new")}
      save={(common) => saveAppeal(fund, before, { ...common, goal, endsAt })}
      {...{ before, onDismiss }}
    >
      <Fields>
        <MoneyField label={t("appeals.goal")} value={goal} onChange={setGoal} />
        <TimeField label={t("appeals.ends")} value={endsAt} onChange={setEndsAt} />
      </Fields>
      <Hint>{t("appeals.hint")}</Hint>
    </CauseSheet>
  );
}
