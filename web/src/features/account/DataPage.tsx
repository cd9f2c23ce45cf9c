import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Customer, eraseAccount, exportAccount, useCustomer } from "@/api/account";
import { Button } from "@/ui/Button";
import styles from "./Account.module.css";
import { Failed } from "./Failed";
import { PasswordField, Username } from "./Fields";
import { FormSheet } from "./FormSheet";
import forms from "./Forms.module.css";
import { useIsOwner } from "./sections";
import { useAccountForm } from "./useAccountForm";

async function download() {
  const file = new Blob([JSON.stringify(await exportAccount(), null, 2)], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: "my-data.json",
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function DataPage() {
  const { t } = useTranslation("account");
  const customer = useCustomer();
  const owner = useIsOwner();
  const [erasing, setErasing] = useState(false);
  const saving = useMutation({ mutationFn: download });
  if (!customer) return null;
  const allowed = owner || customer.email === "";
  return (
    <>
      <h1>{t("data.title")}</h1>
      <p className={styles.lead}>{t(allowed ? "data.lead" : "errors.switched_account")}</p>
      {allowed && (
        <Button className={forms.start} busy={saving.isPending} onClick={() => saving.mutate()}>
          {t("data.download")}
        </Button>
      )}
      <Failed to="fetch" error={saving.error} />
      {owner && (
        <section className={styles.section}>
          <h2>{t("data.erase")}</h2>
          <p className={styles.lead}>{t("data.eraseHow")}</p>
          <Button className={forms.start} onClick={() => setErasing(true)}>
            {t("data.erase")}
          </Button>
        </section>
      )}
      {erasing && <EraseSheet customer={customer} onClose={() => setErasing(false)} />}
    </>
  );
}

function EraseSheet({ customer, onClose }: { customer: Customer; onClose: () => void }) {
  const { t } = useTranslation("account");
  const form = useAccountForm("save", { currentPassword: "" });
  return (
    <FormSheet
      title={t("data.sure")}
      submitLabel={t("data.eraseNow")}
      of={form}
      send={eraseAccount}
      onClose={onClose}
    >
      <p>{t("data.final")}</p>
      <Username email={customer.email} />
      {customer.hasPassword && <PasswordField {...form.field("currentPassword")} />}
    </FormSheet>
  );
}
