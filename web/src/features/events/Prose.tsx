import { useTranslation } from "react-i18next";
import { Part } from "./Brochure";
import styles from "./Brochure.module.css";

/** A venue's own text, in paragraphs. Without one there is no heading either. */
export function Prose({ title, text }: { title: string; text: string | undefined }) {
  if (!text) return null;
  return (
    <Part title={title}>
      <Paragraphs text={text} />
    </Part>
  );
}

export function Paragraphs({ text }: { text: string }) {
  return text.split(/\n\s*\n/).map((paragraph) => (
    <p key={paragraph} className={styles.prose}>
      {paragraph}
    </p>
  ));
}

export function PracticalParts({ event }: { event: { access?: string; streaming?: string } }) {
  const { t } = useTranslation();
  return (
    <>
      <Prose title={t("event.access")} text={event.access} />
      <Prose title={t("event.streaming")} text={event.streaming} />
    </>
  );
}
