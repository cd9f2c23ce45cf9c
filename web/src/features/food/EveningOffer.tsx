import { Link, useLocation } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Line, useBasket } from "@/api/basket";
import type { Evening, Tables } from "@/api/food";
import { useFormats } from "@/api/venue";
import { useMoment } from "@/features/events/useSaleText";
import { Button, buttonClass } from "@/ui/Button";
import styles from "./Food.module.css";
import { MenuSheet } from "./MenuSheet";
import { PartyButtons, PartyView } from "./PartyView";
import { dishesIn, partiesOf, tableIn } from "./parties";
import { TableSheet } from "./TableSheet";

interface Props {
  evening: Evening;
  order?: string;
  /** A menu's id, or "table": the sheet that is open from the start. */
  opened?: string;
}

/** One performance's menus and tables, each with what the basket has of it. */
export function EveningOffer({ evening, order, opened }: Props) {
  const { t } = useTranslation("food");
  const { money } = useFormats();
  const moment = useMoment();
  const lines = useBasket()?.lines;
  const [sheet, setSheet] = useState(opened);
  const { performanceId, tickets, menus, tables } = evening;
  const close = () => setSheet(undefined);
  const shown = menus.find(({ id }) => id === sheet);
  const table = tableIn(lines ?? [], performanceId);
  const hindrance = useHindrance(tables, tickets);

  return (
    <section className={styles.evening}>
      <header>
        <h2>{evening.title}</h2>
        <p className={`${styles.soft} ${styles.when}`}>{`${moment(evening.startsAt)} · ${evening.hall}`}</p>
      </header>
      {tickets === 0 && <NoTickets evening={evening} />}
      {menus.map((menu) => {
        const prices = menu.categories.flatMap(({ items }) => items.map(({ price }) => price));
        return (
          <Card
            key={menu.id}
            title={menu.name}
            text={menu.description}
            terms={
              menu.open
                ? `${t("menu.from", { price: money(Math.min(...prices)) })} · ${t("menu.until", { moment: moment(menu.lastOrderAt) })}`
                : t("menu.closed")
            }
            action={t(menu.open && tickets > 0 ? "menu.open" : "menu.view")}
            held={dishesIn(lines ?? [], performanceId, menu.id)}
            onOpen={() => setSheet(menu.id)}
          />
        );
      })}
      {tables && (
        <Card
          title={t("table.title")}
          text={t("table.lede")}
          terms={hindrance}
          action={hindrance || tickets === 0 ? undefined : t("table.open")}
          held={table}
          onOpen={() => setSheet("table")}
        />
      )}
      {lines && shown && <MenuSheet evening={evening} menu={shown} order={order} onDismiss={close} />}
      {lines && tables && sheet === "table" && tables.room > 0 && tables.state !== "early" && (
        <TableSheet performanceId={performanceId} tables={tables} order={order} onDismiss={close} />
      )}
    </section>
  );
}

/** Why no table can be reserved, if none can. */
function useHindrance(tables: Tables | undefined, tickets: number): string | undefined {
  const { t } = useTranslation("food");
  const moment = useMoment();
  if (!tables) return undefined;
  if (tables.state === "early") return t("table.opens", { moment: moment(tables.opensAt) });
  if (tables.state === "closed") return t("table.allClosed");
  if (tickets > 0 && tables.room === 0) return t("table.allSeated");
  return tables.provider || tables.sittings.some(({ open, left }) => open && left > 0)
    ? undefined
    : t("table.allFull");
}

interface CardProps {
  title: string;
  text: ReactNode;
  terms: string | undefined;
  action: string | undefined;
  held: Line[];
  onOpen: () => void;
}

function Card({ title, text, terms, action, held, onOpen }: CardProps) {
  const { t } = useTranslation("food");
  const [party] = partiesOf(held);
  return (
    <div className={styles.card}>
      <div>
        <h3>{title}</h3>
        {text && <p>{text}</p>}
        {terms && <p className={styles.soft}>{terms}</p>}
      </div>
      {!party && action && (
        <Button aria-label={`${action}: ${title}`} onClick={onOpen}>
          {action}
        </Button>
      )}
      {party && (
        <div className={styles.chosen}>
          <p className={styles.soft} role="status">
            {t("inBasket")}
          </p>
          <PartyView party={party}>
            <PartyButtons party={party} onChange={onOpen} />
          </PartyView>
        </div>
      )}
    </div>
  );
}

function NoTickets({ evening: { eventSlug, performanceId } }: { evening: Evening }) {
  const { t } = useTranslation("food");
  const next = useLocation({ select: ({ href }) => href });
  return (
    <div className={styles.part}>
      <p>{t("needTickets")}</p>
      <div className={styles.buttons}>
        <Link
          to="/events/$event/$instance"
          params={{ event: eventSlug, instance: performanceId }}
          className={buttonClass("main")}
        >
          {t("getTickets")}
        </Link>
        <Link to="/login" search={{ next }} className={buttonClass("plain")}>
          {t("logIn")}
        </Link>
      </div>
    </div>
  );
}

/** What has been paid for, apart from one order that the page shows already. */
export function Ordered({ evenings, except }: { evenings: Evening[]; except?: string }) {
  const { t } = useTranslation("food");
  const orders = evenings.flatMap(({ ordered }) => ordered.filter(({ number }) => number !== except));
  if (orders.length === 0) return null;
  return (
    <section className={styles.part}>
      <h2>{t("ordered.title")}</h2>
      <div className={styles.parties}>
        {orders.flatMap(({ number, lines }) =>
          partiesOf(lines).map((party) => (
            <PartyView key={number + party[0].key} party={party} dated>
              <p className={styles.soft}>{t("ordered.number", { number })}</p>
            </PartyView>
          )),
        )}
      </div>
    </section>
  );
}
