import { notifyManager, type UseMutationResult } from "@tanstack/react-query";
import { useState } from "react";

/**
 * What a control shows while its change is on the way. The mutation's own state comes a task too late:
 * by then React has put a checkbox back as it was.
 */
export function useWish<Wish>({
  mutate,
}: Pick<UseMutationResult<unknown, Error, Wish>, "mutate">): [Wish | undefined, (wish: Wish) => void] {
  const [wish, setWish] = useState<Wish>();
  return [
    wish,
    (next) => {
      setWish(next);
      const forget = () => setWish((latest) => (latest === next ? undefined : latest));
      // The page hears of the answer a task late too, and would show the old value meanwhile.
      mutate(next, { onSettled: () => notifyManager.schedule(forget) });
    },
  ];
}
