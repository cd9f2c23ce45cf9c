import { useQuery } from "@tanstack/react-query";
import { linkOptions } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { sessionQuery, useCustomer } from "@/api/account";
import { accountViewsQuery } from "@/api/accountViews";
import { entriesQuery } from "@/api/ballots";
import { surveyQuery } from "@/api/surveys";
import { useVenue } from "@/api/venue";

/** Whether the open account is that of whoever logged in, and not another member's or one that staff have opened. */
export function useIsOwner(): boolean {
  const session = useQuery(sessionQuery).data;
  return !session?.switchedFrom && !session?.onBehalf;
}

/** The pages that staff have no use of. */
const IN_PERSON = ["cards", "giftAid", "access", "household", "data"];

/** A household shares what a member has answered only if that member has no login. */
export function useSharesAnswers(): boolean {
  const email = useCustomer()?.email;
  return useIsOwner() || !email;
}

/** The account's pages, in the menu's order. The venue's own follow the shop's. */
export function useSections() {
  const { t } = useTranslation("account");
  const own = useQuery(accountViewsQuery).data ?? [];
  return [
    ...useShopSections().map(({ name, link }) => ({
      name,
      link,
      title: t(`${name}.title`),
      summary: t(`${name}.summary`, { defaultValue: "" }),
    })),
    ...own.map(({ slug, title, summary }) => ({
      name: `custom/${slug}`,
      link: linkOptions({
        to: "/account/custom/$customView/{-$tab}",
        params: { customView: slug, tab: undefined },
      }),
      title,
      summary,
    })),
  ];
}

function useShopSections() {
  const owner = useIsOwner();
  const onBehalf = useQuery(sessionQuery).data?.onBehalf;
  const entries = useQuery({ ...entriesQuery, enabled: owner }).data;
  const shared = useSharesAnswers();
  const survey = useQuery({ ...surveyQuery, enabled: shared }).data;
  const offers = useVenue();
  const sections = [
    { name: "profile", link: linkOptions({ to: "/account/your-profile" }) },
    {
      name: "orders",
      link: linkOptions({ to: "/account/your-orders/{-$site}", params: { site: undefined } }),
    },
    { name: "subscriptions", link: linkOptions({ to: "/account/subscriptions" }) },
    { name: "print", link: linkOptions({ to: "/account/print-at-home-tickets" }) },
    { name: "vouchers", link: linkOptions({ to: "/account/gift-voucher-balance" }) },
    { name: "memberships", link: linkOptions({ to: "/account/memberships" }) },
    { name: "ticketSubscriptions", link: linkOptions({ to: "/account/your-ticket-subscriptions" }) },
    { name: "credit", link: linkOptions({ to: "/account/account-credit" }) },
    { name: "details", link: linkOptions({ to: "/account/your-details" }) },
    { name: "addresses", link: linkOptions({ to: "/account/addresses" }) },
    { name: "cards", link: linkOptions({ to: "/account/your-details", search: { screen: "paymentCards" } }) },
    { name: "preferences", link: linkOptions({ to: "/account/contact-preferences" }) },
    ...(offers.donations
      ? [{ name: "giving", link: linkOptions({ to: "/account/giving-history" }) } as const]
      : []),
    ...(offers.giftAid ? [{ name: "giftAid", link: linkOptions({ to: "/account/gift-aid" }) } as const] : []),
    ...(offers.accessScheme
      ? [{ name: "access", link: linkOptions({ to: "/account/access" }) } as const]
      : []),
    ...(owner && entries?.length
      ? [{ name: "ballots", link: linkOptions({ to: "/account/ballots" }) } as const]
      : []),
    ...(shared && (survey?.questions.length || survey?.answeredAt)
      ? [{ name: "survey", link: linkOptions({ to: "/account/culture-survey" }) } as const]
      : []),
    { name: "household", link: linkOptions({ to: "/account/household" }) },
    { name: "password", link: linkOptions({ to: "/account/update-password" }) },
    { name: "data", link: linkOptions({ to: "/account/your-data" }) },
  ] as const;
  return sections.filter(
    ({ name }) => owner || (name !== "password" && !(onBehalf && IN_PERSON.includes(name))),
  );
}
