import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import {
  accessQuery,
  type Need,
  registerAccessCode,
  removeAccessCode,
  type Standing,
  setAccessNeeds,
} from "@/api/accessScheme";
import { useCustomer } from "@/api/account";
import { useFormats, useVenue } from "@/api/venue";
import account from "@/features/account/Account.module.css";
import { Confirm } from "@/features/account/Confirm";
import { Awaited } from "@/features/account/Failed";
import { Done } from "@/features/account/Fields";
import forms from "@/features/account/Forms.module.css";
import { useIsOwner } from "@/features/account/sections";
import { useSending } from "@/features/checkout/useStep";
import { Button } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { TextField } from "@/ui/Field";
import { NoteField } from "@/ui/NoteField";
import { Notice } from "@/ui/Notice";

export function AccessPage() {
  const { t } = useTranslation(["giving", "account"]);
  const email = useCustomer()?.email;
  const shared = useIsOwner() || !email;
  const query = useQuery({ ...accessQuery, enabled: shared });
  const standing = query.data;
  return (
    <>
      <h1>{t("account:access.title")}</h1>
      <p className={account.lead}>{shared ? t("access.lead") : t("account:errors.switched_account")}</p>
      {shared && !standing && <Awaited query={query} />}
      {standing && (
        <>
          {standing.registration && <Registration registration={standing.registration} />}
          {standing.registration?.state !== "active" && <CodeForm />}
          <NeedsForm standing={standing} />
        </>
      )}
    </>
  );
}

function Registration({ registration }: { registration: NonNullable<Standing["registration"]> }) {
  const { t } = useTranslation(["giving", "shop"]);
  const { dateRange } = useFormats();
  const [removing, setRemoving] = useState(false);
  const { state, name, code, expiresAt } = registration;
  return (
    <div>
      <section className={account.card}>
        <h2>{t(state === "active" ? "access.registered" : "access.lapsed")}</h2>
        <p>
          {name} · {code}
          {state === "active" && expiresAt && ` · ${t("until", { date: dateRange(expiresAt, expiresAt) })}`}
        </p>
        {state !== "unused" && <p className={forms.hint}>{t(`access.states.${state}`)}</p>}
        <div className={account.cardActions}>
          {state === "active" && <Link to="/events">{t("shop:events.browse")}</Link>}
          <Button look="quiet" onClick={() => setRemoving(true)}>
            {t("access.remove")}
          </Button>
        </div>
      </section>
      {removing && (
        <Confirm
          title={t("access.removeQuestion")}
          remove={removeAccessCode}
          onClose={() => setRemoving(false)}
        >
          <p>{t("access.removeText")}</p>
        </Confirm>
      )}
    </div>
  );
}

function CodeForm() {
  const { t } = useTranslation("giving");
  const { phone } = useVenue();
  const [code, setCode] = useState("");
  const { form, errors, notice, busy } = useSending(() => registerAccessCode(code));
  return (
    <form className={`${forms.form} ${account.narrow}`} {...form}>
      <TextField
        label={t("access.code")}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        value={code}
        error={errors.code}
        onChange={({ target }) => setCode(target.value)}
      />
      <p className={forms.hint}>{phone ? t("access.howByPhone", { phone }) : t("access.how")}</p>
      {notice && <Notice>{notice}</Notice>}
      <div className={forms.actions}>
        <Button type="submit" look="main" busy={busy}>
          {t("access.register")}
        </Button>
      </div>
    </form>
  );
}

function NeedsForm({ standing }: { standing: Standing }) {
  const { t } = useTranslation(["giving", "account"]);
  const { noteCharacters } = useVenue();
  const [draft, setDraft] = useState({ needs: standing.needs, note: standing.note ?? "" });
  const [saved, setSaved] = useState<typeof draft>();
  const { form, errors, notice, busy } = useSending(() => setAccessNeeds(draft).then(() => setSaved(draft)));
  const toggle = (need: Need, on: boolean) =>
    setDraft({
      ...draft,
      needs: on ? [...draft.needs, need] : draft.needs.filter((other) => other !== need),
    });
  return (
    <form className={account.section} {...form}>
      <h2>{t("access.needsTitle")}</h2>
      <p className={forms.hint}>{t("access.needsHint")}</p>
      <Chips legend={t("access.needsLegend")}>
        {(Object.entries(t("access.needs", { returnObjects: true })) as [Need, string][]).map(
          ([need, label]) => (
            <Chip
              key={need}
              type="checkbox"
              checked={draft.needs.includes(need)}
              onChange={({ target }) => toggle(need, target.checked)}
            >
              {label}
            </Chip>
          ),
        )}
      </Chips>
      <NoteField
        label={t("access.note")}
        value={draft.note}
        most={noteCharacters}
        error={errors.note}
        onChange={(note) => setDraft({ ...draft, note })}
      />
      {notice && <Notice>{notice}</Notice>}
      <div className={forms.actions}>
        <Button type="submit" busy={busy}>
          {t("account:save")}
        </Button>
        <Done>{saved === draft && t("access.saved")}</Done>
      </div>
    </form>
  );
}
