import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf, queryClient } from "@/api/client";
import { changeSettings, type Settings, settingsQuery } from "@/api/staff/settings";
import { Failure, fieldOf } from "@/features/staff/kit/Failure";
import { Actions, Done, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { LeaveGuard } from "@/features/staff/kit/LeaveGuard";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { FIELDS, GROUPS, NAMES, type Name } from "./fields";
import { Setting } from "./Setting";
import styles from "./Settings.module.css";

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function SettingsPage() {
  const { t } = useTranslation(["staff-settings", "staff"]);
  // Kept as it was opened: a version that followed the server's would hide a colleague's edit.
  const [form, setForm] = useState(useSuspenseQuery(settingsQuery).data);
  const [draft, setDraft] = useState<Partial<Settings>>({});
  const [search, setSearch] = useState("");
  const element = useRef<HTMLFormElement>(null);
  const valueFor = (name: Name) => (name in draft ? draft[name] : form.values[name]);
  const changed = NAMES.filter((name) => !same(valueFor(name), form.values[name]));

  const save = useMutation({
    mutationFn: (sent: Partial<Settings>) => changeSettings(form.version, sent),
    onSuccess(saved, sent) {
      setForm(saved);
      // What was typed while it was on its way stays.
      setDraft((now) =>
        Object.fromEntries(
          Object.entries(now).filter(
            ([name, value]) => !same(value, (name in sent ? sent : form.values)[name as Name]),
          ),
        ),
      );
    },
  });
  const reload = useMutation({
    mutationFn: () => queryClient.fetchQuery({ ...settingsQuery, staleTime: 0 }),
    onSuccess(latest) {
      setDraft(only(changed));
      setForm(latest);
      save.reset();
    },
  });
  const only = (names: Name[]): Partial<Settings> =>
    Object.fromEntries(names.map((name) => [name, draft[name]]));
  const refused = NAMES.find((name) => name === fieldOf(save.error));
  useEffect(() => {
    const setting = save.error && element.current?.querySelector(`[data-setting="${refused}"]`);
    setting?.scrollIntoView({ block: "center" });
    setting
      ?.querySelector<HTMLElement>(":is(input, select, textarea):enabled")
      ?.focus({ preventScroll: true });
  }, [refused, save.error]);

  const words = search.toLowerCase().split(/\s+/);
  const shown = NAMES.filter((name) => {
    const text = [name, t(`fields.${name}.label`), t(`fields.${name}.hint`), t(`groups.${FIELDS[name][0]}`)];
    return (
      name === refused || name in draft || words.every((word) => text.join(" ").toLowerCase().includes(word))
    );
  });

  return (
    <StaffPage
      title={t("staff:menu.settings")}
      lead={t("lead")}
      actions={
        <TextField
          type="search"
          label={t("search")}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      }
    >
      <form
        ref={element}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (changed.length > 0 && !save.isPending) save.mutate(only(changed));
        }}
      >
        {GROUPS.map((group) => {
          const names = shown.filter((name) => FIELDS[name][0] === group);
          return (
            names.length > 0 && (
              <Panel key={group} title={t(`groups.${group}`)}>
                <div className={styles.group} data-group={group}>
                  {names.map((name) => (
                    <Setting
                      key={name}
                      {...{ name, form }}
                      value={valueFor(name)}
                      changed={changed.includes(name)}
                      refusal={name === refused ? save.error : undefined}
                      onChange={(value) => setDraft((now) => ({ ...now, [name]: value }))}
                    />
                  ))}
                </div>
              </Panel>
            )
          );
        })}
        {shown.length === 0 && <Hint>{t("noMatch")}</Hint>}
        <div className={styles.bar}>
          {!refused && <Failure error={reload.error ?? save.error} />}
          <Actions>
            {codeOf(save.error) === "edit_conflict" ? (
              <Button look="main" busy={reload.isPending} onClick={() => reload.mutate()}>
                {t("loadLatest")}
              </Button>
            ) : (
              <Button look="main" type="submit" busy={save.isPending || changed.length === 0}>
                {t("staff:common.save")}
              </Button>
            )}
            {changed.length > 0 && (
              <>
                <Button
                  onClick={() => {
                    setDraft({});
                    save.reset();
                  }}
                >
                  {t("discard")}
                </Button>
                <Hint>{refused ? t("notSaved") : t("changes", { count: changed.length })}</Hint>
              </>
            )}
            <Done>{save.isSuccess && changed.length === 0 && t("staff:common.saved")}</Done>
          </Actions>
        </div>
      </form>
      <LeaveGuard unsaved={changed.length > 0} />
    </StaffPage>
  );
}
