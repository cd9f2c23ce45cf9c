import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { useMay } from "@/api/staff/me";
import { type Allocation, seatControlQuery, useSeatChange } from "@/api/staff/seats";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Page";
import styles from "./Seats.module.css";
import { TermsFields } from "./TermsFields";

interface Props {
  performanceId: string;
  /** Shows some seats on the map. */
  onShow?: (seats: number[]) => void;
}

/** A performance's allocations and blocks. */
export function AllocationsPanel({ performanceId, onShow }: Props) {
  const { t } = useTranslation("staff-seats");
  const { data: control, error } = useQuery(seatControlQuery(performanceId));
  if (!control)
    return <Panel title={t("allocation.title")}>{error ? <Failure error={error} /> : <Loading />}</Panel>;
  const { allocations, blocks } = control;

  return (
    <Panel title={t("allocation.title")}>
      {allocations.length + blocks.length === 0 ? (
        <Hint>{t("allocation.none")}</Hint>
      ) : (
        <ul className={styles.list}>
          {allocations.map((allocation) => (
            <AllocationItem key={allocation.id} {...{ performanceId, allocation, onShow }} />
          ))}
          {blocks.map(({ reason, seats }) => (
            <li key={`block ${reason}`}>
              <div className={styles.line}>
                <b>{reason || t("allocation.noReason")}</b>
                <span>{t("kind.blocked", { count: seats.length })}</span>
              </div>
              {onShow && (
                <Actions>
                  <Button look="quiet" onClick={() => onShow(seats)}>
                    {t("allocation.show")}
                  </Button>
                </Actions>
              )}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

function AllocationItem({ performanceId, allocation, onShow }: Props & { allocation: Allocation }) {
  const { t } = useTranslation(["staff-seats", "staff"]);
  const formats = useFormats();
  const allowed = useMay()("seats:block");
  const change = useSeatChange<unknown>(performanceId);
  const [draft, setDraft] = useState<Pick<Allocation, "name" | "releaseAt" | "version">>();
  const [asking, setAsking] = useState<"release" | "delete">();
  const { id, name, seats, sold, releaseAt, releasedAt, version } = allocation;
  const moment = (instant: string) => `${formats.shortDate(instant)} ${formats.time(instant)}`;

  function close() {
    setDraft(undefined);
    setAsking(undefined);
    change.reset();
  }
  function edit() {
    change.reset();
    setDraft({ name, releaseAt, version });
  }

  if (draft) {
    return (
      <li>
        <form
          className={styles.form}
          aria-label={name}
          onSubmit={(event) => {
            event.preventDefault();
            if (change.isPending) return;
            change.mutate((changes) => changes.editAllocation(id, draft.version, draft), {
              onSuccess: close,
            });
          }}
        >
          <TermsFields
            terms={draft}
            onChange={(terms) => setDraft({ ...draft, ...terms })}
            error={change.error}
          />
          <Actions>
            {codeOf(change.error) === "edit_conflict" && (
              <Button onClick={edit}>{t("staff:common.loadLatest")}</Button>
            )}
            <Button type="submit" look="main" busy={change.isPending}>
              {t("staff:common.save")}
            </Button>
            <Button onClick={close}>{t("staff:common.back")}</Button>
          </Actions>
        </form>
      </li>
    );
  }

  return (
    <li aria-label={name}>
      <div className={styles.line}>
        <b>{name}</b>
        <span>{t("allocation.counts", { left: seats.length, sold })}</span>
      </div>
      {releaseAt && <Hint>{t("allocation.releases", { moment: moment(releaseAt) })}</Hint>}
      {!releaseAt && releasedAt && <Hint>{t("allocation.released", { moment: moment(releasedAt) })}</Hint>}
      <Actions>
        {onShow && seats.length > 0 && (
          <Button look="quiet" onClick={() => onShow(seats)}>
            {t("allocation.show")}
          </Button>
        )}
        {allowed && (
          <Button look="quiet" onClick={edit}>
            {t("staff:common.edit")}
          </Button>
        )}
        {allowed && seats.length > 0 && (
          <Button look="quiet" onClick={() => setAsking("release")}>
            {t("release.action")}
          </Button>
        )}
        {allowed && sold === 0 && (
          <Button look="quiet" onClick={() => setAsking("delete")}>
            {t("delete.action")}
          </Button>
        )}
      </Actions>
      {asking && (
        <Confirm
          title={t(`${asking}.title`, { name })}
          action={t(`${asking}.action`)}
          busy={change.isPending}
          error={change.error}
          onDismiss={close}
          onConfirm={() =>
            change.mutate(
              (changes) =>
                asking === "release" ? changes.releaseAllocation(id) : changes.deleteAllocation(id),
              { onSuccess: close },
            )
          }
        >
          <p>{seats.length > 0 ? t("release.effect", { count: seats.length }) : t("delete.empty")}</p>
        </Confirm>
      )}
    </li>
  );
}
