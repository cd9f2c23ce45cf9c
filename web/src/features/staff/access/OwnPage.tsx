import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { changePassword, securityQuery } from "@/api/staff/access";
import { useMe } from "@/api/staff/me";
import { Actions, Done, Panel, Split, StaffPage } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { CodeField, Form, NewPasswordField, Username, useRefusal } from "./Form";
import { TwoStepPanel } from "./TwoStepPanel";

export function OwnPage() {
  const { t } = useTranslation(["staff-access", "staff"]);
  const me = useMe();
  return (
    <StaffPage title={me.name} lead={`${me.email} · ${t(`staff:roles.${me.role}`)}`}>
      <Split>
        <TwoStepPanel />
        <PasswordPanel />
      </Split>
    </StaffPage>
  );
}

function PasswordPanel() {
  const { t } = useTranslation("staff-access");
  const { email } = useMe();
  const { totp } = useSuspenseQuery(securityQuery).data;
  // A new key empties the form.
  const [changes, setChanges] = useState(0);
  const change = useMutation({ mutationFn: changePassword, onSuccess: () => setChanges(changes + 1) });
  const { field, rest } = useRefusal(change.error, "currentPassword", "password", "code");
  return (
    <Panel title={t("fields.password")}>
      <Form
        key={changes}
        sending={change}
        onSend={(typed) =>
          change.mutate({
            currentPassword: typed("currentPassword"),
            password: typed("password"),
            code: typed("code"),
          })
        }
      >
        <Username email={email} />
        <TextField
          {...field("currentPassword")}
          label={t("fields.currentPassword")}
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField {...field("password")} />
        {totp && <CodeField {...field("code")} />}
        {rest}
        <Actions>
          <Button type="submit" busy={change.isPending}>
            {t("own.changePassword")}
          </Button>
        </Actions>
      </Form>
      <Done>{change.isSuccess && t("own.passwordChanged")}</Done>
    </Panel>
  );
}
