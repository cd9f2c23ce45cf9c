import { useId, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import { PICTURE, perspective } from "./perspective";
import styles from "./SeatSheet.module.css";
import type { Point } from "./sightline";

const points = (polygon: Point[]) => polygon.map(({ x, y }) => `${x},${y}`).join(" ");

/** The venue's photo from the seat's section, or else a drawing worked out from the plan. */
export function SeatView({ plan, seat, photo }: { plan: Plan; seat: number; photo: string | undefined }) {
  const { t } = useTranslation("picker");
  return (
    <figure className={styles.view}>
      {photo ? <img src={photo} alt={t("seat.view")} /> : <Drawing plan={plan} seat={seat} />}
      <figcaption>{t(photo ? "seat.photo" : "seat.drawing")}</figcaption>
    </figure>
  );
}

function Drawing({ plan, seat }: { plan: Plan; seat: number }) {
  const { t } = useTranslation("picker");
  const light = useId();
  const { sides, floor, players, seats } = useMemo(() => perspective(plan, seat), [plan, seat]);
  return (
    <svg viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} role="img" aria-label={t("seat.view")}>
      <radialGradient id={light} cy="0.42" r="0.7">
        <stop stopColor="#8a6a42" />
        <stop offset="0.55" stopColor="#3a2d20" />
        <stop offset="1" stopColor="#1d1a16" />
      </radialGradient>
      <rect {...PICTURE} fill={`url(#${light})`} />
      {sides.map(
        (side) => side.length > 0 && <polygon key={points(side)} points={points(side)} fill="#a67c45" />,
      )}
      <polygon points={points(floor)} fill="#f0d29a" />
      {[...players.map((at) => ({ ...at, player: true })), ...seats.map((at) => ({ ...at, player: false }))]
        .sort((a, b) => a.size - b.size)
        .map(({ x, y, size, player }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${size})`}>
            {player ? (
              <path d="M-.24 0v-.85a.24 .24 0 0 1 .48 0V0zM0-1.14a.14 .14 0 1 1 .001 0" fill="#1d1a16" />
            ) : (
              <rect x="-.24" y="-.85" width=".48" height=".85" rx=".1" className={styles.back} />
            )}
          </g>
        ))}
    </svg>
  );
}
