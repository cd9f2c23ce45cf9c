import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import type { Steps } from "@/api/checkout";
import { giftAidQuery } from "@/api/giving";

/** Express checkout passes over the step, so a donor without a declaration is shown the way to it. */
export function GiftAidReminder({ checkout: { express, steps } }: { checkout: Steps }) {
  const { t } = useTranslation();
  const enabled = express && steps.some(({ name }) => name === "gift-aid");
  const { data } = useQuery({ ...giftAidQuery, enabled });
  if (!enabled || !data || data.declaration) return null;
  return (
    <p>
      <Link to="/checkout/$step" params={{ step: "gift-aid" }}>
        {t("extras.giftAid")}
      </Link>
    </p>
  );
}
