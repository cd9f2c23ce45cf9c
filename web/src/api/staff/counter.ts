import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, queryClient, type Schemas } from "@/api/client";
import { at } from "@/api/params";
import type { paths } from "@/api/schema";

export type Customer = Schemas["BoxofficeCustomer"];
export type CustomerForm = Omit<Schemas["BoxofficeCustomerChange"], "version">;
export type StaffOrder = Schemas["BoxofficeOrder"];
export type OrderSummary = Schemas["BoxofficeOrderSummary"];
export type Payment = Schemas["BoxofficePayment"];
export type SeatPick = Schemas["BoxofficePick"];
export type Choice = Schemas["BoxofficeChoice"];
export type Bill = Schemas["LineBill"];
export type Seller = Schemas["BoxofficeSeller"];
export type Wish = paths["/api/v1/staff/performances/{id}/best-seats"]["get"]["parameters"]["query"];

const KEY = ["staff", "counter"] as const;
// Colleagues at other windows change all of this.
const staleTime = 0;

export const refreshCounter = () => queryClient.invalidateQueries({ queryKey: KEY });

/** So that nothing of an erased customer is shown again from memory. */
export const forgetCounter = () => queryClient.resetQueries({ queryKey: KEY });

export const searchQuery = (query: { q: string; performanceId?: string }) =>
  queryOptions({
    queryKey: [...KEY, "search", query],
    queryFn: ({ signal }) =>
      answer(client.GET("/api/v1/staff/box-office/search", { params: { query }, signal })),
    staleTime,
  });

export const worklistQuery = queryOptions({
  queryKey: [...KEY, "worklist"],
  queryFn: () => answer(client.GET("/api/v1/staff/box-office/worklist")),
  staleTime,
  refetchInterval: 30_000,
});

export const takingsQuery = (day?: string) =>
  queryOptions({
    queryKey: [...KEY, "takings", day],
    queryFn: () => answer(client.GET("/api/v1/staff/box-office/takings", { params: { query: { day } } })),
    staleTime,
  });

export const customerQuery = (id: string) =>
  queryOptions({
    queryKey: [...KEY, "customer", id],
    queryFn: () => answer(client.GET("/api/v1/staff/customers/{id}", at(id))),
    staleTime,
  });

async function keepCustomer(call: Parameters<typeof answer<Customer>>[0]): Promise<Customer> {
  const customer = await answer(call);
  queryClient.setQueryData(customerQuery(customer.id).queryKey, customer);
  return customer;
}

export const addCustomer = (body: Schemas["BoxofficeNewCustomer"]) =>
  keepCustomer(client.POST("/api/v1/staff/customers", { body }));
export const changeCustomer = (id: string, body: Schemas["BoxofficeCustomerChange"]) =>
  keepCustomer(client.PUT("/api/v1/staff/customers/{id}", { ...at(id), body }));
export const eraseCustomer = (id: string) => done(client.DELETE("/api/v1/staff/customers/{id}", at(id)));
export const addNote = (id: string, body: Schemas["BoxofficeNewNote"]) =>
  keepCustomer(client.POST("/api/v1/staff/customers/{id}/notes", { ...at(id), body }));
export const removeNote = (id: string, noteId: string) =>
  keepCustomer(
    client.DELETE("/api/v1/staff/customers/{id}/notes/{noteId}", { params: { path: { id, noteId } } }),
  );

export const orderQuery = (id: string) =>
  queryOptions({
    queryKey: [...KEY, "order", id],
    queryFn: () => answer(client.GET("/api/v1/staff/orders/{id}", at(id))),
    staleTime,
  });

/** A refusal often means that the order has changed, so everything is fetched again then too. */
const changeOrder = (call: Parameters<typeof answer<StaffOrder>>[0]): Promise<StaffOrder> =>
  answer(call)
    .then((order) => {
      queryClient.setQueryData(orderQuery(order.id).queryKey, order);
      return order;
    })
    .finally(() => void refreshCounter());

export const sell = (body: Schemas["BoxofficeSale"]) =>
  changeOrder(client.POST("/api/v1/staff/orders", { body }));
export const resend = (id: string, body: Schemas["BoxofficeResending"]) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/mail", { ...at(id), body }));
export const reissue = (id: string, body: Schemas["BoxofficeReissue"]) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/reissue", { ...at(id), body }));
export const markCollected = (id: string, body: Schemas["BoxofficeMark"]) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/collection", { ...at(id), body }));
export const markInvoicePaid = (id: string, body: Schemas["BoxofficeMark"]) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/invoice", { ...at(id), body }));
export const settleReservation = (id: string, body: Schemas["BoxofficeSettlement"]) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/payment", { ...at(id), body }));
export const extendReservation = (id: string, body: Schemas["BoxofficeExtension"]) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/extension", { ...at(id), body }));
export const lockReservation = (id: string, body: Schemas["BoxofficeMark"]) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/lock", { ...at(id), body }));
export const cancelReservation = (id: string) =>
  changeOrder(client.POST("/api/v1/staff/orders/{id}/release", at(id)));

export const offerQuery = (performanceId: string) =>
  queryOptions({
    queryKey: [...KEY, "offer", performanceId],
    queryFn: () => answer(client.GET("/api/v1/staff/performances/{id}/counter-offer", at(performanceId))),
  });

export const suggestSeats = (id: string, query: Wish) =>
  answer(
    client.GET("/api/v1/staff/performances/{id}/best-seats", {
      params: { path: { id }, query },
      querySerializer: { array: { style: "form", explode: false } },
    }),
  );

export const holdSeats = (saleId: string, body: Choice) =>
  answer(client.PUT("/api/v1/staff/box-office/holds/{id}", { ...at(saleId), body }));
