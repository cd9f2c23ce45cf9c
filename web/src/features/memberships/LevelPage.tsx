import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { levelsQuery } from "@/api/memberships";
import { buttonClass } from "@/ui/Button";
import { Columns, Panel } from "@/ui/Columns";
import { Message, Page } from "@/ui/Page";
import { Join } from "./Join";
import { Benefits, Price } from "./LevelParts";
import styles from "./Memberships.module.css";

export function LevelPage() {
  const { t } = useTranslation(["memberships", "shop"]);
  const navigate = useNavigate();
  const { membership } = useParams({ from: "/contributions/memberships/$membership" });
  const { items, renewalDays } = useSuspenseQuery(levelsQuery).data;
  const level = items.find(({ id }) => id === membership);
  const all = (
    <Link to="/contributions/memberships" activeOptions={{ exact: true }} className={buttonClass("quiet")}>
      {t("all")}
    </Link>
  );
  if (!level) {
    return (
      <Page>
        <Message title={t("title")} actions={all}>
          {t("shop:errors.membership_not_on_sale")}
        </Message>
      </Page>
    );
  }
  return (
    <Columns
      title={level.name}
      after={all}
      side={
        <Panel title={t(level.heldUntil ? "yours" : "join")}>
          <Price level={level} />
          <Join
            key={level.id}
            level={level}
            renewalDays={renewalDays}
            onAdded={() => navigate({ to: "/checkout/basket" })}
          />
        </Panel>
      }
    >
      <div className={styles.about}>
        {level.summary && <p className={styles.lede}>{level.summary}</p>}
        <Benefits benefits={level.benefits} />
        <p className={styles.soft}>{t("atOnce")}</p>
      </div>
    </Columns>
  );
}
