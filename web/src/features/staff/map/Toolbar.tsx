import { useTranslation } from "react-i18next";
import styles from "./StaffMap.module.css";
import type { Tool } from "./selection";

const ICONS: Record<Tool, string> = {
  look: "M2 10c1.7-3.3 4.6-5.4 8-5.4s6.3 2.1 8 5.4c-1.7 3.3-4.6 5.4-8 5.4S3.7 13.3 2 10zM12.3 10a2.3 2.3 0 1 1-4.6 0 2.3 2.3 0 0 1 4.6 0",
  seat: "M5 3l10 7-4.5 1L8 15.5z",
  lasso:
    "M5.5 12.5C3.9 11.6 3 10.4 3 9c0-2.8 3.1-5 7-5s7 2.2 7 5-3.1 5-7 5c-1 0-2-.1-2.8-.4M7.5 13a1.3 1.3 0 1 1-2.6 0 1.3 1.3 0 0 1 2.6 0M6 14.3c0 1.5.7 2.4 2 2.7",
  row: "M2.5 7h15v6h-15zM6.5 10h.01M10 10h.01M13.5 10h.01",
  section: "M3 3.5h14v13H3zM7 8h.01M10 8h.01M13 8h.01M7 12h.01M10 12h.01M13 12h.01",
};

interface Props {
  tools: readonly Tool[];
  tool: Tool;
  onTool: (tool: Tool) => void;
  selectedCount: number;
  onClear: () => void;
}

export function Toolbar({ tools, tool, onTool, selectedCount, onClear }: Props) {
  const { t } = useTranslation("staff-map");
  return (
    <div className={styles.toolbar}>
      {tools.length > 1 && (
        <fieldset aria-label={t("tools")}>
          {tools.map((each, i) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === tool}
              aria-label={t(`tool.${each}`)}
              title={`${t(`hint.${each}`)} (${i + 1})`}
              onClick={() => onTool(each)}
            >
              <svg viewBox="0 0 20 20" aria-hidden="true">
                <path d={ICONS[each]} />
              </svg>
              <span>{t(`tool.${each}`)}</span>
            </button>
          ))}
        </fieldset>
      )}
      <div className={styles.chosen} hidden={selectedCount === 0}>
        <output>{t("selected", { count: selectedCount })}</output>
        <button type="button" onClick={onClear}>
          {t("clear")}
        </button>
      </div>
    </div>
  );
}
