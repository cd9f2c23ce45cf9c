import { useTranslation } from "react-i18next";
import type { Schemas } from "@/api/client";
import { useVenue } from "@/api/venue";
import { useGenreName } from "@/features/events/useGenreName";
import { Chip, Chips } from "@/ui/Chips";
import { Group, Tick } from "./Fields";
import styles from "./Forms.module.css";

type ContactType = Schemas["AccountsContactType"];

/** What is ticked. */
export interface Ticked {
  contact: string[];
  interests: string[];
}

/** A box that was shown and left empty is a no. */
export const toAnswers = (shown: ContactType[], { contact, interests }: Ticked) => ({
  permissions: shown.map(({ id }) => ({ typeId: id, answer: contact.includes(id) })),
  interests,
});

interface Props {
  types: ContactType[];
  value: Ticked;
  onChange: (ticked: Ticked) => void;
}

export function PreferenceFields({ types, value, onChange }: Props) {
  const { t } = useTranslation("account");
  const { interests } = useVenue();
  const genreName = useGenreName();
  const box = (list: keyof Ticked, id: string) => {
    const checked = value[list].includes(id);
    const next = checked ? value[list].filter((other) => other !== id) : [...value[list], id];
    return { checked, onChange: () => onChange({ ...value, [list]: next }) };
  };
  if (types.length + interests.length === 0) return null;
  return (
    <Group legend={t("preferences.contact")}>
      <p className={styles.hint}>{t("preferences.always")}</p>
      <div>
        {types.map(({ id, wording }) => (
          <Tick key={id} {...box("contact", id)}>
            {wording}
          </Tick>
        ))}
      </div>
      {interests.length > 0 && (
        <Chips legend={t("preferences.interests")}>
          {interests.map((genre) => (
            <Chip key={genre} type="checkbox" {...box("interests", genre)}>
              {genreName(genre)}
            </Chip>
          ))}
        </Chips>
      )}
    </Group>
  );
}
