import { useTranslation } from "react-i18next";
import { continueAsGuest } from "@/api/checkout";
import { useVenue } from "@/api/venue";
import { LoginForm } from "@/features/login/LoginForm";
import { TextField } from "@/ui/Field";
import { StepForm, WithTotals } from "./StepForm";
import styles from "./Steps.module.css";
import { type StepProps, useDraft, useStep } from "./useStep";

export function AccountStep(props: StepProps) {
  const { t } = useTranslation("checkout");
  const guests = useVenue().guests || props.basket.rehearsal;
  return (
    <WithTotals basket={props.basket}>
      {guests && <GuestForm {...props} />}
      <section className={styles.part} aria-label={t("account.logIn")}>
        {guests && <h2>{t("account.logIn")}</h2>}
        <LoginForm next="/checkout/account" />
      </section>
    </WithTotals>
  );
}

function GuestForm({ checkout, basket }: StepProps) {
  const { t } = useTranslation("checkout");
  const [guest, change] = useDraft("guest", basket, checkout.booker ?? { name: "", email: "" });
  const sending = useStep("account", () => continueAsGuest(guest));
  return (
    <section className={styles.part} aria-label={t("account.guest")}>
      <h2>{t("account.guest")}</h2>
      <StepForm sending={sending} label={t("account.asGuest")}>
        <TextField
          label={t("account.name")}
          autoComplete="name"
          value={guest.name}
          error={sending.errors.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <TextField
          label={t("account.email")}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          value={guest.email}
          error={sending.errors.email}
          onChange={({ target }) => change({ email: target.value })}
        />
      </StepForm>
    </section>
  );
}
