import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf, queryClient } from "@/api/client";
import {
  addHall,
  changePlan,
  type HallDetail,
  hallQuery,
  previewRevision,
  sitesQuery,
} from "@/api/staff/halls";
import { FormDialog } from "@/features/staff/events/FormDialog";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Facts, StaffPage } from "@/features/staff/kit/Layout";
import { LeaveGuard } from "@/features/staff/kit/LeaveGuard";
import { placeCount } from "@/seatmap/areas";
import { Button } from "@/ui/Button";
import { NamesField, SiteField } from "./Names";
import { PlanEditor } from "./PlanEditor";
import { SourcePanel } from "./SourcePanel";
import { type Draft, useDraft } from "./useDraft";

export function NewHallPage() {
  const { t } = useTranslation("staff-halls");
  // Fetched now, so that the dialog does not put the page away while it waits.
  useSuspenseQuery(sitesQuery);
  return (
    <Workbench
      title={t("newHall")}
      above={<Link to="/staff/halls">{t("title")}</Link>}
      saving={(draft, onClose) => <NewHallDialog draft={draft} onClose={onClose} />}
    />
  );
}

export function HallPlanPage() {
  const { t } = useTranslation("staff-halls");
  const { hallId } = useParams({ from: "/staff/halls/$hallId/plan" });
  const { data: opened } = useSuspenseQuery({
    queryKey: ["staff", "hall-draft", hallId],
    async queryFn() {
      const hall = await queryClient.fetchQuery({ ...hallQuery(hallId), staleTime: 0 });
      const base = hall.planHash;
      return { hall, start: { base, edits: [], ...(await previewRevision({ base })) } };
    },
    // The work goes on from the version that it began with.
    staleTime: "static",
    gcTime: 0,
    structuralSharing: false,
  });
  const { hall, start } = opened;
  return (
    <Workbench
      key={hallId}
      start={start}
      title={t("planOf", { name: hall.name })}
      above={
        <Link to="/staff/halls/$hallId" params={{ hallId }} activeOptions={{ exact: true }}>
          {hall.name}
        </Link>
      }
      saving={(draft, onClose) => <NewPlanDialog opened={hall} draft={draft} onClose={onClose} />}
    />
  );
}

interface WorkbenchProps {
  title: string;
  above: ReactNode;
  start?: Draft;
  saving: (draft: Draft, onClose: () => void) => ReactNode;
}

function Workbench({ title, above, start, saving }: WorkbenchProps) {
  const { t } = useTranslation("staff-halls");
  const editing = useDraft(start);
  const [asking, setAsking] = useState(false);
  const { draft, busy } = editing;
  const edits = draft?.edits.length ?? 0;
  const unsaved = edits > 0 || draft?.base !== start?.base;

  return (
    <StaffPage
      fill={draft !== undefined}
      title={title}
      above={above}
      actions={
        draft && (
          <>
            <Button busy={busy || edits === 0} onClick={editing.undo}>
              {edits > 0 ? t("undoOf", { count: edits }) : t("undo")}
            </Button>
            <Button look="main" busy={busy || !unsaved} onClick={() => setAsking(true)}>
              {t("savePlan")}
            </Button>
          </>
        )
      }
    >
      <SourcePanel editing={editing} />
      {draft && <PlanEditor key={draft.base} draft={draft} editing={editing} />}
      {draft && asking && saving(draft, () => setAsking(false))}
      <LeaveGuard unsaved={unsaved} />
    </StaffPage>
  );
}

function useShowHall() {
  const navigate = useNavigate();
  return ({ id }: HallDetail) =>
    navigate({ to: "/staff/halls/$hallId", params: { hallId: id }, ignoreBlocker: true });
}

function DraftFacts({ draft: { plan, warnings } }: { draft: Draft }) {
  const { t } = useTranslation("staff-halls");
  return (
    <Facts
      items={[
        [t("places"), placeCount(plan)],
        [t("types.unavailable"), plan.seats.filter(({ type }) => type === "unavailable").length],
        [t("bands.title"), plan.bands.length],
        [t("warnings.title"), warnings.length],
      ]}
    />
  );
}

function NewHallDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const { t } = useTranslation(["staff-halls", "staff"]);
  const [names, setNames] = useState<HallDetail["names"]>({ "": draft.upload?.name ?? "" });
  const [site, setSite] = useState("main");
  const save = useMutation({
    mutationFn: () => addHall({ names, site, plan: { base: draft.base, edits: draft.edits } }),
    onSuccess: useShowHall(),
  });
  return (
    <FormDialog
      title={t("newHall")}
      action={t("addHall")}
      busy={save.isPending}
      error={save.error}
      onSubmit={save.mutate}
      onDismiss={onClose}
    >
      <NamesField value={names} onChange={setNames} />
      <SiteField value={site} onChange={setSite} />
      <DraftFacts draft={draft} />
    </FormDialog>
  );
}

function NewPlanDialog({
  opened,
  draft,
  onClose,
}: {
  opened: HallDetail;
  draft: Draft;
  onClose: () => void;
}) {
  const { t } = useTranslation("staff-halls");
  const [hall, setHall] = useState(opened);
  const save = useMutation({
    mutationFn: () => changePlan(hall, { base: draft.base, edits: draft.edits }),
    onSuccess: useShowHall(),
    // The corrections are not thrown away: once told, staff may save over the other's version.
    async onError(error) {
      if (codeOf(error) !== "edit_conflict") return;
      setHall(await queryClient.fetchQuery({ ...hallQuery(hall.id), staleTime: 0 }).catch(() => hall));
    },
  });
  const overtaken = hall.version !== opened.version;
  const lost = hall.bands.filter((band) => !draft.plan.bands.includes(band));
  const gained = draft.plan.bands.filter((band) => !hall.bands.includes(band));

  return (
    <Confirm
      title={t("saveTitle")}
      action={t(overtaken ? "saveOver" : "saveAction")}
      busy={save.isPending}
      error={overtaken && codeOf(save.error) === "edit_conflict" ? undefined : save.error}
      onConfirm={() => save.mutate()}
      onDismiss={onClose}
    >
      <DraftFacts draft={draft} />
      <p>{hall.upcoming > 0 ? t("keepTheirs", { count: hall.upcoming }) : t("noneKeep")}</p>
      {lost.length + gained.length > 0 && <p>{t("bandsDiffer", { bands: draft.plan.bands.join(", ") })}</p>}
      {overtaken && (
        <p role="alert">
          <strong>{t(hall.planHash === opened.planHash ? "overtakenDetails" : "overtakenPlan")}</strong>
        </p>
      )}
    </Confirm>
  );
}
