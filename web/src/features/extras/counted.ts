import type { Basket } from "@/api/basket";
import { type Evening, setMerchandise, setSupplement, type Ware } from "@/api/extras";

/** Something that the basket can have several of. */
export interface Counted {
  /** What the keys of its lines start with. */
  prefix: string;
  name: string;
  description?: string;
  price: number;
  /** Besides those in baskets. */
  left: number;
  set: (quantity: number) => Promise<Basket>;
}

export const variantsOf = (ware: Ware): Counted[] =>
  ware.variants.map(({ id, name, price, left }) => ({
    prefix: `merchandise:${id}:`,
    name: name || ware.name,
    price,
    left,
    set: (quantity) => setMerchandise({ variantId: id, quantity }),
  }));

export const itemsOf = ({ performanceId, items }: Evening): Counted[] =>
  items.map(({ id, name, description, price, left }) => ({
    prefix: `supplement:${id}:${performanceId}:`,
    name,
    description,
    price,
    left,
    set: (quantity) => setSupplement({ itemId: id, performanceId, quantity }),
  }));

export const countIn = (basket: Basket | undefined, things: Counted[]): number =>
  basket?.lines.filter(({ key }) => things.some(({ prefix }) => key.startsWith(prefix))).length ?? 0;
