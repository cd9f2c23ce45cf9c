import { type DragEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { FileButton } from "@/features/staff/kit/FileButton";
import { Actions, Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Columns } from "./Columns";
import styles from "./Halls.module.css";
import type { Editing, Source } from "./useDraft";

const FORMATS = ".svg,.json,.csv,.tsv,.txt,.xlsx";

/** Where a plan's file is chosen and its columns are mapped. */
export function SourcePanel({ editing: { draft, source, read, busy } }: { editing: Editing }) {
  const { t } = useTranslation("staff-halls");
  const [mapping, setMapping] = useState(false);
  const [doubtful, setDoubtful] = useState<Source>();
  const edits = draft?.edits.length ?? 0;
  function take(next: Source) {
    if (busy) return;
    if (edits > 0) setDoubtful(next);
    else read.mutate(next);
  }
  function drop(event: DragEvent) {
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (file) take({ file, mapping: {} });
  }
  const shown = read.isPending && read.variables.table ? read.variables : source;
  const table = (mapping || read.isError || !draft) && shown?.table;

  return (
    <section
      className={styles.source}
      aria-label={t("file.title")}
      data-empty={(!draft && !table) || undefined}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      {!draft && !table && <h2>{t("file.drop")}</h2>}
      <Actions>
        <FileButton
          look={draft || table ? "plain" : "main"}
          accept={FORMATS}
          busy={busy}
          onFile={(file) => take({ file, mapping: {} })}
        >
          {t(draft || source ? "file.another" : "file.choose")}
        </FileButton>
        {draft && source?.table && !read.isError && (
          <Button aria-expanded={mapping} onClick={() => setMapping(!mapping)}>
            {t("columns.title")}
          </Button>
        )}
        <span className={styles.fileName} role="status">
          {read.isPending ? t("file.reading") : source?.file.name}
        </span>
      </Actions>
      {!draft && !table && <Hint>{t("file.formats")}</Hint>}
      <Refusal error={read.error} source={source} />
      {read.isError && draft && <Hint>{t("file.earlierStays")}</Hint>}
      {table && (
        <Columns
          table={table}
          mapping={shown.mapping}
          onChange={(next) => {
            setMapping(true);
            take({ ...shown, mapping: next });
          }}
        />
      )}
      {doubtful && (
        <Confirm
          title={t("file.againTitle")}
          action={t("file.again")}
          onDismiss={() => setDoubtful(undefined)}
          onConfirm={() => {
            read.mutate(doubtful);
            setDoubtful(undefined);
          }}
        >
          <p>{t("file.againText", { count: edits })}</p>
        </Confirm>
      )}
    </section>
  );
}

/** The readers' own advice on columns is for the command line, so here it is worded anew. */
function Refusal({ error, source }: { error: unknown; source: Source | undefined }) {
  const { t } = useTranslation("staff-halls");
  if (!(error instanceof ApiError) || !error.code.startsWith("plan_")) return <Failure error={error} />;
  const columns = error.code === "plan_bad_table" ? source?.table?.columns : undefined;
  if (columns && !columns.seat && !columns.capacity) return <Notice>{t("columns.noSeat")}</Notice>;
  if (columns && !columns.x !== !columns.y) return <Notice>{t("columns.halfPosition")}</Notice>;
  const causes: Record<string, string> = t("file.causes", { returnObjects: true });
  return (
    <Notice>
      {t("file.refused")} {causes[error.code]} <span lang="en">({error.problem.detail})</span>
    </Notice>
  );
}
