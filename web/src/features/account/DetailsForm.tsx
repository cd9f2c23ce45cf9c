import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Customer, updateDetails } from "@/api/account";
import { useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import layout from "./Account.module.css";
import { Done, Group } from "./Fields";
import styles from "./Forms.module.css";
import { useAccountForm } from "./useAccountForm";

function toValues(customer: Customer) {
  const { title, prefix, firstName, middleName, lastName, phone, mobile } = customer;
  const birth = {
    birthDay: String(customer.birthDay || ""),
    birthMonth: String(customer.birthMonth || ""),
    birthYear: String(customer.birthYear || ""),
  };
  return { title, prefix, firstName, middleName, lastName, phone, mobile, ...birth };
}

/** What is no number becomes one that the server refuses beside its field. */
const toNumber = (typed: string) => (/^\s*\d{0,4}\s*$/.test(typed) ? Number(typed) : -1);

export function DetailsForm({ customer }: { customer: Customer }) {
  const { t } = useTranslation("account");
  const { mobileRequired } = useVenue();
  const { form, field, submits, busy, failed } = useAccountForm("details", toValues(customer));
  const [saved, setSaved] = useState(false);
  const hasLogin = customer.email !== "";

  async function save(values: ReturnType<typeof toValues>) {
    const session = await updateDetails({
      ...values,
      birthDay: toNumber(values.birthDay),
      birthMonth: toNumber(values.birthMonth),
      birthYear: toNumber(values.birthYear),
    });
    if (session.customer) form.reset(toValues(session.customer));
    setSaved(true);
  }
  const birth = (name: "birthDay" | "birthMonth" | "birthYear", autoComplete: string) => (
    <TextField
      {...field(name, "optional")}
      label={t(`fields.${name}`)}
      inputMode="numeric"
      autoComplete={autoComplete}
    />
  );

  return (
    <form className={`${styles.form} ${layout.narrow}`} onChange={() => setSaved(false)} {...submits(save)}>
      <div className={styles.pair}>
        <TextField {...field("firstName")} autoComplete="given-name" />
        <TextField {...field("lastName")} autoComplete="family-name" />
      </div>
      <TextField {...field("middleName", "optional")} autoComplete="additional-name" />
      <div className={styles.pair}>
        <TextField {...field("title", "optional")} autoComplete="honorific-prefix" />
        <TextField
          {...field("prefix", "optional")}
          placeholder={t("details.prefixExample")}
          autoComplete="off"
        />
      </div>
      <div className={styles.pair}>
        <TextField {...field("phone", hasLogin ? "required" : "optional")} type="tel" autoComplete="tel" />
        <TextField
          {...field("mobile", hasLogin && mobileRequired ? "required" : "optional")}
          type="tel"
          autoComplete="mobile tel"
        />
      </div>
      <Group legend={t("optional", { label: t("details.birth") })}>
        <div className={styles.date}>
          {birth("birthDay", "bday-day")}
          {birth("birthMonth", "bday-month")}
          {birth("birthYear", "bday-year")}
        </div>
      </Group>
      {failed && <Notice>{failed}</Notice>}
      <div className={styles.actions}>
        <Button type="submit" look="main" busy={busy}>
          {t("save")}
        </Button>
        <Done>{saved && t("details.saved")}</Done>
      </div>
    </form>
  );
}
