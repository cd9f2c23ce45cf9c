import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { basketQuery, useBasket } from "@/api/basket";
import { performanceQuery, planQuery } from "@/api/catalogue";
import { ApiError, queryClient } from "@/api/client";
import { fetchStandIn, type Package, type PackageDate, type Place, setPackageSeats } from "@/api/packages";
import { useVenue } from "@/api/venue";
import type { Refusal } from "@/features/seats/seatWishes";
import { hallOf } from "@/features/seats/useHall";
import { FREE } from "@/seatmap/seatStates";
import { useBandedPlan } from "@/seatmap/useBandedPlan";
import { type Choice, choiceOf, costOf, placesAt, priceTypesOf } from "./choice";
import { useCommonSeats } from "./useCommonSeats";

/** The seat that is offered for the one night on which another is taken. */
export interface StandIn {
  seat: number;
  date: PackageDate;
  instead: number;
}

interface Change {
  /** The seat that it is about, and whether that is then the buyer's. */
  seat: number;
  held: boolean;
  edit: (places: Place[]) => Place[];
}

const NO_SEATS: ReadonlySet<number> = new Set();

/** One hall over some of a package's dates. Its prices are for all of those together. */
export function usePackageHall(offer: Package, dates: [PackageDate, ...PackageDate[]], choice?: Choice) {
  const { defaultPriceTypeId, maxPackagePlaces } = useVenue();
  const { data: first } = useSuspenseQuery(performanceQuery(dates[0].performanceId));
  const plan = useBandedPlan(useSuspenseQuery(planQuery(first.planHash)).data, first);
  const ids = dates.map(({ performanceId }) => performanceId);
  const { common, pale, status } = useCommonSeats(ids, first.seatCount);
  const renewing = Boolean(useBasket()?.reservation) && offer.type === "series";
  const [pending, setPending] = useState<Change[]>([]);
  const [refusal, setRefusal] = useState<Refusal>();
  const [standIn, setStandIn] = useState<StandIn>();

  const bands = first.bands.map(({ name }) => ({
    name,
    prices: priceTypesOf(dates).flatMap(([priceTypeId, typeName]) => {
      const cost = costOf(dates, name, [{ priceTypeId, quantity: 1 }]);
      return cost ? [{ priceTypeId, name: typeName, amount: cost.amount }] : [];
    }),
  }));
  const usual = (band: number) =>
    bands[band]?.prices.find(({ priceTypeId }) => priceTypeId === defaultPriceTypeId) ??
    bands[band]?.prices[0];
  const priceList = JSON.stringify(bands.map((_, band) => usual(band)?.amount ?? null));
  const bandPrices = useMemo((): (number | null)[] => JSON.parse(priceList), [priceList]);

  const sending = useMutation({
    scope: { id: `package ${offer.id}` },
    // From the basket as it is when this change has its turn.
    mutationFn({ edit }: Change) {
      const latest = choiceOf(queryClient.getQueryData(basketQuery.queryKey)?.lines, offer.id);
      return setPackageSeats(offer.id, ids, edit(placesAt(offer, dates, latest)));
    },
    onError: (error, { seat }) => setRefusal({ seat, error }),
    onSettled: (_basket, _error, change) => setPending((all) => all.filter((other) => other !== change)),
  });
  function send(change: Change) {
    setRefusal(undefined);
    setPending((all) => [...all, change]);
    sending.mutate(change);
  }

  const places = placesAt(offer, dates, choice);
  const seats = new Set(places.map(({ seat }) => seat));
  for (const { seat, held } of pending) seats[held ? "add" : "delete"](seat);
  const seatList = JSON.stringify([...seats]);
  const mine = useMemo(() => new Set<number>(JSON.parse(seatList)), [seatList]);

  const without = (all: Place[], seat: number) => all.filter((place) => place.seat !== seat);
  function hold(seat: number, instead?: Place["instead"]) {
    const priceTypeId = usual(plan.seats[seat]?.band ?? -1)?.priceTypeId;
    send({ seat, held: true, edit: (all) => [...without(all, seat), { seat, priceTypeId, instead }] });
  }

  function toggle(seat: number) {
    const date = dates[common.takenOn(seat) ?? -1];
    // A basket without the series would no longer stand in for the subscriber's reservation.
    if (mine.has(seat) && mine.size === 1 && renewing)
      setRefusal({ seat, error: new ApiError(409, { code: "last_renewed_seat" }) });
    else if (mine.has(seat)) send({ seat, held: false, edit: (all) => without(all, seat) });
    else if (common.states.get(seat) !== FREE) setRefusal(undefined);
    else if (mine.size >= maxPackagePlaces)
      setRefusal({ seat, error: new ApiError(422, { code: "package_limit", max: maxPackagePlaces }) });
    else if (!date) hold(seat);
    else
      fetchStandIn(offer.id, date.performanceId, seat).then(
        (instead) => (instead === seat ? hold(seat) : setStandIn({ seat, date, instead })),
        (error: unknown) => setRefusal({ seat, error }),
      );
  }

  const hall = hallOf({
    performance: { ...first, bands },
    plan,
    states: common.states,
    status,
    bandPrices,
    choice: {
      mine,
      leaving: NO_SEATS,
      room: maxPackagePlaces - mine.size,
      busy: pending.length > 0,
      refusal,
      toggle,
      dismissRefusal: () => setRefusal(undefined),
    },
  });
  return {
    hall,
    places,
    pale,
    standIn,
    /** Takes the seat that is on offer, or declines it. */
    answerStandIn(accepted: boolean) {
      if (accepted && standIn) hold(standIn.seat, { [standIn.date.performanceId]: standIn.instead });
      setStandIn(undefined);
    },
    retype: (seat: number, priceTypeId: string) =>
      send({
        seat,
        held: true,
        edit: (all) => all.map((place) => (place.seat === seat ? { ...place, priceTypeId } : place)),
      }),
  };
}

export type PackageHall = ReturnType<typeof usePackageHall>;
