import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type HallDetail, setPhoto } from "@/api/staff/halls";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { FileButton } from "@/features/staff/kit/FileButton";
import { Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import styles from "./Halls.module.css";

export function Photos({ hall }: { hall: HallDetail }) {
  const { t } = useTranslation("staff-halls");
  return (
    <Panel title={t("sections")}>
      <Hint>{t("photos.hint")}</Hint>
      <Table
        label={t("sections")}
        rows={hall.sections}
        rowKey={({ slug }) => slug}
        empty=""
        columns={[
          { title: t("name"), cell: ({ name }) => name || t("unnamed") },
          { title: t("fields.floor"), numeric: true, cell: ({ floor }) => floor },
          { title: t("places"), numeric: true, cell: ({ places }) => places },
          { title: t("photos.one"), numeric: true, cell: ({ name }) => <Photo hall={hall} section={name} /> },
        ]}
      />
    </Panel>
  );
}

function Photo({ hall, section }: { hall: HallDetail; section: string }) {
  const { t } = useTranslation(["staff-halls", "staff"]);
  const address = Object.hasOwn(hall.photos, section) ? hall.photos[section] : undefined;
  const [asking, setAsking] = useState(false);
  const change = useMutation({
    mutationFn: (file: File | undefined) => setPhoto(hall.id, { section, was: address }, file),
    onSettled: () => setAsking(false),
  });
  const choose = t(address ? "photos.replace" : "staff:common.add");
  return (
    <div className={styles.photo}>
      <span className={styles.buttons}>
        {address && (
          <>
            <img src={address} alt={t("photos.view", { section })} />
            <Button
              look="quiet"
              aria-label={`${t("staff:common.delete")}: ${section}`}
              onClick={() => setAsking(true)}
            >
              {t("staff:common.delete")}
            </Button>
          </>
        )}
        <FileButton
          look="quiet"
          accept=".jpg,.jpeg,.png,.webp"
          aria-label={`${choose}: ${section}`}
          busy={change.isPending}
          onFile={change.mutate}
        >
          {choose}
        </FileButton>
      </span>
      <Failure error={change.error} />
      {asking && (
        <Confirm
          title={t("photos.deleteTitle")}
          action={t("staff:common.delete")}
          busy={change.isPending}
          onConfirm={() => change.mutate(undefined)}
          onDismiss={() => setAsking(false)}
        >
          <p>{t("photos.deleteText", { section })}</p>
        </Confirm>
      )}
    </div>
  );
}
