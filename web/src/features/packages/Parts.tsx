import { Link, useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import type { Package, PackageDate, Party } from "@/api/packages";
import { useFormats, useVenue } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { buttonClass } from "@/ui/Button";
import { Stepper } from "@/ui/Stepper";
import { priceTypesOf, sum } from "./choice";
import styles from "./Packages.module.css";

/** A package's picture is its concerts'. */
export function Collage({ pictures, className = "" }: { pictures: string[]; className?: string }) {
  return (
    <div className={`${styles.collage} ${className}`} data-count={pictures.length}>
      {pictures.map((url) => (
        <img key={url} src={url} alt="" />
      ))}
    </div>
  );
}

/** What sort it is, and what it offers in one line. */
export function usePitch(offer: Package): { sort: string; pitch: string } {
  const { t } = useTranslation("packages");
  const { money, percent } = useFormats();
  const { type, subscription, least: count } = offer;
  return {
    sort: t(`sorts.${type === "flex" && subscription ? "flexSubscription" : type}`),
    pitch:
      type === "flex" || type === "super"
        ? t(`pitch.${type}`, { count, percent: percent(offer.discount) })
        : t("pitch.fixed", { count, price: money(offer.fromPrice) }),
  };
}

/** Says why a package cannot be chosen now. It shows nothing if it can. */
export function SaleNote({ offer: { sale, saleFrom } }: { offer: Package }) {
  const { t } = useTranslation(["packages", "shop"]);
  const moment = useMoment();
  const customer = useCustomer();
  const next = useLocation().href;
  if (sale === "open") return null;
  return (
    <div className={styles.note}>
      <p>{t(`sale.${sale}`, { moment: saleFrom ? moment(saleFrom) : "" })}</p>
      {sale === "renewal" && !customer && (
        <Link to="/login" search={{ next }} className={buttonClass("plain")}>
          {t("shop:shell.logIn")}
        </Link>
      )}
    </div>
  );
}

export function useWhen(): (date: Pick<PackageDate, "startsAt">) => string {
  const { shortDate, time } = useFormats();
  return ({ startsAt }) => `${shortDate(startsAt)} ${time(startsAt)}`;
}

/** A concert in a list, with its poster. */
export function ConcertRow(props: { date: PackageDate; chosen?: boolean; children: ReactNode }) {
  const { pictureUrl, eventSlug, title } = props.date;
  return (
    <li className={styles.concert} data-chosen={props.chosen || undefined} data-testid="concert">
      <img src={pictureUrl} alt="" loading="lazy" />
      <h3>
        <Link to="/events/$event" params={{ event: eventSlug }}>
          {title}
        </Link>
      </h3>
      <div className={styles.about}>{props.children}</div>
    </li>
  );
}

interface PartyProps {
  dates: PackageDate[];
  party: Party;
  onChange: (party: Party) => void;
}

/** How many are coming at each price type. There is always one. */
export function PartySteppers({ dates, party, onChange }: PartyProps) {
  const { maxPackagePlaces } = useVenue();
  const types = priceTypesOf(dates);
  const quantityOf = (id: string) => party.find(({ priceTypeId }) => priceTypeId === id)?.quantity ?? 0;
  const all = sum(party, ({ quantity }) => quantity);
  const changed = (id: string, to: number) =>
    types
      .map(([priceTypeId]) => ({ priceTypeId, quantity: priceTypeId === id ? to : quantityOf(priceTypeId) }))
      .filter(({ quantity }) => quantity > 0);
  return (
    <div className={styles.party}>
      {types.map(([id, name]) => (
        <Stepper
          key={id}
          label={name}
          value={quantityOf(id)}
          min={quantityOf(id) === all ? 1 : 0}
          max={maxPackagePlaces - all + quantityOf(id)}
          onChange={(to) => onChange(changed(id, to))}
        />
      ))}
    </div>
  );
}

/** A subscriber seldom comes alone. */
export function useUsualParty(dates: PackageDate[]): Party {
  const { defaultPriceTypeId, maxPackagePlaces } = useVenue();
  const ids = priceTypesOf(dates).map(([id]) => id);
  const priceTypeId = ids.includes(defaultPriceTypeId) ? defaultPriceTypeId : (ids[0] ?? "");
  return [{ priceTypeId, quantity: Math.min(2, maxPackagePlaces) }];
}
