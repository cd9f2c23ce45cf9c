import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { searchQuery } from "@/api/staff/counter";
import { bookFor } from "@/api/staff/onBehalf";
import { CustomerSheet } from "@/features/staff/counter/CustomerSheet";
import { dotted } from "@/features/staff/counter/words";
import { Failure } from "@/features/staff/kit/Failure";
import { Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { BookFor } from "./BookFor";
import { SmartLink, SmartLinks } from "./SmartLinks";

/** No account opens until a customer is chosen, however exactly the link names one. */
export function OnBehalfPage() {
  const { t } = useTranslation(["staff-links", "staff-counter", "staff"]);
  const { q: linked = "", next } = useSearch({ from: "/staff/on-behalf" });
  const [typed, setTyped] = useState(linked);
  const [adding, setAdding] = useState(false);
  const q = useSettled(typed.trim());
  const { data, error } = useQuery({
    ...searchQuery({ q }),
    enabled: q !== "",
    placeholderData: keepPreviousData,
  });
  const startNew = useMutation({ mutationFn: (id: string) => bookFor(id, next) });
  const actions = (
    <>
      <SmartLinks name={t("onBehalf.title")}>
        <SmartLink label={t("search")} path="customer/search" query={{ q, next }} />
        <Hint>{t("searchHint")}</Hint>
      </SmartLinks>
      <Button onClick={() => setAdding(true)}>{t("staff-counter:customer.new")}</Button>
    </>
  );
  return (
    <StaffPage title={t("onBehalf.title")} lead={t("onBehalf.lead")} actions={actions}>
      <Panel title={t("staff-counter:sell.findCustomer")}>
        <TextField
          type="search"
          autoFocus
          autoComplete="off"
          maxLength={300}
          label={t("staff-counter:sell.customerSearch")}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Failure error={error ?? startNew.error} />
        {q !== "" && data && (
          <Table
            label={t("onBehalf.customers")}
            rows={data.customers}
            rowKey={({ id }) => id}
            empty={t("staff-counter:search.nothing")}
            columns={[
              {
                title: t("onBehalf.customers"),
                cell: ({ id, name, email, phone, address }) => (
                  <>
                    <Link to="/staff/customers/$customerId" params={{ customerId: id }}>
                      {name}
                    </Link>
                    <Hint>{dotted(email, phone, address)}</Hint>
                  </>
                ),
              },
              {
                title: t("staff:common.actions"),
                bare: true,
                numeric: true,
                cell: ({ id, name }) => <BookFor id={id} name={name} next={next} />,
              },
            ]}
          />
        )}
        <Hint>{t("onBehalf.limits")}</Hint>
      </Panel>
      {adding && (
        <CustomerSheet
          onSaved={({ id }) => {
            setAdding(false);
            startNew.mutate(id);
          }}
          onDismiss={() => setAdding(false)}
        />
      )}
    </StaffPage>
  );
}
