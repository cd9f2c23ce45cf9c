import { useTranslation } from "react-i18next";
import type { Admission, GuestTicket } from "@/api/staff/door";
import { useFormats, useVenue } from "@/api/venue";
import { useSeatName } from "@/features/tickets/seatLines";
import { wallClock } from "@/lib/wallClock";

export function useIsToday(): (instant: string) => boolean {
  const { timeZone } = useVenue();
  const day = (instant: string | number) => wallClock(instant, timeZone).slice(0, 10);
  return (instant) => day(instant) === day(Date.now());
}

export function useDoorWords() {
  const { t } = useTranslation("staff-door");
  const formats = useFormats();
  const seatName = useSeatName();
  const isToday = useIsToday();
  const moment = (instant: string) => `${formats.shortDate(instant)} ${formats.time(instant)}`;
  return {
    moment,
    seat: ({ place }: GuestTicket) => [place.section, seatName(place)].filter(Boolean).join(" · "),
    admission: ({ at, door }: Admission) =>
      t("door.letIn", { when: isToday(at) ? formats.time(at) : moment(at), door }),
  };
}
