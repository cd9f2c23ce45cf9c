import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { levelsQuery, type MemberSearch } from "@/api/staff/memberships";
import { Fields, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { useSettled } from "@/features/staff/kit/useSettled";
import { SelectField, TextField } from "@/ui/Field";
import { Levels } from "./Levels";
import { Members } from "./Members";

const SHOWN = ["active", "failing", "ended", "all"] as const satisfies MemberSearch["show"][];

export function MembersPage() {
  const { t } = useTranslation("staff-memberships");
  const may = useMay();
  const levels = useQuery(levelsQuery).data;
  const [text, setText] = useState("");
  const [levelId, setLevelId] = useState("");
  const [show, setShow] = useState<MemberSearch["show"]>("all");
  const q = useSettled(text);
  return (
    <StaffPage title={t("title")}>
      {may("catalogue:edit") && <Levels />}
      <Panel title={t("members.title")}>
        <Fields>
          <TextField
            type="search"
            label={t("members.search")}
            value={text}
            maxLength={200}
            onChange={({ target }) => setText(target.value)}
          />
          <SelectField label={t("level")} value={levelId} onChange={({ target }) => setLevelId(target.value)}>
            <option value="">{t("members.show.all")}</option>
            {levels?.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </SelectField>
          <SelectField
            label={t("state")}
            value={show}
            onChange={({ target }) => setShow(SHOWN[target.selectedIndex])}
          >
            {SHOWN.map((value) => (
              <option key={value} value={value}>
                {t(`members.show.${value}`)}
              </option>
            ))}
          </SelectField>
        </Fields>
        <Members search={{ q, levelId, show }} empty={t("members.none")} />
      </Panel>
    </StaffPage>
  );
}
