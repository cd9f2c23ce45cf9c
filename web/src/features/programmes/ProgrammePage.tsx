import { useSuspenseQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { enterProgrammeCode, programmeQuery } from "@/api/programmes";
import forms from "@/features/account/Forms.module.css";
import { useSending } from "@/features/checkout/useStep";
import { Part } from "@/features/events/Brochure";
import brochure from "@/features/events/Brochure.module.css";
import { DateList } from "@/features/events/DateList";
import { Paragraphs } from "@/features/events/Prose";
import { PromoCode } from "@/features/promotions/PromoCode";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Eyebrow, Page } from "@/ui/Page";
import styles from "./Programme.module.css";

export function ProgrammePage() {
  const { t } = useTranslation("special");
  const { programme: slug } = useParams({ from: "/programmes/$programme" });
  const { data: programme, refetch } = useSuspenseQuery(programmeQuery(slug));
  const code = useBasket()?.promo?.code;
  // The code can also be changed in the header, or in another tab.
  useEffect(() => void refetch({ cancelRefetch: false }), [code, refetch]);

  return (
    <Page className={styles.page}>
      <div className={brochure.heading}>
        <Eyebrow>{t("programme.eyebrow")}</Eyebrow>
        <h1>{programme.title}</h1>
        <Paragraphs text={programme.description} />
      </div>
      {programme.open ? (
        <Part title={t("programme.dates")}>
          {programme.performances.length > 0 ? (
            <DateList titled performances={programme.performances} />
          ) : (
            <p>{t("errors.programme_no_dates")}</p>
          )}
          <PromoCode />
        </Part>
      ) : (
        <CodeForm slug={slug} replaces={code} />
      )}
    </Page>
  );
}

function CodeForm({ slug, replaces }: { slug: string; replaces: string | undefined }) {
  const { t } = useTranslation("special");
  const [code, setCode] = useState("");
  const { form, errors, notice, busy } = useSending(() => enterProgrammeCode(slug, code));
  return (
    <form className={`${forms.form} ${styles.form}`} {...form}>
      <TextField
        label={t("programme.code")}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={200}
        value={code}
        error={errors.code}
        onChange={({ target }) => setCode(target.value)}
      />
      <p className={forms.hint}>
        {t("programme.hint")} {replaces && t("programme.replaces", { code: replaces })}
      </p>
      {notice && <Notice>{notice}</Notice>}
      <div className={forms.actions}>
        <Button type="submit" look="main" busy={busy}>
          {t("programme.open")}
        </Button>
      </div>
    </form>
  );
}
