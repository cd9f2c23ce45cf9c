import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { Performance } from "@/api/catalogue";

/** What stands between this visitor and a performance's tickets, if it is a ballot or a programme's code. */
export function gateOf({ availability, ballot, programme }: Performance): "ballot" | "programme" | undefined {
  if (ballot && availability === "notOnSale") return "ballot";
  return programme && availability === "priority" ? "programme" : undefined;
}

interface Props {
  performance: Performance;
  className: string;
  /** Tells it from the other dates' links. */
  about?: string;
}

/** Leads to the ballot or the programme of a performance that has a gate. */
export function GateLink({ performance, className, about }: Props) {
  const { t } = useTranslation();
  const { eventSlug: event, id: instance, programme = "" } = performance;
  const gate = gateOf(performance) ?? "programme";
  const words = t(`performance.gates.${gate}`);
  const props = { className, "aria-label": about && `${words}: ${about}`, children: words };
  return gate === "ballot" ? (
    <Link to="/events/$event/$instance/register/first-choice" params={{ event, instance }} {...props} />
  ) : (
    <Link to="/programmes/$programme" params={{ programme }} {...props} />
  );
}
