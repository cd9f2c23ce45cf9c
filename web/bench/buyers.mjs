import { setTimeout as sleep } from "node:timers/promises";
import { get } from "./demo.mjs";

const BUYERS = 25;
const PARTY = 4;

/** Has buyers hold and release seats all over a hall, `rate` seats a second, until `work` is done. */
export async function whileBuying(url, hall, rate, work) {
  const bytes = Buffer.from((await get(url, `/performances/${hall.id}/availability`)).states, "base64");
  const free = hall.plan.seats.flatMap(({ type }, seat) =>
    !type && ((bytes[seat >> 2] >> (2 * (seat & 3))) & 3) === 0 ? [seat] : [],
  );
  const share = Math.floor(free.length / BUYERS);
  if (share < PARTY) throw new Error(`${hall.name} has too few free seats.`);
  const turnMs = (1000 * BUYERS * PARTY) / rate;
  const start = performance.now();
  let done = false;

  async function buy(buyer) {
    let cookie = "";
    async function call(method, path, body) {
      const headers = { cookie, "content-type": "application/json" };
      const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      const answer = await response.text();
      if (!response.ok) throw new Error(`${method} ${path}: ${answer}`);
      cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    }
    // A late turn is caught up with, so the rate holds on average.
    const due = (turn) => sleep(Math.max(0, start + (turn + buyer / BUYERS) * turnMs - performance.now()));
    for (let turn = 0; !done; turn += 2) {
      const first = buyer * share + ((turn * 997) % (share - PARTY + 1));
      await due(turn);
      await call("POST", "/basket/tickets", {
        performanceId: hall.id,
        seats: free.slice(first, first + PARTY),
      });
      await due(turn + 1);
      await call("DELETE", "/basket");
    }
  }

  const buying = Promise.all(Array.from({ length: BUYERS }, (_, buyer) => buy(buyer)));
  try {
    return await Promise.race([sleep(2 * turnMs).then(work), buying]);
  } finally {
    done = true;
    await buying;
  }
}
