import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { useBasket } from "@/api/basket";
import { isOnSale, type Performance, performanceQuery } from "@/api/catalogue";
import { useUnlocked } from "@/api/promotions";
import { timeUntil } from "@/api/serverClock";
import { useVenue } from "@/api/venue";
import { Brochure, Part } from "@/features/events/Brochure";
import brochure from "@/features/events/Brochure.module.css";
import { useMoment } from "@/features/events/useSaleText";
import { Redirect } from "@/lib/Redirect";
import { buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Eyebrow, Loading } from "@/ui/Page";
import { PromoCode } from "./PromoCode";
import styles from "./Promotions.module.css";
import { audiencesOf, useAudience } from "./useAudience";

/** Asks for a login or a code, and leads on to the seats as soon as either opens the window. */
export const PriorityPage = () => <Gate at="priority" />;

/** Says why the visitor cannot book yet: the window has not opened, or their account does not open it. */
export const PriorityUnavailablePage = () => <Gate at="priority-unavailable" />;

function Gate({ at }: { at: "priority" | "priority-unavailable" }) {
  const { instance = "" } = useParams({ strict: false });
  const { performance, known } = useUnlocked(useSuspenseQuery(performanceQuery(instance)).data);
  const customer = useCustomer();
  const { availability, priorityFrom } = performance;
  const params = { event: performance.eventSlug, instance };
  if (!known) return <Loading />;
  if (isOnSale(performance)) {
    return <Redirect to="/events/$event/$instance/syos/{-$view}" params={params} replace />;
  }
  if (performance.programme)
    return <Redirect to="/programmes/$programme" params={{ programme: performance.programme }} replace />;
  const opensAt = availability === "notOnSale" && priorityFrom && timeUntil(priorityFrom) > 0 && priorityFrom;
  if (availability !== "priority" && !opensAt) {
    return <Redirect to="/events/$event/$instance" params={params} replace />;
  }
  const turnedAway = customer !== null && audiencesOf(performance.priorityFor).length > 0;
  const belongs = opensAt || turnedAway ? "priority-unavailable" : "priority";
  if (at !== belongs) return <Redirect to={`/events/$event/$instance/${belongs}`} params={params} replace />;
  return <Ways performance={performance} opensAt={opensAt || undefined} turnedAway={turnedAway} />;
}

interface Props {
  performance: Performance;
  /** The window is still to come. */
  opensAt: string | undefined;
  /** They are logged in, and that did not open it. */
  turnedAway: boolean;
}

function Ways({ performance, opensAt, turnedAway }: Props) {
  const { t } = useTranslation(["priority", "shop"]);
  const moment = useMoment();
  const { promoCodes, memberships, accessScheme } = useVenue();
  const groups = audiencesOf(performance.priorityFor);
  const promo = useBasket()?.promo;
  const audiences = useAudience()(performance.priorityFor);
  const params = { event: performance.eventSlug, instance: performance.id };
  const next = `/events/${params.event}/${params.instance}/priority`;

  return (
    <Brochure pictureUrl={performance.pictureUrl}>
      <div className={brochure.heading}>
        <Eyebrow>{`${performance.title} · ${moment(performance.startsAt)}`}</Eyebrow>
        <h1>{t(opensAt || turnedAway ? "unavailable" : "title")}</h1>
        <p className={brochure.lede}>
          {opensAt ? t("opens", { moment: moment(opensAt) }) : t(turnedAway ? "notYours" : "lead")}
        </p>
        <p className={brochure.quiet}>
          {t("general", { moment: moment(performance.saleFrom) })}{" "}
          <Link to="/events/$event/$instance" params={params} activeOptions={{ exact: true }}>
            {t("back")}
          </Link>
        </p>
      </div>
      {audiences.length > 0 && !(opensAt && turnedAway && groups.includes("login")) && (
        <Part title={audiences.join(" · ")}>
          {turnedAway && !opensAt && <p>{t("otherAccount")}</p>}
          <div className={styles.ways}>
            {!turnedAway && (
              <Link to="/login" search={{ next }} className={buttonClass("main")}>
                {t("logIn")}
              </Link>
            )}
            {memberships && (groups.includes("member") || groups.includes("level")) && (
              <Link to="/contributions/memberships" className={buttonClass("plain")}>
                {t("join")}
              </Link>
            )}
            {accessScheme && groups.includes("access") && (
              <Link to="/account/access" className={buttonClass("plain")}>
                {t("register")}
              </Link>
            )}
          </div>
        </Part>
      )}
      {promoCodes && !opensAt && (
        <Part title={t("withCode")}>
          <div className={`${styles.stack} ${styles.narrow}`}>
            <PromoCode />
            {promo && <Notice>{t("wrongCode")}</Notice>}
          </div>
        </Part>
      )}
    </Brochure>
  );
}
