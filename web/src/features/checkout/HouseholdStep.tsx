import { useState } from "react";
import { useTranslation } from "react-i18next";
import { chooseBooker, passPreferences } from "@/api/checkout";
import { PreferencesForm } from "@/features/account/PreferencesForm";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import { StepForm, WithTotals } from "./StepForm";
import { type StepProps, useStep } from "./useStep";

export function HouseholdStep({ checkout: { household, bookerId }, basket }: StepProps) {
  const { t } = useTranslation("checkout");
  const [chosen, setChosen] = useState(household.find(({ id }) => id === bookerId)?.id);
  const sending = useStep("household", () => chooseBooker({ bookerId: chosen }));
  return (
    <WithTotals basket={basket}>
      <StepForm sending={sending}>
        <Options legend={t("household.which")}>
          {[{ id: undefined, name: t("household.me") }, ...household].map(({ id, name }) => (
            <Option key={id ?? ""} name="booker" checked={id === chosen} onChange={() => setChosen(id)}>
              <b>{name}</b>
            </Option>
          ))}
        </Options>
      </StepForm>
    </WithTotals>
  );
}

export function PreferencesStep({ basket }: StepProps) {
  const { t } = useTranslation();
  const { send, notice } = useStep("contact-preferences", passPreferences);
  return (
    <WithTotals basket={basket}>
      <PreferencesForm submitLabel={t("seats.continue")} onSaved={send} />
      {notice && <Notice>{notice}</Notice>}
    </WithTotals>
  );
}
