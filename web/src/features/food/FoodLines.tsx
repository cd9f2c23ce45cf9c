import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { eveningsQuery } from "@/api/food";
import { useErrorText } from "@/api/useErrorText";
import type { LinesProps } from "@/features/basket/PlainLines";
import { Notice } from "@/ui/Notice";
import styles from "./Food.module.css";
import { MenuSheet } from "./MenuSheet";
import { PartyButtons, PartyView } from "./PartyView";
import { factsOf, type Party, partiesOf } from "./parties";
import { TableSheet } from "./TableSheet";

/** Food, or tables, in a basket or an order. */
export function FoodLines({ lines, editable }: LinesProps) {
  return (
    <div className={styles.parties}>
      {partiesOf(lines).map((party) => (
        <PartyView key={party[0].key.split(":", 3).join()} party={party} dated>
          {editable && <Editing party={party} />}
        </PartyView>
      ))}
    </div>
  );
}

function Editing({ party }: { party: Party }) {
  const { t } = useTranslation("food");
  const errorText = useErrorText();
  const [open, setOpen] = useState(false);
  const performanceId = party[0].for?.performanceId ?? "";
  const { data, error, isLoading, refetch } = useQuery({
    ...eveningsQuery({ performanceId }),
    enabled: open,
  });
  const evening = open ? data?.[0] : undefined;
  const isFood = party[0].kind === "food";
  const menu = evening?.menus.find(({ id }) => id === factsOf(party[0]).menuId);
  const tables = isFood ? undefined : evening?.tables;
  const close = () => setOpen(false);
  return (
    <>
      <PartyButtons party={party} busy={isLoading} onChange={() => (open ? void refetch() : setOpen(true))} />
      {open && error && !evening && <Notice>{errorText(error)}</Notice>}
      {evening && menu && <MenuSheet evening={evening} menu={menu} onDismiss={close} />}
      {tables && <TableSheet performanceId={performanceId} tables={tables} onDismiss={close} />}
      {evening && !menu && !tables && (
        <Notice>{t(isFood ? "errors.menu_unavailable" : "errors.sitting_unavailable")}</Notice>
      )}
    </>
  );
}
