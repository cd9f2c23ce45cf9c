import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useLocation, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { isOnSale, type PerformanceDetail, performanceQuery } from "@/api/catalogue";
import { codeOf } from "@/api/client";
import { useUnlocked } from "@/api/promotions";
import { holdBestSeats } from "@/api/tickets";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import { Brochure } from "@/features/events/Brochure";
import brochure from "@/features/events/Brochure.module.css";
import { useMoment, useSaleText } from "@/features/events/useSaleText";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Eyebrow, Loading } from "@/ui/Page";
import { Stepper } from "@/ui/Stepper";
import { addOnce } from "./addOnce";

const from = "/smart/add-to-cart/events/$event/$instance";

/** Seats are held only at a press. Mail scanners run a page's scripts, and would hold seats for every reader of a newsletter. */
export function TicketsLink() {
  const { t } = useTranslation(["smart", "shop"]);
  const moment = useMoment();
  const { instance } = useParams({ from });
  const { performance, known } = useUnlocked(useSuspenseQuery(performanceQuery(instance)).data);
  const saleText = useSaleText(performance);
  if (!known) return <Loading />;
  const params = { event: performance.eventSlug, instance };
  return (
    <Brochure pictureUrl={performance.pictureUrl}>
      <div className={brochure.heading}>
        <Eyebrow>{performance.hall.name}</Eyebrow>
        <h1>{performance.title}</h1>
        <p className={brochure.lede}>{moment(performance.startsAt)}</p>
        {isOnSale(performance) ? (
          <Party performance={performance} />
        ) : (
          <>
            <p>{saleText}</p>
            <div className={brochure.action}>
              {performance.availability === "priority" ? (
                <>
                  <LogIn />
                  <Link
                    to="/events/$event/$instance/priority"
                    params={params}
                    className={buttonClass("plain")}
                  >
                    {t("shop:promo.bookEarly")}
                  </Link>
                </>
              ) : (
                <Link to="/events/$event" params={params} className={buttonClass("main")}>
                  {t("shop:performance.otherDates")}
                </Link>
              )}
            </div>
          </>
        )}
      </div>
    </Brochure>
  );
}

/** Comes back to the link. */
function LogIn() {
  const { t } = useTranslation();
  const { href } = useLocation();
  if (useCustomer()) return null;
  return (
    <Link to="/login" search={{ next: href }} className={buttonClass("main")}>
      {t("shell.logIn")}
    </Link>
  );
}

function Party({ performance }: { performance: PerformanceDetail }) {
  const { t } = useTranslation(["smart", "shop"]);
  const { money } = useFormats();
  const { maxTickets, defaultPriceTypeId } = useVenue();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const search = useSearch({ from });
  const [quantity, setQuantity] = useState(
    Math.min(maxTickets, Math.max(1, Number.parseInt(search.quantity ?? "", 10) || 1)),
  );
  const open = performance.bands.flatMap(({ prices }) => prices);
  const isWanted = ({ priceTypeId }: { priceTypeId: string }) => priceTypeId === search.priceType;
  const locked = performance.bands.flatMap(({ locked = [] }) => locked).find(isWanted);
  const { priceTypeId = defaultPriceTypeId, name = t("tickets") } =
    open.find(isWanted) ?? open.find((price) => price.priceTypeId === defaultPriceTypeId) ?? open[0] ?? {};
  const amounts = open.filter((price) => price.priceTypeId === priceTypeId).map(({ amount }) => amount);
  const range = [...new Set([Math.min(...amounts), Math.max(...amounts)])].map(money).join(" – ");
  const add = useMutation({
    mutationFn: () =>
      addOnce(
        ({ performanceId }) => performanceId === performance.id,
        () => holdBestSeats({ performanceId: performance.id, tickets: [{ priceTypeId, quantity }] }),
      ),
    onSuccess: () => navigate({ to: "/checkout/basket", replace: true }),
  });

  return (
    <>
      {locked && (
        <>
          <Notice>{t("shop:errors.price_type_locked", { priceType: locked.name })}</Notice>
          <div className={brochure.action}>
            <LogIn />
          </div>
        </>
      )}
      <Stepper
        label={name}
        detail={amounts.length > 0 ? range : undefined}
        min={1}
        max={maxTickets}
        value={quantity}
        onChange={setQuantity}
      />
      {add.isError && (
        <Notice>{codeOf(add.error) === "would_split" ? t("apart") : errorText(add.error)}</Notice>
      )}
      <div className={brochure.action}>
        <Button look={locked ? "plain" : "main"} busy={add.isPending} onClick={() => add.mutate()}>
          {t("add", { count: quantity })}
        </Button>
        <Link
          to="/events/$event/$instance/syos/{-$view}"
          params={{ event: performance.eventSlug, instance: performance.id }}
          className={buttonClass("plain")}
        >
          {t("shop:seats.choose")}
        </Link>
      </div>
      <p className={brochure.quiet}>{t("best")}</p>
    </>
  );
}
