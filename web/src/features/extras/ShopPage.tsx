import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { merchandiseQuery } from "@/api/extras";
import { useVenue } from "@/api/venue";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import { Notice } from "@/ui/Notice";
import { Message, Page } from "@/ui/Page";
import { variantsOf } from "./counted";
import styles from "./Extras.module.css";
import { Heading } from "./Heading";
import { Standing } from "./OfferRow";
import { WarePicture, WareSheet } from "./WareSheet";

export function ShopPage() {
  const { t } = useTranslation(["extras", "shop"]);
  const { data: wares } = useSuspenseQuery(merchandiseQuery);
  const { item } = useSearch({ from: "/merchandise" });
  const navigate = useNavigate();
  const { goodsByPost } = useVenue();
  const open = wares.find(({ id }) => id === item);

  return (
    <Page className={styles.page}>
      <Heading
        title={t("shop.title")}
        lede={t(goodsByPost ? "shop.lede" : "shop.ledeCollect")}
        kind="merchandise"
      />
      {item && !open && <Notice>{t("shop:errors.merchandise_not_found")}</Notice>}
      {wares.length === 0 && (
        <Message level={2} title={t("shop.empty")} actions={<BrowseEvents look="main" />} />
      )}
      <ul className={styles.grid}>
        {wares.map((ware) => (
          <li key={ware.id} className={styles.card}>
            <WarePicture ware={ware} />
            <h2>
              <Link to="/merchandise" search={{ item: ware.id }} resetScroll={false} replace>
                {ware.name}
              </Link>
            </h2>
            <Standing things={variantsOf(ware)} />
          </li>
        ))}
      </ul>
      {open && (
        <WareSheet
          ware={open}
          onDismiss={() => void navigate({ to: "/merchandise", replace: true, resetScroll: false })}
        />
      )}
    </Page>
  );
}
