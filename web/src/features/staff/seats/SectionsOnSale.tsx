import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { seatControlQuery, useSeatChange } from "@/api/staff/seats";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Check } from "@/features/staff/kit/Inputs";
import { Panel } from "@/features/staff/kit/Layout";
import { Loading } from "@/ui/Page";
import styles from "./Seats.module.css";

/** Which of a performance's sections are on sale, and whether anyone may buy its companion seats. */
export function SectionsOnSale({ performanceId }: { performanceId: string }) {
  const { t } = useTranslation("staff-seats");
  const may = useMay();
  const allowed = may("seats:block");
  const { data: control, error } = useQuery({ ...seatControlQuery(performanceId), enabled: allowed });
  const change = useSeatChange<unknown>(performanceId);
  const [closing, setClosing] = useState<number>();
  if (!allowed) return null;
  if (!control)
    return <Panel title={t("sections.title")}>{error ? <Failure error={error} /> : <Loading />}</Panel>;
  const section = control.sections[closing ?? -1];

  function dismiss() {
    setClosing(undefined);
    change.reset();
  }

  return (
    <Panel title={t("sections.title")}>
      <div className={styles.sections}>
        {control.sections.map(({ name, onSale }, index) => (
          <Check
            key={index}
            label={name || t("sections.unnamed")}
            checked={onSale}
            onChange={() =>
              onSale ? setClosing(index) : change.mutate((changes) => changes.sellSection(index, true))
            }
          />
        ))}
      </div>
      {control.companionSeats > 0 && (
        <Check
          label={t("sections.companions")}
          hint={t("sections.companionsHint", { count: control.companionSeats })}
          checked={control.companionsReleased}
          onChange={({ target: { checked } }) =>
            change.mutate((changes) => changes.releaseCompanions(checked))
          }
        />
      )}
      {!section && <Failure error={change.error} />}
      {section && closing !== undefined && (
        <Confirm
          title={t("sections.closeTitle", { name: section.name || t("sections.unnamed") })}
          action={t("sections.close")}
          busy={change.isPending}
          error={change.error}
          onDismiss={dismiss}
          onConfirm={() =>
            change.mutate((changes) => changes.sellSection(closing, false), { onSuccess: dismiss })
          }
        >
          <p>{t("sections.closeEffect", { count: section.free })}</p>
          {section.held + section.sold > 0 && (
            <p>{t("sections.closeKeeps", { count: section.held + section.sold })}</p>
          )}
        </Confirm>
      )}
    </Panel>
  );
}
