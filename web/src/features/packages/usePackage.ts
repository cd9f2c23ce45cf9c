import { useSuspenseQuery } from "@tanstack/react-query";
import { useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { useBasket } from "@/api/basket";
import { homeOf, type Package, packageQuery } from "@/api/packages";
import { recall, remember } from "@/lib/tabMemory";
import { choiceOf, datesOf } from "./choice";

/** The package in the address, what the basket has of it, and the dates that are being chosen. */
export function usePackage() {
  const { id = "" } = useParams({ strict: false });
  const search = useSearch({ strict: false });
  const { data: offer } = useSuspenseQuery(packageQuery(id));
  const choice = choiceOf(useBasket()?.lines, id);
  return { offer, choice, dates: datesOf(offer, search.dates, choice) };
}

/** The addresses of a package's or a series' ways to choose. */
export function stepsOf(offer: Package) {
  const home = homeOf(offer);
  const alternatives = offer.concerts.some(({ dates }) => dates.length > 1);
  return {
    home,
    dates: offer.type === "series" && alternatives ? `${home}/choose-dates` : undefined,
    map: offer.type === "flex" ? `/packages/${offer.id}/syos` : `${home}/syos`,
    price: `${home}/${offer.type === "series" ? "choose-prices" : "price-selection"}`,
  };
}

const BUILDING = "packages.building";

/** Notes the super package that a buyer leaves to choose one of its packages. */
export const noteBuilder = (id: string): void => void remember(BUILDING, id);

/** Leads on from chosen seats: back to the builder that they are for, or to the basket. */
export function useOnward(offer: Package): () => void {
  const navigate = useNavigate();
  return () => {
    const id = recall(BUILDING);
    const builder = offer.supers.includes(id) && homeOf({ id, type: "super", subscription: false });
    void navigate({ to: offer.type === "flex" ? homeOf(offer) : builder || "/checkout/basket" });
  };
}
