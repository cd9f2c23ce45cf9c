import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Colleague, requireTotp, teamQuery } from "@/api/staff/access";
import { useMe } from "@/api/staff/me";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Badge, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { type Column, Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import styles from "./Access.module.css";
import { InviteDialog, MemberDialog } from "./MemberDialogs";
import { Moment } from "./Moment";
import { TokensPanel } from "./TokensPanel";

export function TeamPage() {
  const { t } = useTranslation(["staff-access", "staff"]);
  const me = useMe();
  const { items } = useSuspenseQuery(teamQuery).data;
  const [inviting, setInviting] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const open = items.find(({ id }) => id === openId);

  const columns: Column<Colleague>[] = [
    {
      title: t("fields.name"),
      cell: ({ id, name, email }) => (
        <>
          <button type="button" className={styles.name} onClick={() => setOpenId(id)}>
            {name}
          </button>{" "}
          {id === me.id && <Badge>{t("team.you")}</Badge>}
          <span className={styles.second}>{email}</span>
        </>
      ),
    },
    { title: t("fields.role"), cell: ({ role }) => t(`staff:roles.${role}`) },
    {
      title: t("team.login"),
      cell({ hasPassword, hasLink, totp }) {
        if (!hasPassword) return <Badge tone="warn">{t(hasLink ? "team.invited" : "team.noPassword")}</Badge>;
        return <Badge tone={totp ? "good" : undefined}>{t(totp ? "team.twoStep" : "fields.password")}</Badge>;
      },
    },
    {
      title: t("team.lastLogin"),
      cell: ({ lastLoginAt }) => (lastLoginAt ? <Moment at={lastLoginAt} /> : t("team.never")),
    },
  ];

  return (
    <StaffPage
      title={t("staff:menu.team")}
      actions={
        <Button look="main" onClick={() => setInviting(true)}>
          {t("team.invite")}
        </Button>
      }
    >
      <Panel title={t("team.members")}>
        <Table label={t("team.members")} columns={columns} rows={items} rowKey={({ id }) => id} empty="" />
      </Panel>
      <RulesPanel />
      <TokensPanel />
      {inviting && <InviteDialog onDismiss={() => setInviting(false)} />}
      {open && <MemberDialog member={open} onDismiss={() => setOpenId(undefined)} />}
    </StaffPage>
  );
}

function RulesPanel() {
  const { t } = useTranslation("staff-access");
  const team = useSuspenseQuery(teamQuery).data;
  const me = useMe();
  const [wanted, setWanted] = useState<boolean>();
  const close = () => setWanted(undefined);
  const change = useMutation({ mutationFn: requireTotp, onSuccess: close });
  const lacking = team.items.filter(({ totp }) => !totp);
  const ask = () => {
    change.reset();
    setWanted(!team.requireTotp);
  };
  return (
    <Panel
      title={t("twoStep.title")}
      actions={<Button onClick={ask}>{t(team.requireTotp ? "rules.relax" : "rules.require")}</Button>}
    >
      <p>
        {t(team.requireTotp ? "rules.required" : "rules.optional")}{" "}
        {t("rules.have", { have: team.items.length - lacking.length, all: team.items.length })}
      </p>
      {wanted !== undefined && (
        <Confirm
          title={t(wanted ? "rules.requireTitle" : "rules.relaxTitle")}
          action={t(wanted ? "rules.require" : "rules.relax")}
          onConfirm={() => change.mutate(wanted)}
          onDismiss={close}
          busy={change.isPending}
          error={change.error}
        >
          <p>{wanted ? t("rules.requireEffect", { count: lacking.length }) : t("rules.relaxEffect")}</p>
          {wanted && lacking.some(({ id }) => id === me.id) && <p>{t("rules.youToo")}</p>}
        </Confirm>
      )}
    </Panel>
  );
}
