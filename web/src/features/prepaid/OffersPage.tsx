import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { useBasket } from "@/api/basket";
import { isOfPlan, type Offer, offersQuery, setTicketSubscriptions } from "@/api/prepaid";
import { useErrorText } from "@/api/useErrorText";
import { useFormats } from "@/api/venue";
import { BrowseEvents } from "@/features/events/BrowseEvents";
import cards from "@/features/memberships/Memberships.module.css";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Message, Page } from "@/ui/Page";
import { StructureTerms } from "./StructureTerms";

export function OffersPage() {
  const { t } = useTranslation(["prepaid", "shop"]);
  const { data: offers } = useSuspenseQuery(offersQuery);
  if (offers.length === 0) {
    return (
      <Page>
        <Message title={t("title")} actions={<BrowseEvents look="plain" />}>
          {t("none")}
        </Message>
      </Page>
    );
  }
  return (
    <Page className={cards.page}>
      <div>
        <h1>{t("title")}</h1>
        <p className={cards.lead}>{t("lead")}</p>
      </div>
      <ul className={cards.levels}>
        {offers.map((offer) => (
          <Card key={offer.id} offer={offer} />
        ))}
      </ul>
    </Page>
  );
}

function Card({ offer }: { offer: Offer }) {
  const { t } = useTranslation("prepaid");
  const { money, dateRange } = useFormats();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const customer = useCustomer();
  const had = useBasket()?.lines.filter((line) => isOfPlan(line, offer.id)).length ?? 0;
  const add = useMutation({
    mutationFn: () => setTicketSubscriptions({ planId: offer.id, quantity: had + 1 }),
    onSuccess: () => navigate({ to: "/checkout/basket" }),
  });
  return (
    <li className={cards.card} data-testid="ticket-subscription-offer">
      <h2>{offer.name}</h2>
      <p className={cards.price}>
        <b>{money(offer.price)}</b> {t("forTickets", { count: offer.vouchers })}
      </p>
      {offer.description && <p className={cards.soft}>{offer.description}</p>}
      <StructureTerms structure={offer.structure} />
      <div className={cards.foot}>
        <p className={cards.small}>
          {t("validUntil", { date: dateRange(offer.expiresAt, offer.expiresAt) })}
        </p>
        {add.isError && <Notice>{errorText(add.error)}</Notice>}
        {customer ? (
          <Button busy={add.isPending} onClick={() => add.mutate()}>
            {t(had > 0 && !add.isPending ? "addAnother" : "add")}
          </Button>
        ) : (
          <Link to="/login" search={{ next: "/ticket-subscriptions" }} className={buttonClass("plain")}>
            {t("logIn")}
          </Link>
        )}
      </div>
    </li>
  );
}
