import { useMutation } from "@tanstack/react-query";
import { Link, useParams, useSearch } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { Line } from "@/api/basket";
import { isTransient } from "@/api/client";
import { causeOf, donate } from "@/api/giving";
import { addMembership, MEMBERSHIP } from "@/api/memberships";
import { useErrorText } from "@/api/useErrorText";
import { parseAmount } from "@/lib/amounts";
import { Redirect } from "@/lib/Redirect";
import { Button, buttonClass } from "@/ui/Button";
import { Loading, Message, Page } from "@/ui/Page";
import { addOnce } from "./addOnce";

export function DonationLink() {
  const { t } = useTranslation("smart");
  const { fundId } = useParams({ from: "/smart/add-to-cart/donations/$fundId" });
  const { amount = "", appeal: appealId } = useSearch({ from: "/smart/add-to-cart/donations/$fundId" });
  return (
    <Adding
      isIt={(line) => causeOf(line)?.fundId === fundId && causeOf(line)?.appealId === appealId}
      add={() => donate({ fundId, appealId, amount: parseAmount(amount) ?? 0 })}
    >
      <Link to="/contributions" search={{ fund: fundId, appeal: appealId }} className={buttonClass("main")}>
        {t("toGiving")}
      </Link>
    </Adding>
  );
}

export function MembershipLink() {
  const { t } = useTranslation("smart");
  const { levelId } = useParams({ from: "/smart/add-to-cart/memberships/$levelId" });
  return (
    <Adding isIt={({ key }) => key === `${MEMBERSHIP}:${levelId}`} add={() => addMembership(levelId)}>
      <Link to="/contributions/memberships" className={buttonClass("main")}>
        {t("toMemberships")}
      </Link>
    </Adding>
  );
}

interface Props {
  isIt: (line: Line) => boolean;
  /** Repeating it must change nothing. */
  add: () => Promise<unknown>;
  /** Where to go on if it is refused. */
  children: ReactNode;
}

/** Adds what takes no stock as soon as it is shown. The basket then takes the link's place in the history. */
function Adding({ isIt, add, children }: Props) {
  const { t } = useTranslation(["smart", "shop"]);
  const errorText = useErrorText();
  const { mutate, error, isSuccess } = useMutation({ mutationFn: () => addOnce(isIt, add) });
  useEffect(() => mutate(), [mutate]);
  if (isSuccess) return <Redirect to="/checkout/basket" replace />;
  if (!error) return <Loading />;
  const retry = (
    <Button look="main" onClick={() => mutate()}>
      {t("shop:shell.retry")}
    </Button>
  );
  return (
    <Page>
      <Message title={t("notAdded")} actions={isTransient(error) ? retry : children}>
        {errorText(error)}
      </Message>
    </Page>
  );
}
