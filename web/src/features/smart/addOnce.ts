import { basketQuery, type Line } from "@/api/basket";
import { queryClient } from "@/api/client";

/** Adds unless the basket has such a line, which is then left as its buyer has made it. */
export async function addOnce(isIt: (line: Line) => boolean, add: () => Promise<unknown>): Promise<void> {
  const { lines } = await queryClient.fetchQuery({ ...basketQuery, staleTime: 0 });
  if (!lines.some(isIt)) await add();
}
