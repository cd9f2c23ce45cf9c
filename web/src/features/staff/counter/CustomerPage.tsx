import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { addNote, type Customer, customerQuery, removeNote } from "@/api/staff/counter";
import { useOnce } from "@/api/useOnce";
import { DeclarationsPanel } from "@/features/staff/giving/DeclarationsPanel";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { TextArea } from "@/features/staff/kit/Inputs";
import { Actions, Hint, Panel, Split, Stack, StaffPage } from "@/features/staff/kit/Layout";
import { BookFor } from "@/features/staff/links/BookFor";
import { CustomerMemberships } from "@/features/staff/memberships/Members";
import { CustomerSubscriptions } from "@/features/staff/prepaid/CustomerSubscriptions";
import { CreditPanel } from "@/features/staff/returns/CreditPanel";
import { AccessPanel } from "@/features/staff/scheme/AccessPanel";
import { Button, buttonClass } from "@/ui/Button";
import styles from "./Counter.module.css";
import { CustomerSheet } from "./CustomerSheet";
import { EraseCustomer } from "./EraseCustomer";
import { OrderTable } from "./OrderTable";
import { addressText, Particulars } from "./Particulars";
import { dotted, useFieldErrors, useWords } from "./words";

export function CustomerPage() {
  const { t } = useTranslation(["staff-counter", "staff"]);
  const { customerId } = useParams({ from: "/staff/customers/$customerId" });
  const { data: customer } = useSuspenseQuery(customerQuery(customerId));
  const { when } = useWords();
  const [editing, setEditing] = useState(false);
  const { title, prefix, firstName, middleName, lastName, email, household } = customer;
  const fullName = [title, firstName, middleName, prefix, lastName].filter(Boolean).join(" ");
  const relatives = household.map(({ id, name }) => (
    <Link key={id} to="/staff/customers/$customerId" params={{ customerId: id }}>
      {name}
    </Link>
  ));

  return (
    <StaffPage
      above={<Link to="/staff/box-office">{t("search.title")}</Link>}
      title={fullName}
      lead={t("customer.since", { time: when(customer.createdAt) })}
      actions={
        <>
          <BookFor id={customerId} name={fullName} />
          <Link to="/staff/sell" search={{ customer: customerId }} className={buttonClass("main")}>
            {t("customer.sell")}
          </Link>
        </>
      }
    >
      <Split>
        <Stack>
          <Panel
            title={t("customer.details")}
            actions={
              <>
                <EraseCustomer customer={customer} name={fullName} />
                <Button onClick={() => setEditing(true)}>{t("staff:common.edit")}</Button>
              </>
            }
          >
            <Particulars
              items={[
                [
                  t("fields.email"),
                  email
                    ? dotted(email, !customer.emailProven && t("customer.unproven"))
                    : t("customer.noEmail"),
                ],
                [t("fields.phone"), customer.phone],
                [t("fields.mobile"), customer.mobile],
                [t("fields.address"), customer.addresses.map(addressText).join("\n")],
                [t("customer.household"), relatives.length > 0 && relatives],
              ]}
            />
          </Panel>
          <CreditPanel customerId={customerId} />
        </Stack>
        <Stack>
          <Notes customer={customer} />
          <AccessPanel customer={customer} />
          <DeclarationsPanel customerId={customerId} />
        </Stack>
      </Split>
      <CustomerMemberships customerId={customerId} />
      <CustomerSubscriptions customerId={customerId} />
      <Panel title={t("search.orders")}>
        <OrderTable
          label={t("search.orders")}
          orders={customer.orders}
          more={customer.moreOrders}
          empty={t("customer.noOrders")}
        />
      </Panel>
      {editing && (
        <CustomerSheet
          customer={customer}
          onSaved={() => setEditing(false)}
          onDismiss={() => setEditing(false)}
        />
      )}
    </StaffPage>
  );
}

function Notes({ customer }: { customer: Customer }) {
  const { t } = useTranslation(["staff-counter", "staff"]);
  const { when } = useWords();
  const [text, setText] = useState("");
  const [doomed, setDoomed] = useState<Customer["notes"][number]>();
  const adding = useOnce(
    (id) => addNote(customer.id, { id, text }),
    () => setText(""),
  );
  const removing = useMutation({
    mutationFn: (noteId: string) => removeNote(customer.id, noteId),
    onSuccess: () => setDoomed(undefined),
  });
  const errors = useFieldErrors(adding.error, ["text"]);

  return (
    <Panel title={t("notes.title")}>
      <TextArea
        label={t("notes.new")}
        rows={2}
        value={text}
        error={errors.at("text")}
        onChange={({ target }) => setText(target.value)}
      />
      <Failure error={errors.other} />
      <Actions>
        <Button busy={adding.isPending} onClick={() => adding.mutate()}>
          {t("notes.add")}
        </Button>
        <Hint>{t("notes.readable")}</Hint>
      </Actions>
      {customer.notes.length > 0 && (
        <ul className={styles.notes}>
          {customer.notes.map((note) => (
            <li key={note.id}>
              <div>
                <p>{note.text}</p>
                <Hint>{dotted(note.author, when(note.createdAt))}</Hint>
              </div>
              <Button look="quiet" onClick={() => setDoomed(note)}>
                {t("staff:common.delete")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {doomed && (
        <Confirm
          title={t("notes.deleteTitle")}
          action={t("notes.delete")}
          busy={removing.isPending}
          error={removing.error}
          onConfirm={() => removing.mutate(doomed.id)}
          onDismiss={() => setDoomed(undefined)}
        >
          <p className={styles.quoted}>{doomed.text}</p>
        </Confirm>
      )}
    </Panel>
  );
}
