import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/api/client";
import { useMay } from "@/api/staff/me";
import { refreshVouchers, replaceVoucher, type Voucher, voucherQuery } from "@/api/staff/vouchers";
import { useFormats, useVenue } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Done, Facts, Hint, Stack } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { OrderLink } from "@/features/staff/returns/OrderLink";
import { LANGUAGE_NAMES } from "@/lib/language";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import { Sheet } from "@/ui/Sheet";

export function VoucherSheet({ id, onDismiss }: { id: string; onDismiss: () => void }) {
  const { t } = useTranslation("staff-vouchers");
  const { money, dateRange } = useFormats();
  const may = useMay();
  const { data: voucher, error } = useQuery(voucherQuery(id));
  const [replacing, setReplacing] = useState(false);
  const [newCode, setNewCode] = useState<string>();

  return (
    <Sheet title={voucher ? t("named", { ending: voucher.ending }) : t("title")} onDismiss={onDismiss}>
      <Failure error={error} />
      {!voucher && !error && <Loading />}
      {voucher && (
        <Stack>
          <Facts
            items={[
              [t("balance"), voucher.void ? t("void") : money(voucher.balance)],
              [t("amount"), money(voucher.amount)],
              [t("sold"), dateRange(voucher.issuedAt, voucher.issuedAt)],
            ]}
          />
          {voucher.held > 0 && <Hint>{t("held", { amount: money(voucher.held) })}</Hint>}
          {voucher.version > 0 && <Hint>{t("replacements", { count: voucher.version })}</Hint>}
          <Table
            label={t("uses")}
            rows={voucher.uses}
            rowKey={(_, index) => index}
            empty={t("unused")}
            columns={[
              { title: t("date"), cell: ({ at }) => dateRange(at, at) },
              { title: t("order"), cell: (use) => <OrderLink id={use.orderId} number={use.orderNumber} /> },
              { title: t("amount"), numeric: true, cell: ({ amount }) => money(amount) },
            ]}
          />
          <Done>{newCode && t("replace.done", { code: newCode })}</Done>
          {may("orders:refund") && !voucher.void && (
            <Actions>
              <Button onClick={() => setReplacing(true)}>{t("replace.title")}</Button>
            </Actions>
          )}
          {replacing && <Replace voucher={voucher} onDone={setNewCode} onClose={() => setReplacing(false)} />}
        </Stack>
      )}
    </Sheet>
  );
}

function Replace(props: { voucher: Voucher; onDone: (code: string) => void; onClose: () => void }) {
  const { voucher, onDone, onClose } = props;
  const { t } = useTranslation("staff-vouchers");
  const { locales } = useVenue();
  const [email, setEmail] = useState(voucher.email ?? "");
  const [language, setLanguage] = useState<Schemas["BoxofficeReplacement"]["language"]>(locales[0]?.code);
  const replace = useMutation({
    mutationFn: () => replaceVoucher(voucher.id, { version: voucher.version, email, language }),
    onSuccess({ code }) {
      onDone(code);
      onClose();
    },
    onSettled: refreshVouchers,
  });
  return (
    <Confirm
      title={t("replace.title")}
      action={t("replace.action")}
      onConfirm={() => replace.mutate()}
      onDismiss={onClose}
      busy={replace.isPending}
      error={replace.error}
    >
      <p>{t("replace.hint")}</p>
      <TextField
        type="email"
        label={t("replace.email")}
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      <SelectField
        label={t("replace.language")}
        value={language}
        onChange={({ target }) => setLanguage(locales.find(({ code }) => code === target.value)?.code)}
      >
        {locales.map(({ code }) => (
          <option key={code} value={code}>
            {LANGUAGE_NAMES[code]}
          </option>
        ))}
      </SelectField>
    </Confirm>
  );
}
