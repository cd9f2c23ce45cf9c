import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { type StaffPackage, staffPackagesQuery } from "@/api/staff/packages";
import { useFormats } from "@/api/venue";
import { Actions, Badge, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { buttonClass } from "@/ui/Button";

export const TYPES = ["package", "series", "flex", "super"] as const;

export function PackagesPage() {
  const { t } = useTranslation(["staff-packages", "staff"]);
  const { data: all } = useSuspenseQuery(staffPackagesQuery);
  const edits = useMay()("catalogue:edit");
  const fresh = { to: "/staff/packages/$packageId", params: { packageId: "new" } } as const;
  return (
    <StaffPage
      title={t("staff:menu.packages")}
      lead={t("lead")}
      actions={
        edits &&
        TYPES.map((type) => (
          <Link key={type} {...fresh} search={{ type }} className={buttonClass("plain")}>
            {t(`new.${type}`)}
          </Link>
        ))
      }
    >
      <Table
        label={t("staff:menu.packages")}
        rows={all}
        rowKey={({ id }) => id}
        empty={t("none")}
        columns={[
          {
            title: t("name"),
            cell: ({ id, label }) =>
              edits ? (
                <Link to="/staff/packages/$packageId" params={{ packageId: id }}>
                  {label}
                </Link>
              ) : (
                label
              ),
          },
          {
            title: t("type"),
            cell: ({ type, subscription }) =>
              t(`types.${type === "flex" && subscription ? "flexSubscription" : type}`),
          },
          { title: t("status"), cell: (item) => <Status item={item} /> },
          { title: t("purchases"), numeric: true, cell: (it) => it.type !== "super" && it.purchases },
          { title: t("places"), numeric: true, cell: (it) => it.type !== "super" && it.places },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: ({ id, type, label: name }) => (
              <Actions>
                {type !== "super" && (
                  <Link
                    to="/staff/packages/$packageId/subscribers"
                    params={{ packageId: id }}
                    aria-label={t("buyersOf", { name })}
                  >
                    {t("buyers")}
                  </Link>
                )}
                {edits && type === "series" && !all.some(({ previousId }) => previousId === id) && (
                  <Link {...fresh} search={{ previous: id }} aria-label={t("rollNamed", { name })}>
                    {t("roll")}
                  </Link>
                )}
              </Actions>
            ),
          },
        ]}
      />
    </StaffPage>
  );
}

function Status({ item: { published, saleFrom, saleUntil, renewUntil } }: { item: StaffPackage }) {
  const { t } = useTranslation(["staff-packages", "staff"]);
  const { shortDate } = useFormats();
  const ahead = (instant: string) => Date.parse(instant) > Date.now();
  if (!published) return <Badge>{t("staff:common.draft")}</Badge>;
  if (saleUntil && !ahead(saleUntil)) return <Badge>{t("ended")}</Badge>;
  if (renewUntil && ahead(renewUntil))
    return <Badge tone="warn">{t("renewing", { date: shortDate(renewUntil) })}</Badge>;
  if (saleFrom && ahead(saleFrom)) return <Badge>{t("opens", { date: shortDate(saleFrom) })}</Badge>;
  return <Badge tone="good">{t("published")}</Badge>;
}
