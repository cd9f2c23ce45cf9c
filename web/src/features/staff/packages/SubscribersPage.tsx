import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { replaceSubscribersCard, rollQuery, staffPackagesQuery } from "@/api/staff/packages";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Done, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import { Renewals } from "./Renewals";
import { usePersonColumns } from "./usePersonColumns";

export function SubscribersPage() {
  const { t } = useTranslation(["staff-packages", "staff"]);
  const { packageId = "" } = useParams({ strict: false });
  const item = useSuspenseQuery(staffPackagesQuery).data.find(({ id }) => id === packageId);
  const { subscribers, renewals } = useSuspenseQuery(rollQuery(packageId)).data;
  const columns = usePersonColumns(t("seats"));
  const may = useMay();
  const [lost, setLost] = useState<{ id: string; name: string }>();
  const replace = useMutation({ mutationFn: replaceSubscribersCard, onSuccess: () => setLost(undefined) });
  return (
    <StaffPage
      title={item?.label ?? t("buyers")}
      above={
        <Link to="/staff/packages" activeOptions={{ exact: true }}>
          {t("staff:menu.packages")}
        </Link>
      }
    >
      {item?.previousId && <Renewals item={item} renewals={renewals} />}
      <Panel title={t("buyers")}>
        <Done>{replace.isSuccess && t("cardReplaced")}</Done>
        <Table
          label={t("buyers")}
          rows={subscribers}
          rowKey={({ id }) => id}
          empty={t("noBuyers")}
          columns={[
            ...columns,
            {
              title: t("staff:common.actions"),
              bare: true,
              cell: ({ id, name, hasCard }) =>
                hasCard &&
                may("orders:edit") && (
                  <Button
                    look="quiet"
                    aria-label={t("newCardFor", { name })}
                    onClick={() => setLost({ id, name })}
                  >
                    {t("newCard")}
                  </Button>
                ),
            },
          ]}
        />
      </Panel>
      {lost && (
        <Confirm
          title={t("newCardFor", { name: lost.name })}
          action={t("newCard")}
          busy={replace.isPending}
          error={replace.error}
          onConfirm={() => replace.mutate(lost.id)}
          onDismiss={() => setLost(undefined)}
        >
          <p>{t("newCardText")}</p>
        </Confirm>
      )}
    </StaffPage>
  );
}
