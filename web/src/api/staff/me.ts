import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import { answer, client, type Schemas } from "@/api/client";

export type Me = Schemas["AccessMe"];

export const meQuery = queryOptions({
  queryKey: ["staff", "me"],
  queryFn: () => answer(client.GET("/api/v1/staff/me")),
  refetchInterval: 60_000,
});

export const useMe = (): Me => useSuspenseQuery(meQuery).data;

/** For hiding what would be refused. The server decides. */
export const may = ({ permissions }: Me, permission: string): boolean =>
  permissions.includes(permission) || permissions.includes("*:*");

export function useMay(): (permission: string) => boolean {
  const me = useMe();
  return (permission) => may(me, permission);
}
