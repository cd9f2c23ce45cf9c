import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { deleteLevel, type Level, levelsQuery } from "@/api/staff/memberships";
import { useFormats, useVenue } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { LevelLink, SmartLinks } from "@/features/staff/links/SmartLinks";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Page";
import { LevelSheet } from "./LevelSheet";

export function Levels() {
  const { t } = useTranslation(["staff-memberships", "staff"]);
  const { money } = useFormats();
  const { offeredMembershipId } = useVenue();
  const { data: levels, error } = useQuery(levelsQuery);
  const [editing, setEditing] = useState<{ level?: Level }>();
  const [deleting, setDeleting] = useState<Level>();
  return (
    <Panel
      title={t("levels.title")}
      actions={<Button onClick={() => setEditing({})}>{t("levels.new")}</Button>}
    >
      <Failure error={error} />
      {!levels && !error && <Loading />}
      {levels && (
        <Table
          label={t("levels.title")}
          rows={levels}
          rowKey={({ id }) => id}
          empty={t("levels.none")}
          columns={[
            {
              title: t("levels.name"),
              cell: ({ id, label, onSale, loginRequired }) => (
                <>
                  {label} {!onSale && <Badge tone="warn">{t("levels.offSale")}</Badge>}{" "}
                  {loginRequired && <Badge>{t("levels.loginRequired")}</Badge>}{" "}
                  {id === offeredMembershipId && <Badge>{t("levels.offered")}</Badge>}
                </>
              ),
            },
            {
              title: t("levels.renewal"),
              cell: ({ renewable }) => t(renewable ? "levels.both" : "levels.oneOff"),
            },
            { title: t("levels.months"), numeric: true, cell: ({ months }) => months },
            { title: t("levels.price"), numeric: true, cell: ({ price }) => money(price) },
            { title: t("members.title"), numeric: true, cell: ({ members }) => members },
            {
              title: t("staff:common.actions"),
              bare: true,
              cell: (level) => (
                <Actions>
                  <Button
                    look="quiet"
                    aria-label={t("levels.edit", { name: level.label })}
                    onClick={() => setEditing({ level })}
                  >
                    {t("staff:common.edit")}
                  </Button>
                  <SmartLinks quiet name={level.label}>
                    <LevelLink id={level.id} />
                  </SmartLinks>
                  {level.members === 0 && (
                    <Button
                      look="icon"
                      aria-label={t("levels.delete", { name: level.label })}
                      onClick={() => setDeleting(level)}
                    >
                      <Icon name="close" />
                    </Button>
                  )}
                </Actions>
              ),
            },
          ]}
        />
      )}
      {editing && <LevelSheet level={editing.level} onDismiss={() => setEditing(undefined)} />}
      {deleting && <Delete level={deleting} onClose={() => setDeleting(undefined)} />}
    </Panel>
  );
}

function Delete({ level, onClose }: { level: Level; onClose: () => void }) {
  const { t } = useTranslation(["staff-memberships", "staff"]);
  const deleting = useMutation({ mutationFn: () => deleteLevel(level), onSuccess: onClose });
  return (
    <Confirm
      title={t("levels.delete", { name: level.label })}
      action={t("staff:common.delete")}
      busy={deleting.isPending}
      error={deleting.error}
      onConfirm={deleting.mutate}
      onDismiss={onClose}
    >
      <p>{t("levels.deleteText")}</p>
    </Confirm>
  );
}
