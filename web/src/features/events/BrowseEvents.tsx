import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { buttonClass } from "@/ui/Button";

/** The way on from a page that has nothing to show. */
export function BrowseEvents({ look }: { look: "main" | "plain" }) {
  const { t } = useTranslation("shop");
  return (
    <Link to="/events" className={buttonClass(look)}>
      {t("events.browse")}
    </Link>
  );
}
