import { useTranslation } from "react-i18next";
import type { Mapping, TableSample } from "@/api/staff/halls";
import { Hint } from "@/features/staff/kit/Layout";
import { SelectField } from "@/ui/Field";
import styles from "./Halls.module.css";

const FIELDS = [
  "section",
  "row",
  "seat",
  "x",
  "y",
  "band",
  "type",
  "note",
  "floor",
  "step-free",
  "quality",
  "capacity",
] as const;

interface Props {
  table: TableSample;
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

/** A table's first lines, with what each column means above it. */
export function Columns({ table, mapping, onChange }: Props) {
  const { t } = useTranslation("staff-halls");
  const columnOf = (field: string) => mapping[field] ?? `${table.columns[field] ?? ""}`;
  const columns = table.headings.map((heading, index) => {
    const number = `${index + 1}`;
    return { heading, index, number, field: FIELDS.find((field) => columnOf(field) === number) };
  });

  return (
    <>
      <Hint>{t("columns.hint")}</Hint>
      <div className={styles.columns}>
        <table aria-label={t("columns.title")}>
          <thead>
            <tr>
              {columns.map(({ heading, number, field }) => (
                <th key={number} scope="col" data-used={field !== undefined}>
                  <SelectField
                    label={heading || t("columns.numbered", { number })}
                    value={field ?? ""}
                    onChange={({ target: { value } }) =>
                      onChange({
                        ...mapping,
                        ...(field && { [field]: "" }),
                        ...(value && { [value]: number }),
                      })
                    }
                  >
                    <option value="">{t("columns.unused")}</option>
                    {FIELDS.map((option) => (
                      <option key={option} value={option}>
                        {t(`fields.${option}`)}
                      </option>
                    ))}
                  </SelectField>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.lines.map((cells, line) => (
              <tr key={line}>
                {columns.map(({ index, number, field }) => (
                  <td key={number} data-used={field !== undefined}>
                    {cells[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
