import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { type FormEvent, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { queryClient, type Schemas } from "@/api/client";
import { searchQuery, worklistQuery } from "@/api/staff/counter";
import { Failure } from "@/features/staff/kit/Failure";
import { Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { PerformancePicker } from "@/features/staff/kit/PerformancePicker";
import { Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button, buttonClass } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";
import styles from "./Counter.module.css";
import { CustomerSheet } from "./CustomerSheet";
import { OrderTable } from "./OrderTable";

export function SearchPage() {
  const { t } = useTranslation("staff-counter");
  const navigate = useNavigate();
  const { q: given = "", performance: performanceId } = useSearch({ from: "/staff/box-office" });
  const [typed, setTyped] = useState(given);
  const [adding, setAdding] = useState(false);
  const q = useSettled(typed.trim());
  const asks = q !== "" || performanceId !== undefined;
  const found = useQuery({
    ...searchQuery({ q, performanceId }),
    enabled: asks,
    placeholderData: keepPreviousData,
  });
  const openCustomer = (customerId: string) =>
    navigate({ to: "/staff/customers/$customerId", params: { customerId } });

  // In the address, so that Back returns to the results.
  useEffect(() => {
    if (location.pathname !== "/staff/box-office") return;
    void navigate({ to: "/staff/box-office", search: { q, performance: performanceId }, replace: true });
  }, [q, performanceId, navigate]);

  /** Enter, which a barcode reader also sends, opens the one thing that is found. */
  async function openOnlyHit(event: FormEvent) {
    event.preventDefault();
    const hits = await queryClient
      .fetchQuery(searchQuery({ q: typed.trim(), performanceId }))
      .catch(() => undefined);
    if (!hits || hits.voidTicket) return;
    const [customer, order] = [hits.customers[0], hits.orders[0]];
    if (hits.customers.length + hits.orders.length !== 1) return;
    if (order) await navigate({ to: "/staff/orders/$orderId", params: { orderId: order.id } });
    if (customer) await openCustomer(customer.id);
  }

  return (
    <StaffPage
      title={t("search.title")}
      actions={
        <>
          <Link to="/staff/box-office/totals" className={buttonClass("quiet")}>
            {t("takings.title")}
          </Link>
          <Button onClick={() => setAdding(true)}>{t("customer.new")}</Button>
          <Link to="/staff/sell" className={buttonClass("main")}>
            {t("sell.title")}
          </Link>
        </>
      }
    >
      <search className={styles.search}>
        <form onSubmit={openOnlyHit}>
          <TextField
            type="search"
            autoFocus
            autoComplete="off"
            spellCheck={false}
            maxLength={300}
            label={t("search.label")}
            placeholder={t(performanceId ? "search.seatExample" : "search.example")}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </form>
        <PerformancePicker
          past
          none={t("search.anyPerformance")}
          value={performanceId}
          onChange={(performance) =>
            navigate({ to: "/staff/box-office", search: { q, performance }, replace: true })
          }
        />
      </search>
      {asks && <Failure error={found.error} />}
      {asks ? found.data ? <Results found={found.data} /> : found.isPending && <Loading /> : <Worklist />}
      {adding && <CustomerSheet onDismiss={() => setAdding(false)} onSaved={({ id }) => openCustomer(id)} />}
    </StaffPage>
  );
}

function Results({ found }: { found: Schemas["BoxofficeFound"] }) {
  const { t } = useTranslation("staff-counter");
  const { customers, orders } = found;
  const none = customers.length + orders.length === 0;
  return (
    <>
      <p role="status" className={none ? styles.nothing : "visually-hidden"}>
        {none
          ? t("search.nothing")
          : t("search.found", { customers: customers.length, orders: orders.length })}
      </p>
      {found.voidTicket && <Notice>{t("search.void")}</Notice>}
      {customers.length > 0 && (
        <Panel title={t("search.customers")}>
          <div className={styles.wide}>
            <Table
              label={t("search.customers")}
              rows={customers}
              rowKey={({ id }) => id}
              empty={t("search.nothing")}
              columns={[
                {
                  title: t("fields.name"),
                  cell: ({ id, name }) => (
                    <Link
                      to="/staff/customers/$customerId"
                      params={{ customerId: id }}
                      className={styles.key}
                    >
                      {name}
                    </Link>
                  ),
                },
                { title: t("fields.email"), cell: ({ email }) => email },
                { title: t("fields.phone"), cell: ({ phone }) => phone },
                { title: t("fields.address"), cell: ({ address }) => address },
              ]}
            />
          </div>
          {found.moreCustomers && <Hint>{t("search.more", { count: customers.length })}</Hint>}
        </Panel>
      )}
      {orders.length > 0 && (
        <Panel title={t("search.orders")}>
          <OrderTable
            label={t("search.orders")}
            orders={orders}
            more={found.moreOrders}
            empty={t("search.nothing")}
          />
        </Panel>
      )}
    </>
  );
}

function Worklist() {
  const { t } = useTranslation("staff-counter");
  const { data, error } = useQuery(worklistQuery);
  if (!data) return error ? <Failure error={error} /> : <Loading />;
  const more = { latest: false, reserved: data.moreReserved, invoices: data.moreInvoices };
  return (["latest", "reserved", "invoices"] as const).map((name) => (
    <Panel key={name} title={t(`worklist.${name}`)}>
      <OrderTable
        label={t(`worklist.${name}`)}
        orders={data[name]}
        more={more[name]}
        empty={t(`worklist.${name}None`)}
      />
    </Panel>
  ));
}
