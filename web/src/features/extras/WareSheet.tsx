import { useTranslation } from "react-i18next";
import type { Ware } from "@/api/extras";
import { Icon } from "@/ui/Icon";
import { CountSheet } from "./CountSheet";
import { variantsOf } from "./counted";
import styles from "./Extras.module.css";

export function WarePicture({ ware }: { ware: Ware }) {
  return (
    <div className={styles.picture}>
      {ware.pictureUrl ? <img src={ware.pictureUrl} alt="" loading="lazy" /> : <Icon name="basket" />}
    </div>
  );
}

export function WareSheet({ ware, onDismiss }: { ware: Ware; onDismiss: () => void }) {
  const { t } = useTranslation("extras");
  return (
    <CountSheet title={ware.name} things={variantsOf(ware)} onDismiss={onDismiss}>
      <div className={styles.about}>
        <WarePicture ware={ware} />
        <div>
          <p>{ware.description}</p>
          <p className={styles.quiet}>{t("shop.withdrawal")}</p>
        </div>
      </div>
    </CountSheet>
  );
}
