import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { type Seller, takingsQuery } from "@/api/staff/counter";
import { useVenue } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Facts, Panel, Split, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { wallClock } from "@/lib/wallClock";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import styles from "./Counter.module.css";
import { useWords } from "./words";

type Taking = Seller["methods"][number];

const sum = <Row,>(rows: Row[], of: (row: Row) => number) => rows.reduce((total, row) => total + of(row), 0);

function together(sellers: Seller[], name: string): Seller {
  const takings = sellers.flatMap(({ methods }) => methods);
  const methods = [...new Set(takings.map(({ method }) => method))].sort().map((method) => {
    const own = takings.filter((taking) => taking.method === method);
    return {
      method,
      taken: sum(own, ({ taken }) => taken),
      givenBack: sum(own, ({ givenBack }) => givenBack),
    };
  });
  const count = (key: "orders" | "sold" | "complimentary" | "reserved") =>
    sum(sellers, (seller) => seller[key]);
  return {
    id: "all",
    name,
    methods,
    orders: count("orders"),
    sold: count("sold"),
    complimentary: count("complimentary"),
    reserved: count("reserved"),
  };
}

export function TakingsPage() {
  const { t } = useTranslation("staff-counter");
  const { timeZone } = useVenue();
  const navigate = useNavigate({ from: "/staff/box-office/totals" });
  const { day } = useSearch({ from: "/staff/box-office/totals" });
  const { data, error, isPending } = useQuery({ ...takingsQuery(day), placeholderData: keepPreviousData });
  const sellers = data?.sellers ?? [];
  return (
    <StaffPage
      above={<Link to="/staff/box-office">{t("search.title")}</Link>}
      title={t("takings.title")}
      lead={t("takings.lead")}
      actions={
        <TextField
          type="date"
          label={t("takings.day")}
          defaultValue={day ?? wallClock(Date.now(), timeZone).slice(0, 10)}
          onChange={({ target }) =>
            target.value && navigate({ search: { day: target.value }, replace: true })
          }
        />
      }
    >
      <Failure error={error} />
      {isPending && <Loading />}
      {data && sellers.length === 0 && <p className={styles.nothing}>{t("takings.none")}</p>}
      {sellers.length > 1 && <SellersDay seller={together(sellers, t("takings.everyone"))} />}
      <Split>
        {sellers.map((seller) => (
          <SellersDay key={seller.id} seller={seller} />
        ))}
      </Split>
    </StaffPage>
  );
}

function SellersDay({ seller }: { seller: Seller }) {
  const { t } = useTranslation(["staff-counter", "staff"]);
  const { money, method } = useWords();
  const amounts = (title: string, of: (taking: Taking) => number) => ({
    title,
    numeric: true,
    cell: (taking: Taking) => money(of(taking)),
    total: money(sum(seller.methods, of)),
  });
  return (
    <Panel title={seller.name}>
      <Facts
        items={(["orders", "sold", "complimentary", "reserved"] as const).map((key) => [
          t(`takings.${key}`),
          seller[key],
        ])}
      />
      <Table
        label={seller.name}
        rows={seller.methods}
        rowKey={(taking) => taking.method}
        empty={t("money.none")}
        columns={[
          {
            title: t("payment.legend"),
            cell: (taking) => method(taking.method),
            total: t("staff:common.total"),
          },
          amounts(t("takings.taken"), ({ taken }) => taken),
          amounts(t("takings.givenBack"), ({ givenBack }) => givenBack),
          amounts(t("takings.net"), ({ taken, givenBack }) => taken - givenBack),
        ]}
      />
    </Panel>
  );
}
