import { ApiError } from "@/api/client";
import { recall, remember } from "@/lib/tabMemory";

const KEY = "parkett.voucher";

/** A code that was given before there was a basket to spend it on. */
export const waitingCode = (): string => recall(KEY);
export const forgetCode = () => remember(KEY, "");

/** Refuses what cannot be a code, as the server would. */
export function keepCode(typed: string): void {
  const bare = typed
    .normalize("NFKC")
    .replace(/[\s\p{Dash}\p{Cf}]/gu, "")
    .toUpperCase();
  if (!/^[0-9A-Z]{10,13}$/.test(bare)) throw new ApiError(422, { code: "voucher_code_malformed" });
  remember(KEY, `${bare.slice(0, 4)}-${bare.slice(4)}`);
}
