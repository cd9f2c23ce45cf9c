import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import { planText } from "@/seatmap/planText";
import { Button } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { SelectField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Stepper } from "@/ui/Stepper";
import { BandName, NeedChips } from "./FilterChips";
import { NEEDS, type Need, type SeatFilter } from "./seatFilter";
import { TicketLimit } from "./TicketLimit";
import type { BestSeats } from "./useBestSeats";
import type { Hall } from "./useHall";

interface Props {
  hall: Hall;
  best: BestSeats;
  /** What the buyer has already said they want. */
  filter: SeatFilter;
  onDismiss: () => void;
}

interface Form {
  quantities: Record<string, number>;
  band?: number;
  section?: number;
  needs: readonly Need[];
}

/** Choose by price: say how many and where, and the shop finds the best seats together. */
export function BestSeatsSheet({ hall, best, filter, onDismiss }: Props) {
  const { t, i18n } = useTranslation(["picker", "shop"]);
  const { money } = useFormats();
  const { defaultPriceTypeId } = useVenue();
  const errorText = useErrorText();
  const { plan, performance, bandPrices } = hall;
  const room = hall.choice.room + (best.offer?.seats.length ?? 0);
  const [form, setForm] = useState((): Form => {
    const wish = best.lastWish;
    if (!wish) {
      const band = filter.bands.length === 1 ? filter.bands[0] : undefined;
      return { quantities: { [defaultPriceTypeId]: Math.min(2, room) }, band, needs: filter.needs };
    }
    const quantities = Object.fromEntries(wish.tickets.map((type) => [type.priceTypeId, type.quantity]));
    return { ...wish, quantities, needs: NEEDS.filter((need) => wish.needs?.[need]) };
  });
  const { band, section, needs, quantities } = form;

  const prices = performance.bands.flatMap(({ prices }, at) => ((band ?? at) === at ? prices : []));
  const types = [...new Map(prices.map((price) => [price.priceTypeId, price.name]))];
  const tickets = types.flatMap(([priceTypeId]) => {
    const quantity = quantities[priceTypeId];
    return quantity ? { priceTypeId, quantity } : [];
  });
  const count = tickets.reduce((sum, { quantity }) => sum + quantity, 0);
  const groups = best.error instanceof ApiError ? best.error.problem.groups : undefined;

  function change(changed: Partial<Form>) {
    best.forgetError();
    setForm({ ...form, ...changed });
  }

  function priceRange(id: string) {
    const amounts = prices.flatMap(({ priceTypeId, amount }) => (priceTypeId === id ? amount : []));
    const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
    return low === high ? money(low) : `${money(low)} – ${money(high)}`;
  }

  function find() {
    const wanted = Object.fromEntries(needs.map((need) => [need, true]));
    best.find({ tickets, band, section, needs: wanted, allowSplit: groups !== undefined });
  }

  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (best.error) answer.current?.scrollIntoView({ block: "nearest" });
  }, [best.error]);

  return (
    <Sheet
      title={t("best.title")}
      onDismiss={onDismiss}
      actions={
        <Button look="main" busy={best.busy || count === 0} onClick={find}>
          {groups ? t("best.acceptSplit") : count > 0 ? t("best.find", { count }) : t("best.howMany")}
        </Button>
      }
    >
      <div style={{ display: "grid", gap: "var(--space-2)" }}>
        {types.map(([id, name]) => (
          <Stepper
            key={id}
            label={name}
            detail={priceRange(id)}
            value={quantities[id] ?? 0}
            max={(quantities[id] ?? 0) + room - count}
            onChange={(quantity) => change({ quantities: { ...quantities, [id]: quantity } })}
          />
        ))}
        {count >= room && <TicketLimit />}
      </div>
      <Chips legend={t("shop:performance.band")}>
        <Chip
          type="radio"
          name="band"
          checked={band === undefined}
          onChange={() => change({ band: undefined })}
        >
          {t("best.anyBand")}
        </Chip>
        {plan.bands.map(
          (name, at) =>
            bandPrices[at] !== null && (
              <Chip
                key={name}
                type="radio"
                name="band"
                checked={band === at}
                onChange={() => change({ band: at })}
              >
                <BandName hall={hall} band={at} />
              </Chip>
            ),
        )}
      </Chips>
      {plan.sections.length > 1 && (
        <SelectField
          label={t("sections.title")}
          value={section ?? ""}
          onChange={({ target }) => change({ section: target.value ? Number(target.value) : undefined })}
        >
          <option value="">{t("best.anySection")}</option>
          {plan.sections.map(({ slug, name }, at) => (
            <option key={slug} value={at}>
              {planText(plan, i18n.language, name)}
            </option>
          ))}
        </SelectField>
      )}
      <NeedChips plan={plan} needs={needs} onChange={(needs) => change({ needs })} />
      {best.error && (
        <div ref={answer}>
          <Notice>{groups ? t("best.split", { groups: groups.join(" + ") }) : errorText(best.error)}</Notice>
        </div>
      )}
    </Sheet>
  );
}
