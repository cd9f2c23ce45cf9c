import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { boughtQuery } from "@/api/memberships";
import { useIsOwner } from "@/features/account/sections";
import styles from "./Memberships.module.css";
import { SetUp } from "./SetUp";
import { useWords } from "./useWords";

/** An order's memberships, with the step that is left for one that is to renew automatically. */
export function Bought({ orderToken }: { orderToken: string }) {
  const { t } = useTranslation("memberships");
  const { day } = useWords();
  const customer = useCustomer();
  const owner = useIsOwner();
  return useQuery(boughtQuery(orderToken)).data?.map((membership) => (
    <section key={membership.id} className={styles.card} data-testid="membership">
      <h2>{membership.name}</h2>
      <p>{t("bought", { number: membership.id, date: day(membership.expiresAt) })}</p>
      {membership.setup?.wish && customer && owner ? (
        <>
          <p className={styles.pending}>{t("setup.left")}</p>
          <SetUp membership={membership} setup={membership.setup} />
        </>
      ) : membership.customerId ? (
        <Link to="/account/memberships">{t(membership.setup?.wish ? "setup.inAccount" : "manage")}</Link>
      ) : (
        <Link to="/register">{t("guest")}</Link>
      )}
    </section>
  ));
}
