import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useMemo, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { areaOf, placeCount } from "./areas";
import { DetailsCard } from "./DetailsCard";
import { FocusSpeech } from "./FocusSpeech";
import { bindInput } from "./input";
import { bindKeyboard } from "./keyboard";
import { MapCanvas } from "./MapCanvas";
import { MapControls } from "./MapControls";
import { Minimap } from "./Minimap";
import { planText } from "./planText";
import styles from "./SeatMap.module.css";
import { Scene } from "./scene";
import type { SeatStates } from "./seatStates";
import { Spotlight } from "./spotlight";
import { useCamera } from "./useCamera";
import { useSize } from "./useSize";
import { sectionsOf } from "./views";

/** A place is an index of the plan. Where the map names an area as a place, it gives the area's `first`. */
interface Props {
  plan: Plan;
  states: SeatStates;
  /** Drawn as mine whatever their live state. */
  mine: ReadonlySet<number>;
  /** Just released by me: drawn as free while the live state still says held. */
  leaving: ReadonlySet<number>;
  /** By the plan's band. A band at null is not on sale, and is drawn like blocked seats. */
  bandPrices: readonly (number | null)[];
  /** What to look at: a section's slug, or `floor-N`. The rest of the hall recedes a little. */
  view?: string;
  /** Places that recede, but can still be chosen. Memoise it: each new function is asked about every seat. */
  dimmed?: (place: number) => boolean;
  /** Each new array glides the camera to its places. */
  reveal?: readonly number[];
  /** Called for a seat in any state. */
  onSeatTap: (seat: number) => void;
  /** Called with an index into the plan's areas. Without it, areas have no details card and are not spoken. */
  onAreaTap?: (area: number) => void;
  /** The `i` key, a right click or a long press. */
  onSeatInfo?: (seat: number) => void;
  /** The `?` key. */
  onHelp?: () => void;
  /** Taps pass through the card, except on its buttons and links. */
  renderDetails: (place: number) => ReactNode;
  /** What a screen reader says of the focused place. */
  describe?: (place: number) => string;
  /** Pixels of the map that the page's own overlays cover. */
  inset?: { top: number; bottom: number };
}

/**
 * The live seat map, filling its parent. The root keeps `data-camera="scale x y"` current, where
 * screen = plan * scale + (x, y), has `data-moving` while the camera glides, and has the place under
 * the focus ring in `data-focus`.
 */
export function SeatMap(props: Props) {
  const { plan, states, mine, leaving, bandPrices, view, dimmed, reveal } = props;
  const { top, bottom } = props.inset ?? { top: 0, bottom: 0 };
  const { t, i18n } = useTranslation("map");
  const { language } = i18n;
  const instructions = useId();
  const root = useRef<HTMLDivElement>(null);
  const touchArea = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const scene = useMemo(() => new Scene(plan), [plan]);
  const spotlight = useMemo(() => new Spotlight(scene), [scene]);
  const sections = useMemo(() => sectionsOf(plan, view), [plan, view]);
  const frame = useMemo(
    () => size && { width: size.width, height: size.height, top, bottom },
    [size, top, bottom],
  );
  const pageKnows = (place: number) => place < plan.seats.length || props.onAreaTap !== undefined;

  const onTap = useEffectEvent((place: number) => {
    const area = areaOf(plan, place);
    if (area) props.onAreaTap?.(plan.areas?.indexOf(area) ?? 0);
    else props.onSeatTap(place);
  });
  const onInfo = useEffectEvent((place: number) => {
    if (!props.onSeatInfo || place >= plan.seats.length) return false;
    props.onSeatInfo(place);
    return true;
  });
  const onHelp = useEffectEvent(() => props.onHelp?.());

  useLayoutEffect(
    () => scene.setSeating({ states, mine, leaving, bandPrices }),
    [scene, states, mine, leaving, bandPrices],
  );
  useLayoutEffect(() => scene.setEmphasis(dimmed, sections), [scene, dimmed, sections]);
  useLayoutEffect(() => states.subscribe((change) => scene.seatsChanged(change)), [scene, states]);
  useLayoutEffect(
    () =>
      scene.setLanguage(language, (area, { kind, free, mine }) => ({
        name: planText(plan, language, plan.sections[area.section]?.name ?? ""),
        count: {
          unknown: "",
          blocked: t("state.blocked"),
          full: t("area.full"),
          free: t("area.free", { count: free }),
        }[kind],
        mine: mine > 0 ? t("area.mine", { count: mine }) : "",
      })),
    [scene, plan, language, t],
  );
  useLayoutEffect(() => {
    spotlight.cursor = undefined;
    scene.viewport.showSections(sections);
  }, [scene, spotlight, sections]);
  useLayoutEffect(() => {
    const first = scene.index.stopOf(reveal?.[0] ?? -1);
    if (!reveal || first === undefined) return;
    scene.viewport.showPlaces(reveal);
    spotlight.cursor = first;
    if (spotlight.focused !== undefined) spotlight.focus(first);
  }, [scene, spotlight, reveal]);
  useCamera(root, scene, spotlight, frame);
  useEffect(() => {
    if (touchArea.current) return bindInput(touchArea.current, scene, spotlight, { onTap, onInfo, onHelp });
  }, [scene, spotlight]);
  useEffect(() => {
    if (root.current) return bindKeyboard(root.current, scene, spotlight, { onTap, onInfo, onHelp });
  }, [scene, spotlight]);

  return (
    <div
      ref={root}
      className={styles.map}
      data-testid="seat-map"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is interactive, and takes its own keys
      tabIndex={0}
      aria-label={t("label")}
      aria-describedby={instructions}
    >
      {size && <MapCanvas scene={scene} {...size} />}
      <div
        ref={touchArea}
        className={styles.touchArea}
        role="img"
        aria-label={t("picture", { count: placeCount(plan) })}
      />
      <p id={instructions} className={styles.instructions}>
        {t("instructions")}
      </p>
      <Minimap scene={scene} bottom={bottom} />
      <MapControls viewport={scene.viewport} bottom={bottom} />
      {frame && (
        <DetailsCard
          plan={plan}
          spotlight={spotlight}
          frame={frame}
          states={states}
          renderDetails={(place) => pageKnows(place) && props.renderDetails(place)}
        />
      )}
      <FocusSpeech
        plan={plan}
        states={states}
        mine={mine}
        spotlight={spotlight}
        describe={(place) => (pageKnows(place) && props.describe?.(place)) || ""}
      />
    </div>
  );
}
