import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { askForLink } from "@/api/staff/access";
import { Done } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { EMAIL, Form, Title, useRefusal } from "./Form";

export function ForgottenPage() {
  const { t } = useTranslation("staff-access");
  const ask = useMutation({ mutationFn: askForLink });
  const { field, rest } = useRefusal(ask.error, "email");
  return (
    <Form sending={ask} onSend={(typed) => ask.mutate(typed("email"))}>
      <Title>{t("forgotten.title")}</Title>
      <p>{t("forgotten.lead")}</p>
      <TextField {...field("email")} {...EMAIL} label={t("fields.email")} autoComplete="username" autoFocus />
      {rest}
      <Button look="main" type="submit" busy={ask.isPending}>
        {t("forgotten.action")}
      </Button>
      <Done>{ask.isSuccess && t("forgotten.sent", { email: ask.variables })}</Done>
      <p>
        <Link to="/staff/login">{t("forgotten.back")}</Link>
      </p>
    </Form>
  );
}
