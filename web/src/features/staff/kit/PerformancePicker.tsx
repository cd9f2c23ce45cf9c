import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type StaffPerformance, staffPerformancesQuery } from "@/api/staff/performances";
import { useFormats } from "@/api/venue";
import { SelectField, TextField } from "@/ui/Field";
import { Failure } from "./Failure";
import { Fields } from "./Layout";
import { useSettled } from "./useSettled";

interface Props {
  value: string | undefined;
  onChange: (id: string | undefined) => void;
  /** The words for choosing none, where that means something, such as "All performances". */
  none?: string;
  /** Also offers those that are over. */
  past?: boolean;
  /** Also offers coming ones that are not published. */
  drafts?: boolean;
}

export function PerformancePicker({ value, onChange, none, past = false, drafts }: Props) {
  const { t } = useTranslation("staff");
  const formats = useFormats();
  const [typed, setTyped] = useState("");
  const q = useSettled(typed);
  const coming = useQuery({ ...staffPerformancesQuery({ q, drafts }), placeholderData: keepPreviousData });
  const over = useQuery({
    ...staffPerformancesQuery({ q, past: true }),
    placeholderData: keepPreviousData,
    enabled: past,
  });
  const listed = [coming, over].some(({ data }) => data?.items.some(({ id }) => id === value));
  const chosen = useQuery({
    ...staffPerformancesQuery({ id: value, drafts }),
    enabled: Boolean(value) && !listed,
  });
  const options = (items: StaffPerformance[] = []) =>
    items.map(({ id, startsAt, title, hall, cancelled, draft }) => (
      <option key={id} value={id}>
        {[
          `${formats.shortDate(startsAt)} ${formats.time(startsAt)}`,
          title,
          hall,
          cancelled && t("common.cancelled"),
          draft && t("common.draft"),
        ]
          .filter(Boolean)
          .join(" · ")}
      </option>
    ));

  return (
    <Fields>
      <SelectField
        label={t("common.performance")}
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value || undefined)}
      >
        <option value="">{none ?? t("common.choose")}</option>
        {value && !listed && options(chosen.data?.items)}
        {options(coming.data?.items)}
        {past && Boolean(over.data?.items.length) && (
          <optgroup label={t("common.past")}>{options(over.data?.items)}</optgroup>
        )}
      </SelectField>
      <TextField
        type="search"
        label={t("common.narrow")}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Failure error={coming.error} />
    </Fields>
  );
}
