import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";

/** Says why a stepper goes no further, and whom to call for more. */
export function TicketLimit() {
  const { t } = useTranslation();
  const { maxTickets: max, phone } = useVenue();
  return (
    <p role="status">{t("errors.ticket_limit", { max, phone, context: phone ? "phone" : undefined })}</p>
  );
}
