import { createRootRoute, redirect } from "@tanstack/react-router";
import { queryClient } from "@/api/client";
import { isOpenDuringMaintenance, shutsOut } from "@/api/maintenance";
import { configureSocket } from "@/api/socket";
import { venueQuery } from "@/api/venue";
import { settleLanguage } from "@/app/languages";
import { Shell } from "@/app/Shell";

export const root = createRootRoute({
  component: Shell,
  // Before every page's own loader, which fetches in the language that is settled here.
  async beforeLoad({ location }) {
    const { socketUrl, locales, closure } = await queryClient.ensureQueryData(venueQuery);
    configureSocket({ url: socketUrl });
    await settleLanguage(locales);
    if (shutsOut(closure) && !isOpenDuringMaintenance(location.pathname))
      throw redirect({ to: "/maintenance", search: { next: location.href }, replace: true });
  },
});
export const getParentRoute = () => root;
