import { type ComponentProps, memo, useState } from "react";
import { useTranslation } from "react-i18next";
import styles from "./MapControls.module.css";
import { type Viewport, ZOOM_STEP } from "./viewport";

const PANS = [
  { name: "up", x: 0, y: -1, icon: "M5.5 12.5 10 8l4.5 4.5" },
  { name: "left", x: -1, y: 0, icon: "M12 5.5 7.5 10l4.5 4.5" },
  { name: "right", x: 1, y: 0, icon: "M8 5.5l4.5 4.5L8 14.5" },
  { name: "down", x: 0, y: 1, icon: "M5.5 7.5 10 12l4.5-4.5" },
] as const;

/**
 * A single-tap way to do all that dragging and pinching do. On a narrow map the arrows fold away.
 * The buttons are not tab stops: the map has keys for the same.
 */
export const MapControls = memo(function MapControls(props: { viewport: Viewport; bottom: number }) {
  const { viewport, bottom } = props;
  const { t } = useTranslation("map");
  const [unfolded, setUnfolded] = useState(false);

  return (
    <div className={styles.controls} style={{ marginBottom: bottom }}>
      <div className={styles.strip}>
        <Control label={t("zoomIn")} icon="M10 4v12M4 10h12" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
        <Control label={t("zoomOut")} icon="M4 10h12" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
        <Control
          label={t("fit")}
          icon="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4"
          onClick={() => viewport.showAll()}
        />
        <Control
          label={t("arrows")}
          icon="M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2"
          className={styles.unfold}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </div>
      <div className={styles.arrows} data-unfolded={unfolded}>
        {PANS.map(({ name, x, y, icon }) => (
          <Control
            key={name}
            label={t(`pan.${name}`)}
            icon={icon}
            style={{ gridColumn: x + 2, gridRow: y + 2 }}
            onClick={() => viewport.panBy(x, y)}
          />
        ))}
      </div>
    </div>
  );
});

function Control({ label, icon, ...button }: { label: string; icon: string } & ComponentProps<"button">) {
  return (
    <button type="button" tabIndex={-1} aria-label={label} title={label} {...button}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}
