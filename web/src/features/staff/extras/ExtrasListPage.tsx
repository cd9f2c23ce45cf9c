import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { extrasListFiles, extrasListQuery } from "@/api/staff/extras";
import { StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { ReportView } from "@/features/staff/reports/ReportView";
import { Message } from "@/ui/Page";
import { Tabs } from "./Tabs";

export function ExtrasListPage() {
  const { t } = useTranslation("staff-extras");
  const { performance = "" } = useSearch({ from: "/staff/dispatch/extras" });
  const navigate = useNavigate();
  const query = useQuery({ ...extrasListQuery(performance), enabled: performance !== "" });
  return (
    <StaffPage title={t("list.title")}>
      <Tabs />
      <div className="screen-only">
        <PerformancePicker
          past
          value={performance || undefined}
          onChange={(id) =>
            void navigate({ to: "/staff/dispatch/extras", search: { performance: id }, replace: true })
          }
        />
      </div>
      {performance ? (
        <ReportView query={query} files={extrasListFiles(performance)} />
      ) : (
        <Message level={2} title={t("list.choose")} />
      )}
    </StaffPage>
  );
}
