import { queryOptions } from "@tanstack/react-query";
import { changeBasket } from "./basket";
import { answer, client, queryClient } from "./client";

const at = (slug: string) => ({ params: { path: { slug } } });

/** What it lists follows from the basket's code, which may change anywhere, so it is never fresh. */
export const programmeQuery = (slug: string) =>
  queryOptions({
    queryKey: ["programme", slug],
    queryFn: () => answer(client.GET("/api/v1/programmes/{slug}", at(slug))),
    staleTime: 0,
  });

export async function enterProgrammeCode(slug: string, code: string): Promise<void> {
  await changeBasket(() =>
    answer(client.PUT("/api/v1/programmes/{slug}/code", { ...at(slug), body: { code } })),
  );
  await queryClient.invalidateQueries(programmeQuery(slug));
}
