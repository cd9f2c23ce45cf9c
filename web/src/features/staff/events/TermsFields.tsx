import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { Terms } from "@/api/staff/events";
import { hallsQuery } from "@/api/staff/halls";
import { type Prices, priceTablesQuery, priceTypesQuery } from "@/api/staff/prices";
import { Check } from "@/features/staff/kit/Inputs";
import { Actions, Fields, Hint, Panel, Split, Stack } from "@/features/staff/kit/Layout";
import type { Refusals } from "@/features/staff/kit/useRefusals";
import { LockField } from "@/features/staff/promotions/LockField";
import { Button } from "@/ui/Button";
import { FieldError, SelectField, TextField } from "@/ui/Field";
import styles from "./Events.module.css";
import { PriceList } from "./PriceList";
import { PublishingFields } from "./Publishing";
import { RowButtons, withRow } from "./Rows";

interface Props {
  value: Terms;
  onChange: (value: Terms) => void;
  refusal: Refusals;
  /** What it costs without a table, if it can do without one. */
  ownPrices: Prices | undefined;
  /** Its seats cannot be replaced. */
  seatsTaken?: boolean;
  /** More about the hall. */
  children?: ReactNode;
}

export function TermsFields({ value, onChange, refusal, ownPrices, seatsTaken, children }: Props) {
  const { t } = useTranslation(["staff-events", "staff-promotions"]);
  const id = useId();
  const halls = useSuspenseQuery(hallsQuery).data.items;
  const tables = useSuspenseQuery(priceTablesQuery).data;
  const table = tables.find(({ id }) => id === value.priceTableId);
  const prices = table ?? ownPrices;
  const bands = halls.find(({ id }) => id === value.hallId)?.bands ?? [];
  const fits = (candidate: Prices) =>
    bands.every((band) => candidate.bands.some(({ name }) => name.toLowerCase() === band.toLowerCase()));
  const options = (fitting: boolean) =>
    tables
      .filter((candidate) => fits(candidate) === fitting)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  const time = (name: "saleFrom" | "priorityFrom") => (
    <TextField
      type="datetime-local"
      label={t(`terms.${name}`)}
      value={value[name] ?? ""}
      error={refusal(name)}
      onChange={({ target }) => onChange({ ...value, [name]: target.value || undefined })}
    />
  );

  return (
    <Split>
      <Stack>
        <Panel title={t("terms.where")}>
          <SelectField
            required
            label={t("terms.hall")}
            disabled={seatsTaken}
            value={value.hallId}
            onChange={({ target }) => onChange({ ...value, hallId: target.value })}
          >
            {halls.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          {halls.length === 0 && <Link to="/staff/halls">{t("terms.noHalls")}</Link>}
          <Check
            label={t("terms.distanced")}
            hint={t("terms.distancedHint")}
            disabled={seatsTaken}
            checked={value.distanced ?? false}
            onChange={({ target }) => onChange({ ...value, distanced: target.checked || undefined })}
          />
          {children}
          <FieldError
            id={`${id}hall`}
            message={refusal("hallId") ?? refusal("distanced") ?? refusal("takeNewPlan")}
          />
        </Panel>
        <Panel title={t("prices.title")}>
          <SelectField
            required={!ownPrices}
            label={t("terms.priceTable")}
            value={value.priceTableId ?? ""}
            onChange={({ target }) => onChange({ ...value, priceTableId: target.value || undefined })}
          >
            <option value="">{t(ownPrices ? "terms.keepPrices" : "terms.chooseTable")}</option>
            {options(true)}
            {options(false).length > 0 && <optgroup label={t("terms.otherBands")}>{options(false)}</optgroup>}
          </SelectField>
          <FieldError id={`${id}table`} message={refusal("priceTableId")} />
          {prices && <PriceList prices={prices} />}
          <Hint>{t("terms.pricesHint")}</Hint>
          <Actions>
            {table && (
              <Link to="/staff/prices/$tableId" params={{ tableId: table.id }}>
                {t("terms.editTable")}
              </Link>
            )}
            {/* In a tab of its own, so that this form keeps what has been typed. */}
            <Link to="/staff/prices/$tableId" params={{ tableId: "new" }} target="_blank">
              {t("terms.newTable")}
            </Link>
          </Actions>
        </Panel>
      </Stack>
      <Stack>
        <Panel title={t("publishing.title")}>
          <PublishingFields
            of="date"
            value={value.publishing}
            error={refusal("publishing")}
            onChange={(publishing) => onChange({ ...value, publishing })}
          />
        </Panel>
        <Panel title={t("terms.sale")}>
          <Fields>
            {time("saleFrom")}
            {time("priorityFrom")}
          </Fields>
          <Hint>{t("terms.saleHint")}</Hint>
          {value.priorityFrom && (
            <LockField
              legend={t("staff-promotions:lock.window")}
              value={value.priorityFor ?? ["member"]}
              onChange={(priorityFor) => onChange({ ...value, priorityFor })}
            />
          )}
          <TextField
            type="number"
            min={0}
            max={525600}
            placeholder="0"
            label={t("terms.closeMinutes")}
            value={value.closeMinutes ?? ""}
            onChange={({ target }) => onChange({ ...value, closeMinutes: Number(target.value) || undefined })}
          />
          <TextField
            type="number"
            min={0}
            max={8760}
            placeholder="0"
            label={t("terms.payLaterHours")}
            value={value.payLaterHours ?? ""}
            onChange={({ target }) =>
              onChange({ ...value, payLaterHours: Number(target.value) || undefined })
            }
          />
          <Hint>{t("terms.payLaterHint")}</Hint>
        </Panel>
        <Limits
          value={value.limits ?? []}
          refusal={refusal}
          onChange={(limits) => onChange({ ...value, limits })}
        />
      </Stack>
    </Split>
  );
}

type Limit = NonNullable<Terms["limits"]>[number];

function Limits({
  value,
  onChange,
  refusal,
}: {
  value: Limit[];
  onChange: (value: Limit[]) => void;
  refusal: Refusals;
}) {
  const { t } = useTranslation("staff-events");
  const id = useId();
  const types = useSuspenseQuery(priceTypesQuery).data;
  const unused = [undefined, ...types.map(({ id }) => id)].filter(
    (typeId) => !value.some(({ priceTypeId }) => priceTypeId === typeId),
  );
  return (
    <Panel title={t("limits.title")}>
      {value.length === 0 && <Hint>{t("limits.none")}</Hint>}
      {value.map((limit, index) => (
        <div key={index} className={styles.row}>
          <Fields>
            <SelectField
              label={t("limits.of")}
              value={limit.priceTypeId ?? ""}
              onChange={({ target }) =>
                onChange(withRow(value, index, { ...limit, priceTypeId: target.value || undefined }))
              }
            >
              <option value="">{t("limits.all")}</option>
              {types.map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </SelectField>
            <TextField
              type="number"
              required
              min={1}
              max={10000}
              label={t("limits.most")}
              value={limit.most || ""}
              onChange={({ target }) =>
                onChange(withRow(value, index, { ...limit, most: Number(target.value) }))
              }
            />
          </Fields>
          <RowButtons
            name={t("limits.number", { number: index + 1 })}
            rows={value}
            index={index}
            onChange={onChange}
          />
        </div>
      ))}
      <FieldError id={id} message={refusal("limits")} />
      <Actions>
        <Button
          disabled={unused.length === 0}
          onClick={() => onChange([...value, { priceTypeId: unused[0], most: 4 }])}
        >
          {t("limits.add")}
        </Button>
      </Actions>
    </Panel>
  );
}
