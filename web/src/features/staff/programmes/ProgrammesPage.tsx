import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { programmesQuery } from "@/api/staff/programmes";
import { StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { buttonClass } from "@/ui/Button";

export function ProgrammesPage() {
  const { t } = useTranslation(["staff-special", "staff"]);
  const { data: programmes } = useSuspenseQuery(programmesQuery);
  return (
    <StaffPage
      title={t("staff:menu.programmes")}
      lead={t("programme.lead")}
      actions={
        <>
          <Link to="/staff/reports" search={{ report: "promo-codes" }} className={buttonClass("plain")}>
            {t("programme.report")}
          </Link>
          <Link
            to="/staff/programmes/$programmeId"
            params={{ programmeId: "new" }}
            className={buttonClass("main")}
          >
            {t("programme.new")}
          </Link>
        </>
      }
    >
      <Table
        label={t("staff:menu.programmes")}
        rows={programmes}
        rowKey={({ id }) => id}
        empty={t("programme.none")}
        columns={[
          {
            title: t("title"),
            cell: ({ id, name }) => (
              <Link to="/staff/programmes/$programmeId" params={{ programmeId: id }}>
                {name}
              </Link>
            ),
          },
          { title: t("address"), cell: ({ slug }) => `/programmes/${slug}` },
          { title: t("dates"), numeric: true, cell: ({ performanceIds }) => performanceIds.length },
          { title: t("programme.codes"), numeric: true, cell: ({ codes }) => codes },
          { title: t("programme.orders"), numeric: true, cell: ({ orders }) => orders },
        ]}
      />
    </StaffPage>
  );
}
