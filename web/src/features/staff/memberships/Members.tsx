import { keepPreviousData, useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { type Member, type MemberSearch, membersQuery, stopAutoRenew } from "@/api/staff/memberships";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { OrderLink } from "@/features/staff/returns/OrderLink";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Page";

export function CustomerMemberships({ customerId }: { customerId: string }) {
  const { t } = useTranslation("staff-memberships");
  return (
    <Panel title={t("title")}>
      <Members search={{ customerId }} empty={t("members.noneOfCustomer")} />
    </Panel>
  );
}

export function Members({ search, empty }: { search: MemberSearch; empty: string }) {
  const { t } = useTranslation(["staff-memberships", "staff"]);
  const { dateRange, money } = useFormats();
  const may = useMay();
  const query = useInfiniteQuery({ ...membersQuery(search), placeholderData: keepPreviousData });
  const [stopping, setStopping] = useState<Member>();
  const day = (instant: string) => dateRange(instant, instant);
  if (!query.data) return query.error ? <Failure error={query.error} /> : <Loading />;

  const name = ({ customerId, customerName }: Member) =>
    customerId ? (
      <Link to="/staff/customers/$customerId" params={{ customerId }}>
        {customerName}
      </Link>
    ) : (
      customerName || t("members.erased")
    );
  const renewal = ({ plan, collecting, failures, renewsAt, price }: Member) => (
    <>
      {plan ? `${day(renewsAt)} · ${money(price)}` : t("members.off")}{" "}
      {collecting && <Badge>{t("members.collecting")}</Badge>}
      {failures > 0 && <Badge tone="bad">{t("members.declined", { count: failures })}</Badge>}
      {plan && <Hint>{t(`members.plans.${plan.method}`, plan)}</Hint>}
    </>
  );
  return (
    <>
      <Table
        label={t("members.title")}
        rows={query.data.pages.flatMap(({ items }) => items)}
        rowKey={({ id }) => id}
        empty={empty}
        columns={[
          { title: t("members.number"), cell: ({ id }) => id },
          {
            title: t("members.member"),
            cell: (member) => (
              <>
                {name(member)}
                <Hint>{member.email}</Hint>
              </>
            ),
          },
          { title: t("level"), cell: (member) => member.name },
          {
            title: t("state"),
            cell: ({ status, startsAt, expiresAt }) => (
              <>
                <Badge tone={status === "active" ? "good" : undefined}>{t(`members.status.${status}`)}</Badge>
                <Hint>{`${day(startsAt)} – ${day(expiresAt)}`}</Hint>
              </>
            ),
          },
          { title: t("members.autoRenew"), cell: renewal },
          {
            title: t("members.orders"),
            cell: ({ terms }) =>
              terms.map(({ orderId, orderNumber, amount, refunded }) => (
                <p key={orderId}>
                  <OrderLink id={orderId} number={orderNumber} />{" "}
                  {refunded ? t("members.returned") : money(amount)}
                </p>
              )),
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (member) =>
              member.autoRenew &&
              may("customers:edit") && (
                <Button look="quiet" onClick={() => setStopping(member)}>
                  {t("members.stop")}
                </Button>
              ),
          },
        ]}
      />
      <Failure error={query.error} />
      {query.hasNextPage && (
        <Actions>
          <Button busy={query.isFetching} onClick={() => query.fetchNextPage()}>
            {t("staff:common.more")}
          </Button>
        </Actions>
      )}
      {stopping && (
        <Stop member={stopping} until={day(stopping.expiresAt)} onClose={() => setStopping(undefined)} />
      )}
    </>
  );
}

function Stop({ member, until, onClose }: { member: Member; until: string; onClose: () => void }) {
  const { t } = useTranslation("staff-memberships");
  const stop = useMutation({ mutationFn: () => stopAutoRenew(member.id), onSuccess: onClose });
  return (
    <Confirm
      title={t("members.stopTitle", { name: member.customerName })}
      action={t("members.stop")}
      busy={stop.isPending}
      error={stop.error}
      onConfirm={stop.mutate}
      onDismiss={onClose}
    >
      <p>{t("members.stopText", { date: until })}</p>
    </Confirm>
  );
}
