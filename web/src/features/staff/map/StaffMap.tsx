import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { useTranslation } from "react-i18next";
import type { Area, Plan } from "@/api/plan";
import { areaOf, mineIn, placeCount } from "@/seatmap/areas";
import type { Point } from "@/seatmap/camera";
import { DetailsCard } from "@/seatmap/DetailsCard";
import { bindInput } from "@/seatmap/input";
import { bindKeyboard } from "@/seatmap/keyboard";
import { MapCanvas } from "@/seatmap/MapCanvas";
import { MapControls } from "@/seatmap/MapControls";
import shared from "@/seatmap/SeatMap.module.css";
import { Spotlight } from "@/seatmap/spotlight";
import { useCamera } from "@/seatmap/useCamera";
import { useSize } from "@/seatmap/useSize";
import { AreaPicker } from "./AreaPicker";
import { bindLasso } from "./lasso";
import { PlaceFacts } from "./PlaceFacts";
import type { SeatPaint } from "./paint";
import styles from "./StaffMap.module.css";
import { placesAt, TOOLS, type Tool, toggled } from "./selection";
import { StaffScene } from "./staffScene";
import { Toolbar } from "./Toolbar";
import { usePlaceName } from "./usePlaceName";

/** A place is an index of the plan. Where the map names an area as a place, it gives the area's `first`. */
interface Props {
  plan: Plan;
  paint: SeatPaint;
  selected?: ReadonlySet<number>;
  /** Without it nothing can be selected, and there is no toolbar. */
  onSelect?: (next: ReadonlySet<number>) => void;
  selectable?: (place: number) => boolean;
  /** The first is in use at the start. */
  tools?: readonly Tool[];
  /** The map keeps its own tool unless it is given one. */
  tool?: Tool;
  onTool?: (tool: Tool) => void;
  /** A click or Enter with the look tool; with any tool a right click, a long press or the `i` key. */
  onInspect?: (place: number) => void;
  /** The place that is being inspected, which gets a mark. */
  inspected?: number;
  /** Takes every click, as a point of the plan, in place of the tool. */
  onPoint?: (point: Point) => void;
  /** More for the card over a place, after its name and its ink. */
  describe?: (place: number) => ReactNode;
  /** Written on an area in place of its counts. */
  areaText?: (area: Area) => string;
  /** Each new array glides the camera to its places. */
  reveal?: readonly number[];
}

const NONE: ReadonlySet<number> = new Set();
const ANY = () => true;
/** In CSS pixels. */
const TOOLBAR_HEIGHT = 44;

