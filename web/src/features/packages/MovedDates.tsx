import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { type Package, type PackageDate, type Place, setPackageSeats } from "@/api/packages";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { type Choice, eveningAt, placesAt } from "./choice";

interface Props {
  offer: Package;
  choice: Choice | undefined;
  dates: PackageDate[];
}

/** Takes seats that are held on other dates along to those now chosen, and asks before giving them up. */
export function MovedDates({ offer, choice, dates }: Props) {
  const { t } = useTranslation("packages");
  const errorText = useErrorText();
  const navigate = useNavigate();
  const ids = dates.map(({ performanceId }) => performanceId);
  const move = useMutation({
    scope: { id: `package ${offer.id}` },
    mutationFn: (places: Place[]) => setPackageSeats(offer.id, ids, places),
  });
  const carry = useEffectEvent(() => {
    const places = placesAt(offer, dates, choice);
    if (places.length > 0 && dates.some((date) => !eveningAt(choice, date))) move.mutate(places);
  });
  useEffect(() => carry(), []);
  if (!move.isError) return null;
  // Without dates in the address, the basket's apply.
  const keep = () => navigate({ to: ".", search: {}, replace: true }).then(move.reset);
  return (
    <Dialog
      title={t("moved.title")}
      onDismiss={keep}
      actions={
        <>
          <Button onClick={keep}>{t("moved.keep")}</Button>
          <Button look="main" onClick={() => move.mutate([])}>
            {t("moved.release")}
          </Button>
        </>
      }
    >
      <p>{errorText(move.error)}</p>
    </Dialog>
  );
}
