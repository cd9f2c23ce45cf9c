import { createRoute, lazyRouteComponent, notFound, redirect } from "@tanstack/react-router";
import { basketQuery } from "@/api/basket";
import { stepsQuery } from "@/api/checkout";
import { queryClient } from "@/api/client";
import { LAST_ORDER } from "@/api/orders";
import { type Search, text } from "@/app/search";
import { loadTexts } from "@/lib/i18n";
import { recall } from "@/lib/tabMemory";
import { getParentRoute } from "./root";

const loadBasket = () => queryClient.ensureQueryData(basketQuery);
const toBasket = () => {
  throw redirect({ to: "/checkout/basket", replace: true });
};

const STEPS =
  `account add-ons additional-details billing billing-address booking-protect contact-preferences delivery
  gift-aid household memberships payment review summary upsells`.split(/\s+/);

async function enterStep(step: string): Promise<void> {
  if (!STEPS.includes(step)) throw notFound();
  const [basket] = await Promise.all([
    queryClient.fetchQuery({ ...basketQuery, staleTime: 1000 }),
    queryClient.fetchQuery({ ...stepsQuery, staleTime: 0 }),
    ...(["checkout", "account", "payment"] as const).map(loadTexts),
  ]);
  // After the payment, the summary is the confirmation.
  const order = step === "summary" && basket.ended === "ordered" && recall(LAST_ORDER);
  if (order) throw redirect({ to: "/order/confirmed", search: { order }, replace: true });
}

const loadOrderTexts = () =>
  Promise.all((["checkout", "tickets", "payment", "reserved"] as const).map(loadTexts));
const orderSearch = (search: Search): { order?: string } => ({ order: text(search.order) });
const OrderPage = lazyRouteComponent(() => import("@/features/orders/OrderPage"), "OrderPage");

export const checkoutRoutes = [
  createRoute({ getParentRoute, path: "/basket", beforeLoad: toBasket }),
  createRoute({ getParentRoute, path: "/checkout", beforeLoad: toBasket }),
  createRoute({
    getParentRoute,
    path: "/checkout/basket",
    loader: loadBasket,
    component: lazyRouteComponent(() => import("@/features/basket/BasketPage"), "BasketPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/basket/$step",
    beforeLoad({ params }) {
      throw redirect({ to: "/checkout/$step", params, replace: true });
    },
  }),
  createRoute({
    getParentRoute,
    path: "/checkout/$step",
    validateSearch: (search: Search): { payment?: string } => ({ payment: text(search.payment) }),
    // Not a loader, whose old result the router would show first: the page decides from the steps as they are now.
    beforeLoad: ({ params, preload }) => (preload ? undefined : enterStep(params.step)),
    component: lazyRouteComponent(() => import("@/features/checkout/StepPage"), "StepPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/sandbox/$reference",
    staticData: { layout: "payment" },
    loader: () => loadTexts("payment"),
    component: lazyRouteComponent(() => import("@/features/checkout/SandboxPage"), "SandboxPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/order/verify",
    validateSearch: orderSearch,
    loader: loadOrderTexts,
    component: OrderPage,
  }),
  createRoute({
    getParentRoute,
    path: "/order/confirmed",
    validateSearch: orderSearch,
    loader: loadOrderTexts,
    component: OrderPage,
  }),
  createRoute({
    getParentRoute,
    path: "/order/pay",
    validateSearch: orderSearch,
    loader: loadOrderTexts,
    component: OrderPage,
  }),
  createRoute({
    getParentRoute,
    path: "/order/failed",
    validateSearch: orderSearch,
    loader: loadOrderTexts,
    component: OrderPage,
  }),
] as const;
