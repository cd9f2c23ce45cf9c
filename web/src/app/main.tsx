// First, for its styles, which the others' build on.
import "./start";
import { basketQuery } from "@/api/basket";
import { queryClient } from "@/api/client";
import { startI18n } from "@/lib/i18n";
import { chooseLanguage, thisReader } from "@/lib/language";
import { router } from "./router";
import { start } from "./start";

start(router, startI18n(chooseLanguage(thisReader())));
void queryClient.prefetchQuery(basketQuery);
