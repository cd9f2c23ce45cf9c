import { useMemo } from "react";
import { bandColour } from "./bandColours";
import { GlyphIcon } from "./GlyphIcon";

/** A free seat of band `band`, of the plan's `count` bands. It is decoration: name the band beside it. */
export function BandSwatch({ band, count }: { band: number; count: number }) {
  const glyph = useMemo(() => ({ kind: "free", colour: bandColour(band, count) }) as const, [band, count]);
  return <GlyphIcon glyph={glyph} />;
}
