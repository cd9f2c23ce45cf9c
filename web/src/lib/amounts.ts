/** Reads an amount as people type it (1 250, 1,250.50, 1.250,50, 99:-, 99 kr) into whole öre. */
export function parseAmount(typed: string): number | undefined {
  const bare = typed
    .replace(/[\s'’]/g, "")
    .replace(/^([a-z]{2,3}\.?|[€£$])|([a-z]{2,3}\.?|[€£$]|[:,.][-–])$/gi, "");
  const match = /^(\d{1,9}|[1-9]\d{0,2}(?:([.,])\d{3}){1,2})(?:(?!\2\d)[.,:](\d{1,2}))?$/.exec(bare);
  if (!match?.[1]) return undefined;
  return Number(match[1].replace(/\D/g, "")) * 100 + Number((match[3] ?? "").padEnd(2, "0"));
}

/** The amount as it stands in a field. */
export function typedAmount(amount: number, language: string): string {
  const text = (amount / 100).toFixed(amount % 100 === 0 ? 0 : 2);
  return language === "sv" ? text.replace(".", ",") : text;
}
