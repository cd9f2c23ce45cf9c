import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { Person } from "@/api/staff/packages";
import { useSeatsText } from "@/features/packages/useSeatsText";
import type { Column } from "@/features/staff/kit/Table";

export function usePersonColumns(seatsTitle: string): Column<Person>[] {
  const { t } = useTranslation("staff-packages");
  const seatsText = useSeatsText();
  return [
    {
      title: t("name"),
      cell: ({ name, customerId }) =>
        customerId ? (
          <Link to="/staff/customers/$customerId" params={{ customerId }}>
            {name}
          </Link>
        ) : (
          name || t("erased")
        ),
    },
    { title: t("email"), cell: ({ email }) => email },
    { title: seatsTitle, cell: ({ places }) => seatsText(places) },
    {
      title: t("order"),
      cell: ({ orderId, name }) =>
        orderId && (
          <Link to="/staff/orders/$orderId" params={{ orderId }} aria-label={t("orderOf", { name })}>
            {t("order")}
          </Link>
        ),
    },
  ];
}
