import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { creditQuery, giveCredit, refreshReturns } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { MoneyField } from "@/features/staff/kit/Inputs";
import { Facts, Panel } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { newId } from "@/lib/newId";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Page";
import { OrderLink } from "./OrderLink";

const MOST = 100_000_00;

export function CreditPanel({ customerId }: { customerId: string }) {
  const { t } = useTranslation("staff-returns");
  const { money, shortDate } = useFormats();
  const may = useMay();
  const { data: account, error } = useQuery(creditQuery(customerId));
  const [giving, setGiving] = useState(false);
  // Credit expires at midnight, so its last day is the one before.
  const lastDay = (expiresAt: string) => shortDate(new Date(Date.parse(expiresAt) - 1).toISOString());

  return (
    <Panel
      title={t("credit.title")}
      actions={may("orders:refund") && <Button onClick={() => setGiving(true)}>{t("credit.give")}</Button>}
    >
      <Failure error={error} />
      {!account && !error && <Loading />}
      {account && (
        <>
          <Facts items={[[t("credit.balance"), money(account.balance)]]} />
          <Table
            label={t("credit.title")}
            rows={account.entries}
            rowKey={(_, index) => index}
            empty={t("credit.none")}
            columns={[
              { title: t("credit.date"), cell: ({ at }) => shortDate(at).replaceAll(" ", "\u00a0") },
              {
                title: t("credit.what"),
                cell: ({ kind, orderId, orderNumber }) => (
                  <>
                    {t(`credit.kinds.${kind}`)} {orderId && <OrderLink id={orderId} number={orderNumber} />}
                  </>
                ),
              },
              {
                title: t("credit.left"),
                cell: ({ left, expiresAt }) =>
                  left && expiresAt && t("credit.until", { amount: money(left), date: lastDay(expiresAt) }),
              },
              { title: t("credit.amount"), numeric: true, cell: ({ amount }) => money(amount) },
            ]}
          />
        </>
      )}
      {giving && <Gift customerId={customerId} onClose={() => setGiving(false)} />}
    </Panel>
  );
}

function Gift({ customerId, onClose }: { customerId: string; onClose: () => void }) {
  const { t } = useTranslation("staff-returns");
  const { money } = useFormats();
  const [id] = useState(newId);
  const [amount, setAmount] = useState<number>();
  const [tried, setTried] = useState(false);
  const give = useMutation({
    mutationFn: (amount: number) => giveCredit(customerId, { id, amount }),
    onSuccess: onClose,
    onSettled: refreshReturns,
  });
  const valid = amount !== undefined && amount > 0 && amount <= MOST;
  return (
    <Confirm
      title={t("credit.give")}
      action={valid ? t("credit.giveAmount", { amount: money(amount) }) : t("credit.give")}
      onConfirm={() => (valid ? give.mutate(amount) : setTried(true))}
      onDismiss={onClose}
      busy={give.isPending}
      error={give.error}
    >
      <p>{t("credit.giveHint")}</p>
      <MoneyField
        label={t("credit.amount")}
        value={amount}
        onChange={setAmount}
        error={tried && !valid ? t("credit.badAmount", { most: money(MOST) }) : undefined}
      />
    </Confirm>
  );
}
