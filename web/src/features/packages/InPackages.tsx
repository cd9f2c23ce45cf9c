import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { homeOf, packagesQuery } from "@/api/packages";
import { Part } from "@/features/events/Brochure";

/** The packages that a performance is a part of. */
export function InPackages({ performanceId }: { performanceId: string }) {
  const { t } = useTranslation();
  const { data: offers = [] } = useQuery(packagesQuery(performanceId));
  if (offers.length === 0) return null;
  return (
    <Part title={t("performance.inPackages")}>
      {offers.map((offer) => (
        <p key={offer.id}>
          <Link to={homeOf(offer)}>{offer.name}</Link>
        </p>
      ))}
    </Part>
  );
}
