import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { staffPerformancesQuery } from "@/api/staff/performances";
import { useFormats } from "@/api/venue";

/** Names a performance by its id. Where all are of one event, `untitled` gives only its time. */
export function DateName({ id, untitled }: { id: string; untitled?: boolean }) {
  const { t } = useTranslation("staff-promotions");
  const { shortDate, time } = useFormats();
  const { data } = useQuery(staffPerformancesQuery({ id, drafts: true }));
  const date = data?.items[0];
  if (!date) return data ? t("form.gone") : "…";
  return `${untitled ? "" : `${date.title}, `}${shortDate(date.startsAt)} ${time(date.startsAt)}`;
}
