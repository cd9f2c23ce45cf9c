import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { choosePassword, inviteeQuery } from "@/api/staff/access";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Stack } from "@/features/staff/kit/Layout";
import { Button, buttonClass } from "@/ui/Button";
import { Loading } from "@/ui/Page";
import { CodeField, Form, NewPasswordField, Title, Username, useRefusal } from "./Form";
import { enter } from "./session";

/** Where an invitation, a forgotten password and the first admin's link all lead. */
export function LinkPage() {
  const { t } = useTranslation("staff-access");
  const { token = "" } = useSearch({ from: "/entrance/staff/password" });
  const { data: invitee, error, refetch } = useQuery(inviteeQuery(token));
  const choose = useMutation({ mutationFn: choosePassword, onSuccess: () => enter() });
  const { field, rest } = useRefusal(choose.error, "password", "code");

  if ([error, choose.error].some((refusal) => codeOf(refusal) === "staff_link_expired"))
    return (
      <Stack>
        <Title>{t("link.expired")}</Title>
        <p>{t("link.expiredLead")}</p>
        <Actions>
          <Link to="/staff/forgotten" className={buttonClass("main")}>
            {t("link.another")}
          </Link>
          <Link to="/staff/login">{t("login.action")}</Link>
        </Actions>
      </Stack>
    );
  if (!invitee && error)
    return (
      <Stack>
        <Title>{t("link.title")}</Title>
        <Failure error={error} />
        <Button onClick={() => void refetch()}>{t("link.retry")}</Button>
      </Stack>
    );
  if (!invitee) return <Loading />;

  return (
    <Form
      sending={choose}
      onSend={(typed) => choose.mutate({ token, password: typed("password"), code: typed("code") })}
    >
      <Title>{invitee.hasPassword ? t("link.title") : t("link.welcome", { name: invitee.name })}</Title>
      <p>{t("link.lead", { email: invitee.email })}</p>
      <Username email={invitee.email} />
      <NewPasswordField {...field("password")} autoFocus />
      {invitee.hasTotp && <CodeField {...field("code")} />}
      {rest}
      <Button look="main" type="submit" busy={choose.isPending || choose.isSuccess}>
        {t("link.action")}
      </Button>
    </Form>
  );
}
