import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { markdownQuery, type ViewContent } from "@/api/staff/accountViews";
import { RowButtons, withRow } from "@/features/staff/events/Rows";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Fields, Hint, Panel, Split, Stack } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { type Texts, TextsField } from "@/features/staff/kit/TextsField";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { useSettled } from "@/features/staff/kit/useSettled";
import { LockField } from "@/features/staff/promotions/LockField";
import { Markdown } from "@/features/views/Markdown";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";

export const BLANK_TAB = { slug: "", title: {}, body: {} };
const MOST_TABS = 10;

interface Props {
  value: ViewContent;
  onChange: (value: ViewContent) => void;
  error: unknown;
}

type Named = { title: Texts; slug: string };

export function ViewFields({ value, onChange, error }: Props) {
  const { t } = useTranslation("staff-special");
  const [language, setLanguage] = useTextLanguage(error);
  const refusal = useRefusals(error);
  const set = (change: Partial<ViewContent>) => onChange({ ...value, ...change });
  const { tabs } = value;
  const naming = (named: Named, path: string, change: (changed: Partial<Named>) => void) => (
    <Fields>
      <TextsField
        label={t("title")}
        language={language}
        value={named.title}
        error={refusal(`${path}title`)}
        onChange={(title) => change({ title })}
      />
      <TextField
        label={t("address")}
        placeholder={t("fromTitle")}
        value={named.slug}
        error={refusal(`${path}slug`)}
        onChange={({ target }) => change({ slug: target.value })}
      />
    </Fields>
  );

  return (
    <>
      <LanguageChips value={language} onChange={setLanguage} sample={value.title} />
      <Panel title={t("view.page")}>
        {naming(value, "", set)}
        <TextsField
          label={t("view.summary")}
          language={language}
          value={value.summary}
          error={refusal("summary")}
          onChange={(summary) => set({ summary })}
        />
        <LockField
          legend={t("view.shownTo")}
          hint={t("view.shownHint")}
          value={value.onlyFor}
          onChange={(onlyFor) => set({ onlyFor })}
        />
      </Panel>
      {tabs.map((tab, index) => {
        const name = t("view.tab", { number: index + 1 });
        const change = (changed: Partial<typeof tab>) =>
          set({ tabs: withRow(tabs, index, { ...tab, ...changed }) });
        return (
          <Panel
            key={name}
            title={name}
            actions={
              tabs.length > 1 && (
                <RowButtons
                  ordered
                  name={name}
                  rows={tabs}
                  index={index}
                  onChange={(rows) => set({ tabs: rows })}
                />
              )
            }
          >
            <Split>
              <Stack>
                {naming(tab, `tabs.${index}.`, change)}
                <TextsField
                  rows={12}
                  label={t("view.body")}
                  language={language}
                  value={tab.body}
                  error={refusal(`tabs.${index}.body`)}
                  onChange={(body) => change({ body })}
                />
                <Hint>{t("view.markdownHint")}</Hint>
              </Stack>
              <Preview markdown={tab.body[language] ?? ""} />
            </Split>
          </Panel>
        );
      })}
      <Actions>
        <Button disabled={tabs.length >= MOST_TABS} onClick={() => set({ tabs: [...tabs, BLANK_TAB] })}>
          {t("view.addTab")}
        </Button>
      </Actions>
    </>
  );
}

function Preview({ markdown }: { markdown: string }) {
  const { t } = useTranslation("staff-special");
  const { data = [], error } = useQuery({
    ...markdownQuery(useSettled(markdown)),
    placeholderData: keepPreviousData,
  });
  return (
    <Stack>
      <Hint>{t("view.preview")}</Hint>
      <Failure error={error} />
      <Markdown nodes={data} />
    </Stack>
  );
}
