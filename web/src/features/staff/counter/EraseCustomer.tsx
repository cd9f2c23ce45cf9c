import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Customer, eraseCustomer, forgetCounter } from "@/api/staff/counter";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Button } from "@/ui/Button";
import { useWords } from "./words";

/** For a customer who asks the venue to forget them. */
export function EraseCustomer({ customer, name }: { customer: Customer; name: string }) {
  const { t } = useTranslation("staff-counter");
  const { money } = useWords();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const erasing = useMutation({
    mutationFn: () => eraseCustomer(customer.id),
    onSuccess: () => navigate({ to: "/staff/box-office", replace: true }).then(forgetCounter),
  });
  const dependants = customer.household.filter(({ dependent }) => dependent).map((member) => member.name);

  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t("erase.action")}
      </Button>
      {asking && (
        <Confirm
          title={t("erase.title", { name })}
          action={t("erase.action")}
          busy={erasing.isPending}
          error={erasing.error}
          onConfirm={() => erasing.mutate()}
          onDismiss={() => setAsking(false)}
        >
          <p>{t("erase.text")}</p>
          {dependants.length > 0 && <p>{t("erase.dependants", { names: dependants.join(", ") })}</p>}
          {customer.credit > 0 && <p>{t("erase.credit", { amount: money(customer.credit) })}</p>}
          {customer.orders.length > 0 && <p>{t("erase.orders")}</p>}
        </Confirm>
      )}
    </>
  );
}
