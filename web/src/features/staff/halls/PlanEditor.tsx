import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Edit } from "@/api/staff/halls";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Hint, Panel } from "@/features/staff/kit/Layout";
import type { Point } from "@/seatmap/camera";
import { Button } from "@/ui/Button";
import { Bands, Stage, Warnings } from "./EditorPanels";
import { boxBetween } from "./edits";
import styles from "./Halls.module.css";
import { PlanMap } from "./PlanMap";
import { SelectionForm } from "./SelectionForm";
import type { Draft, Editing } from "./useDraft";

const TOOLS = ["seat", "lasso", "row", "section"] as const;

interface Selection {
  seats: ReadonlySet<number>;
  area?: number;
  /** Goes up with each new selection, which gets a new form. */
  turn: number;
}

/** The map of a draft, beside all that corrects it. */
export function PlanEditor({
  draft: { plan, warnings, edits },
  editing,
}: {
  draft: Draft;
  editing: Editing;
}) {
  const { t } = useTranslation("staff-halls");
  const [{ seats, area, turn }, setSelection] = useState<Selection>({ seats: new Set(), turn: 0 });
  const [reveal, setReveal] = useState<number[]>();
  const [corners, setCorners] = useState<Point[]>();
  const { busy } = editing;
  const seatCount = plan.seats.length;
  const isSeat = useCallback((place: number) => place < seatCount, [seatCount]);
  const select = (chosen: Iterable<number>, area?: number) =>
    setSelection({ seats: new Set(chosen), area, turn: turn + 1 });
  const onEdit = (edit: Edit) => editing.apply(edit);
  const areaName = (index: number) => plan.sections[plan.areas?.[index]?.section ?? -1]?.name ?? "";

  function addCorner(point: Point) {
    const first = corners?.[0];
    setCorners(first ? undefined : [point]);
    if (first) onEdit({ stage: boxBetween(first, point) });
  }

  return (
    <div className={styles.editor} aria-busy={busy}>
      <PlanMap
        plan={plan}
        tools={TOOLS}
        selected={seats}
        selectable={isSeat}
        onSelect={select}
        onPoint={corners && addCorner}
        reveal={reveal}
      />
      <div className={styles.side}>
        {editing.failure && (
          <div className={styles.failure}>
            <Failure error={editing.failure} />
          </div>
        )}
        <Panel
          title={
            area !== undefined
              ? areaName(area)
              : seats.size > 0
                ? t("selection.count", { count: seats.size })
                : t("selection.title")
          }
        >
          {seats.size > 0 || area !== undefined ? (
            <SelectionForm
              key={`${turn} ${edits.length}`}
              {...{ plan, seats, area, busy }}
              // The next seats are then chosen afresh, and not added to these.
              onEdit={(edit) => editing.apply(edit, () => select([]))}
            />
          ) : (
            <>
              <Hint>{t("selection.hint")}</Hint>
              {plan.areas && (
                <Actions>
                  {plan.areas.map(({ first }, index) => (
                    <Button key={first} onClick={() => select([], index)}>
                      {areaName(index)}
                    </Button>
                  ))}
                </Actions>
              )}
            </>
          )}
          {area !== undefined && (
            <Actions>
              <Button look="quiet" onClick={() => select([])}>
                {t("selection.leave")}
              </Button>
            </Actions>
          )}
        </Panel>
        <Warnings
          warnings={warnings}
          onShow={(concerned) => {
            select(concerned);
            setReveal([...concerned]);
          }}
        />
        <Bands {...{ plan, busy, onEdit }} onSelect={select} />
        <Stage
          {...{ plan, busy, onEdit }}
          corners={corners?.length}
          onDraw={(on) => setCorners(on ? [] : undefined)}
        />
      </div>
    </div>
  );
}
