import { queryOptions } from "@tanstack/react-query";
import { answer, client, done, queryClient, type Schemas } from "@/api/client";
import { asFile } from "./upload";

export type Hall = Schemas["HallsHall"];
export type HallDetail = Schemas["HallsDetail"];
export type Site = Schemas["HallsSite"];
export type Revision = Schemas["HallsRevision"];
export type Edit = Schemas["SeatmapsEdit"];
export type Warning = Schemas["SeatmapsWarning"];
export type TableSample = Schemas["TableplanSample"];
type Names = Hall["names"];

const MB = 2 ** 20;

export const hallsQuery = queryOptions({
  queryKey: ["staff", "halls"],
  queryFn: () => answer(client.GET("/api/v1/staff/halls")),
});

export const hallQuery = (id: string) =>
  queryOptions({
    queryKey: ["staff", "hall", id],
    queryFn: () => answer(client.GET("/api/v1/staff/halls/{id}", { params: { path: { id } } })),
  });

export const sitesQuery = queryOptions({
  queryKey: ["staff", "sites"],
  queryFn: () => answer(client.GET("/api/v1/staff/sites")),
});

export async function refreshLists(): Promise<void> {
  await Promise.all([queryClient.invalidateQueries(hallsQuery), queryClient.invalidateQueries(sitesQuery)]);
}

async function kept(call: Promise<HallDetail>): Promise<HallDetail> {
  const hall = await call;
  queryClient.setQueryData(hallQuery(hall.id).queryKey, hall);
  void refreshLists();
  return hall;
}

export const addHall = (body: Schemas["HallsNewHall"]) =>
  kept(answer(client.POST("/api/v1/staff/halls", { body })));

export const changeHall = (id: string, body: Schemas["HallsHallChange"]) =>
  kept(answer(client.PUT("/api/v1/staff/halls/{id}", { params: { path: { id } }, body })));

export const changePlan = ({ id, version }: Hall, plan: Revision) =>
  kept(
    answer(
      client.PUT("/api/v1/staff/halls/{id}/plan", { params: { path: { id } }, body: { version, plan } }),
    ),
  );

export const deleteHall = ({ id, version }: Hall) =>
  done(client.DELETE("/api/v1/staff/halls/{id}", { params: { path: { id }, query: { version } } })).then(
    refreshLists,
  );

/** Without a file, it takes the section's photo away. */
export async function setPhoto(
  id: string,
  query: { section: string; was?: string },
  file?: File,
): Promise<HallDetail> {
  const params = { path: { id }, query };
  const path = "/api/v1/staff/halls/{id}/photo";
  return kept(
    answer(file ? client.PUT(path, { params, ...asFile(file, 5 * MB) }) : client.DELETE(path, { params })),
  );
}

export const planAddress = (id: string): string => `/api/v1/staff/halls/${id}/plan.svg`;

/** By field, the number of a table's column, or "" for none. */
export type Mapping = Record<string, string>;

function planFile(file: File, mapping: Mapping) {
  const map = Object.entries(mapping)
    .map((pair) => pair.join("="))
    .join();
  return { params: { query: { name: file.name, map } }, ...asFile(file, 25 * MB) };
}

export const uploadPlan = async (file: File, mapping: Mapping) =>
  answer(client.POST("/api/v1/staff/plans", planFile(file, mapping)));

export const sampleTable = async (file: File, mapping: Mapping) =>
  (await answer(client.POST("/api/v1/staff/plans/columns", planFile(file, mapping)))).table;

export const previewRevision = (body: Revision) =>
  answer(client.POST("/api/v1/staff/plans/preview", { body }));

export async function saveSite(site: Site | undefined, names: Names): Promise<void> {
  await answer(
    site
      ? client.PUT("/api/v1/staff/sites/{slug}", {
          params: { path: { slug: site.slug } },
          body: { version: site.version, names },
        })
      : client.POST("/api/v1/staff/sites", { body: { names } }),
  );
  await refreshLists();
}

export const deleteSite = ({ slug, version }: Site) =>
  answer(
    client.DELETE("/api/v1/staff/sites/{slug}", { params: { path: { slug }, query: { version } } }),
  ).then(refreshLists);
