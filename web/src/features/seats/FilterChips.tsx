import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { useFormats } from "@/api/venue";
import { BandSwatch } from "@/seatmap/BandSwatch";
import { planText } from "@/seatmap/planText";
import { Chip, Chips } from "@/ui/Chips";
import { type Need, needsOffered, toggled } from "./seatFilter";
import type { Hall } from "./useHall";

/** A band's colour, name and standard price. */
export function BandName({ hall: { plan, bandPrices }, band }: { hall: Hall; band: number }) {
  const { language } = useTranslation().i18n;
  const { money } = useFormats();
  return (
    <>
      <BandSwatch band={band} count={plan.bands.length} />
      <span>
        <b>{planText(plan, language, plan.bands[band] ?? "")}</b> {money(bandPrices[band] ?? 0)}
      </span>
    </>
  );
}

interface NeedProps {
  plan: Plan;
  needs: readonly Need[];
  onChange: (needs: Need[]) => void;
}

export function NeedChips({ plan, needs, onChange }: NeedProps) {
  const { t } = useTranslation("picker");
  const offered = useMemo(() => needsOffered(plan), [plan]);
  if (offered.length === 0) return null;
  return (
    <Chips legend={t("needs.title")}>
      {offered.map((need) => (
        <Chip
          key={need}
          type="checkbox"
          checked={needs.includes(need)}
          onChange={() => onChange(toggled(needs, need))}
        >
          {t(`needs.${need}`)}
        </Chip>
      ))}
    </Chips>
  );
}
