import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { orderFiles, type Papers, papersQuery } from "@/api/documents";
import type { Order } from "@/api/orders";
import { useErrorText } from "@/api/useErrorText";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import styles from "./Documents.module.css";
import { CalendarLink, FileLink, PrintLinks } from "./FileLink";
import { selfServed } from "./performances";

/** The way to an order's tickets and files. It fetches its own texts. */
export function OrderDocuments({ order }: { order: Pick<Order, "token"> }) {
  const { t, ready } = useTranslation("tickets");
  const { data: papers, error } = useQuery(papersQuery(order.token));
  const errorText = useErrorText();
  if (!papers || !ready) return error && <Notice>{errorText(error)}</Notice>;
  return (
    <div className={`${styles.list} screen-only`}>
      {selfServed(papers) && papers.items.length > 0 && (
        <Link to="/tickets" search={{ order: order.token }} className={buttonClass("main")}>
          {t("show")}
        </Link>
      )}
      <OrderFiles papers={papers} />
    </div>
  );
}

export function OrderFiles({ papers }: { papers: Papers }) {
  const { t } = useTranslation("tickets");
  const files = orderFiles(papers.orderToken);
  const count = papers.items.length;
  return (
    <ul className={styles.files} aria-label={t("files.title")}>
      {count > 0 && selfServed(papers) && <PrintLinks files={files} count={count} />}
      {count > 0 && <CalendarLink files={files} />}
      {papers.receipts.map(({ kind, number }) => (
        <FileLink key={number} href={`${files}/receipts/${number}`} format="PDF">
          {t(`files.${kind}`, { number })}
        </FileLink>
      ))}
    </ul>
  );
}
