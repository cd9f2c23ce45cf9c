/** The parameters of a route whose path has {id}. */
export const at = (id: string) => ({ params: { path: { id } } });

/** The same, for a route that acts only if the thing is still as it was read. */
export const atVersion = (id: string, version: number) => ({ params: { path: { id }, query: { version } } });
