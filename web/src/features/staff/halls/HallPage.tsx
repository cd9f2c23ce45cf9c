import { useMutation, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { planQuery } from "@/api/catalogue";
import { codeOf, queryClient } from "@/api/client";
import { changeHall, deleteHall, type HallDetail, hallQuery, planAddress } from "@/api/staff/halls";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Done, Facts, Hint, Panel, Split, Stack, StaffPage } from "@/features/staff/kit/Layout";
import { Button, buttonClass } from "@/ui/Button";
import { Loading } from "@/ui/Page";
import styles from "./Halls.module.css";
import { NamesField, SiteField } from "./Names";
import { Photos } from "./Photos";
import { PlanMap } from "./PlanMap";

export function HallPage() {
  const { t, i18n } = useTranslation("staff-halls");
  const { hallId } = useParams({ from: "/staff/halls/$hallId" });
  const { data: hall } = useSuspenseQuery(hallQuery(hallId));
  const plan = useQuery(planQuery(hall.planHash));

  return (
    <StaffPage
      title={hall.name}
      above={<Link to="/staff/halls">{t("title")}</Link>}
      actions={
        <>
          <a className={buttonClass("plain")} href={planAddress(hall.id)} download>
            {t("download")}
          </a>
          <Link to="/staff/halls/$hallId/plan" params={{ hallId }} className={buttonClass("main")}>
            {t("changePlan")}
          </Link>
        </>
      }
    >
      <Split>
        <Panel title={t("plan")}>
          <Facts
            items={[
              [t("places"), hall.seatCount.toLocaleString(i18n.language)],
              [t("sections"), hall.sections.length],
              [t("upcoming"), hall.upcoming],
            ]}
          />
          {hall.onOlderPlans > 0 && <Hint>{t("onOlderPlans", { count: hall.onOlderPlans })}</Hint>}
          <Failure error={plan.error} />
          <div className={styles.preview}>
            {plan.data ? <PlanMap plan={plan.data} /> : plan.isPending && <Loading />}
          </div>
        </Panel>
        <Stack>
          <Details key={hall.id} hall={hall} />
          <Photos hall={hall} />
          <Deletion hall={hall} />
        </Stack>
      </Split>
    </StaffPage>
  );
}

function Details({ hall }: { hall: HallDetail }) {
  const { t } = useTranslation(["staff-halls", "staff"]);
  // A draft keeps the version that it began from.
  const [draft, setDraft] = useState<Pick<HallDetail, "version" | "names" | "site">>();
  const { version, names, site } = draft ?? hall;
  const save = useMutation({
    mutationFn: () => changeHall(hall.id, { version, names, site }),
    onSuccess: () => setDraft(undefined),
  });
  async function loadLatest() {
    await queryClient.invalidateQueries(hallQuery(hall.id));
    setDraft(undefined);
    save.reset();
  }

  return (
    <Panel title={t("details")}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Stack>
          <NamesField value={names} onChange={(names) => setDraft({ version, names, site })} />
          <SiteField value={site} onChange={(site) => setDraft({ version, names, site })} />
          <Failure error={save.error} />
          <Actions>
            <Button type="submit" busy={save.isPending || !draft}>
              {t("staff:common.save")}
            </Button>
            {codeOf(save.error) === "edit_conflict" && (
              <Button onClick={loadLatest}>{t("staff:common.loadLatest")}</Button>
            )}
            <Done>{save.isSuccess && !draft && t("staff:common.saved")}</Done>
          </Actions>
        </Stack>
      </form>
    </Panel>
  );
}

function Deletion({ hall }: { hall: HallDetail }) {
  const { t } = useTranslation(["staff-halls", "staff"]);
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const remove = useMutation({
    mutationFn: () => deleteHall(hall),
    async onSuccess() {
      await navigate({ to: "/staff/halls", replace: true });
      queryClient.removeQueries(hallQuery(hall.id));
    },
    onError: () => queryClient.invalidateQueries(hallQuery(hall.id)),
  });
  if (hall.performances > 0 && !asking) return <Hint>{t("inUse", { count: hall.performances })}</Hint>;
  return (
    <Actions>
      <Button onClick={() => setAsking(true)}>{t("deleteHall")}</Button>
      {asking && (
        <Confirm
          title={t("deleteTitle", { name: hall.name })}
          action={t("staff:common.delete")}
          busy={remove.isPending}
          error={remove.error}
          onConfirm={() => remove.mutate()}
          onDismiss={() => setAsking(false)}
        >
          <p>{t("deleteText")}</p>
          <Facts
            items={[
              [t("places"), hall.seatCount],
              [t("photos.title"), Object.keys(hall.photos).length],
            ]}
          />
        </Confirm>
      )}
    </Actions>
  );
}
