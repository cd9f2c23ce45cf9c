import { useSuspenseQuery } from "@tanstack/react-query";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { hallsQuery } from "@/api/staff/halls";
import { type NewPriceTable, type PriceType, priceTypesQuery, vatClassesQuery } from "@/api/staff/prices";
import { useFormats, useVenue } from "@/api/venue";
import { fieldOf } from "@/features/staff/kit/Failure";
import { MoneyField } from "@/features/staff/kit/Inputs";
import { Fields, Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { Button } from "@/ui/Button";
import { FieldError, SelectField, TextField } from "@/ui/Field";
import styles from "./Events.module.css";
import { useVatName } from "./PriceList";
import { RowButtons, withRow } from "./Rows";

type Band = NewPriceTable["bands"][number];
type Row = Band & { index: number };

interface Props {
  value: NewPriceTable;
  onChange: (value: NewPriceTable) => void;
  error: unknown;
}

export function PriceTableFields({ value, onChange, error }: Props) {
  const { t } = useTranslation(["staff-events", "staff"]);
  const id = useId();
  const { money, percent } = useFormats();
  const { bookingFee } = useVenue();
  const vatName = useVatName();
  const refusal = useRefusals(error);
  const halls = useSuspenseQuery(hallsQuery).data.items;
  const { data: types } = useSuspenseQuery(priceTypesQuery);
  const { data: classes } = useSuspenseQuery(vatClassesQuery);
  const setBands = (bands: Band[]) => onChange({ ...value, bands });
  const rowName = ({ name, index }: Row) => name || t("tables.bandNumber", { number: index + 1 });

  /** Keeps the bands that have prices, and adds those of the hall that are missing. */
  function takeBands(hallId: string) {
    const kept = value.bands.filter(({ amounts }) => Object.keys(amounts).length > 0);
    const missing = (halls.find(({ id }) => id === hallId)?.bands ?? []).filter(
      (band) => !kept.some(({ name }) => name.toLowerCase() === band.toLowerCase()),
    );
    setBands([...kept, ...missing.map((name) => ({ name, amounts: {} }))]);
  }

  const priceColumn = (type: PriceType) => ({
    title: type.modes.includes("general") ? type.label : t("tables.boxOffice", { name: type.label }),
    cell: (row: Row) => (
      <MoneyField
        label={`${rowName(row)}, ${type.label}`}
        required={type.default}
        placeholder={type.default ? undefined : "–"}
        value={row.amounts[type.id]}
        error={refusal(`bands.${row.index}.amounts.${type.id}`)}
        onChange={(amount) => {
          const { [type.id]: _, ...others } = row.amounts;
          const amounts = amount === undefined ? others : { ...others, [type.id]: amount };
          setBands(withRow(value.bands, row.index, { name: row.name, amounts }));
        }}
      />
    ),
  });

  return (
    <>
      <Panel title={t("texts.details")}>
        <Fields>
          <TextField
            required
            label={t("form.name")}
            value={value.name}
            error={refusal("name")}
            onChange={({ target }) => onChange({ ...value, name: target.value })}
          />
          <SelectField
            label={t("vat.class")}
            value={value.vatClass}
            onChange={({ target }) => onChange({ ...value, vatClass: target.value })}
          >
            {classes.map(({ name, rates }) => (
              <option key={name} value={name}>
                {`${vatName(name)}, ${percent(rates.find(({ state }) => state === "current")?.rate ?? 0)}`}
              </option>
            ))}
          </SelectField>
          <MoneyField
            label={t("tables.fee")}
            placeholder={`${t("tables.venueFee")}: ${money(bookingFee)}`}
            value={value.bookingFee}
            onChange={(fee) => onChange({ ...value, bookingFee: fee })}
          />
        </Fields>
      </Panel>
      <Panel title={t("prices.title")}>
        <Hint>{t("tables.hint")}</Hint>
        <div className={styles.grid}>
          <Table<Row>
            label={t("prices.title")}
            rows={value.bands.map((band, index) => ({ ...band, index }))}
            rowKey={({ index }) => `${index} of ${value.bands.length}`}
            empty={t("tables.noBands")}
            columns={[
              {
                title: t("tables.band"),
                cell: ({ index, name, amounts }) => (
                  <TextField
                    required
                    label={t("tables.bandNumber", { number: index + 1 })}
                    value={name}
                    error={refusal(`bands.${index}.name`)}
                    onChange={({ target }) =>
                      setBands(withRow(value.bands, index, { name: target.value, amounts }))
                    }
                  />
                ),
              },
              ...types.map(priceColumn),
              {
                title: t("staff:common.actions"),
                bare: true,
                cell: (row) =>
                  value.bands.length > 1 && (
                    <RowButtons
                      name={rowName(row)}
                      rows={value.bands}
                      index={row.index}
                      onChange={setBands}
                    />
                  ),
              },
            ]}
          />
        </div>
        <FieldError id={id} message={fieldOf(error) === "bands" ? refusal("bands") : undefined} />
        <div className={styles.filters}>
          <SelectField
            bare
            label={t("tables.fromHall")}
            value=""
            onChange={({ target }) => takeBands(target.value)}
          >
            <option value="">{t("tables.fromHall")}</option>
            {halls.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          <Button onClick={() => setBands([...value.bands, { name: "", amounts: {} }])}>
            {t("tables.addBand")}
          </Button>
        </div>
      </Panel>
    </>
  );
}
