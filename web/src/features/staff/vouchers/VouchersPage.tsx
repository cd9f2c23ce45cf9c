import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useMay } from "@/api/staff/me";
import { vouchersQuery } from "@/api/staff/vouchers";
import { useFormats } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, Hint, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { OrderLink } from "@/features/staff/returns/OrderLink";
import { Button, buttonClass } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import { VoucherSheet } from "./VoucherSheet";

export function VouchersPage() {
  const { t } = useTranslation("staff-vouchers");
  const { money, dateRange } = useFormats();
  const may = useMay();
  const [text, setText] = useState("");
  const [openId, setOpenId] = useState<string>();
  const wanted = useSettled(text.trim());
  const { data: found, error } = useQuery({ ...vouchersQuery(wanted), placeholderData: keepPreviousData });

  return (
    <StaffPage
      title={t("title")}
      lead={t("lead")}
      actions={
        may("reports:read") && (
          <Link to="/staff/reports" search={{ report: "owed" }} className={buttonClass("plain")}>
            {t("owed")}
          </Link>
        )
      }
    >
      <TextField
        type="search"
        label={t("search")}
        autoComplete="off"
        maxLength={200}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Hint>{t("searchHint")}</Hint>
      <Failure error={error} />
      {!found && !error && <Loading />}
      {found && (
        <Table
          label={t("title")}
          rows={found.items}
          rowKey={({ id }) => id}
          empty={t(wanted ? "noMatch" : "none")}
          columns={[
            {
              title: t("code"),
              cell: ({ id, ending }) => (
                <Button look="quiet" aria-label={t("named", { ending })} onClick={() => setOpenId(id)}>
                  …{ending}
                </Button>
              ),
            },
            { title: t("sold"), cell: ({ issuedAt }) => dateRange(issuedAt, issuedAt) },
            {
              title: t("order"),
              cell: ({ orderId, orderNumber }) => orderId && <OrderLink id={orderId} number={orderNumber} />,
            },
            { title: t("buyer"), cell: ({ buyer, email }) => [buyer, email].filter(Boolean).join(" · ") },
            { title: t("amount"), numeric: true, cell: ({ amount }) => money(amount) },
            {
              title: t("balance"),
              numeric: true,
              cell: (voucher) =>
                voucher.void ? <Badge tone="bad">{t("void")}</Badge> : money(voucher.balance),
            },
          ]}
        />
      )}
      {openId && <VoucherSheet id={openId} onDismiss={() => setOpenId(undefined)} />}
    </StaffPage>
  );
}
