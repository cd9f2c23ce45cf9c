import { useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { PackageDate } from "@/api/packages";
import { packageDatesQuery } from "@/api/staff/packages";
import { useFormats } from "@/api/venue";
import { bandsOf, priceTypesOf, sum } from "@/features/packages/choice";
import { MoneyField } from "@/features/staff/kit/Inputs";
import { Actions, Fields, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import type { FieldsProps } from "./ConcertFields";

/** What a single ticket costs in a band, or in the nearest that the hall has. */
function singlePrice(
  { prices = [] }: PackageDate,
  bands: string[],
  band: string,
  priceTypeId: string,
): number {
  const distance = (other: string) => Math.abs(bands.indexOf(other) - bands.indexOf(band));
  const sold = prices.filter((price) => price.priceTypeId === priceTypeId);
  return sold.sort((a, b) => distance(a.band) - distance(b.band) || a.alone - b.alone)[0]?.alone ?? 0;
}

/** A price for each band and price type, beside what the single tickets come to. */
export function PriceFields({ value: { concerts, prices = [] }, onChange }: FieldsProps) {
  const { t } = useTranslation("staff-packages");
  const { money } = useFormats();
  const [discount, setDiscount] = useState<number | undefined>(20_00);
  const { data: all } = useSuspenseQuery(packageDatesQuery);
  const dateOf = (id: string | undefined) => all.find(({ performanceId }) => performanceId === id) ?? [];
  const dates = concerts.flat().flatMap(dateOf);
  // The hall with the most bands gives their order. A price that is left from other concerts stays in view.
  const inHalls = bandsOf(dates.toSorted((a, b) => bandsOf([b]).length - bandsOf([a]).length));
  const bands = [...new Set([...inHalls, ...prices.map(({ band }) => band)])];
  const sold = (id: string) => dates.every((date) => priceTypesOf([date]).some(([other]) => other === id));
  const types = priceTypesOf(all).filter(([id]) => sold(id) || prices.some((it) => it.priceTypeId === id));
  const cells = bands.flatMap((band) =>
    types.map(([priceTypeId, name]) => ({
      band,
      priceTypeId,
      name,
      amount: prices.find((price) => price.band === band && price.priceTypeId === priceTypeId)?.amount,
      singles: sum(
        concerts.flatMap(([first]) => dateOf(first)),
        (date) => singlePrice(date, bands, band, priceTypeId),
      ),
    })),
  );
  const put = (amountOf: (cell: (typeof cells)[number]) => number | undefined) =>
    onChange({
      prices: cells.flatMap((cell) => {
        const amount = amountOf(cell);
        return amount === undefined ? [] : { band: cell.band, priceTypeId: cell.priceTypeId, amount };
      }),
    });
  const share = 1 - Math.min(discount ?? 0, 100_00) / 100_00;

  return (
    <Panel title={t("prices")}>
      <Hint>{t(dates.length > 0 ? "pricesHint" : "concertsFirst")}</Hint>
      {dates.length > 0 && (
        <>
          <Actions>
            <MoneyField label={t("percentOff")} value={discount} onChange={setDiscount} />
            <Button onClick={() => put(({ singles }) => Math.round((singles * share) / 100) * 100)}>
              {t("fillIn")}
            </Button>
          </Actions>
          {bands.map((band) => (
            <Fields key={band}>
              {cells
                .filter((cell) => cell.band === band)
                .map((cell) => (
                  <MoneyField
                    key={cell.priceTypeId}
                    label={t("priceOf", { band, type: cell.name, singles: money(cell.singles) })}
                    value={cell.amount}
                    onChange={(amount) => put((other) => (other === cell ? amount : other.amount))}
                  />
                ))}
            </Fields>
          ))}
        </>
      )}
    </Panel>
  );
}
