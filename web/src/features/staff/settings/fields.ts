import type { Settings } from "@/api/staff/settings";
import type texts from "@/locales/en/staff-settings.json";

export type Name = keyof Settings;
export type Group = keyof typeof texts.groups;

/** `minutes` is for a setting in seconds. `some` is any of a few choices, and `order` also puts them in order. */
export type Control =
  | "text"
  | "lines"
  | "flag"
  | "number"
  | "minutes"
  | "percent"
  | "money"
  | "amounts"
  | "one"
  | "some"
  | "order"
  | "logo"
  | "terms"
  | "locales";

/** Every setting, in the order of the page. The type leaves none out. */
export const FIELDS: Record<Name, [Group, Control]> = {
  name: ["venue", "text"],
  phone: ["venue", "text"],
  logo: ["venue", "logo"],
  currency: ["venue", "one"],
  timeZone: ["venue", "one"],
  demo: ["venue", "flag"],
  terms: ["texts", "terms"],
  locales: ["texts", "locales"],

  holdSeconds: ["basket", "minutes"],
  warningSeconds: ["basket", "minutes"],
  extensionSeconds: ["basket", "minutes"],
  maxExtensions: ["basket", "number"],
  maxTickets: ["basket", "number"],
  maxPackagePlaces: ["basket", "number"],
  limitedPercent: ["basket", "number"],
  singleGaps: ["basket", "one"],
  defaultPriceTypeId: ["basket", "one"],
  verifyTicketLimits: ["basket", "flag"],

  promoCodes: ["promotions", "flag"],
  promoCodeInHeader: ["promotions", "flag"],
  showLockedPrices: ["promotions", "flag"],
  wheelchairsForAccess: ["promotions", "flag"],
  maxWrongPromoCodes: ["promotions", "number"],

  checkoutSteps: ["checkout", "order"],
  guests: ["checkout", "flag"],
  guestBilling: ["checkout", "flag"],
  expressCheckout: ["checkout", "flag"],
  notes: ["checkout", "some"],
  noteCharacters: ["checkout", "number"],

  foodAndDrink: ["food", "flag"],
  listedCovers: ["food", "number"],
  maxCovers: ["food", "number"],
  tableBooking: ["food", "flag"],
  tableDays: ["food", "number"],
  tableMinutes: ["food", "number"],
  tableProviderName: ["food", "text"],
  tableProviderUrl: ["food", "text"],

  deliveries: ["tickets", "order"],
  postage: ["tickets", "money"],
  postDays: ["tickets", "number"],
  dispatchDays: ["tickets", "number"],
  ticketLayout: ["tickets", "one"],
  ticketSharing: ["tickets", "flag"],
  digitalWallet: ["tickets", "flag"],

  supplements: ["extras", "flag"],
  merchandise: ["extras", "flag"],
  goodsByPost: ["extras", "flag"],
  cloakroomFee: ["extras", "money"],
  ticketSubscriptions: ["extras", "flag"],
  maxOfAnItem: ["extras", "number"],

  bookingFee: ["payments", "money"],
  mobilePayRate: ["payments", "money"],
  giveUpSeconds: ["payments", "minutes"],
  creditMonths: ["payments", "number"],
  bookingFeePerOrder: ["payments", "flag"],
  swish: ["payments", "flag"],
  savedCards: ["payments", "flag"],

  voucherAmounts: ["vouchers", "amounts"],
  voucherMin: ["vouchers", "money"],
  voucherMax: ["vouchers", "money"],
  maxVouchers: ["vouchers", "number"],
  giftVouchers: ["vouchers", "flag"],
  voucherLocksTickets: ["vouchers", "flag"],
  memberships: ["memberships", "flag"],
  offeredMembershipId: ["memberships", "one"],
  membershipReminderDays: ["memberships", "number"],
  membershipRenewalDays: ["memberships", "number"],
  membershipRetryDays: ["memberships", "number"],
  membershipTries: ["memberships", "number"],

  donations: ["giving", "flag"],
  roundUp: ["giving", "flag"],
  mainFundId: ["giving", "one"],
  minDonation: ["giving", "money"],
  maxDonation: ["giving", "money"],
  roundUpTo: ["giving", "money"],
  feeCover: ["giving", "flag"],
  feeCoverRate: ["giving", "percent"],
  giftAid: ["giving", "flag"],
  giftAidCharity: ["giving", "text"],
  giftAidPence: ["giving", "number"],
  giftAidRate: ["giving", "money"],

  payLater: ["reserved", "flag"],
  payLaterCutoffHours: ["reserved", "number"],
  payLaterTickets: ["reserved", "number"],
  payLaterPercent: ["reserved", "number"],
  reminderHours: ["reserved", "number"],

  customerReturns: ["returns", "flag"],
  returnHours: ["returns", "number"],
  returnFees: ["returns", "flag"],
  subscriptionCards: ["returns", "flag"],
  refundProtection: ["returns", "flag"],
  protectionPrice: ["returns", "money"],

  sellerName: ["receipts", "text"],
  sellerNumber: ["receipts", "text"],
  sellerVatNumber: ["receipts", "text"],
  sellerAddress: ["receipts", "lines"],

  defaultCountry: ["customers", "one"],
  addressRequired: ["customers", "flag"],
  mobileRequired: ["customers", "flag"],
  accessScheme: ["customers", "flag"],
  requiredAddressFields: ["customers", "some"],
  contactTypes: ["customers", "some"],
  interests: ["customers", "some"],
  ordersPerPage: ["customers", "number"],

  idleSeconds: ["logins", "minutes"],
  idleWarningSeconds: ["logins", "minutes"],
  linkSeconds: ["logins", "minutes"],
  passwordMin: ["logins", "number"],
  passwordMax: ["logins", "number"],
  staffSessionHours: ["logins", "number"],
  maxWrongPasswords: ["logins", "number"],

  maxBasketsPerNetwork: ["hoarding", "number"],
  maxPlacesPerNetwork: ["hoarding", "number"],
};

export const NAMES = Object.keys(FIELDS) as Name[];
export const GROUPS = [...new Set(NAMES.map((name) => FIELDS[name][0]))];

/** What a control needs of the form. */
export interface Bound<T> {
  label: string;
  value: T;
  error: string | undefined;
  onChange: (value: T) => void;
}
