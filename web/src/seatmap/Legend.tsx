import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { BandSwatch } from "./BandSwatch";
import { GlyphIcon } from "./GlyphIcon";
import { type Glyph, MARKS } from "./glyphs";
import styles from "./Legend.module.css";
import { planText } from "./planText";

interface Props {
  plan: Plan;
  bandPrices: readonly (number | null)[];
  formatPrice: (ore: number) => string;
}

const STATES = [{ kind: "mine" }, { kind: "held" }, { kind: "sold" }, { kind: "blocked" }] as const;
/** Marks come in every band's colour, so the legend shows them in none. */
const NO_BAND = { fill: "#5d564a", outline: "#5d564a", lettering: "#ffffff" };
const AREA = { kind: "area", colour: NO_BAND } as const;
const FULL_AREA = { kind: "area" } as const;

/** What the map's colours and shapes mean: the bands on sale, the states, and this plan's seat types and areas. */
export function Legend({ plan, bandPrices, formatPrice }: Props) {
  const { t, i18n } = useTranslation("map");
  const marks = useMemo(
    () =>
      MARKS.filter((mark) => plan.seats.some((seat) => seat.type === mark)).map(
        (mark) => ({ kind: "free", colour: NO_BAND, mark }) satisfies Glyph,
      ),
    [plan],
  );
  const areas = new Set(plan.areas?.map(({ seated }) => (seated ? "seated" : "standing")));
  const onSale = plan.bands.flatMap((name, band) => {
    const price = bandPrices[band];
    return typeof price === "number" ? [{ name, band, price }] : [];
  });

  return (
    <div className={styles.legend} data-testid="legend">
      {onSale.length > 0 && (
        <ul className={styles.bands} aria-label={t("legend.bands")}>
          {onSale.map(({ name, band, price }) => (
            <li key={band}>
              <BandSwatch band={band} count={plan.bands.length} />
              <span className={styles.band}>{planText(plan, i18n.language, name)}</span>{" "}
              <span className={styles.price}>{formatPrice(price)}</span>
            </li>
          ))}
        </ul>
      )}
      <ul className={styles.symbols} aria-label={t("legend.symbols")}>
        {plan.seats.length > 0 &&
          STATES.map((glyph) => (
            <li key={glyph.kind}>
              <GlyphIcon glyph={glyph} />
              {t(`state.${glyph.kind}`)}
            </li>
          ))}
        {marks.map((glyph) => (
          <li key={glyph.mark}>
            <GlyphIcon glyph={glyph} />
            {t(`type.${glyph.mark}`)}
          </li>
        ))}
        {areas.size > 0 && (
          <li>
            <GlyphIcon glyph={AREA} />
            {[...areas].map((kind) => t(`area.${kind}`)).join(" / ")}
          </li>
        )}
        {areas.size > 0 && (
          <li>
            <GlyphIcon glyph={FULL_AREA} />
            {t("area.full")}
          </li>
        )}
      </ul>
    </div>
  );
}
