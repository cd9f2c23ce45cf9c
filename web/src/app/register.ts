import type { Router } from "@tanstack/react-router";
import type { shopRoutes } from "./router";
import type { root } from "./routes/root";
import type { staffRoutes } from "./staff/router";

// The library types one router, and we have two. So the types know both trees, but a link from one to the other must be a plain <a>.
type Routes = readonly [...typeof shopRoutes, ...typeof staffRoutes];

declare module "@tanstack/react-router" {
  interface Register {
    router: Router<ReturnType<typeof root.addChildren<Routes>>>;
  }
  interface StaticDataRouteOption {
    /** Besides the default: `app` fills the screen and has no footer, and `payment` has no header either. */
    layout?: "app" | "payment";
  }
}
