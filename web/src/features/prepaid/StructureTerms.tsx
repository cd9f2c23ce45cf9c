import { Link } from "@tanstack/react-router";
import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import type { Structure } from "@/api/prepaid";
import styles from "./Prepaid.module.css";

/** The tickets that a voucher pays for. */
export function StructureTerms({ structure }: { structure: Structure }) {
  const { t } = useTranslation("prepaid");
  const { allEvents, events, bands, priceTypes } = structure;
  const named = events.map(({ slug, title }, at) => (
    <Fragment key={slug}>
      {at > 0 && " · "}
      <Link to="/events/$event" params={{ event: slug }}>
        {title}
      </Link>
    </Fragment>
  ));
  const terms = [
    [
      t("structure.events"),
      allEvents ? t("structure.all") : named.length > 0 ? named : t("structure.noDates"),
    ],
    [t("structure.bands"), bands.join(", ") || t("structure.all")],
    [t("structure.priceTypes"), priceTypes.join(", ") || t("structure.all")],
  ] as const;
  return (
    <dl className={styles.terms}>
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
