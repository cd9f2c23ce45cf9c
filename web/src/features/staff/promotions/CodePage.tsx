import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import {
  addPromoCode,
  changePromoCode,
  deletePromoCode,
  type PromoTerms,
  promoCodeQuery,
} from "@/api/staff/promotions";
import { EditForm } from "@/features/staff/events/EditForm";
import { Confirm } from "@/features/staff/kit/Confirm";
import { StaffPage } from "@/features/staff/kit/Layout";
import { useDraft } from "@/features/staff/kit/useDraft";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { Redirect } from "@/lib/Redirect";
import { Button } from "@/ui/Button";
import { CodeFields } from "./CodeFields";
import { StateBadge } from "./CodesPage";

export function CodePage() {
  const { codeId } = useParams({ from: "/staff/promo-codes/$codeId" });
  return codeId === "new" ? <NewCode /> : <StoredCode key={codeId} id={codeId} />;
}

function Back() {
  const { t } = useTranslation("staff-promotions");
  return (
    <Link to="/staff/promo-codes" activeOptions={{ exact: true }}>
      {t("title")}
    </Link>
  );
}

const BLANK: PromoTerms = { code: "" };

function NewCode() {
  const { t } = useTranslation("staff-promotions");
  const draft = useDraft(BLANK, 0);
  const saving = useMutation({ mutationFn: () => addPromoCode(draft.value) });
  const refusal = useRefusals(saving.error);
  if (saving.isSuccess) return <Redirect to="/staff/promo-codes" replace ignoreBlocker />;
  return (
    <StaffPage title={t("new")} above={<Back />}>
      <EditForm action={t("create")} draft={draft} saving={saving} onSave={saving.mutate}>
        <CodeFields value={draft.value} onChange={draft.set} refusal={refusal} />
      </EditForm>
    </StaffPage>
  );
}

function StoredCode({ id }: { id: string }) {
  const { t } = useTranslation(["staff-promotions", "staff"]);
  const { data: stored } = useSuspenseQuery(promoCodeQuery(id));
  const { id: _, version, uses, state, ...terms } = stored;
  const draft = useDraft<PromoTerms>(terms, version);
  const saving = useMutation({
    mutationFn: () => changePromoCode(id, { ...draft.value, version: draft.version }),
    onSuccess: draft.discard,
  });
  const refusal = useRefusals(saving.error);
  const [asking, setAsking] = useState(false);
  const deleting = useMutation({ mutationFn: () => deletePromoCode(stored) });
  if (deleting.isSuccess) return <Redirect to="/staff/promo-codes" replace ignoreBlocker />;
  return (
    <StaffPage
      title={stored.code}
      above={<Back />}
      lead={
        <>
          <StateBadge state={state} /> {t("used", { count: uses })}
        </>
      }
      actions={uses === 0 && <Button onClick={() => setAsking(true)}>{t("staff:common.delete")}</Button>}
    >
      <EditForm draft={draft} saving={saving} onSave={saving.mutate}>
        <CodeFields value={draft.value} onChange={draft.set} refusal={refusal} />
      </EditForm>
      {asking && (
        <Confirm
          title={t("deleteTitle", { code: stored.code })}
          action={t("staff:common.delete")}
          busy={deleting.isPending}
          error={deleting.error}
          onConfirm={deleting.mutate}
          onDismiss={() => setAsking(false)}
        >
          <p>{t("deleteText")}</p>
        </Confirm>
      )}
    </StaffPage>
  );
}
