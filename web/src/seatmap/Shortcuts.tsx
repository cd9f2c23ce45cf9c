import { useTranslation } from "react-i18next";
import styles from "./Shortcuts.module.css";

const SHORTCUTS = [
  { does: "step", keys: ["arrows"] },
  { does: "skip", keys: ["shiftArrow"] },
  { does: "row", keys: ["home", "end"] },
  { does: "section", keys: ["pageUp", "pageDown"] },
  { does: "choose", keys: ["enter", "space"] },
  { does: "info", keys: ["i"] },
  { does: "zoom", keys: ["plus", "minus"] },
  { does: "fit", keys: ["zero"] },
  { does: "hide", keys: ["escape"] },
  { does: "help", keys: ["question"] },
] as const;

/** The map's keys, for a help dialog. */
export function Shortcuts() {
  const { t } = useTranslation("map");
  return (
    <dl className={styles.shortcuts} data-testid="shortcuts">
      {SHORTCUTS.map(({ does, keys }) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{t(`keys.${key}`)}</kbd>
            ))}
          </dt>
          <dd>{t(`shortcuts.${does}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
