import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { doorListFiles, doorListQuery } from "@/api/staff/reports";
import { StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { Message } from "@/ui/Page";
import { ReportView } from "./ReportView";

export function DoorListPage() {
  const { t } = useTranslation("staff-door");
  const { performance = "" } = useSearch({ from: "/staff/door/list" });
  const navigate = useNavigate();
  const query = useQuery({ ...doorListQuery(performance), enabled: performance !== "" });
  return (
    <StaffPage title={t("list.title")}>
      <div className="screen-only">
        <PerformancePicker
          past
          value={performance || undefined}
          onChange={(id) =>
            void navigate({ to: "/staff/door/list", search: { performance: id }, replace: true })
          }
        />
      </div>
      {performance ? (
        <ReportView query={query} files={doorListFiles(performance)} />
      ) : (
        <Message level={2} title={t("reports.choosePerformance")} />
      )}
    </StaffPage>
  );
}
