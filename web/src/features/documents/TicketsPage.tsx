import { useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { orderFiles, type Papers, papersQuery } from "@/api/documents";
import { buttonClass } from "@/ui/Button";
import { Message, Page } from "@/ui/Page";
import { Door } from "./Door";
import { Fetched } from "./Fetched";
import { OrderFiles } from "./OrderDocuments";

export function TicketsPage() {
  const { order = "", performance } = useSearch({ from: "/tickets" });
  const query = useQuery(papersQuery(order.trim().toUpperCase()));
  return (
    <Page>
      <Fetched query={query} level={1}>
        {(papers) => (
          <OrderTickets key={`${order} ${performance}`} papers={papers} performance={performance} />
        )}
      </Fetched>
    </Page>
  );
}

function OrderTickets({ papers, performance }: { papers: Papers; performance: string | undefined }) {
  const { t } = useTranslation("tickets");
  const { items, orderToken } = papers;
  const toOrder = (
    <Link to="/order/verify" search={{ order: orderToken }} className={buttonClass("quiet")}>
      {t("toOrder")}
    </Link>
  );
  if (items.length === 0) {
    return (
      <Message title={t("noneInOrder")} actions={toOrder}>
        {t("noneInOrderText")}
      </Message>
    );
  }
  // The mailed link opens at the next performance, not at one that is over.
  const next = items.findIndex((ticket) =>
    performance ? ticket.performanceId === performance : Date.parse(ticket.endsAt) > Date.now(),
  );
  return (
    <Door tickets={items} startAt={Math.max(next, 0)} wallets={papers.wallets} files={orderFiles(orderToken)}>
      <OrderFiles papers={papers} />
      {toOrder}
    </Door>
  );
}
