import { useEffect } from "react";
import { type Basket, basketQuery, refreshBasket } from "@/api/basket";
import { queryClient } from "@/api/client";
import { onBasket, onConnect, onTokenRefused, setSocketToken } from "@/api/socket";

const OVERDUE_POLL_MS = 1500;

/** Keeps this tab's basket the same as the server's. Events are hints: each one only causes a fetch. */
export function useBasketSync(basket: Basket | undefined, overdue: boolean): void {
  const { id, socketToken } = basket ?? {};
  useEffect(() => {
    if (id && socketToken) setSocketToken(socketToken, id);
  }, [id, socketToken]);

  useEffect(() => {
    const stops = [
      onBasket(({ version }) => {
        if (version !== queryClient.getQueryData(basketQuery.queryKey)?.version) void refreshBasket();
      }),
      onConnect(refreshBasket),
      onTokenRefused(refreshBasket),
    ];
    // Two windows side by side are both visible, so a change of focus is the only sign.
    window.addEventListener("focus", refreshBasket);
    return () => {
      for (const stop of stops) stop();
      window.removeEventListener("focus", refreshBasket);
    };
  }, []);

  useEffect(() => {
    if (!overdue) return;
    void refreshBasket();
    const timer = setInterval(
      () => void queryClient.prefetchQuery({ ...basketQuery, staleTime: 0 }),
      OVERDUE_POLL_MS,
    );
    return () => clearInterval(timer);
  }, [overdue]);
}
