import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { hallsQuery } from "@/api/staff/halls";
import { Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { buttonClass } from "@/ui/Button";
import { Sites } from "./Sites";

export function HallsPage() {
  const { t, i18n } = useTranslation("staff-halls");
  const { items } = useSuspenseQuery(hallsQuery).data;
  return (
    <StaffPage
      title={t("title")}
      actions={
        <Link to="/staff/halls/new" className={buttonClass("main")}>
          {t("newHall")}
        </Link>
      }
    >
      <Panel title={t("halls")}>
        <Table
          label={t("halls")}
          rows={items}
          rowKey={({ id }) => id}
          empty={t("noHalls")}
          columns={[
            {
              title: t("name"),
              cell: ({ id, name }) => (
                <Link to="/staff/halls/$hallId" params={{ hallId: id }}>
                  {name}
                </Link>
              ),
            },
            { title: t("site"), cell: ({ siteName }) => siteName },
            { title: t("bands.title"), cell: ({ bands }) => bands.join(", ") },
            {
              title: t("places"),
              numeric: true,
              cell: ({ seatCount }) => seatCount.toLocaleString(i18n.language),
            },
            { title: t("sections"), numeric: true, cell: ({ sections }) => sections.length },
            { title: t("upcoming"), numeric: true, cell: ({ upcoming }) => upcoming },
          ]}
        />
      </Panel>
      <Sites />
    </StaffPage>
  );
}