/** A hall for staff, filling its parent. Its root has the same `data-` attributes as the buyer's map. */
export function StaffMap(props: Props) {
  const { plan, paint, selected = NONE, onSelect, selectable = ANY, tools = TOOLS, reveal, areaText } = props;
  const { t, i18n } = useTranslation(["staff-map", "map"]);
  const instructions = useId();
  const root = useRef<HTMLDivElement>(null);
  const touchArea = useRef<HTMLDivElement>(null);
  const lasso = useRef<SVGPolygonElement>(null);
  const size = useSize(root);
  const scene = useMemo(() => new StaffScene(plan), [plan]);
  const spotlight = useMemo(() => new Spotlight(scene), [scene]);
  const top = onSelect && tools.length > 1 ? TOOLBAR_HEIGHT : 0;
  const frame = useMemo(
    () => size && { width: size.width, height: size.height, top, bottom: 0 },
    [size, top],
  );
  const focused = useSyncExternalStore(spotlight.subscribe, () => spotlight.focused);
  const nameOf = usePlaceName(plan);
  const [ownTool, setOwnTool] = useState(tools[0] ?? "look");
  const [openArea, setOpenArea] = useState<number>();
  const tool = onSelect ? (props.tool ?? ownTool) : "look";
  const area = openArea === undefined ? undefined : areaOf(plan, openArea);
  const lassoing = tool === "lasso" && !props.onPoint;

  function chooseTool(next: Tool) {
    setOwnTool(next);
    setOpenArea(undefined);
    props.onTool?.(next);
  }

  const onPlaces = useEffectEvent((places: number[]) => onSelect?.(toggled(selected, places, selectable)));
  const onTap = useEffectEvent((stop: number) => {
    const asksHowMany = stop >= plan.seats.length && (tool === "seat" || tool === "lasso");
    setOpenArea(asksHowMany ? stop : undefined);
    if (tool === "look") props.onInspect?.(stop);
    else if (!asksHowMany) onPlaces(placesAt(scene.index, tool, stop));
  });
  const onInfo = useEffectEvent((stop: number) => {
    props.onInspect?.(stop);
    return props.onInspect !== undefined;
  });
  const onPoint = useEffectEvent((point: Point) => {
    props.onPoint?.(point);
    if (props.onPoint) return true;
    // A row or a section can be hit from any distance, where a single seat needs the map to zoom in first.
    if (tool !== "row" && tool !== "section") return false;
    const { index } = scene;
    const stop = index.areaAt(point) ?? index.nearest(point, index.pitch);
    if (stop !== undefined) onTap(stop);
    return stop !== undefined;
  });

  useLayoutEffect(() => scene.setPaint(paint, selected), [scene, paint, selected]);
  useLayoutEffect(() => scene.mark(props.inspected), [scene, props.inspected]);
  useLayoutEffect(() => paint.subscribe((repaint) => scene.repaint(repaint)), [scene, paint]);
  useLayoutEffect(() => {
    scene.selectable = selectable;
  }, [scene, selectable]);
  useLayoutEffect(() => {
    const counts = new Map(plan.areas?.map((each) => [each, mineIn(each, selected).length]));
    scene.setLanguage(i18n.language, (each) => {
      const count = counts.get(each) ?? 0;
      return {
        name: nameOf(each.first),
        text: areaText?.(each),
        selected: count ? t("selected", { count }) : "",
      };
    });
  }, [scene, plan, i18n.language, t, nameOf, areaText, selected]);
  useLayoutEffect(() => {
    if (reveal?.length) scene.viewport.showPlaces(reveal);
    else scene.viewport.showWholeHall();
  }, [scene, reveal]);
  useCamera(root, scene, spotlight, frame);
  useEffect(() => {
    if (!root.current || !touchArea.current) return;
    const reactions = { onTap, onInfo, onPoint, onHelp() {} };
    const stopPointers = bindInput(touchArea.current, scene, spotlight, reactions);
    const stopKeys = bindKeyboard(root.current, scene, spotlight, reactions);
    return () => {
      stopPointers();
      stopKeys();
    };
  }, [scene, spotlight]);
  useEffect(() => {
    if (!lassoing || !touchArea.current || !lasso.current) return;
    return bindLasso(touchArea.current, lasso.current, scene, { onPlaces, onClick: onTap });
  }, [scene, lassoing]);

  const facts = (place: number) => (
    <PlaceFacts
      plan={plan}
      paint={paint}
      place={place}
      selected={selected.has(place)}
      describe={props.describe}
    />
  );

  return (
    <div className={styles.frame}>
      {onSelect && (
        <Toolbar
          tools={tools}
          tool={tool}
          onTool={chooseTool}
          selectedCount={selected.size}
          onClear={() => onSelect(NONE)}
        />
      )}
      <div
        ref={root}
        className={shared.map}
        data-testid="staff-map"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is interactive, and takes its own keys
        tabIndex={0}
        aria-label={t("map:label")}
        aria-describedby={instructions}
        onKeyDown={({ key, ctrlKey, metaKey, altKey }) => {
          const next = tools[Number(key) - 1];
          if (next && onSelect && !ctrlKey && !metaKey && !altKey) chooseTool(next);
        }}
      >
        {size && <MapCanvas scene={scene} {...size} />}
        <div
          ref={touchArea}
          className={`${shared.touchArea} ${lassoing || props.onPoint ? styles.aiming : ""}`}
          role="img"
          aria-label={t("map:picture", { count: placeCount(plan) })}
        />
        <svg className={styles.lasso} aria-hidden="true">
          <polygon ref={lasso} />
        </svg>
        <p id={instructions} className={shared.instructions}>
          {t(onSelect ? "instructions.selecting" : "instructions.looking")}
        </p>
        <MapControls viewport={scene.viewport} bottom={0} />
        {frame && !area && (
          <DetailsCard plan={plan} spotlight={spotlight} frame={frame} renderDetails={facts} />
        )}
        <div className={shared.spoken} aria-live="polite" aria-atomic="true">
          {focused !== undefined && (focused < plan.seats.length ? facts(focused) : nameOf(focused))}
        </div>
      </div>
      {area && onSelect && (
        <AreaPicker
          key={area.first}
          {...{ plan, area, paint, selected, selectable, onSelect }}
          onClose={() => {
            setOpenArea(undefined);
            root.current?.focus({ preventScroll: true });
          }}
        />
      )}
    </div>
  );
}
