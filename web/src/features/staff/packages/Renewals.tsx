import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { offerRenewal, type Renewer, type StaffPackage } from "@/api/staff/packages";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Check, TimeField } from "@/features/staff/kit/Inputs";
import { Actions, Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import { usePersonColumns } from "./usePersonColumns";

const TONES: Partial<Record<Renewer["standing"], "good" | "warn" | "bad">> = {
  renewed: "good",
  waiting: "warn",
  changed: "warn",
  failed: "bad",
};

const PROBLEMS = ["no_seats", "no_contact", "no_tickets", "invalid_price_type"] as const;

/** Last season's subscribers, and how each stands. */
export function Renewals({ item, renewals }: { item: StaffPackage; renewals: Renewer[] }) {
  const { t } = useTranslation(["staff-packages", "staff"]);
  const { shortDate } = useFormats();
  const may = useMay();
  const columns = usePersonColumns(t("renewal.seats"));
  const [until, setUntil] = useState(item.renewUntil);
  const [asking, setAsking] = useState(false);
  const [onlyOpen, setOnlyOpen] = useState(false);
  const offer = useMutation({
    mutationFn: (deadline: string) => offerRenewal(item.id, deadline),
    onSuccess: () => setAsking(false),
  });
  const open = renewals.filter(({ standing }) => standing !== "renewed");
  const exposed = until && !(item.saleFrom && Date.parse(item.saleFrom) >= Date.parse(until));

  function remark({ standing, problem, displaced, until: deadline }: Renewer) {
    if (standing === "failed")
      return t(`renewal.problems.${PROBLEMS.find((it) => it === problem) ?? "other"}`);
    if (!deadline) return "";
    const moved = displaced > 0 ? t("renewal.displaced", { count: displaced }) : "";
    return `${t("renewal.until", { date: shortDate(deadline) })} ${moved}`;
  }

  return (
    <Panel title={t("renewal.title")}>
      <Hint>{t(renewals.length > 0 ? "renewal.again" : "renewal.lead")}</Hint>
      {may("catalogue:edit") && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            offer.reset();
            setAsking(true);
          }}
        >
          <Actions>
            <TimeField label={t("renewal.deadline")} required value={until} onChange={setUntil} />
            <Button type="submit" look={renewals.length > 0 ? "plain" : "main"}>
              {t("renewal.reserve")}
            </Button>
          </Actions>
        </form>
      )}
      {renewals.length > 0 && (
        <>
          <p role="status">
            {t("renewal.count", { done: renewals.length - open.length, all: renewals.length })}
          </p>
          <Check
            label={t("renewal.onlyOpen")}
            checked={onlyOpen}
            onChange={({ target }) => setOnlyOpen(target.checked)}
          />
          <Table
            label={t("renewal.title")}
            rows={onlyOpen ? open : renewals}
            rowKey={({ id }) => id}
            empty={t("renewal.allDone")}
            columns={[
              ...columns,
              {
                title: t("status"),
                cell: (row) => (
                  <>
                    <Badge tone={TONES[row.standing]}>{t(`renewal.standings.${row.standing}`)}</Badge>{" "}
                    {remark(row)}
                  </>
                ),
              },
              {
                title: t("staff:common.actions"),
                bare: true,
                cell: ({ standing, customerId, email, name }) =>
                  standing !== "renewed" &&
                  customerId &&
                  may("orders:sell") && (
                    <a
                      href={`/smart/customer/search?${new URLSearchParams({ q: email || name, next: "/account/subscriptions" })}`}
                      aria-label={t("renewal.chooseFor", { name })}
                    >
                      {t("renewal.choose")}
                    </a>
                  ),
              },
            ]}
          />
        </>
      )}
      {asking && until && (
        <Confirm
          title={t("renewal.reserve")}
          action={t("renewal.confirm")}
          busy={offer.isPending}
          error={offer.error}
          onConfirm={() => offer.mutate(until)}
          onDismiss={() => setAsking(false)}
        >
          <p>{t("renewal.confirmText", { date: shortDate(until) })}</p>
          {exposed && <p>{t("renewal.exposed")}</p>}
        </Confirm>
      )}
    </Panel>
  );
}
