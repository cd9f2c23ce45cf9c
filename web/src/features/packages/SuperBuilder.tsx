import { useSuspenseQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { type Package, packagesQuery } from "@/api/packages";
import { useFormats } from "@/api/venue";
import grid from "@/features/events/EventGrid.module.css";
import { Counter } from "./Counter";
import { choicesIn, sum } from "./choice";
import styles from "./Packages.module.css";
import { PackageCard } from "./PackagesPage";
import { RemovePackage } from "./Removal";
import { noteBuilder } from "./usePackage";

export function SuperBuilder({ offer }: { offer: Package }) {
  const { t } = useTranslation("packages");
  const { money, percent } = useFormats();
  const members = useSuspenseQuery(packagesQuery()).data.filter(({ id }) => offer.memberIds.includes(id));
  const choices = choicesIn(useBasket()?.lines ?? []).filter(({ id }) => offer.memberIds.includes(id));
  const whole = choices.filter((choice) => choice.whole);
  const count = Math.max(0, offer.least - whole.length);
  const saving = sum(whole, (choice) => choice.saving);
  return (
    <>
      <ul className={grid.grid}>
        {members.map((member) => {
          const choice = choices.find(({ id }) => id === member.id);
          return (
            <PackageCard key={member.id} offer={member} onOpen={() => noteBuilder(offer.id)}>
              {choice ? (
                <div className={styles.held}>
                  <b>{choice.whole ? t("super.held", { total: money(choice.total) }) : t("super.begun")}</b>
                  <RemovePackage choice={choice} />
                </div>
              ) : (
                member.sale === "open" && <p className={styles.prompt}>{t("super.choose")}</p>
              )}
            </PackageCard>
          );
        })}
      </ul>
      {offer.sale === "open" && (
        <Counter
          chosen={whole.length}
          least={offer.least}
          ready={count === 0}
          headline={
            count > 0
              ? t(whole.length > 0 ? "super.more" : "super.first", { count })
              : t("super.done", { percent: percent(offer.discount) })
          }
          detail={
            saving > 0
              ? t(count > 0 ? "savingSoFar" : "saving", { amount: money(saving) })
              : t("super.promise", { percent: percent(offer.discount) })
          }
        />
      )}
    </>
  );
}
