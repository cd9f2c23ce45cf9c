import { useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { formsQuery, register } from "@/api/account";
import { codeOf } from "@/api/client";
import { useVenue } from "@/api/venue";
import { toAddress } from "@/features/account/address";
import { EmailField, Group, PasswordField } from "@/features/account/Fields";
import { FormAddress } from "@/features/account/FormAddress";
import forms from "@/features/account/Forms.module.css";
import { PreferenceFields, type Ticked, toAnswers } from "@/features/account/PreferenceFields";
import { useAccountForm } from "@/features/account/useAccountForm";
import { recall, remember } from "@/lib/tabMemory";
import { forgetUnsent, keepUnsent, recallUnsent } from "@/lib/useUnsent";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { botToken } from "./botCheck";
import { Entry, TYPED_EMAIL, useBotCheck, useGoOn } from "./Entry";
import styles from "./Entry.module.css";

export function RegisterPage() {
  const { t } = useTranslation("account");
  const { next } = useSearch({ from: "/register" });
  const { defaultCountry, addressRequired, mobileRequired } = useVenue();
  const types = useQuery(formsQuery).data?.contactTypes ?? [];
  const goOn = useGoOn();
  const [ticked, setTicked] = useState<Ticked>({ contact: [], interests: [] });
  const [taken, setTaken] = useState(false);
  const empty = {
    email: recall(TYPED_EMAIL),
    password: "",
    firstName: "",
    lastName: "",
    phone: "",
    mobile: "",
  };
  const start = { ...empty, ...toAddress({ country: defaultCountry }) };
  const form = useAccountForm("register", { ...start, ...recallUnsent<typeof start>("register") });
  const { field } = form;
  const { watch } = form.form;
  useEffect(
    () =>
      watch(({ password: _, email = "", ...typed }) => {
        remember(TYPED_EMAIL, email);
        keepUnsent("register", typed);
      }).unsubscribe,
    [watch],
  );
  useBotCheck();

  async function send({ email, password, firstName, lastName, phone, mobile, ...address }: typeof start) {
    const customer = { email, password, firstName, lastName, phone, mobile, address };
    try {
      await register({ ...customer, ...toAnswers(types, ticked), botToken: await botToken("register") });
    } catch (error) {
      setTaken(codeOf(error) === "register_failed");
      throw error;
    }
    forgetUnsent("register");
    await goOn(next);
  }

  const lead = (
    <>
      {t("register.known")}{" "}
      <Link to="/login" search={{ next }}>
        {t("login.title")}
      </Link>
    </>
  );
  return (
    <Entry wide title={t("register.title")} lead={lead}>
      <form className={forms.form} {...form.submits(send)}>
        <EmailField {...field("email")} />
        {taken && (
          <Link to="/reset-password" search={{ next }} className={`${styles.aside} ${forms.start}`}>
            {t("reset.title")}
          </Link>
        )}
        <PasswordField fresh {...field("password")} />
        <div className={forms.pair}>
          <TextField {...field("firstName")} autoComplete="given-name" />
          <TextField {...field("lastName")} autoComplete="family-name" />
        </div>
        <div className={forms.pair}>
          <TextField {...field("phone")} type="tel" autoComplete="tel" />
          {mobileRequired && <TextField {...field("mobile")} type="tel" autoComplete="mobile tel" />}
        </div>
        <Group legend={addressRequired ? t("address.title") : t("optional", { label: t("address.title") })}>
          <FormAddress of={form} required={addressRequired} brief />
        </Group>
        <PreferenceFields types={types} value={ticked} onChange={setTicked} />
        {form.failed && <Notice>{form.failed}</Notice>}
        <div className={forms.actions}>
          <Button type="submit" look="main" busy={form.busy}>
            {t("register.submit")}
          </Button>
        </div>
      </form>
    </Entry>
  );
}
