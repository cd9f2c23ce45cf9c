import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { sessionQuery } from "./account";
import { basketQuery, changeBasket } from "./basket";
import type { Performance, PerformanceDetail } from "./catalogue";
import { stepsQuery } from "./checkout";
import { answer, client, queryClient, type Schemas } from "./client";

type Keyring = Schemas["PromotionsKeyringView"];

const PROMO_CODE = "/api/v1/basket/promo-code";

/** A discount can leave nothing to pay, and so change the checkout's steps. */
const outdateSteps = () => void queryClient.invalidateQueries(stepsQuery);

export const enterPromoCode = (code: string) =>
  changeBasket(() => answer(client.PUT(PROMO_CODE, { body: { code } }))).finally(outdateSteps);

/** With `release`, the tickets that it has unlocked go too. */
export const removePromoCode = (release: boolean) =>
  changeBasket(() => answer(client.DELETE(PROMO_CODE, { params: { query: { release } } }))).finally(
    outdateSteps,
  );

const NO_KEYS: Keyring = { privileges: [], priority: false, priceTypeIds: [], performanceIds: [] };

/** Not `known` until the answer for this login and basket has come. A guest with nothing but tickets has no keys, so the server is not asked. */
function useKeyring(needed: boolean): { keys: Keyring; known: boolean } {
  const followed = { enabled: needed, refetchOnMount: false, refetchInterval: false } as const;
  const session = useQuery({ ...sessionQuery, ...followed });
  const basket = useQuery({ ...basketQuery, ...followed });
  const sources = [
    session.data?.customer?.id,
    basket.data?.promo?.code,
    ...(basket.data?.lines ?? []).map(({ key, place }) => !place && key),
  ].filter(Boolean);
  const keys = useQuery({
    queryKey: ["privileges", ...sources],
    queryFn: () => answer(client.GET("/api/v1/basket/privileges")),
    enabled: needed && sources.length > 0,
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  if (!needed) return { keys: NO_KEYS, known: true };
  const asked = sources.length > 0;
  const waiting =
    session.isPending || basket.isPending || (asked && (keys.isPending || keys.isPlaceholderData));
  return { keys: (asked && keys.data) || NO_KEYS, known: !waiting };
}

type Offered = Performance & Partial<Pick<PerformanceDetail, "bands">>;

function unlock<T extends Offered>(performance: T, keys: Keyring): T {
  if (keys === NO_KEYS) return performance;
  const inScope = keys.performanceIds.length === 0 || keys.performanceIds.includes(performance.id);
  const opens = (lock: string[] | undefined, byCode: boolean) =>
    (byCode && inScope) || Boolean(lock?.some((privilege) => keys.privileges.includes(privilege)));
  const bands = performance.bands?.map(({ locked = [], ...band }) => {
    const open = locked.filter((price) =>
      opens(price.onlyFor, keys.priceTypeIds.includes(price.priceTypeId)),
    );
    return {
      ...band,
      prices: [...band.prices, ...open],
      locked: locked.filter((price) => !open.includes(price)),
    };
  });
  const byCode = performance.programme ? Boolean(keys.programme) : keys.priority;
  const early = opens(performance.priorityFor, byCode) && performance.withPriority;
  return { ...performance, bands, availability: early || performance.availability };
}

/**
 * A performance as it is for this visitor: on sale if its priority window admits them, and with the prices that they have
 * unlocked. Until that is `known`, it may lag. The server judges every hold again.
 */
export function useUnlocked<T extends Offered | undefined>(offered: T): { performance: T; known: boolean } {
  const { keys, known } = useKeyring(
    Boolean(offered?.withPriority || offered?.bands?.some(({ locked }) => locked)),
  );
  const performance = useMemo(() => (offered ? unlock(offered, keys) : offered), [offered, keys]);
  return { performance, known };
}
