import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { intlLocale } from "@/lib/language";
import { wallClock } from "@/lib/wallClock";

/** Words a day, or a day and a time, as the venue's clocks show it: Sat 27 Mar 2027 19:30. */
export function useWallText(): (shown: string) => string {
  const { language } = useTranslation().i18n;
  return useMemo(() => {
    const days = new Intl.DateTimeFormat(intlLocale(language), {
      weekday: "short",
      day: "numeric",
      month: "short",
      year: "numeric",
      timeZone: "UTC",
    });
    return (shown) => {
      const [day, time = ""] = shown.split("T");
      return `${days.format(new Date(`${day}T00:00Z`))} ${time}`.trim();
    };
  }, [language]);
}

export function useInstantText(): (instant: string) => string {
  const wallText = useWallText();
  const { timeZone } = useVenue();
  return (instant) => wallText(wallClock(instant, timeZone));
}
