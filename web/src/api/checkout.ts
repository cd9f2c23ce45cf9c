import { queryOptions } from "@tanstack/react-query";
import { refreshBasket } from "./basket";
import { answer, client, queryClient, type Schemas } from "./client";

export type Steps = Schemas["CheckoutSteps"];
export type StepName = Schemas["CheckoutStepView"]["name"];
export type OfferStepName = "add-ons" | "memberships" | "upsells" | "booking-protect" | "gift-aid";
export type Details = Steps["details"];
export type Address = NonNullable<Details["deliveryAddress"]>;
export type Question = Steps["questions"][number];

export const stepsQuery = queryOptions({
  queryKey: ["checkout"],
  queryFn: () => answer(client.GET("/api/v1/checkout/steps")),
  refetchOnWindowFocus: "always",
});

/** Stores a step's answer. It may change the total, so the basket is fetched too. */
async function take(call: Parameters<typeof answer<Steps>>[0]): Promise<Steps> {
  const steps = await answer(call).finally(refreshBasket);
  queryClient.setQueryData(stepsQuery.queryKey, steps);
  return steps;
}

export const continueAsGuest = (body: Schemas["CheckoutGuestAnswer"]) =>
  take(client.PUT("/api/v1/checkout/steps/account", { body }));
export const chooseDelivery = (body: Schemas["CheckoutDeliveryAnswer"]) =>
  take(client.PUT("/api/v1/checkout/steps/delivery", { body }));
export const chooseBooker = (body: Schemas["CheckoutHouseholdAnswer"]) =>
  take(client.PUT("/api/v1/checkout/steps/household", { body }));
export const passPreferences = () =>
  take(client.PUT("/api/v1/checkout/steps/contact-preferences", { body: {} }));
export const passOffer = (step: OfferStepName) =>
  take(client.PUT(`/api/v1/checkout/steps/${step}`, { body: {} }));
export const chooseBilling = (body: Schemas["CheckoutBillingAnswer"]) =>
  take(client.PUT("/api/v1/checkout/steps/billing", { body }));
export const giveDetails = (body: Schemas["CheckoutDetailsAnswer"]) =>
  take(client.PUT("/api/v1/checkout/steps/additional-details", { body }));
export const acceptTerms = (step: "review" | "summary") =>
  take(client.PUT(`/api/v1/checkout/steps/${step}`, { body: { acceptTerms: true } }));
