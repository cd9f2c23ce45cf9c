import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { type Evening, eveningsQuery, SUPPLEMENT_TYPES, type SupplementType } from "@/api/extras";
import { useFormats, useVenue } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { buttonClass } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import { CountSheet, useCounts } from "./CountSheet";
import { itemsOf } from "./counted";
import styles from "./Extras.module.css";
import { Heading } from "./Heading";
import { OfferRow } from "./OfferRow";

const ADDRESS = "/aux/$type/{-$instance}";

export function SupplementsPage() {
  const { t } = useTranslation("extras");
  const moment = useMoment();
  const params = useParams({ from: ADDRESS });
  const type = SUPPLEMENT_TYPES.find((known) => known === params.type) ?? "parking";
  const ids = params.instance ? [params.instance] : undefined;
  const { data: evenings } = useSuspenseQuery(eveningsQuery(type, ids));
  const one = ids && evenings[0];

  return (
    <Page className={`${styles.page} ${styles.narrow}`}>
      <Heading
        title={t(`types.${type}`)}
        lede={one ? `${one.title} · ${moment(one.startsAt)} · ${one.hall}` : t("night.choose")}
        kind={ids ? undefined : "supplement"}
      />
      <nav className={styles.tabs} aria-label={t("night.title")}>
        {SUPPLEMENT_TYPES.map((other) => (
          <Link key={other} to={ADDRESS} params={{ type: other, instance: ids?.[0] }}>
            {t(`types.${other}`)}
          </Link>
        ))}
      </nav>
      {ids ? (
        <OneEvening key={type} type={type} evening={one} />
      ) : (
        <AllEvenings type={type} evenings={evenings} />
      )}
    </Page>
  );
}

function OneEvening({ type, evening }: { type: SupplementType; evening: Evening | undefined }) {
  const { t } = useTranslation("extras");
  const navigate = useNavigate();
  const things = evening ? itemsOf(evening) : [];
  const { fields, button } = useCounts(things, () => void navigate({ to: "/checkout/basket" }));
  const others = (
    <Link
      to={ADDRESS}
      params={{ type, instance: undefined }}
      className={buttonClass("quiet")}
      activeOptions={{ exact: true }}
    >
      {t("night.otherDates")}
    </Link>
  );
  if (things.length === 0)
    return (
      <Message
        level={2}
        title={t(evening?.freeCloakroom ? "night.freeCloakroom" : "night.notHere")}
        actions={others}
      />
    );
  return (
    <>
      {fields}
      <div className={styles.actions}>
        {button}
        {others}
      </div>
    </>
  );
}

function AllEvenings({ type, evenings }: { type: SupplementType; evenings: Evening[] }) {
  const { t } = useTranslation("extras");
  const moment = useMoment();
  const { money } = useFormats();
  const { cloakroomFee } = useVenue();
  const basket = useBasket();
  const [openId, setOpenId] = useState<string>();
  const open = evenings.find(({ performanceId }) => performanceId === openId);
  const booked = ({ performanceId }: Evening) =>
    Number(basket?.lines.some((line) => line.performanceId === performanceId) ?? false);
  const listed = evenings.filter(({ items }) => items.length > 0).sort((a, b) => booked(b) - booked(a));
  if (listed.length === 0) return <Message level={2} title={t("night.none")} />;

  return (
    <>
      {type === "cloakroom" && cloakroomFee > 0 && (
        <p className={styles.quiet}>{t("night.cloakroomFee", { fee: money(cloakroomFee) })}</p>
      )}
      <ul>
        {listed.map((evening) => (
          <OfferRow
            key={evening.performanceId}
            title={evening.title}
            detail={`${moment(evening.startsAt)} · ${evening.hall}`}
            things={itemsOf(evening)}
            onOpen={() => setOpenId(evening.performanceId)}
          />
        ))}
      </ul>
      {open && (
        <CountSheet title={t(`types.${type}`)} things={itemsOf(open)} onDismiss={() => setOpenId(undefined)}>
          <p>{`${open.title} · ${moment(open.startsAt)}`}</p>
        </CountSheet>
      )}
    </>
  );
}
