import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Area } from "@/api/plan";
import { setPlaces } from "@/api/tickets";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { useAreaCounts } from "@/seatmap/useAreaCounts";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Stepper } from "@/ui/Stepper";
import { useSeatWords } from "./seatWords";
import { TicketLimit } from "./TicketLimit";
import type { Hall } from "./useHall";

/** How many places to hold in a standing or unnumbered area. */
export function AreaSheet({ hall, area, onDismiss }: { hall: Hall; area: Area; onDismiss: () => void }) {
  const { t } = useTranslation(["picker", "map", "shop"]);
  const { money } = useFormats();
  const errorText = useErrorText();
  const { plan, performance, states, choice } = hall;
  const words = useSeatWords(plan)(area.first);
  const price = hall.priceOf(area.first);
  const { free, mine } = useAreaCounts(area, states, choice.mine, choice.leaving);
  const max = mine + (price === null ? 0 : Math.min(free, choice.room));
  const [wanted, setWanted] = useState(mine || 1);
  const quantity = Math.min(wanted, max);
  const save = useMutation({
    mutationFn: () => setPlaces(performance.id, plan.areas?.indexOf(area) ?? 0, quantity),
    onSuccess: onDismiss,
  });
  const action = quantity > 0 ? t("area.hold", { count: quantity }) : mine > 0 && t("area.release");

  return (
    <Sheet
      title={words.section}
      onDismiss={onDismiss}
      actions={
        action && (
          <Button look="main" busy={save.isPending} onClick={() => save.mutate()}>
            {action}
          </Button>
        )
      }
    >
      <p>
        {t(area.seated ? "area.seated" : "area.standing")}{" "}
        <b>{free > 0 && price !== null ? t("map:area.free", { count: free }) : t("map:area.full")}</b>
      </p>
      {price !== null && (
        <Stepper label={words.name} detail={money(price)} value={quantity} max={max} onChange={setWanted} />
      )}
      {quantity === mine + choice.room && <TicketLimit />}
      {save.isError && <Notice>{errorText(save.error)}</Notice>}
    </Sheet>
  );
}
