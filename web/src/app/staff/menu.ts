import type texts from "@/locales/en/staff.json";

interface Group {
  group: keyof typeof texts.groups;
  pages: { name: keyof typeof texts.menu; to: string; permission: string }[];
}

/** The staff's pages in their groups, each with the permission that opens it. */
export const MENU: Group[] = [
  {
    group: "sales",
    pages: [
      { name: "live", to: "/staff/live", permission: "live:read" },
      { name: "boxOffice", to: "/staff/box-office", permission: "orders:read" },
      { name: "sell", to: "/staff/sell", permission: "orders:sell" },
      { name: "onBehalf", to: "/staff/on-behalf", permission: "orders:sell" },
      { name: "attention", to: "/staff/attention", permission: "orders:refund" },
      { name: "vouchers", to: "/staff/gift-vouchers", permission: "orders:read" },
      { name: "door", to: "/staff/door", permission: "door:scan" },
      { name: "reports", to: "/staff/reports", permission: "reports:read" },
    ],
  },
  {
    group: "programme",
    pages: [
      { name: "events", to: "/staff/events", permission: "catalogue:edit" },
      { name: "prices", to: "/staff/prices", permission: "catalogue:edit" },
      { name: "packages", to: "/staff/packages", permission: "orders:read" },
      { name: "promoCodes", to: "/staff/promo-codes", permission: "catalogue:edit" },
      { name: "programmes", to: "/staff/programmes", permission: "catalogue:edit" },
      { name: "ballots", to: "/staff/ballots", permission: "catalogue:edit" },
      { name: "questions", to: "/staff/questions", permission: "catalogue:edit" },
      { name: "answers", to: "/staff/answers", permission: "customers:read" },
      { name: "halls", to: "/staff/halls", permission: "halls:edit" },
    ],
  },
  {
    group: "products",
    pages: [
      { name: "extras", to: "/staff/extras", permission: "catalogue:edit" },
      { name: "dispatch", to: "/staff/dispatch", permission: "orders:read" },
      { name: "giving", to: "/staff/giving", permission: "customers:read" },
      { name: "accessScheme", to: "/staff/access-scheme", permission: "customers:read" },
      { name: "memberships", to: "/staff/memberships", permission: "customers:read" },
      { name: "ticketSubscriptions", to: "/staff/ticket-subscriptions", permission: "catalogue:edit" },
      { name: "food", to: "/staff/food", permission: "catalogue:edit" },
      { name: "kitchen", to: "/staff/kitchen", permission: "orders:read" },
    ],
  },
  {
    group: "venue",
    pages: [
      { name: "settings", to: "/staff/settings", permission: "settings:edit" },
      { name: "accountPages", to: "/staff/account-pages", permission: "catalogue:edit" },
      { name: "maintenance", to: "/staff/maintenance", permission: "settings:edit" },
      { name: "team", to: "/staff/team", permission: "staff:manage" },
      { name: "log", to: "/staff/log", permission: "log:read" },
    ],
  },
];
