import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import {
  addProgramme,
  changeProgramme,
  deleteProgramme,
  type ProgrammeTerms,
  staffProgrammeQuery,
} from "@/api/staff/programmes";
import { EditForm } from "@/features/staff/events/EditForm";
import { RowButtons } from "@/features/staff/events/Rows";
import { AskFirst } from "@/features/staff/kit/AskFirst";
import { DateAdder } from "@/features/staff/kit/DateAdder";
import { DateName } from "@/features/staff/kit/DateName";
import { Check } from "@/features/staff/kit/Inputs";
import { Fields, Panel, Split, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { type Draft, useDraft } from "@/features/staff/kit/useDraft";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { Redirect } from "@/lib/Redirect";
import { TextField } from "@/ui/Field";
import { CodesPanel } from "./CodesPanel";

export function ProgrammePage() {
  const { programmeId } = useParams({ from: "/staff/programmes/$programmeId" });
  return programmeId === "new" ? <NewProgramme /> : <StoredProgramme key={programmeId} id={programmeId} />;
}

function Back() {
  const { t } = useTranslation("staff");
  return (
    <Link to="/staff/programmes" activeOptions={{ exact: true }}>
      {t("menu.programmes")}
    </Link>
  );
}

const BLANK: ProgrammeTerms = { slug: "", title: {}, description: {}, exclusive: true, performanceIds: [] };

function NewProgramme() {
  const { t } = useTranslation("staff-special");
  const draft = useDraft(BLANK, 0);
  const saving = useMutation({ mutationFn: () => addProgramme(draft.value) });
  if (saving.isSuccess)
    return (
      <Redirect
        to="/staff/programmes/$programmeId"
        params={{ programmeId: saving.data.id }}
        replace
        ignoreBlocker
      />
    );
  return (
    <StaffPage title={t("programme.new")} above={<Back />}>
      <EditForm action={t("programme.create")} draft={draft} saving={saving} onSave={saving.mutate}>
        <ProgrammeFields draft={draft} error={saving.error} />
      </EditForm>
    </StaffPage>
  );
}

function StoredProgramme({ id }: { id: string }) {
  const { t } = useTranslation(["staff-special", "staff"]);
  const navigate = useNavigate();
  const { data: stored } = useSuspenseQuery(staffProgrammeQuery(id));
  const { id: _, version, name, codes, orders, ...terms } = stored;
  const draft = useDraft<ProgrammeTerms>(terms, version);
  const saving = useMutation({
    mutationFn: () => changeProgramme(id, { ...draft.value, version: draft.version }),
    onSuccess: draft.discard,
  });
  return (
    <StaffPage
      title={name}
      above={<Back />}
      actions={
        <>
          <a href={`/programmes/${encodeURIComponent(stored.slug)}`}>{t("inShop")}</a>
          {orders === 0 && (
            <AskFirst
              action={t("staff:common.delete")}
              title={t("deleteTitle", { name })}
              act={() =>
                deleteProgramme(stored).then(() => navigate({ to: "/staff/programmes", ignoreBlocker: true }))
              }
            >
              <p>{t("programme.deleteText", { codes })}</p>
            </AskFirst>
          )}
        </>
      }
    >
      <CodesPanel programmeId={id} />
      <EditForm draft={draft} saving={saving} onSave={saving.mutate}>
        <ProgrammeFields draft={draft} error={saving.error} />
      </EditForm>
    </StaffPage>
  );
}

function ProgrammeFields({
  draft: { value, set: replace },
  error,
}: {
  draft: Draft<ProgrammeTerms>;
  error: unknown;
}) {
  const { t } = useTranslation(["staff-special", "staff"]);
  const [language, setLanguage] = useTextLanguage(error);
  const refusal = useRefusals(error);
  const set = (change: Partial<ProgrammeTerms>) => replace({ ...value, ...change });
  const ids = value.performanceIds;
  return (
    <Split>
      <Panel title={t("texts")}>
        <LanguageChips value={language} onChange={setLanguage} sample={value.title} />
        <Fields>
          <TextsField
            label={t("title")}
            language={language}
            value={value.title}
            error={refusal("title")}
            onChange={(title) => set({ title })}
          />
          <TextField
            label={t("address")}
            placeholder={t("fromTitle")}
            value={value.slug}
            error={refusal("slug")}
            onChange={({ target }) => set({ slug: target.value })}
          />
        </Fields>
        <TextsField
          rows={5}
          label={t("programme.description")}
          language={language}
          value={value.description}
          error={refusal("description")}
          onChange={(description) => set({ description })}
        />
      </Panel>
      <Panel title={t("dates")}>
        <Check
          label={t("programme.exclusive")}
          hint={t("programme.exclusiveHint")}
          checked={value.exclusive}
          onChange={({ target }) => set({ exclusive: target.checked })}
        />
        <Table
          label={t("dates")}
          rows={ids}
          rowKey={(id) => id}
          empty={t("noDates")}
          columns={[
            { title: t("staff:common.performance"), cell: (id) => <DateName id={id} /> },
            {
              title: t("staff:common.actions"),
              bare: true,
              numeric: true,
              cell: (id) => (
                <RowButtons
                  name={t("date", { number: ids.indexOf(id) + 1 })}
                  rows={ids}
                  index={ids.indexOf(id)}
                  onChange={(performanceIds) => set({ performanceIds })}
                />
              ),
            },
          ]}
        />
        <DateAdder
          listed={ids}
          error={refusal("performanceIds")}
          onAdd={(id) => set({ performanceIds: [...ids, id] })}
        />
      </Panel>
    </Split>
  );
}
