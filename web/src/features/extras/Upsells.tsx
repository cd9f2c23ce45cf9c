import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Evening, eveningsQuery, merchandiseQuery, refreshStock, type Ware } from "@/api/extras";
import { useErrorText } from "@/api/useErrorText";
import type { StepProps } from "@/features/checkout/useStep";
import { useMoment } from "@/features/events/useSaleText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import { CountSheet } from "./CountSheet";
import { countIn, itemsOf, variantsOf } from "./counted";
import styles from "./Extras.module.css";
import { OfferRow } from "./OfferRow";
import { WarePicture, WareSheet } from "./WareSheet";

export function Upsells({ basket }: StepProps) {
  const { t } = useTranslation("extras");
  const errorText = useErrorText();
  const ids = new Set(basket.lines.flatMap((line) => line.performanceId ?? line.for?.performanceId ?? []));
  const evenings = useQuery(eveningsQuery(undefined, [...ids].sort()));
  const shop = useQuery(merchandiseQuery);
  const error = evenings.error ?? shop.error;
  if (!evenings.data || !shop.data) {
    if (!error) return <Loading />;
    return (
      <Notice>
        {errorText(error)}{" "}
        <Button look="quiet" onClick={() => void refreshStock()}>
          {t("retry")}
        </Button>
      </Notice>
    );
  }
  const wares = shop.data.filter(
    (ware) =>
      ware.upsell && (ware.variants.some(({ left }) => left > 0) || countIn(basket, variantsOf(ware)) > 0),
  );

  return (
    <div className={styles.offers}>
      <p className={styles.quiet}>{t("upsells.lede")}</p>
      {evenings.data.map((evening) => (
        <ForEvening
          key={evening.performanceId}
          evening={{ ...evening, items: evening.items.filter(({ upsell }) => upsell) }}
        />
      ))}
      {wares.length > 0 && <FromShop wares={wares} />}
    </div>
  );
}

function ForEvening({ evening }: { evening: Evening }) {
  const moment = useMoment();
  const [openPrefix, setOpenPrefix] = useState<string>();
  const things = itemsOf(evening);
  const open = things.find(({ prefix }) => prefix === openPrefix);
  if (things.length === 0) return null;
  return (
    <section>
      <h2>{evening.title}</h2>
      <p className={styles.quiet}>{moment(evening.startsAt)}</p>
      <ul>
        {things.map((thing) => (
          <OfferRow
            key={thing.prefix}
            title={thing.name}
            detail={thing.description ?? ""}
            things={[thing]}
            onOpen={() => setOpenPrefix(thing.prefix)}
          />
        ))}
      </ul>
      {open && (
        <CountSheet title={open.name} things={[open]} onDismiss={() => setOpenPrefix(undefined)}>
          <p>{`${evening.title} · ${moment(evening.startsAt)}`}</p>
        </CountSheet>
      )}
    </section>
  );
}

function FromShop({ wares }: { wares: Ware[] }) {
  const { t } = useTranslation("extras");
  const [openId, setOpenId] = useState<string>();
  const open = wares.find(({ id }) => id === openId);
  return (
    <section>
      <h2>{t("upsells.shop")}</h2>
      <ul>
        {wares.map((ware) => (
          <OfferRow
            key={ware.id}
            title={ware.name}
            detail=""
            picture={<WarePicture ware={ware} />}
            things={variantsOf(ware)}
            onOpen={() => setOpenId(ware.id)}
          />
        ))}
      </ul>
      {open && <WareSheet ware={open} onDismiss={() => setOpenId(undefined)} />}
    </section>
  );
}
