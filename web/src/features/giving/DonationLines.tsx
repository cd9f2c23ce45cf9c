import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { ownOf } from "@/api/basket";
import { causeOf, type Dedication } from "@/api/giving";
import { type LinesProps, PlainLines } from "@/features/basket/PlainLines";
import styles from "./Giving.module.css";
import { useDedicationText } from "./useDedicationText";

export function DonationLines(props: LinesProps) {
  const { t } = useTranslation("giving");
  const dedicationText = useDedicationText();
  return (
    <PlainLines
      {...props}
      more={([line]) => {
        const cause = causeOf(line);
        const dedication = dedicationText(ownOf<Dedication>(line)).join(" · ");
        return (
          <>
            {dedication && <span>{dedication}</span>}
            {props.editable && cause && (
              <Link
                to="/contributions"
                search={{ fund: cause.fundId, appeal: cause.appealId }}
                className={styles.change}
              >
                {t("change")}
              </Link>
            )}
          </>
        );
      }}
    />
  );
}
