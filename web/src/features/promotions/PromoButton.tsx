import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { useVenue } from "@/api/venue";
import { lazyPart } from "@/lib/lazyPart";
import { Icon } from "@/ui/Icon";
import styles from "./Promotions.module.css";

const PromoSheet = lazyPart(() => import("./PromoSheet").then((m) => m.PromoSheet));

/** The header's way to a promo code. */
export function PromoButton() {
  const { t } = useTranslation();
  const { promoCodes, promoCodeInHeader } = useVenue();
  const basket = useBasket();
  const [open, setOpen] = useState(false);
  if (!promoCodes || !promoCodeInHeader) return null;
  const code = basket?.promo?.code;
  return (
    <>
      <button
        type="button"
        className={styles.header}
        aria-haspopup="dialog"
        aria-label={code && `${t("promo.title")}: ${code}`}
        data-on={code}
        data-counting={basket?.heldUntil ? true : undefined}
        onClick={() => setOpen(true)}
      >
        <Icon name="tag" />
        <span>{code ?? t("promo.title")}</span>
      </button>
      {open && (
        <div className={styles.apart}>
          <Suspense>
            <PromoSheet onDismiss={() => setOpen(false)} />
          </Suspense>
        </div>
      )}
    </>
  );
}
