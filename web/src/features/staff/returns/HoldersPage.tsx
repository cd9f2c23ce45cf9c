import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { holdersQuery } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Badge, Facts, Hint, Panel, Split, Stack, StaffPage } from "@/features/staff/kit/Layout";
import { NoticeForm } from "./NoticeForm";
import { NoticeStatus } from "./NoticeStatus";

export function HoldersPage() {
  const { t } = useTranslation("staff-returns");
  const { performanceId = "" } = useParams({ strict: false });
  const { money, longDate, time } = useFormats();
  const { data: holders } = useSuspenseQuery(holdersQuery(performanceId));
  const { counts, notices } = holders;
  return (
    <StaffPage
      title={t("holders.title", { title: holders.title })}
      above={
        <Link to="/staff/live/$performanceId" params={{ performanceId }}>
          {t("holders.toMap")}
        </Link>
      }
      lead={
        <>
          {longDate(holders.startsAt)} {time(holders.startsAt)} · {holders.hall}{" "}
          {holders.cancelled && <Badge tone="bad">{t("holders.cancelled")}</Badge>}
        </>
      }
    >
      <Facts
        items={[
          [t("holders.orders"), counts.orders],
          [t("holders.tickets"), counts.tickets],
          [t("holders.value"), money(counts.value)],
          [t("holders.reserved"), counts.reserved],
          [t("holders.addresses"), counts.addresses],
          [t("holders.noAddress"), counts.noAddress],
        ]}
      />
      <Split>
        <Stack>
          <NoticeForm key={performanceId} performanceId={performanceId} holders={holders} />
        </Stack>
        <Stack>
          {notices.length === 0 && (
            <Panel title={t("holders.sent")}>
              <Hint>{t("holders.nothingSent")}</Hint>
            </Panel>
          )}
          {notices.map((notice) => (
            <NoticeStatus key={notice.id} performanceId={performanceId} notice={notice} />
          ))}
        </Stack>
      </Split>
    </StaffPage>
  );
}
