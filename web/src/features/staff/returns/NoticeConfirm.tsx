import { useTranslation } from "react-i18next";
import type { Schemas } from "@/api/client";
import type { Holders, NoticeDraft } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import styles from "./Returns.module.css";

interface Props {
  kind: NoticeDraft["kind"];
  counts: Holders["counts"];
  toCredit: boolean;
  language: string;
  sample: Schemas["HoldersSample"];
  onConfirm: () => void;
  onDismiss: () => void;
  busy: boolean;
  error: unknown;
}

/** Says what a notice will affect, and shows its mail. */
export function NoticeConfirm({ kind, counts, toCredit, language, sample, ...confirm }: Props) {
  const { t } = useTranslation("staff-returns");
  const { money } = useFormats();
  const cancelling = kind === "cancellation";
  const effects = [
    cancelling && t("effects.refunded", { count: counts.tickets, amount: money(counts.value) }),
    kind === "postponement" && t("effects.kept", { count: counts.tickets }),
    t("effects.mailed", { count: counts.addresses }),
    counts.noAddress > 0 && t("effects.noAddress", { count: counts.noAddress }),
    cancelling && toCredit && t("effects.credited", { count: counts.onAccount }),
    cancelling && counts.atCounter > 0 && t("effects.atCounter", { count: counts.atCounter }),
    cancelling && counts.reserved > 0 && t("effects.reserved", { count: counts.reserved }),
    cancelling && counts.baskets > 0 && t("effects.baskets", { count: counts.baskets }),
    cancelling && t("effects.final"),
  ];
  return (
    <Confirm title={t(`notice.${kind}.question`)} action={t(`notice.${kind}.act`)} {...confirm}>
      <ul className={styles.effects}>{effects.map((effect) => effect && <li key={effect}>{effect}</li>)}</ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long mail scrolls, and the keyboard must be able to scroll it */}
      <section className={styles.mail} aria-label={t("notice.sample")} tabIndex={0}>
        <b lang={language}>{sample.subject}</b>
        <p lang={language} className={styles.words}>
          {[...sample.paragraphs, ...sample.notes].join("\n\n")}
        </p>
      </section>
    </Confirm>
  );
}
