import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { changeMaintenance, type Maintenance } from "@/api/staff/settings";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { TimeField } from "@/features/staff/kit/Inputs";
import { Actions, Done, Fields, Hint, Panel, Stack } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import type { Texts } from "@/features/staff/kit/TextsField";
import { Button, buttonClass } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { InLanguages } from "./Controls";

type Props = { status: Maintenance };

export function WindowsPanel({ status: { version, windows } }: Props) {
  const { t } = useTranslation(["staff-settings", "staff"]);
  const formats = useFormats();
  const [from, setFrom] = useState<string>();
  const [until, setUntil] = useState<string>();
  const remove = useMutation({ mutationFn: changeMaintenance });
  const add = useMutation({
    mutationFn: changeMaintenance,
    onSuccess() {
      setFrom(undefined);
      setUntil(undefined);
    },
  });
  const when = (instant: string) => `${formats.shortDate(instant)} ${formats.time(instant)}`;

  return (
    <Panel title={t("maintenance.windows")}>
      <Table
        label={t("maintenance.windows")}
        rows={windows}
        rowKey={(_, index) => index}
        empty={t("maintenance.noWindows")}
        columns={[
          { title: t("maintenance.from"), cell: (row) => when(row.from) },
          {
            title: t("maintenance.until"),
            cell: (row) => (row.until ? when(row.until) : t("maintenance.noEnd")),
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            numeric: true,
            cell: (row) => (
              <Button
                look="quiet"
                busy={remove.isPending}
                onClick={() => remove.mutate({ version, windows: windows.filter((other) => other !== row) })}
              >
                {t("staff:common.delete")}
              </Button>
            ),
          },
        ]}
      />
      <Failure error={remove.error} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate({ version, windows: [...windows, { from, until }] });
        }}
      >
        <Stack>
          <Fields>
            <TimeField required label={t("maintenance.from")} value={from} onChange={setFrom} />
            <TimeField required label={t("maintenance.until")} value={until} onChange={setUntil} />
          </Fields>
          <Failure error={add.error} />
          <Actions>
            <Button type="submit" busy={add.isPending}>
              {t("maintenance.addWindow")}
            </Button>
          </Actions>
        </Stack>
      </form>
    </Panel>
  );
}

export function MessagePanel({ status }: Props) {
  const { t } = useTranslation(["staff-settings", "staff"]);
  const [draft, setDraft] = useState<{ message: Texts; base: Maintenance }>();
  const save = useMutation({ mutationFn: changeMaintenance, onSuccess: () => setDraft(undefined) });
  // A window added meanwhile is no conflict, but another's message is.
  const untouched = JSON.stringify(draft?.base.message) === JSON.stringify(status.message);

  return (
    <Panel title={t("maintenance.message")}>
      <InLanguages
        label={t("maintenance.messageLabel")}
        rows={3}
        error={undefined}
        value={draft?.message ?? status.message}
        onChange={(message) => setDraft({ message, base: draft?.base ?? status })}
      />
      <Failure error={save.error} />
      <Actions>
        <Button
          busy={save.isPending || !draft}
          onClick={() =>
            draft &&
            save.mutate({ version: (untouched ? status : draft.base).version, message: draft.message })
          }
        >
          {t("maintenance.saveMessage")}
        </Button>
        {codeOf(save.error) === "edit_conflict" && (
          <Button
            onClick={() => {
              setDraft(undefined);
              save.reset();
            }}
          >
            {t("staff:common.loadLatest")}
          </Button>
        )}
        <Done>{save.isSuccess && !draft && t("staff:common.saved")}</Done>
      </Actions>
    </Panel>
  );
}

export function BypassPanel({ status: { version, bypassUrl } }: Props) {
  const { t } = useTranslation("staff-settings");
  const [asking, setAsking] = useState(false);
  const renew = useMutation({
    mutationFn: () => changeMaintenance({ version, newSecret: true }),
    onSuccess: () => setAsking(false),
  });

  return (
    <Panel title={t("maintenance.bypass")}>
      <Hint>{t("maintenance.bypassText")}</Hint>
      {bypassUrl && (
        <TextField
          readOnly
          label={t("maintenance.link")}
          value={bypassUrl}
          onFocus={({ target }) => target.select()}
        />
      )}
      <Actions>
        {bypassUrl && (
          <a className={buttonClass("plain")} href={bypassUrl} target="_blank" rel="noreferrer">
            {t("maintenance.tryShop")}
          </a>
        )}
        <Button busy={renew.isPending} onClick={() => (bypassUrl ? setAsking(true) : renew.mutate())}>
          {t(bypassUrl ? "maintenance.replaceLink" : "maintenance.makeLink")}
        </Button>
      </Actions>
      {!asking && <Failure error={renew.error} />}
      {asking && (
        <Confirm
          title={t("maintenance.replaceTitle")}
          action={t("maintenance.replaceLink")}
          busy={renew.isPending}
          error={renew.error}
          onConfirm={() => renew.mutate()}
          onDismiss={() => setAsking(false)}
        >
          <p>{t("maintenance.replaceText")}</p>
        </Confirm>
      )}
    </Panel>
  );
}
