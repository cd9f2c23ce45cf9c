import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { codeOf } from "@/api/client";
import { demoLoginsQuery, logIn } from "@/api/staff/access";
import { useVenue } from "@/api/venue";
import { Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import styles from "./Access.module.css";
import { CodeField, EMAIL, Form, Title, useRefusal } from "./Form";
import { enter } from "./session";

export function LoginPage() {
  const { t } = useTranslation(["staff-access", "staff"]);
  const { next } = useSearch({ from: "/entrance/staff/login" });
  const demo = useQuery({ ...demoLoginsQuery, enabled: useVenue().inbox }).data;
  const [asksCode, setAsksCode] = useState(false);
  const [prompted, setPrompted] = useState<unknown>();
  const login = useMutation({
    mutationFn: logIn,
    onSuccess: () => enter(next),
    onError(error) {
      if (asksCode || codeOf(error) !== "totp_code_required") return;
      setAsksCode(true);
      // Being asked for the code the first time is no fault of the member's.
      setPrompted(error);
    },
  });
  const { field, rest } = useRefusal(
    login.error === prompted ? null : login.error,
    "email",
    "password",
    "code",
  );

  return (
    <Form
      sending={login}
      onSend={(typed) =>
        login.mutate({ email: typed("email"), password: typed("password"), code: typed("code") })
      }
    >
      <Title>{t("login.title")}</Title>
      <TextField {...field("email")} {...EMAIL} label={t("fields.email")} autoComplete="username" autoFocus />
      <TextField
        {...field("password")}
        label={t("fields.password")}
        type="password"
        autoComplete="current-password"
      />
      {asksCode && <CodeField {...field("code")} autoFocus />}
      {rest}
      <Button look="main" type="submit" busy={login.isPending || login.isSuccess}>
        {t("login.action")}
      </Button>
      <p>
        <Link to="/staff/forgotten">{t("login.forgotten")}</Link>
      </p>
      {demo && (
        <div className={styles.demo}>
          <Hint>{t("login.demo")}</Hint>
          {demo.items.map(({ role, email, password }) => (
            <Button key={role} busy={login.isPending} onClick={() => login.mutate({ email, password })}>
              {t(`staff:roles.${role}`)}
            </Button>
          ))}
        </div>
      )}
    </Form>
  );
}
