import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { Button } from "@/ui/Button";
import { Sheet } from "@/ui/Sheet";
import { PromoCode } from "./PromoCode";

export function PromoSheet({ onDismiss }: { onDismiss: () => void }) {
  const { t } = useTranslation();
  const entered = Boolean(useBasket()?.promo);
  const done = (
    <Button look="main" onClick={onDismiss}>
      {t("promo.done")}
    </Button>
  );
  return (
    <Sheet title={t("promo.title")} onDismiss={onDismiss} actions={entered && done}>
      <p>{t(entered ? "promo.kept" : "promo.hint")}</p>
      <PromoCode />
    </Sheet>
  );
}
