import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { countriesQuery } from "@/api/account";
import { fundsQuery } from "@/api/staff/giving";
import { levelsQuery } from "@/api/staff/memberships";
import type { SettingsForm } from "@/api/staff/settings";
import type { Name } from "./fields";

export interface Choice {
  value: string;
  label: string;
  remark?: string;
}

/** Steps that are in the order, but have nothing to ask until the shop sells such things. */
const IDLE_STEPS = ["add-ons", "memberships", "upsells", "booking-protect", "gift-aid"];

/** What a setting can be chosen from. A stored value that is not among the usual ones is added. */
export function useChoices(name: Name, form: SettingsForm): Choice[] {
  const { t, i18n } = useTranslation(["staff-settings", "shop"]);
  const countries = useQuery({ ...countriesQuery, enabled: name === "defaultCountry" }).data;
  const funds = useQuery({ ...fundsQuery, enabled: name === "mainFundId" }).data?.items ?? [];
  const levels = useQuery({ ...levelsQuery, enabled: name === "offeredMembershipId" }).data;

  function usual(): Choice[] {
    switch (name) {
      case "currency": {
        const names = new Intl.DisplayNames(i18n.language, { type: "currency" });
        return form.currencies.map((value) => ({ value, label: `${value} – ${names.of(value)}` }));
      }
      case "timeZone":
        return Intl.supportedValuesOf("timeZone").map((value) => ({ value, label: value }));
      case "defaultCountry": {
        const names = new Intl.DisplayNames(i18n.language, { type: "region" });
        return (countries?.items ?? [])
          .map(({ code }) => ({ value: code, label: names.of(code) ?? code }))
          .sort((a, b) => a.label.localeCompare(b.label, i18n.language));
      }
      case "defaultPriceTypeId":
        return form.priceTypes.map(({ id, name }) => ({ value: id, label: name }));
      case "mainFundId":
        return funds.filter(({ closed }) => !closed).map(({ id, label }) => ({ value: id, label }));
      case "offeredMembershipId":
        return [
          { value: "", label: t("noLevel") },
          ...(levels ?? []).map(({ id, label }) => ({ value: id, label })),
        ];
      case "interests":
        return worded(t("shop:genres", { returnObjects: true }));
      case "checkoutSteps":
        return worded(t("choices.checkoutSteps", { returnObjects: true })).map((step) => ({
          ...step,
          remark: IDLE_STEPS.includes(step.value) ? t("order.idle") : undefined,
        }));
      case "singleGaps":
      case "deliveries":
      case "notes":
      case "ticketLayout":
      case "requiredAddressFields":
      case "contactTypes":
        return worded(t(`choices.${name}`, { returnObjects: true }));
      default:
        return [];
    }
  }

  const choices = usual();
  const stored = [form.values[name]].flat().filter((value) => typeof value === "string");
  const others = stored.filter((value) => !choices.some((choice) => choice.value === value));
  return [...choices, ...others.map((value) => ({ value, label: value }))];
}

const worded = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
