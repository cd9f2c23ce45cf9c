import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "@/api/client";

export type Returns = Schemas["ReturnsOverview"];
export type ReturnableTicket = Schemas["ReturnsTicket"];
export type Payout = Schemas["ReturnsPayout"];
export type ReturnRequest = Schemas["ReturnsRequest"];
export type MoveRequest = Schemas["ReturnsMoveRequest"];
export type Matter = Schemas["AttentionMatter"];
export type Act = Schemas["AttentionAct"];
export type Holders = Schemas["HoldersStatus"];
export type NoticeProgress = Schemas["HoldersProgress"];
export type NoticeDraft = Schemas["HoldersDraft"];

const KEY = ["staff", "returns"] as const;
const POLL_MS = 1500;
const QUIET_POLL_MS = 15_000;
const COMMAS = { array: { style: "form", explode: false } } as const;
const path = (id: string) => ({ path: { id } });

/** Money has moved, or may have, so all that staff screens show of it is read again. */
export const refreshReturns = () => queryClient.invalidateQueries({ queryKey: KEY });

export const returnsQuery = (orderId: string) =>
  queryOptions({
    queryKey: [...KEY, "order", orderId],
    queryFn: () => answer(client.GET("/api/v1/staff/orders/{id}/returns", { params: path(orderId) })),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.returns.some(({ payouts }) => payouts.some((payout) => payout.state === "requested")) &&
      POLL_MS,
  });

export const returnPreviewQuery = (id: string, query: Omit<ReturnRequest, "id" | "expectedBack">) =>
  queryOptions({
    queryKey: [...KEY, "return", id, query],
    queryFn: () =>
      answer(
        client.GET("/api/v1/staff/orders/{id}/return-preview", {
          params: { path: { id }, query },
          querySerializer: COMMAS,
        }),
      ),
    gcTime: 0,
  });

export const returnTickets = (orderId: string, body: ReturnRequest) =>
  answer(client.POST("/api/v1/staff/orders/{id}/returns", { params: path(orderId), body }));

export const claimPreviewQuery = (id: string, positions: number[]) =>
  queryOptions({
    queryKey: [...KEY, "claim", id, positions],
    queryFn: () =>
      answer(
        client.GET("/api/v1/staff/orders/{id}/claim-preview", {
          params: { path: { id }, query: { positions } },
          querySerializer: COMMAS,
        }),
      ),
    gcTime: 0,
  });

export const settleClaim = (orderId: string, body: Schemas["ReturnsClaim"]) =>
  answer(client.POST("/api/v1/staff/orders/{id}/claims", { params: path(orderId), body }));

export const movePreviewQuery = (
  id: string,
  query: Omit<MoveRequest, "id" | "expectedDifference" | "payWith">,
) =>
  queryOptions({
    queryKey: [...KEY, "move", id, query],
    queryFn: () =>
      answer(
        client.GET("/api/v1/staff/orders/{id}/move-preview", {
          params: { path: { id }, query },
          querySerializer: COMMAS,
        }),
      ),
    gcTime: 0,
  });

export const moveTickets = (orderId: string, body: MoveRequest) =>
  answer(client.POST("/api/v1/staff/orders/{id}/moves", { params: path(orderId), body }));

export const creditQuery = (customerId: string) =>
  queryOptions({
    queryKey: [...KEY, "credit", customerId],
    queryFn: () => answer(client.GET("/api/v1/staff/customers/{id}/credit", { params: path(customerId) })),
    staleTime: 0,
  });

export const giveCredit = (customerId: string, body: Schemas["ReturnsGift"]) =>
  answer(client.POST("/api/v1/staff/customers/{id}/credit", { params: path(customerId), body }));

export const attentionQuery = queryOptions({
  queryKey: [...KEY, "attention"],
  queryFn: () => answer(client.GET("/api/v1/staff/attention")),
  staleTime: 0,
  refetchInterval: QUIET_POLL_MS,
});

export const actOnMatter = (id: string, body: Act) =>
  answer(client.POST("/api/v1/staff/attention/{id}", { params: path(id), body }));

const underWay = ({ finished, mailsWaiting, underWay }: NoticeProgress) =>
  !finished || mailsWaiting > 0 || underWay > 0;

export const holdersQuery = (performanceId: string) =>
  queryOptions({
    queryKey: [...KEY, "holders", performanceId],
    queryFn: () =>
      answer(client.GET("/api/v1/staff/performances/{id}/holders", { params: path(performanceId) })),
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.notices.some(underWay) ? POLL_MS : QUIET_POLL_MS),
  });

export const previewNotice = (id: string, body: NoticeDraft) =>
  answer(client.POST("/api/v1/staff/performances/{id}/notice-preview", { params: path(id), body }));

export const writeToHolders = (id: string, body: Schemas["HoldersLetter"]) =>
  answer(client.POST("/api/v1/staff/performances/{id}/messages", { params: path(id), body }));

export const postpone = (id: string, body: Schemas["HoldersPostponement"]) =>
  answer(client.POST("/api/v1/staff/performances/{id}/postponements", { params: path(id), body }));

export const cancel = (id: string, body: Schemas["HoldersCancellation"]) =>
  answer(client.POST("/api/v1/staff/performances/{id}/cancellation", { params: path(id), body }));

export const retryCancellation = (id: string) =>
  answer(client.POST("/api/v1/staff/performances/{id}/cancellation/retry", { params: path(id) }));
