import { useQuery } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import { sharedFiles, sharedTicketQuery } from "@/api/documents";
import { Page } from "@/ui/Page";
import styles from "./Documents.module.css";
import { Door } from "./Door";
import { Fetched } from "./Fetched";
import { CalendarLink, PrintLinks } from "./FileLink";
import { YourTicketsPage } from "./YourTicketsPage";

/** With a link's token, the ticket that it shares; without, the owner's side. */
export function SharedPage() {
  const { share } = useSearch({ from: "/shared-tickets" });
  return share ? <SharedTicket token={share} /> : <YourTicketsPage sharing />;
}

function SharedTicket({ token }: { token: string }) {
  const query = useQuery(sharedTicketQuery(token));
  const files = sharedFiles(token);
  return (
    <Page>
      <Fetched query={query} level={1}>
        {({ items, wallets }) => (
          <Door tickets={items} wallets={wallets} files={files}>
            <ul className={styles.files}>
              <PrintLinks files={files} count={1} />
              <CalendarLink files={files} />
            </ul>
          </Door>
        )}
      </Fetched>
    </Page>
  );
}
