import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

/** A row in a list of files. */
export function FileLink({ href, format, children }: { href: string; format: string; children: ReactNode }) {
  return (
    <li>
      <a href={href} download>
        <span>{children}</span> <small>{format}</small>
      </a>
    </li>
  );
}

/** The rows for printing some tickets: with several, in either layout. */
export function PrintLinks({ files, count }: { files: string; count: number }) {
  const { t } = useTranslation("tickets");
  return (count === 1 ? (["single"] as const) : (["single", "compact"] as const)).map((layout) => (
    <FileLink key={layout} href={`${files}/tickets.pdf?layout=${layout}`} format="PDF">
      {count === 1 ? t("files.ticket") : t(`files.${layout}`)}
    </FileLink>
  ));
}

export function CalendarLink({ files }: { files: string }) {
  const { t } = useTranslation("tickets");
  return (
    <FileLink href={`${files}/calendar.ics`} format="ICS">
      {t("files.calendar")}
    </FileLink>
  );
}
