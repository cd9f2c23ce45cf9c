import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Customer, searchQuery } from "@/api/staff/counter";
import { Failure } from "@/features/staff/kit/Failure";
import { Hint, Stack } from "@/features/staff/kit/Layout";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Sheet } from "@/ui/Sheet";
import counter from "./Counter.module.css";
import { CustomerSheet } from "./CustomerSheet";
import { TwoLines } from "./OrderTable";
import styles from "./Sell.module.css";
import { dotted } from "./words";

/** Finds the customer of a sale, or makes one. */
export function CustomerFinder({
  onChoose,
  onDismiss,
}: {
  onChoose: (id: string) => void;
  onDismiss: () => void;
}) {
  const { t } = useTranslation("staff-counter");
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [adding, setAdding] = useState(false);
  const q = useSettled(typed.trim());
  const { data, error } = useQuery({
    ...searchQuery({ q }),
    enabled: q !== "",
    placeholderData: keepPreviousData,
  });
  const customers = q === "" ? undefined : data?.customers;
  useEffect(() => field.current?.focus(), []);

  if (adding) return <CustomerSheet onSaved={({ id }) => onChoose(id)} onDismiss={() => setAdding(false)} />;
  return (
    <Sheet
      title={t("sell.findCustomer")}
      onDismiss={onDismiss}
      actions={<Button onClick={() => setAdding(true)}>{t("customer.new")}</Button>}
    >
      <Stack>
        <TextField
          ref={field}
          type="search"
          autoComplete="off"
          maxLength={300}
          label={t("sell.customerSearch")}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Failure error={error} />
        <div className={styles.hits}>
          {customers?.length === 0 && <Hint>{t("search.nothing")}</Hint>}
          {customers?.map(({ id, name, email, phone, address }) => (
            <button key={id} type="button" onClick={() => onChoose(id)}>
              <TwoLines first={name} second={dotted(email, phone, address)} />
            </button>
          ))}
        </div>
      </Stack>
    </Sheet>
  );
}

/** With the newest note, which is often about where they like to sit. */
export function ChosenCustomer({
  customer: { id, firstName, lastName, email, phone, mobile, notes },
}: {
  customer: Customer;
}) {
  const { t } = useTranslation("staff-counter");
  return (
    <div className={styles.customer}>
      <Link to="/staff/customers/$customerId" params={{ customerId: id }} className={counter.key}>
        {firstName} {lastName}
      </Link>
      <Hint>{dotted(email || t("customer.noEmail"), mobile || phone)}</Hint>
      {notes[0] && <p className={counter.quoted}>{notes[0].text}</p>}
    </div>
  );
}
