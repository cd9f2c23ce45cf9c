import { Link, useRouter } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { queryClient } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { useVenue } from "@/api/venue";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Opening } from "./Opening";
import { PlaceTools } from "./PlaceTools";
import { Position, Row, useWaitText } from "./Position";
import styles from "./Queue.module.css";
import { milestone, type Standing } from "./standing";
import { usePlace } from "./usePlace";

const JOINING: Standing = { kind: "joining" };

/** One visitor's wait, which ends by going on to `next`. */
export function Room({ queueId, next }: { queueId: string; next: string }) {
  const { t } = useTranslation("queue");
  const errorText = useErrorText();
  const waitText = useWaitText();
  const [codeShown, setCodeShown] = useState(false);
  const { standing = JOINING, left, frame, code, error, join, leave } = usePlace(queueId, codeShown);
  const kind = left ? "left" : standing.kind;
  const placed = "position" in standing ? standing : undefined;
  const ended = kind === "left" || kind === "used" || kind === "expired";
  const failure = join.error ?? error;

  useGoOn(kind === "admitted" ? next : undefined);
  useTabTitle(placed ? t("tab", { position: placed.position }) : t(`${kind}.title`));
  const news =
    placed?.kind === "waiting"
      ? t("announce", { position: placed.position, wait: waitText(placed.minutes) })
      : `${t(`${kind}.title`)}. ${t(`${kind}.text`)}`;

  return (
    <>
      <section className={styles.card}>
        <h1>{t(`${kind}.title`)}</h1>
        {kind === "early" && frame && <Opening opensAt={frame.opensAt} />}
        {placed && code && <Position code={code} position={placed.position} minutes={placed.minutes} />}
        {!placed && !ended && !failure && kind !== "soldOut" && <Row />}
        {!(failure && kind === "joining") && <p className={styles.text}>{t(`${kind}.text`)}</p>}
        {failure && (ended || kind === "joining") && <Notice>{errorText(failure)}</Notice>}
        {(ended || (join.isError && kind === "joining")) && (
          <Button look="main" busy={join.isPending} onClick={() => join.mutate()}>
            {t("join")}
          </Button>
        )}
        {(ended || kind === "soldOut") && (
          <Link to="/events" className={buttonClass(ended ? "quiet" : "main")}>
            {t("otherEvents")}
          </Link>
        )}
      </section>
      {code && !ended && kind !== "soldOut" && kind !== "admitted" && (
        <PlaceTools code={code} leave={leave} codeShown={codeShown} onCodeShown={setCodeShown} />
      )}
      <Announcer milestone={left ? kind : milestone(standing)} text={news} />
    </>
  );
}

function useGoOn(next: string | undefined): void {
  const router = useRouter();
  useEffect(() => {
    if (next === undefined) return;
    let here = true;
    // What was read before the wait may say that the sale has not opened.
    void Promise.all([
      queryClient.invalidateQueries({ queryKey: ["performance"], refetchType: "all" }),
      queryClient.invalidateQueries({ queryKey: ["event"] }),
    ]).then(() => (here ? router.navigate({ href: next, replace: true }) : undefined));
    return () => {
      here = false;
    };
  }, [router, next]);
}

function useTabTitle(title: string): void {
  const { name } = useVenue();
  useEffect(() => {
    document.title = `${title} · ${name}`;
    return () => {
      document.title = name;
    };
  }, [title, name]);
}

/** Speaks at each milestone, and keeps quiet while the number merely counts down. */
function Announcer({ milestone, text }: { milestone: string; text: string }) {
  const { i18n } = useTranslation();
  const occasion = `${i18n.language} ${milestone}`;
  const [said, setSaid] = useState({ occasion, text: "" });
  if (said.occasion !== occasion) setSaid({ occasion, text });
  return (
    <p role="status" className="visually-hidden" data-testid="queue-news">
      {said.text}
    </p>
  );
}
