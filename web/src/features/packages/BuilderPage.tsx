import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { Eyebrow, Page } from "@/ui/Page";
import { FlexBuilder } from "./FlexBuilder";
import styles from "./Packages.module.css";
import { SaleNote, usePitch } from "./Parts";
import { SuperBuilder } from "./SuperBuilder";
import { usePackage } from "./usePackage";

/** A flex or a super package. What is chosen is in the basket at once, so nothing is lost to a reload. */
export function BuilderPage() {
  const { t } = useTranslation("packages");
  const { offer, choice } = usePackage();
  const { sort, pitch } = usePitch(offer);
  const { subscriptionCards } = useVenue();
  return (
    <Page className={styles.stack}>
      <div className={styles.heading}>
        <Eyebrow>{sort}</Eyebrow>
        <h1>{offer.name}</h1>
        <p className={styles.lede}>{pitch}</p>
        <p className={styles.prose}>
          {offer.description} {offer.subscription && subscriptionCards && t("withCard")}
        </p>
        <SaleNote offer={offer} />
      </div>
      {offer.sale === "closed" ? (
        <Link to="/packages">{t("lists.all")}</Link>
      ) : offer.type === "flex" ? (
        <FlexBuilder key={offer.id} offer={offer} choice={choice} />
      ) : (
        <SuperBuilder offer={offer} />
      )}
    </Page>
  );
}
