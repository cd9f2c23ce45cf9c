import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { keyOf, levelsQuery } from "@/api/memberships";
import { useErrorText } from "@/api/useErrorText";
import type { StepProps } from "@/features/checkout/useStep";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import { Join } from "./Join";
import { Benefits, Price } from "./LevelParts";
import { MembershipLines } from "./MembershipLines";
import styles from "./Memberships.module.css";

export function MembershipOffer({ basket }: StepProps) {
  const { t } = useTranslation("memberships");
  const errorText = useErrorText();
  const { data, error } = useQuery(levelsQuery);
  if (!data) return error ? <Notice>{errorText(error)}</Notice> : <Loading />;
  const level = data.items.find(({ inCheckout }) => inCheckout);
  if (!level) return <p>{t("none")}</p>;
  const taken = basket.lines.filter(({ key }) => key === keyOf(level));
  return (
    <section className={styles.card}>
      <h2>{level.name}</h2>
      <Price level={level} />
      {level.summary && <p className={styles.soft}>{level.summary}</p>}
      <Benefits benefits={level.benefits} />
      {taken.length > 0 ? (
        <div className={styles.stack}>
          <p className={styles.good} role="status">
            {t("added")}
          </p>
          <MembershipLines lines={taken} editable />
        </div>
      ) : (
        <Join level={level} renewalDays={data.renewalDays} />
      )}
    </section>
  );
}
