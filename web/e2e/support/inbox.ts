import { expect } from "@playwright/test";
import type { Shop } from "./shop";

export interface Mail {
  id: string;
  subject: string;
  text: string;
  links: string[];
  files: string[];
}

/** Waits for the n-th mail to an address, counted from 1. */
export async function mailTo(shop: Shop, address: string, n = 1): Promise<Mail> {
  const list = async () => (await shop.get(`/inbox?to=${encodeURIComponent(address)}`)).items;
  await expect.poll(async () => (await list()).length).toBeGreaterThanOrEqual(n);
  return shop.get(`/inbox/${(await list()).at(-n).id}`);
}
