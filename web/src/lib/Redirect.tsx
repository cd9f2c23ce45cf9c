import { Navigate } from "@tanstack/react-router";
import { memo } from "react";

/**
 * Goes to an address once. The router's own Navigate goes again at each render, which never ends
 * on a page that renders whenever the address changes.
 */
export const Redirect = memo(
  Navigate,
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
) as typeof Navigate;
