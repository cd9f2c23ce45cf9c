/** An address's query, before a route has checked it. */
export type Search = Record<string, unknown>;

/** A parameter of the address, if it is given. */
export const text = (value: unknown) => (typeof value === "string" && value !== "" ? value : undefined);
