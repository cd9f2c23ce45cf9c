import { useSuspenseQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { type Prices, priceTypesQuery } from "@/api/staff/prices";
import { useFormats, useVenue } from "@/api/venue";
import { Hint } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";

/** A class that the venue has added is shown as the venue wrote it. */
export function useVatName(): (name: string) => string {
  const { t } = useTranslation("staff-events");
  return (name) => {
    const builtIn = (["admission", "fee", "standard", "food", "print", "exempt"] as const).find(
      (own) => own === name,
    );
    return builtIn ? t(`vat.${builtIn}`) : name;
  };
}

export function PriceList({ prices }: { prices: Prices }) {
  const { t } = useTranslation("staff-events");
  const { money } = useFormats();
  const vatName = useVatName();
  const { bookingFee } = useVenue();
  const types = useSuspenseQuery(priceTypesQuery).data.filter(({ id }) =>
    prices.bands.some(({ amounts }) => id in amounts),
  );
  return (
    <>
      <Table<Prices["bands"][number]>
        label={t("prices.title")}
        rows={prices.bands}
        rowKey={({ name }) => name}
        empty=""
        columns={[
          { title: t("tables.band"), cell: ({ name }) => name },
          ...types.map(({ id, label }) => ({
            title: label,
            numeric: true,
            cell: ({ amounts }: Prices["bands"][number]) =>
              amounts[id] === undefined ? "–" : money(amounts[id]),
          })),
        ]}
      />
      <Hint>
        {t("tables.charges", { vat: vatName(prices.vatClass), fee: money(prices.bookingFee ?? bookingFee) })}
      </Hint>
    </>
  );
}
