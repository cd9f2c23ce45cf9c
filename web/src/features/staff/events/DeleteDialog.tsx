import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { effectsQuery } from "@/api/staff/events";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Facts } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";

/** Says why something cannot be done, in place of asking whether to do it. */
export function Hindered({
  title,
  children,
  onDismiss,
}: {
  title: string;
  children: ReactNode;
  onDismiss: () => void;
}) {
  const { t } = useTranslation("staff");
  return (
    <Dialog
      title={title}
      onDismiss={onDismiss}
      actions={<Button onClick={onDismiss}>{t("common.close")}</Button>}
    >
      {children}
    </Dialog>
  );
}

interface Props {
  of: "events" | "performances";
  id: string;
  name: string;
  /** The performance stays, but its seats are replaced. */
  newSeats?: boolean;
  act: () => Promise<unknown>;
  onDismiss: () => void;
}

export function DeleteDialog({ of, id, name, newSeats, act, onDismiss }: Props) {
  const { t } = useTranslation("staff-events");
  const { data: effects, error } = useQuery(effectsQuery(of, id));
  const acting = useMutation({ mutationFn: act });
  const words = newSeats ? "newSeats" : "deletion";

  if (effects && !effects.deletable) {
    const reasons = (["sold", "held", "orders", "rehearsals", "packages"] as const).filter(
      (reason) => effects[reason] > 0,
    );
    const [first] = reasons;
    return (
      <Hindered title={t(`${words}.hindered`)} onDismiss={onDismiss}>
        <Facts items={reasons.map((reason) => [t(`deletion.${reason}`), effects[reason]])} />
        <p>
          {t(
            first === "rehearsals" || first === "packages"
              ? `deletion.${first}First`
              : "deletion.cancelInstead",
          )}
        </p>
      </Hindered>
    );
  }
  return (
    <Confirm
      title={t(`${words}.title`, { name })}
      action={t(`${words}.act`)}
      busy={!effects || acting.isPending}
      error={error ?? acting.error}
      onConfirm={acting.mutate}
      onDismiss={onDismiss}
    >
      <p>{t(`${words}.text`)}</p>
      <Facts
        items={[
          [t("dates.title"), effects?.performances ?? "…"],
          [t("deletion.withheld"), effects?.withheld ?? "…"],
        ]}
      />
    </Confirm>
  );
}
