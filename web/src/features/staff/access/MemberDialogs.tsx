import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import {
  type Colleague,
  changeMember,
  invite,
  type PasswordLink,
  ROLES,
  type Role,
  removeMember,
  renewLink,
  resetTotp,
} from "@/api/staff/access";
import { useMe } from "@/api/staff/me";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Check } from "@/features/staff/kit/Inputs";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import styles from "./Access.module.css";
import { EMAIL, FormDialog, useRefusal } from "./Form";
import { Moment } from "./Moment";
import { Secret, ShownOnce } from "./Secret";
import { enter } from "./session";

interface Dismissable {
  onDismiss: () => void;
}

function RoleChoice({ value, onChange }: { value: Role; onChange: (role: Role) => void }) {
  const { t } = useTranslation(["staff-access", "staff"]);
  return (
    <fieldset className={styles.roles}>
      <legend>{t("fields.role")}</legend>
      {ROLES.map((role) => (
        <Check
          key={role}
          type="radio"
          name="role"
          label={t(`staff:roles.${role}`)}
          hint={t(`roles.${role}`)}
          checked={role === value}
          onChange={() => onChange(role)}
        />
      ))}
    </fieldset>
  );
}

function LinkShown({ link, email, onDismiss }: Dismissable & { link: PasswordLink; email: string }) {
  const { t } = useTranslation("staff-access");
  return (
    <ShownOnce title={t("member.linkReady")} onDismiss={onDismiss}>
      <p>{t(link.mailed ? "member.mailed" : "member.notMailed", { email })}</p>
      <Secret label={t("member.link")} value={link.url} />
      <p>
        {t("member.worksUntil")} <Moment at={link.expiresAt} />.
      </p>
    </ShownOnce>
  );
}

export function InviteDialog({ onDismiss }: Dismissable) {
  const { t } = useTranslation("staff-access");
  const [role, setRole] = useState<Role>("box-office");
  const send = useMutation({ mutationFn: invite });
  const { field, rest } = useRefusal(send.error, "name", "email");
  if (send.data)
    return <LinkShown link={send.data} email={send.variables.email ?? ""} onDismiss={onDismiss} />;
  return (
    <FormDialog
      title={t("team.invite")}
      action={t("member.invite")}
      sending={send}
      onSend={(typed) => send.mutate({ name: typed("name"), email: typed("email"), role })}
      onDismiss={onDismiss}
    >
      <TextField {...field("name")} label={t("fields.name")} autoComplete="off" />
      <TextField {...field("email")} {...EMAIL} label={t("fields.email")} autoComplete="off" />
      <RoleChoice value={role} onChange={setRole} />
      {rest}
    </FormDialog>
  );
}

type Effect = "sessions" | "tokens" | "issuedTokens" | "issuedLinks";

function Effects({ member, of }: { member: Colleague; of: Effect[] }) {
  const { t } = useTranslation("staff-access");
  const felt = of.filter((effect) => member[effect] > 0);
  if (felt.length === 0) return null;
  return (
    <ul className={styles.effects}>
      {felt.map((effect) => (
        <li key={effect}>{t(`effects.${effect}`, { count: member[effect] })}</li>
      ))}
    </ul>
  );
}

type Act = "newLink" | "resetTotp" | "remove";

export function MemberDialog({ member, onDismiss }: Dismissable & { member: Colleague }) {
  const { t } = useTranslation(["staff-access", "staff"]);
  const me = useMe();
  // The version that the form was filled from, which a fetch in the background must not move on.
  const [version, setVersion] = useState(member.version);
  const [name, setName] = useState(member.name);
  const [role, setRole] = useState(member.role);
  const [act, setAct] = useState<Act>();
  const save = useMutation({
    mutationFn: () => changeMember(member.id, { name, role, version }),
    onSuccess: () => (member.id === me.id && role !== "admin" ? enter() : onDismiss()),
  });
  const { field, rest } = useRefusal(save.error, "name");
  const loadLatest = () => {
    setVersion(member.version);
    setName(member.name);
    setRole(member.role);
    save.reset();
  };

  if (act)
    return <ActDialog act={act} member={member} onBack={() => setAct(undefined)} onDismiss={onDismiss} />;
  const acts: Act[] = member.totp ? ["newLink", "resetTotp", "remove"] : ["newLink", "remove"];
  return (
    <FormDialog
      title={member.email}
      action={t("staff:common.save")}
      sending={save}
      onSend={() => save.mutate()}
      onDismiss={onDismiss}
    >
      <TextField
        {...field("name")}
        label={t("fields.name")}
        autoComplete="off"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <RoleChoice value={role} onChange={setRole} />
      {role !== "admin" && <Effects member={member} of={["issuedTokens", "issuedLinks"]} />}
      {role !== "admin" && member.role === "admin" && <p>{t("effects.bypass")}</p>}
      {rest}
      {codeOf(save.error) === "edit_conflict" && (
        <Button onClick={loadLatest}>{t("staff:common.loadLatest")}</Button>
      )}
      <div className={styles.more}>
        {acts.map((each) => (
          <Button key={each} look="quiet" onClick={() => setAct(each)}>
            {t(`acts.${each}.action`)}
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}

const EFFECTS: Record<Act, Effect[]> = {
  newLink: [],
  resetTotp: ["sessions"],
  remove: ["sessions", "tokens", "issuedTokens", "issuedLinks"],
};

interface ActProps extends Dismissable {
  act: Act;
  member: Colleague;
  onBack: () => void;
}

function ActDialog({ act, member, onBack, onDismiss }: ActProps) {
  const { t } = useTranslation("staff-access");
  const [link, setLink] = useState<PasswordLink>();
  const run = useMutation({
    async mutationFn() {
      if (act === "newLink") return setLink(await renewLink(member.id));
      await (act === "remove" ? removeMember : resetTotp)(member.id);
      onDismiss();
    },
  });
  if (link) return <LinkShown link={link} email={member.email} onDismiss={onDismiss} />;
  return (
    <Confirm
      title={t(`acts.${act}.title`, { name: member.name })}
      action={t(`acts.${act}.action`)}
      onConfirm={() => run.mutate()}
      onDismiss={onBack}
      busy={run.isPending}
      error={run.error}
    >
      <p>{t(`acts.${act}.lead`)}</p>
      <Effects member={member} of={EFFECTS[act]} />
      {act === "remove" && <p>{t("effects.bypass")}</p>}
    </Confirm>
  );
}
