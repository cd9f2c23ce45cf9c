import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { foodListFiles, foodListQuery } from "@/api/staff/food";
import { StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import reports from "@/features/staff/reports/Reports.module.css";
import { ReportView } from "@/features/staff/reports/ReportView";
import { Message } from "@/ui/Page";

/** The kitchen's and the restaurant's lists for one performance. */
export function ListsPage() {
  const { t } = useTranslation(["staff-food", "staff-door"]);
  const search = useSearch({ from: "/staff/kitchen" });
  const { performance = "" } = search;
  const list = search.list ? "restaurant" : "kitchen";
  const navigate = useNavigate();
  const query = useQuery({ ...foodListQuery(list, performance), enabled: performance !== "" });
  return (
    <StaffPage title={t(`lists.${list}`)}>
      <nav className={`${reports.tabs} screen-only`} aria-label={t("lists.title")}>
        {([undefined, "restaurant"] as const).map((name) => (
          <Link
            key={name ?? ""}
            to="/staff/kitchen"
            search={{ ...search, list: name }}
            activeOptions={{ explicitUndefined: true }}
            data-current={name === search.list}
          >
            {t(`lists.${name ?? "kitchen"}`)}
          </Link>
        ))}
      </nav>
      <div className="screen-only">
        <PerformancePicker
          past
          value={performance || undefined}
          onChange={(id) =>
            void navigate({ to: "/staff/kitchen", search: { ...search, performance: id }, replace: true })
          }
        />
      </div>
      {performance ? (
        <ReportView query={query} files={foodListFiles(list, performance)} />
      ) : (
        <Message level={2} title={t("staff-door:reports.choosePerformance")} />
      )}
    </StaffPage>
  );
}
