import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Claim, claimFile, claimsQuery, deleteClaim, makeClaim } from "@/api/staff/giving";
import { useOnce } from "@/api/useOnce";
import { useFormats, useVenue } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Facts, Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Button, buttonClass } from "@/ui/Button";
import { GivingPage } from "./GivingPage";

export function ClaimsPage() {
  const { t } = useTranslation("staff-giving");
  const { money } = useFormats();
  const { giftAidCharity } = useVenue();
  const { data } = useSuspenseQuery(claimsQuery);
  const claiming = useOnce(makeClaim);
  const claim = (
    <Button
      look="main"
      disabled={data.gifts === 0}
      busy={claiming.isPending}
      onClick={() => claiming.mutate()}
    >
      {t("claims.make")}
    </Button>
  );
  return (
    <GivingPage tab="giftAid">
      <Panel title={t("claims.waiting")} actions={claim}>
        <Facts
          items={[
            [t("claims.charity"), giftAidCharity || "–"],
            [t("claims.declarations"), data.declarations],
            [t("claims.gifts"), data.gifts],
            [t("claims.donated"), money(data.amount)],
          ]}
        />
        <Hint>{t("claims.hint")}</Hint>
        <Failure error={claiming.error} />
      </Panel>
      <Claims claims={data.claims} />
    </GivingPage>
  );
}

function Claims({ claims }: { claims: Claim[] }) {
  const { t, i18n } = useTranslation(["staff-giving", "staff"]);
  const { dateRange } = useFormats();
  const [doomed, setDoomed] = useState<Claim>();
  const deleting = useMutation({ mutationFn: deleteClaim, onSuccess: () => setDoomed(undefined) });
  const pounds = (pence: number) =>
    (pence / 100).toLocaleString(i18n.language, { style: "currency", currency: "GBP" });
  return (
    <Panel title={t("claims.title")}>
      <Table
        label={t("claims.title")}
        rows={claims}
        rowKey={({ id }) => id}
        empty={t("claims.none")}
        columns={[
          { title: t("claims.number"), cell: ({ number }) => number },
          { title: t("claims.made"), cell: ({ createdAt }) => dateRange(createdAt, createdAt) },
          { title: t("claims.earliest"), cell: ({ earliest }) => dateRange(earliest, earliest) },
          { title: t("claims.gifts"), numeric: true, cell: ({ gifts }) => gifts },
          { title: t("claims.donated"), numeric: true, cell: ({ donated }) => pounds(donated) },
          { title: t("tabs.giftAid"), numeric: true, cell: ({ giftAid }) => pounds(giftAid) },
          {
            title: t("claims.over"),
            numeric: true,
            cell: ({ overClaimed }) => (overClaimed ? pounds(overClaimed) : ""),
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (claim) => (
              <Actions>
                {(["xlsx", "csv"] as const).map((format) => (
                  <a key={format} className={buttonClass("quiet")} href={claimFile(claim, format)} download>
                    {format.toUpperCase()}
                  </a>
                ))}
                <Button look="quiet" onClick={() => setDoomed(claim)}>
                  {t("staff:common.delete")}
                </Button>
              </Actions>
            ),
          },
        ]}
      />
      {claims.length > 0 && <Hint>{t("claims.paste")}</Hint>}
      {doomed && (
        <Confirm
          title={t("claims.deleteTitle", { number: doomed.number })}
          action={t("staff:common.delete")}
          busy={deleting.isPending}
          error={deleting.error}
          onConfirm={() => deleting.mutate(doomed)}
          onDismiss={() => setDoomed(undefined)}
        >
          <p>{t("claims.deleteText")}</p>
        </Confirm>
      )}
    </Panel>
  );
}
