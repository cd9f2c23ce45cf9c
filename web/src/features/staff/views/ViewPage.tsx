import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { addView, changeView, deleteView, staffViewQuery, type ViewContent } from "@/api/staff/accountViews";
import { EditForm } from "@/features/staff/events/EditForm";
import { AskFirst } from "@/features/staff/kit/AskFirst";
import { StaffPage } from "@/features/staff/kit/Layout";
import { useDraft } from "@/features/staff/kit/useDraft";
import { Redirect } from "@/lib/Redirect";
import { BLANK_TAB, ViewFields } from "./ViewFields";

export function ViewPage() {
  const { viewId } = useParams({ from: "/staff/account-pages/$viewId" });
  return viewId === "new" ? <NewView /> : <StoredView key={viewId} id={viewId} />;
}

function Back() {
  const { t } = useTranslation("staff");
  return (
    <Link to="/staff/account-pages" activeOptions={{ exact: true }}>
      {t("menu.accountPages")}
    </Link>
  );
}

const BLANK: ViewContent = { slug: "", title: {}, summary: {}, onlyFor: [], tabs: [BLANK_TAB] };

function NewView() {
  const { t } = useTranslation("staff-special");
  const draft = useDraft(BLANK, 0);
  const saving = useMutation({ mutationFn: () => addView(draft.value) });
  if (saving.isSuccess) return <Redirect to="/staff/account-pages" replace ignoreBlocker />;
  return (
    <StaffPage title={t("view.new")} above={<Back />}>
      <EditForm action={t("view.create")} draft={draft} saving={saving} onSave={saving.mutate}>
        <ViewFields value={draft.value} onChange={draft.set} error={saving.error} />
      </EditForm>
    </StaffPage>
  );
}

function StoredView({ id }: { id: string }) {
  const { t } = useTranslation(["staff-special", "staff"]);
  const navigate = useNavigate();
  const { data: stored } = useSuspenseQuery(staffViewQuery(id));
  const { id: _, version, name, ...content } = stored;
  const draft = useDraft<ViewContent>(content, version);
  const saving = useMutation({
    mutationFn: () => changeView(id, { ...draft.value, version: draft.version }),
    onSuccess: draft.discard,
  });
  return (
    <StaffPage
      title={name}
      above={<Back />}
      actions={
        <AskFirst
          action={t("staff:common.delete")}
          title={t("deleteTitle", { name })}
          act={() =>
            deleteView(stored).then(() => navigate({ to: "/staff/account-pages", ignoreBlocker: true }))
          }
        >
          <p>{t("view.deleteText")}</p>
        </AskFirst>
      }
    >
      <EditForm draft={draft} saving={saving} onSave={saving.mutate}>
        <ViewFields value={draft.value} onChange={draft.set} error={saving.error} />
      </EditForm>
    </StaffPage>
  );
}
