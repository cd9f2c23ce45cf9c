import { useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import {
  addMember,
  householdQuery,
  invite,
  type Member,
  removeMember,
  switchAccount,
  useCustomer,
  withdrawInvitation,
} from "@/api/account";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import styles from "./Account.module.css";
import { Confirm } from "./Confirm";
import { Awaited, Failed } from "./Failed";
import { EmailField } from "./Fields";
import { FormSheet } from "./FormSheet";
import forms from "./Forms.module.css";
import { useIsOwner } from "./sections";
import { useAccountForm } from "./useAccountForm";

export function HouseholdPage() {
  const { t } = useTranslation("account");
  const query = useQuery(householdQuery);
  const owner = useIsOwner();
  const [sheet, setSheet] = useState<"add" | "invite">();
  const withdraw = useMutation({ mutationFn: withdrawInvitation, onError: () => query.refetch() });
  const close = () => setSheet(undefined);
  const household = query.data;
  return (
    <>
      <h1>{t("household.title")}</h1>
      <p className={styles.lead}>{t("household.lead")}</p>
      {household ? (
        <ul className={styles.rows}>
          {household.members.length + household.invitations.length === 0 && <li>{t("household.none")}</li>}
          {household.members.map((member) => (
            <MemberRow key={member.id} member={member} />
          ))}
          {household.invitations.map(({ id, email }) => (
            <li key={id}>
              <div>
                <p className={styles.name}>{email}</p>
                <p className={forms.hint}>{t("household.invited")}</p>
              </div>
              {owner && (
                <Button look="quiet" busy={withdraw.isPending} onClick={() => withdraw.mutate(id)}>
                  {t("household.withdraw")} <span className="visually-hidden">{email}</span>
                </Button>
              )}
            </li>
          ))}
        </ul>
      ) : (
        <Awaited query={query} />
      )}
      <Failed to="save" error={withdraw.error} />
      {owner && (
        <div className={forms.actions}>
          <Button look="main" onClick={() => setSheet("add")}>
            {t("household.add")}
          </Button>
          <Button onClick={() => setSheet("invite")}>{t("household.invite")}</Button>
        </div>
      )}
      {sheet === "add" && <AddSheet onClose={close} />}
      {sheet === "invite" && <InviteSheet onClose={close} />}
    </>
  );
}

function MemberRow({ member }: { member: Member }) {
  const { t } = useTranslation("account");
  const navigate = useNavigate();
  const owner = useIsOwner();
  const open = useCustomer()?.id === member.id;
  const [removing, setRemoving] = useState(false);
  const enter = useMutation({
    mutationFn: () => switchAccount(member.id),
    onSuccess: () => navigate({ to: "/account/your-profile" }),
  });
  const name = <span className="visually-hidden">{member.name}</span>;
  return (
    <li>
      <div>
        <p className={styles.name}>{member.name}</p>
        <p className={forms.hint}>{member.email || t("household.noLogin")}</p>
      </div>
      <div className={styles.cardActions}>
        {!open && (
          <Button busy={enter.isPending} onClick={() => enter.mutate()}>
            {t("household.switch")} {name}
          </Button>
        )}
        {owner && (
          <Button look="quiet" onClick={() => setRemoving(true)}>
            {t("remove")} {name}
          </Button>
        )}
      </div>
      <Failed to="save" error={enter.error} />
      {removing && (
        <Confirm
          title={t("household.removeTitle", { name: member.name })}
          remove={() => removeMember(member.id)}
          onClose={() => setRemoving(false)}
        >
          <p>{t(member.email ? "household.parting" : "household.erasing")}</p>
        </Confirm>
      )}
    </li>
  );
}

function AddSheet({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation("account");
  const form = useAccountForm("save", { firstName: "", lastName: "" });
  return (
    <FormSheet
      title={t("household.add")}
      submitLabel={t("save")}
      of={form}
      send={addMember}
      onClose={onClose}
    >
      <p className={forms.hint}>{t("household.addHow")}</p>
      <TextField {...form.field("firstName")} autoComplete="off" />
      <TextField {...form.field("lastName")} autoComplete="off" />
    </FormSheet>
  );
}

function InviteSheet({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation("account");
  const form = useAccountForm("mail", { email: "" });
  return (
    <FormSheet
      title={t("household.invite")}
      submitLabel={t("household.send")}
      of={form}
      send={({ email }) => invite(email)}
      onClose={onClose}
    >
      <p className={forms.hint}>{t("household.terms")}</p>
      <EmailField {...form.field("email")} autoComplete="off" />
    </FormSheet>
  );
}
