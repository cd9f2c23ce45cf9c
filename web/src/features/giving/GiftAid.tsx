import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { addressesQuery } from "@/api/account";
import { giftAidQuery, withdrawGiftAid } from "@/api/giving";
import { useFormats, useVenue } from "@/api/venue";
import { AddressLines } from "@/features/account/AddressLines";
import { Confirm } from "@/features/account/Confirm";
import { Awaited } from "@/features/account/Failed";
import { useIsOwner } from "@/features/account/sections";
import type { StepProps } from "@/features/checkout/useStep";
import { Button } from "@/ui/Button";
import { DeclarationSheet } from "./DeclarationSheet";
import styles from "./Giving.module.css";

export function GiftAidPage() {
  const { t } = useTranslation("account");
  return (
    <>
      <h1>{t("giftAid.title")}</h1>
      <GiftAid />
    </>
  );
}

export function GiftAidOffer({ basket }: StepProps) {
  const gifts = basket.lines.filter(({ kind }) => kind === "donation");
  return <GiftAid gift={gifts.reduce((sum, { total }) => sum + total, 0)} />;
}

/** What Gift Aid is worth, on a gift if there is one, and the customer's declaration. */
function GiftAid({ gift }: { gift?: number }) {
  const { t } = useTranslation("giving");
  const { money } = useFormats();
  const { giftAidPence: pence, giftAidCharity: charity } = useVenue();
  const owner = useIsOwner();
  return (
    <section className={styles.card}>
      <h2 className={styles.sum}>
        {gift
          ? t("aid.worth", { gift: money(gift), worth: money(gift + Math.floor((gift * pence) / 100)) })
          : t("aid.adds", { pence })}
      </h2>
      <p className={styles.lead}>{t("aid.about", { pence, charity })}</p>
      {owner ? <Declaration /> : <p>{t("aid.ownerOnly")}</p>}
    </section>
  );
}

function Declaration() {
  const { t } = useTranslation("giving");
  const { dateRange } = useFormats();
  const query = useQuery(giftAidQuery);
  const addresses = useQuery(addressesQuery);
  const [asking, setAsking] = useState<"declare" | "withdraw">();
  const close = () => setAsking(undefined);
  if (!query.data || addresses.isPending) return <Awaited query={query} />;
  const { declaration, wording } = query.data;
  return (
    <>
      <p role="status" className={declaration ? undefined : "visually-hidden"}>
        {declaration && (
          <strong>{t("aid.stands", { date: dateRange(declaration.madeAt, declaration.madeAt) })}</strong>
        )}
      </p>
      {declaration && (
        <>
          <p>
            {declaration.name}
            <AddressLines address={declaration.address} />
          </p>
          <p className={styles.hint}>{declaration.wording}</p>
        </>
      )}
      <div className={styles.buttons}>
        <Button look={declaration ? "quiet" : "plain"} onClick={() => setAsking("declare")}>
          {t(declaration ? "aid.update" : "aid.add")}
        </Button>
        {declaration && (
          <Button look="quiet" onClick={() => setAsking("withdraw")}>
            {t("aid.withdraw")}
          </Button>
        )}
      </div>
      {asking === "declare" && (
        <DeclarationSheet
          wording={wording}
          home={declaration?.address ?? addresses.data?.items[0]}
          onClose={close}
        />
      )}
      {asking === "withdraw" && (
        <Confirm title={t("aid.withdrawQuestion")} remove={withdrawGiftAid} onClose={close}>
          <p>{t("aid.withdrawText")}</p>
        </Confirm>
      )}
    </>
  );
}
