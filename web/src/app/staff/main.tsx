// First, for its styles, which the others' build on.
import "@/app/start";
import "./theme.css";
import { start } from "@/app/start";
import { applyTheme } from "@/features/staff/kit/theme";
import { startI18n } from "@/lib/i18n";
import { chooseLanguage, thisReader } from "@/lib/language";
import { router } from "./router";

const language = chooseLanguage(thisReader()) === "sv" ? "sv" : "en";

applyTheme();
start(
  router,
  startI18n(language, [
    "staff",
    "staff-access",
    "staff-seats",
    "staff-map",
    "staff-memberships",
    "staff-prepaid",
    "staff-links",
    "staff-live",
    "staff-giving",
    "staff-halls",
    "staff-settings",
    "staff-events",
    "staff-packages",
    "staff-promotions",
    "staff-special",
    "staff-extras",
    "staff-food",
    "staff-counter",
    "staff-returns",
    "staff-vouchers",
    "staff-door",
  ]),
);
