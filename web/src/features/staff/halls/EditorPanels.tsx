import { useTranslation } from "react-i18next";
import type { Plan } from "@/api/plan";
import type { Edit, Warning } from "@/api/staff/halls";
import { Actions, Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import field from "@/ui/Field.module.css";
import { Icon } from "@/ui/Icon";
import { bandRaised, bandRenamed, SIDES, seatsInBand, stageBeside } from "./edits";
import styles from "./Halls.module.css";

export function Warnings({ warnings, onShow }: { warnings: Warning[]; onShow: (seats: number[]) => void }) {
  const { t } = useTranslation("staff-halls");
  const meanings: Record<string, string> = t("warnings.codes", { returnObjects: true });
  return (
    <Panel
      title={t("warnings.title")}
      actions={<Badge tone={warnings.length > 0 ? "warn" : "good"}>{warnings.length}</Badge>}
    >
      {warnings.length === 0 && <Hint>{t("warnings.none")}</Hint>}
      {warnings.map(({ code, message, line, seats }) => (
        <div key={message} className={styles.warning}>
          <details>
            <summary>{meanings[code] ?? code}</summary>
            <p>
              {line && `${t("warnings.line", { line })}: `}
              {message}
            </p>
          </details>
          {seats && (
            <Button look="quiet" onClick={() => onShow(seats)}>
              {t("warnings.show", { count: new Set(seats).size })}
            </Button>
          )}
        </div>
      ))}
    </Panel>
  );
}

interface Props {
  plan: Plan;
  busy: boolean;
  onEdit: (edit: Edit) => void;
}

export function Bands({ plan, busy, onEdit, onSelect }: Props & { onSelect: (seats: number[]) => void }) {
  const { t } = useTranslation("staff-halls");
  return (
    <Panel title={t("bands.title")}>
      <Hint>{t("bands.hint")}</Hint>
      <ol className={styles.bands}>
        {plan.bands.map((name, band) => (
          <li key={name}>
            <input
              className={field.control}
              aria-label={t("bands.name", { name })}
              defaultValue={name}
              maxLength={100}
              onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
              onBlur={({ target }) => {
                const typed = target.value.trim();
                target.value = name;
                if (typed !== name && typed !== "") onEdit(bandRenamed(plan, band, typed));
              }}
            />
            <Button
              look="quiet"
              aria-label={`${t("bands.select")}: ${name}`}
              onClick={() => onSelect(seatsInBand(plan, band))}
            >
              {t("bands.select")}
            </Button>
            <Button
              look="icon"
              aria-label={t("bands.raise", { name })}
              busy={busy || band === 0}
              onClick={() => onEdit(bandRaised(plan, band))}
            >
              <Icon name="up" />
            </Button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** `corners` is how many corners have been clicked, while the stage is being drawn. */
export function Stage({
  plan,
  onEdit,
  corners,
  onDraw,
}: Props & { corners: number | undefined; onDraw: (on: boolean) => void }) {
  const { t } = useTranslation("staff-halls");
  const drawing = corners !== undefined;
  return (
    <Panel title={t("stage.title")}>
      <div role="status">
        <Hint>
          {t(
            drawing
              ? corners === 0
                ? "stage.firstCorner"
                : "stage.secondCorner"
              : plan.stage
                ? "stage.hint"
                : "stage.none",
          )}
        </Hint>
      </div>
      <Actions>
        <Button onClick={() => onDraw(!drawing)}>{t(drawing ? "stage.stop" : "stage.draw")}</Button>
        <SelectField
          bare
          label={t("stage.beside")}
          value=""
          onChange={({ target }) => {
            const side = SIDES.find((each) => each === target.value);
            if (side) onEdit({ stage: stageBeside(plan, side) });
          }}
        >
          <option value="">{t("stage.beside")}</option>
          {SIDES.map((side) => (
            <option key={side} value={side}>
              {t(`stage.sides.${side}`)}
            </option>
          ))}
        </SelectField>
      </Actions>
    </Panel>
  );
}
