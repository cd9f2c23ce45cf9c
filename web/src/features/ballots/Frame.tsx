import { useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useLocation, useNavigate, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { type Ballot, ballotQuery, enterBallot, entriesQuery, type Wish } from "@/api/ballots";
import { performanceQuery } from "@/api/catalogue";
import { Awaited } from "@/features/account/Failed";
import forms from "@/features/account/Forms.module.css";
import { useIsOwner } from "@/features/account/sections";
import { useSending } from "@/features/checkout/useStep";
import { Brochure } from "@/features/events/Brochure";
import brochure from "@/features/events/Brochure.module.css";
import { useMoment } from "@/features/events/useSaleText";
import { Redirect } from "@/lib/Redirect";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Eyebrow } from "@/ui/Page";
import { Fairness } from "./Fairness";

const STEPS = ["first-choice", "alternative-choices", "dress-rehearsal"] as const;
type Step = (typeof STEPS)[number];

export const regularDates = ({ dates }: Ballot) =>
  dates.filter((date) => !date.dressRehearsal && !date.cancelled);
export const rehearsalOf = ({ dates }: Ballot) =>
  dates.find((date) => date.dressRehearsal && !date.cancelled);

/** The steps that have something to ask. */
const stepsOf = (ballot: Ballot): Step[] =>
  STEPS.filter((_, index) => [true, regularDates(ballot).length > 1, rehearsalOf(ballot)][index]);

function useAddress() {
  const { event = "", instance = "" } = useParams({ strict: false });
  return { event, instance };
}

export interface StepProps {
  ballot: Ballot;
  /** As it is stored, or for a new entry, the defaults. */
  wish: Wish;
  entered: boolean;
}

/** What the three pages share. Only a customer who can enter gets to the form. */
export function Frame({ step, form: Form }: { step: Step; form: (props: StepProps) => ReactNode }) {
  const { t } = useTranslation(["special", "account"]);
  const moment = useMoment();
  const params = useAddress();
  const { pathname } = useLocation();
  const { data: performance } = useSuspenseQuery(performanceQuery(params.instance));
  const { data: ballot } = useSuspenseQuery(ballotQuery(params.instance));
  const customer = useCustomer();
  const owner = useIsOwner();
  const entries = useQuery({ ...entriesQuery, enabled: customer !== null && owner });
  const entry = entries.data?.find((other) => other.ballot.id === ballot.id);
  const steps = stepsOf(ballot);
  const open = ballot.state === "open";
  if (step !== "first-choice" && !(open && entry?.wish.firstChoice && steps.includes(step)))
    return <Redirect to="/events/$event/$instance/register/first-choice" params={params} replace />;

  const dates = regularDates(ballot);
  const usual = (dates.find(({ id }) => id === params.instance) ?? dates[0])?.id ?? "";
  const wish = {
    tickets: Math.min(2, ballot.mostTickets),
    ...entry?.wish,
    firstChoice: entry?.wish.firstChoice || usual,
  };
  const onwards = (link: ReactNode) => <div className={forms.actions}>{link}</div>;

  function body() {
    if (!open)
      return (
        entry &&
        onwards(
          <Link to="/account/ballots" className={buttonClass("main")}>
            {t("ballot.yourEntry")}
          </Link>,
        )
      );
    if (!customer)
      return onwards(
        <Link to="/login" search={{ next: pathname }} className={buttonClass("main")}>
          {t("ballot.logIn")}
        </Link>,
      );
    if (!owner) return <Notice>{t("account:errors.switched_account")}</Notice>;
    if (!customer.emailProven)
      return (
        <Notice>
          {t("errors.ballot_unproven")} <Link to="/account/your-profile">{t("account:profile.title")}</Link>
        </Notice>
      );
    if (!entries.data) return <Awaited query={entries} />;
    return <Form key={params.instance} ballot={ballot} wish={wish} entered={entry !== undefined} />;
  }

  return (
    <Brochure pictureUrl={performance.pictureUrl}>
      <div className={brochure.heading}>
        <Eyebrow>
          {ballot.title}
          {open &&
            customer &&
            steps.length > 1 &&
            ` · ${t("ballot.step", { step: steps.indexOf(step) + 1, steps: steps.length })}`}
        </Eyebrow>
        <h1>{t(`ballot.titles.${open ? step : "shut"}`)}</h1>
        <p className={brochure.lede}>
          {step === "first-choice"
            ? t(`ballot.states.${ballot.state}`, {
                opens: moment(ballot.opensAt),
                closes: moment(ballot.closesAt),
              })
            : t("ballot.entered")}
        </p>
        {open && step === "first-choice" && (
          <p className={brochure.quiet}>{t("ballot.terms", { count: ballot.payHours })}</p>
        )}
      </div>
      {body()}
      <Fairness ballot={ballot} />
    </Brochure>
  );
}

interface FormProps {
  step: Step;
  ballot: Ballot;
  wish: Wish;
  /** The button's words, if not those for going on. */
  action?: string;
  children: ReactNode;
}

/** Each step stores the whole entry, so one that is left half-way still counts. */
export function StepForm({ step, ballot, wish, action, children }: FormProps) {
  const { t } = useTranslation("special");
  const navigate = useNavigate();
  const params = useAddress();
  const steps = stepsOf(ballot);
  const [back, next] = [-1, 1].map((way) => steps[steps.indexOf(step) + way]);
  const { form, notice, busy } = useSending(async () => {
    await enterBallot(ballot.id, wish);
    await (next
      ? navigate({ to: `/events/$event/$instance/register/${next}`, params })
      : navigate({ to: "/account/ballots" }));
  });
  return (
    <form className={forms.form} {...form}>
      {children}
      {notice && <Notice>{notice}</Notice>}
      <div className={forms.actions}>
        <Button type="submit" look="main" busy={busy}>
          {action ?? t(next ? "ballot.next" : "ballot.finish")}
        </Button>
        {back && (
          <Link to={`/events/$event/$instance/register/${back}`} params={params}>
            {t("ballot.back")}
          </Link>
        )}
      </div>
    </form>
  );
}
