import { type ErrorComponentProps, Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { ErrorPage } from "@/app/ErrorPage";
import { buttonClass } from "@/ui/Button";
import { Message } from "@/ui/Page";

function DeadEnd({ reason }: { reason: "notFound" | "notPermitted" }) {
  const { t } = useTranslation("staff");
  return (
    <Message
      title={t(`shell.${reason}`)}
      actions={
        <Link to="/staff" className={buttonClass("main")}>
          {t("shell.home")}
        </Link>
      }
    />
  );
}

export const StaffNotFoundPage = () => <DeadEnd reason="notFound" />;

export function StaffErrorPage(props: ErrorComponentProps) {
  const status = props.error instanceof ApiError ? props.error.status : undefined;
  if (status === 403) return <DeadEnd reason="notPermitted" />;
  return status === 404 ? <StaffNotFoundPage /> : <ErrorPage {...props} />;
}
