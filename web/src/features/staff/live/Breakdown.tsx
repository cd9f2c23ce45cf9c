import { useTranslation } from "react-i18next";
import type { Tally } from "@/api/staff/live";
import styles from "./Figures.module.css";
import { FillBar } from "./FillBar";
import { heldIn } from "./moment";
import { useWords } from "./useWords";

interface Props {
  title: string;
  names: string[];
  tallies: Tally[];
  replayed: boolean;
}

/** Sold, held and left in each band or section. */
export function Breakdown({ title, names, tallies, replayed }: Props) {
  const { t } = useTranslation("staff-live");
  const words = useWords();
  return (
    <table className={styles.breakdown} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{t("figures.sold")}</th>
          <th scope="col">{t("figures.held")}</th>
          <th scope="col">{t("figures.left")}</th>
        </tr>
      </thead>
      <tbody>
        {tallies.map((tally, i) => (
          <tr key={i}>
            <th scope="row">
              <span>
                <span className={styles.name} title={names[i]}>
                  {names[i]}
                </span>{" "}
                <small>{words.money(tally.revenue)}</small>
              </span>
              <FillBar sold={tally.sold} held={heldIn(tally)} free={tally.free} />
            </th>
            <td>{words.number(tally.sold)}</td>
            <td>{replayed ? "–" : words.number(heldIn(tally))}</td>
            <td>{words.number(tally.free)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
