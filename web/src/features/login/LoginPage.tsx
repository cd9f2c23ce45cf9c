import { useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { Entry } from "./Entry";
import { LoginForm } from "./LoginForm";

export function LoginPage() {
  const { t } = useTranslation("account");
  const { next, notice } = useSearch({ from: "/login" });
  const lead = t(next ? "errors.login_required" : "login.lead");
  return (
    <Entry title={t("login.title")} lead={notice === "erased" ? t("data.erased") : lead}>
      <LoginForm next={next} />
    </Entry>
  );
}
