import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { deleteSite, refreshLists, type Site, saveSite, sitesQuery } from "@/api/staff/halls";
import { FormDialog } from "@/features/staff/events/FormDialog";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import styles from "./Halls.module.css";
import { NamesField } from "./Names";

export function Sites() {
  const { t } = useTranslation(["staff-halls", "staff"]);
  const { items } = useSuspenseQuery(sitesQuery).data;
  const [editing, setEditing] = useState<Site | "new">();
  const [deleting, setDeleting] = useState<Site>();
  const remove = useMutation({
    mutationFn: deleteSite,
    onSuccess: () => setDeleting(undefined),
    onError: refreshLists,
  });

  const buttons = (site: Site) => (
    <span className={styles.buttons}>
      {site.slug !== "main" && site.halls === 0 && (
        <Button
          look="quiet"
          aria-label={`${t("staff:common.delete")} ${site.name}`}
          onClick={() => {
            remove.reset();
            setDeleting(site);
          }}
        >
          {t("staff:common.delete")}
        </Button>
      )}
      <Button look="quiet" aria-label={`${t("rename")} ${site.name}`} onClick={() => setEditing(site)}>
        {t("rename")}
      </Button>
    </span>
  );

  return (
    <Panel
      title={t("sites.title")}
      actions={<Button onClick={() => setEditing("new")}>{t("sites.new")}</Button>}
    >
      <Hint>{t("sites.hint")}</Hint>
      <Table
        label={t("sites.title")}
        rows={items}
        rowKey={({ slug }) => slug}
        empty=""
        columns={[
          { title: t("name"), cell: ({ name }) => name },
          { title: t("halls"), numeric: true, cell: ({ halls }) => halls },
          { title: t("staff:common.actions"), bare: true, numeric: true, cell: buttons },
        ]}
      />
      {editing && (
        <SiteDialog site={editing === "new" ? undefined : editing} onClose={() => setEditing(undefined)} />
      )}
      {deleting && (
        <Confirm
          title={t("deleteTitle", { name: deleting.name })}
          action={t("staff:common.delete")}
          busy={remove.isPending}
          error={remove.error}
          onConfirm={() => remove.mutate(deleting)}
          onDismiss={() => setDeleting(undefined)}
        >
          <p>{t("sites.deleteText")}</p>
        </Confirm>
      )}
    </Panel>
  );
}

function SiteDialog({ site, onClose }: { site: Site | undefined; onClose: () => void }) {
  const { t } = useTranslation(["staff-halls", "staff"]);
  const [names, setNames] = useState(site?.names ?? {});
  const save = useMutation({
    mutationFn: () => saveSite(site, names),
    onSuccess: onClose,
    onError: refreshLists,
  });
  return (
    <FormDialog
      title={site?.name ?? t("sites.new")}
      action={t("staff:common.save")}
      busy={save.isPending}
      error={save.error}
      onSubmit={save.mutate}
      onDismiss={onClose}
    >
      <NamesField value={names} onChange={setNames} />
      {site?.slug === "main" && <Hint>{t("sites.mainHint")}</Hint>}
    </FormDialog>
  );
}
