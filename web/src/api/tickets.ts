import { queryOptions } from "@tanstack/react-query";
import { changeBasket } from "./basket";
import { answer, client, type Schemas } from "./client";

export type Ticket = Schemas["TicketsTicket"];

export type BestSeatsWish = Schemas["TicketsWish"];
export type SeatingProblem = Schemas["TicketsSeatingProblem"];

const ONE_TICKET = "/api/v1/basket/tickets/{performanceId}/{seat}";

export const holdSeats = (performanceId: string, seats: number[]) =>
  changeBasket(() => answer(client.POST("/api/v1/basket/tickets", { body: { performanceId, seats } })));

export const releaseSeat = (performanceId: string, seat: number) =>
  changeBasket(() => answer(client.DELETE(ONE_TICKET, { params: { path: { performanceId, seat } } })));

export const changePriceType = (performanceId: string, seat: number, priceTypeId: string) =>
  changeBasket(() =>
    answer(client.PATCH(ONE_TICKET, { params: { path: { performanceId, seat } }, body: { priceTypeId } })),
  );

export const exchangeSeats = (performanceId: string, release: number[], hold: number[]) =>
  changeBasket(() =>
    answer(client.POST("/api/v1/basket/tickets/exchange", { body: { performanceId, release, hold } })),
  );

/** Sets how many places the basket has in a standing or unnumbered area. */
export const setPlaces = (performanceId: string, area: number, quantity: number) =>
  changeBasket(() =>
    answer(
      client.PUT("/api/v1/basket/places/{performanceId}/{area}", {
        params: { path: { performanceId, area } },
        body: { quantity },
      }),
    ),
  );

/** Answers with the seats that were found and held. */
export async function holdBestSeats(body: BestSeatsWish): Promise<number[]> {
  let seats: number[] = [];
  await changeBasket(async () => {
    const found = await answer(client.POST("/api/v1/basket/best-seats", { body }));
    seats = found.seats;
    return found.basket;
  });
  return seats;
}

export const fetchSeatingProblems = async () => (await answer(client.GET("/api/v1/basket/seating"))).problems;

export const ticketsQuery = (token: string) =>
  queryOptions({
    queryKey: ["tickets", token],
    queryFn: async () =>
      (await answer(client.GET("/api/v1/orders/{token}/tickets", { params: { path: { token } } }))).items,
  });
