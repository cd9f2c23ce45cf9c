import type { ComponentType } from "react";
import type { OfferStepName } from "@/api/checkout";
import { FoodOffer } from "@/features/food/lazy";
import { lazyPart } from "@/lib/lazyPart";
import type { StepProps } from "./useStep";

/** What each step offers, in order. A part shows nothing when it has nothing for this basket. */
export const OFFERS: { step: OfferStepName; Part: ComponentType<StepProps> }[] = [
  {
    step: "upsells",
    Part: lazyPart(() => import("@/features/extras/Upsells").then((m) => m.Upsells), "extras"),
  },
  {
    step: "memberships",
    Part: lazyPart(
      () => import("@/features/memberships/MembershipOffer").then((m) => m.MembershipOffer),
      "memberships",
    ),
  },
  {
    step: "booking-protect",
    Part: lazyPart(
      () => import("@/features/protection/ProtectionOffer").then((m) => m.ProtectionOffer),
      "protection",
    ),
  },
  {
    step: "gift-aid",
    Part: lazyPart(() => import("@/features/giving/GiftAid").then((m) => m.GiftAidOffer), "giving"),
  },
  { step: "add-ons", Part: FoodOffer },
];
