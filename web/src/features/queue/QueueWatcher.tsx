import { useNavigate, useParams, useRouter } from "@tanstack/react-router";
import { useEffect } from "react";
import { onQueueRequired } from "@/api/basket";

/** Leads to the waiting room when any change of the basket is refused for want of a pass. */
export function QueueWatcher() {
  const router = useRouter();
  const navigate = useNavigate();
  const performance = useParams({ strict: false, select: ({ instance }) => instance });
  useEffect(
    () =>
      onQueueRequired((queue) => {
        const { pathname, href } = router.state.location;
        if (pathname === "/queue") return;
        void navigate({ to: "/queue", search: { queue, performance, next: href }, replace: true });
      }),
    [router, navigate, performance],
  );
  return null;
}
