import { useTranslation } from "react-i18next";
import { PrintAtHome } from "@/features/documents/PrintAtHome";

export function PrintPage() {
  const { t } = useTranslation("account");
  return (
    <>
      <h1>{t("print.title")}</h1>
      <PrintAtHome />
    </>
  );
}
