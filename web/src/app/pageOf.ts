/** The same for two addresses of one page, such as the views of a hall. */
export const pageOf = (pathname: string): string =>
  pathname.replace(/\/(syos\/.*|price-selection)$/, "/syos");
