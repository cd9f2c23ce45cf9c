import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { staffViewsQuery } from "@/api/staff/accountViews";
import { Badge, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { LockName } from "@/features/staff/promotions/LockField";
import { buttonClass } from "@/ui/Button";

export function ViewsPage() {
  const { t } = useTranslation(["staff-special", "staff"]);
  const { data: views } = useSuspenseQuery(staffViewsQuery);
  return (
    <StaffPage
      title={t("staff:menu.accountPages")}
      lead={t("view.lead")}
      actions={
        <Link to="/staff/account-pages/$viewId" params={{ viewId: "new" }} className={buttonClass("main")}>
          {t("view.new")}
        </Link>
      }
    >
      <Table
        label={t("staff:menu.accountPages")}
        rows={views}
        rowKey={({ id }) => id}
        empty={t("view.none")}
        columns={[
          {
            title: t("title"),
            cell: ({ id, name }) => (
              <Link to="/staff/account-pages/$viewId" params={{ viewId: id }}>
                {name}
              </Link>
            ),
          },
          { title: t("address"), cell: ({ slug }) => `/account/custom/${slug}` },
          {
            title: t("view.shownTo"),
            cell: ({ onlyFor }) =>
              onlyFor.length > 0 ? <LockName lock={onlyFor} /> : <Badge>{t("staff:common.draft")}</Badge>,
          },
          { title: t("view.tabs"), numeric: true, cell: ({ tabs }) => tabs.length },
        ]}
      />
    </StaffPage>
  );
}
