import { useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Customer, requestEmail, useCustomer } from "@/api/account";
import { SavedCards } from "@/features/payment/SavedCards";
import { Button } from "@/ui/Button";
import styles from "./Account.module.css";
import { DetailsForm } from "./DetailsForm";
import { Done, EmailField, PasswordField } from "./Fields";
import { FormSheet } from "./FormSheet";
import forms from "./Forms.module.css";
import { useIsOwner } from "./sections";
import { useAccountForm } from "./useAccountForm";

export function DetailsPage() {
  const { t } = useTranslation("account");
  const { screen } = useSearch({ from: "/account/your-details" });
  const customer = useCustomer();
  const owner = useIsOwner();
  if (!customer) return null;
  if (screen === "paymentCards") {
    return (
      <>
        <h1>{t("cards.title")}</h1>
        <SavedCards />
      </>
    );
  }
  return (
    <>
      <h1>{t("details.title")}</h1>
      <DetailsForm customer={customer} />
      {owner && <Email customer={customer} />}
    </>
  );
}

function Email({ customer }: { customer: Customer }) {
  const { t } = useTranslation("account");
  const [changing, setChanging] = useState(false);
  const [sentTo, setSentTo] = useState("");
  return (
    <section className={styles.section}>
      <h2>{t("fields.email")}</h2>
      <p>{customer.email}</p>
      <Button className={forms.start} onClick={() => setChanging(true)}>
        {t("email.change")}
      </Button>
      <Done>{sentTo && sentTo !== customer.email && t("email.sent", { email: sentTo })}</Done>
      {changing && <EmailSheet customer={customer} onSent={setSentTo} onClose={() => setChanging(false)} />}
    </section>
  );
}

function EmailSheet(props: { customer: Customer; onSent: (email: string) => void; onClose: () => void }) {
  const { t } = useTranslation("account");
  const form = useAccountForm("mail", { email: "", currentPassword: "" });
  return (
    <FormSheet
      title={t("email.change")}
      submitLabel={t("email.send")}
      of={form}
      send={async (values) => props.onSent((await requestEmail(values)).email)}
      onClose={props.onClose}
    >
      <p className={forms.hint}>{t("email.how")}</p>
      <EmailField {...form.field("email")} label={t("email.new")} autoComplete="email" />
      {props.customer.hasPassword && <PasswordField {...form.field("currentPassword")} />}
    </FormSheet>
  );
}
