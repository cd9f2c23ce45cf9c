import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { Sheet } from "@/ui/Sheet";
import { BandName, NeedChips } from "./FilterChips";
import { filterCount, type SeatFilter, toggled } from "./seatFilter";
import { placesBySection, tally } from "./tally";
import { type Hall, useEveryChange } from "./useHall";

interface Props {
  hall: Hall;
  filter: SeatFilter;
  onChange: (filter: SeatFilter) => void;
  onDismiss: () => void;
}

export function FilterSheet({ hall, filter, onChange, onDismiss }: Props) {
  const { t } = useTranslation(["picker", "map"]);
  const { plan, bandPrices } = hall;
  const places = useMemo(() => placesBySection(plan, filter).flat(), [plan, filter]);
  useEveryChange(hall);
  const { free } = tally(hall, places);

  return (
    <Sheet
      title={t("filter.title")}
      onDismiss={onDismiss}
      actions={
        <>
          <Button busy={filterCount(filter) === 0} onClick={() => onChange({ bands: [], needs: [] })}>
            {t("filter.clear")}
          </Button>
          <Button look="main" onClick={onDismiss}>
            {free > 0 ? t("filter.show", { count: free }) : t("filter.none")}
          </Button>
        </>
      }
    >
      <Chips legend={t("map:legend.bands")}>
        {plan.bands.map(
          (name, band) =>
            bandPrices[band] !== null && (
              <Chip
                key={name}
                type="checkbox"
                checked={filter.bands.includes(band)}
                onChange={() => onChange({ ...filter, bands: toggled(filter.bands, band) })}
              >
                <BandName hall={hall} band={band} />
              </Chip>
            ),
        )}
      </Chips>
      <NeedChips plan={plan} needs={filter.needs} onChange={(needs) => onChange({ ...filter, needs })} />
    </Sheet>
  );
}
