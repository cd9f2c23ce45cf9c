import { useTranslation } from "react-i18next";
import type { EventTexts } from "@/api/staff/events";
import { Actions, Fields, Hint, Panel, Stack } from "@/features/staff/kit/Layout";
import { LanguageChips, useTextLanguage } from "@/features/staff/kit/TextLanguages";
import { TextsField } from "@/features/staff/kit/TextsField";
import { useRefusals } from "@/features/staff/kit/useRefusals";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import styles from "./Events.module.css";
import { PictureField } from "./PictureField";
import { RowButtons, withRow } from "./Rows";

const GENRES = ["orchestral", "chamber", "choral", "piano", "opera", "jazz", "folk", "family"] as const;

interface Props {
  value: EventTexts;
  onChange: (value: EventTexts) => void;
  error: unknown;
  /** The poster that the shop has drawn for it, if any. */
  drawnPicture?: string;
}

export function EventFields({ value, onChange, error, drawnPicture }: Props) {
  const { t } = useTranslation(["staff-events", "shop"]);
  const refusal = useRefusals(error);
  const [language, setLanguage] = useTextLanguage(error);
  const works = value.programme ?? [];
  const setWorks = (programme: typeof works) => onChange({ ...value, programme });
  const ownGenre = !GENRES.some((genre) => genre === value.genre);
  const text = (
    name: "title" | "summary" | "ensemble" | "description" | "access" | "streaming",
    rows?: number,
  ) => (
    <TextsField
      label={t(`texts.${name}`)}
      language={language}
      rows={rows}
      value={value[name] ?? {}}
      error={refusal(name)}
      onChange={(texts) => onChange({ ...value, [name]: texts })}
    />
  );

  return (
    <div className={styles.columns}>
      <Stack>
        <Panel title={t("texts.texts")}>
          <LanguageChips value={language} onChange={setLanguage} sample={value.title} />
          <Hint>{t("texts.fallback")}</Hint>
          {text("title")}
          {text("ensemble")}
          {text("summary", 2)}
          {text("description", 7)}
          <Fields>
            {text("access", 3)}
            {text("streaming", 3)}
          </Fields>
        </Panel>
        <Panel title={t("texts.programme")}>
          {works.map((work, index) => (
            <div key={index} className={styles.row}>
              <Fields>
                <TextField
                  label={t("texts.composer")}
                  value={work.composer}
                  error={refusal(`programme.${index}.composer`)}
                  onChange={({ target }) =>
                    setWorks(withRow(works, index, { ...work, composer: target.value }))
                  }
                />
                <TextsField
                  label={t("texts.work")}
                  language={language}
                  value={work.work}
                  error={refusal(`programme.${index}.work`)}
                  onChange={(texts) => setWorks(withRow(works, index, { ...work, work: texts }))}
                />
              </Fields>
              <RowButtons
                ordered
                name={t("texts.workNumber", { number: index + 1 })}
                rows={works}
                index={index}
                onChange={setWorks}
              />
            </div>
          ))}
          <Actions>
            <Button
              disabled={works.length >= 60}
              onClick={() => setWorks([...works, { composer: "", work: {} }])}
            >
              {t("texts.addWork")}
            </Button>
          </Actions>
        </Panel>
      </Stack>
      <Stack>
        <Panel title={t("picture.title")}>
          <PictureField
            hash={value.pictureHash}
            drawn={drawnPicture}
            onChange={(pictureHash) => onChange({ ...value, pictureHash })}
          />
        </Panel>
        <Panel title={t("texts.details")}>
          <SelectField
            label={t("texts.genre")}
            value={ownGenre ? "" : value.genre}
            onChange={({ target }) => onChange({ ...value, genre: target.value })}
          >
            {GENRES.map((genre) => (
              <option key={genre} value={genre}>
                {t(`shop:genres.${genre}`)}
              </option>
            ))}
            <option value="">{t("texts.otherGenre")}</option>
          </SelectField>
          {ownGenre && (
            <TextField
              required
              label={t("texts.genreName")}
              value={value.genre}
              error={refusal("genre")}
              onChange={({ target }) => onChange({ ...value, genre: target.value })}
            />
          )}
          <TextField
            type="number"
            required
            min={1}
            max={1440}
            label={t("texts.minutes")}
            value={value.minutes || ""}
            onChange={({ target }) => onChange({ ...value, minutes: Number(target.value) })}
          />
          <TextField
            label={t("texts.slug")}
            maxLength={90}
            placeholder={t("texts.slugHint")}
            value={value.slug ?? ""}
            error={refusal("slug")}
            onChange={({ target }) => onChange({ ...value, slug: target.value })}
          />
        </Panel>
      </Stack>
    </div>
  );
}
