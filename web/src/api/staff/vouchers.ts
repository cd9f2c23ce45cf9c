import { queryOptions } from "@tanstack/react-query";
import { answer, client, queryClient, type Schemas } from "@/api/client";

export type Voucher = Schemas["BoxofficeVoucher"];

const KEY = ["staff", "vouchers"] as const;
const path = (id: string) => ({ path: { id } });

export const refreshVouchers = () => queryClient.invalidateQueries({ queryKey: KEY });

export const findVouchers = (text: string) =>
  answer(client.POST("/api/v1/staff/box-office/vouchers/search", { body: { text } }));

export const vouchersQuery = (text: string) =>
  queryOptions({ queryKey: [...KEY, "search", text], queryFn: () => findVouchers(text), staleTime: 0 });

export const voucherQuery = (id: string) =>
  queryOptions({
    queryKey: [...KEY, id],
    queryFn: () => answer(client.GET("/api/v1/staff/box-office/vouchers/{id}", { params: path(id) })),
    staleTime: 0,
  });

export const replaceVoucher = (id: string, body: Schemas["BoxofficeReplacement"]) =>
  answer(client.POST("/api/v1/staff/box-office/vouchers/{id}/replacement", { params: path(id), body }));
