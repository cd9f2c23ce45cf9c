import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useMatch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { homeOf, type Package, packagesQuery } from "@/api/packages";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import grid from "@/features/events/EventGrid.module.css";
import { Eyebrow, Message, Page } from "@/ui/Page";
import styles from "./Packages.module.css";
import { Collage, usePitch } from "./Parts";

export function PackagesPage() {
  const { t } = useTranslation(["packages", "shop"]);
  const path: string = useMatch({ strict: false }).fullPath;
  const list = path === "/subscriptions/flex" ? "flex" : path === "/subscriptions" ? "subscriptions" : "all";
  const offers = useSuspenseQuery(packagesQuery()).data.filter(
    ({ subscription, type }) => list === "all" || (subscription && (list !== "flex" || type === "flex")),
  );
  return (
    <Page className={styles.stack}>
      <div className={styles.heading}>
        <h1>{t(`lists.${list}`)}</h1>
        <p className={styles.lede}>{t("lists.lede")}</p>
      </div>
      {offers.length === 0 && (
        <Message level={2} title={t("lists.none")} actions={<BrowseEvents look="main" />} />
      )}
      <ul className={grid.grid}>
        {offers.map((offer) => (
          <PackageCard key={offer.id} offer={offer} />
        ))}
      </ul>
    </Page>
  );
}

export function PackageCard(props: { offer: Package; onOpen?: () => void; children?: ReactNode }) {
  const { offer, onOpen, children } = props;
  const { t } = useTranslation("packages");
  const { sort, pitch } = usePitch(offer);
  return (
    <li className={grid.card} data-testid="package">
      <Collage pictures={offer.pictures} className={grid.poster} />
      <div className={grid.words}>
        <Eyebrow>{sort}</Eyebrow>
        <h2 className={grid.title}>
          <Link to={homeOf(offer)} onClick={onOpen}>
            {offer.name}
          </Link>
        </h2>
        <p>{pitch}</p>
        {offer.sale !== "open" && <p className={grid.quiet}>{t(`soon.${offer.sale}`)}</p>}
        {children}
      </div>
    </li>
  );
}
