import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { PerformanceDetail } from "@/api/catalogue";
import { useFormats } from "@/api/venue";
import { Button, buttonClass } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import styles from "./SeatsPage.module.css";

export function HallHeading(props: { performance: PerformanceDetail; onChangeDate: () => void }) {
  const { t } = useTranslation(["shop", "picker"]);
  const formats = useFormats();
  const { id, eventSlug, title, startsAt, hall } = props.performance;
  return (
    <div className={styles.heading}>
      <Link
        to="/events/$event/$instance"
        params={{ event: eventSlug, instance: id }}
        activeOptions={{ exact: true }}
        className={buttonClass("icon")}
        aria-label={t("seats.back")}
      >
        <Icon name="back" />
      </Link>
      <div className={styles.title}>
        <h1>{title}</h1>
        <p>
          {formats.shortDate(startsAt)} {formats.time(startsAt)}
          <span> · {hall.name}</span>
        </p>
      </div>
      <Button look="quiet" className={styles.change} onClick={props.onChangeDate}>
        {t("picker:date.change")}
      </Button>
    </div>
  );
}
