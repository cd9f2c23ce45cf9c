import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { findVouchers } from "@/api/staff/vouchers";
import { useFormats } from "@/api/venue";
import { useFailureText } from "@/features/staff/kit/Failure";
import { Actions, Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";

/** A gift voucher that a customer has shown. */
export interface Shown {
  code: string;
  ending: string;
  free: number;
}

interface Props {
  total: number;
  value: Shown | undefined;
  onChange: (voucher: Shown | undefined) => void;
}

async function lookUp(typed: string): Promise<Shown> {
  // A scanner reads the voucher's whole link.
  const code = typed.slice(typed.lastIndexOf("#") + 1);
  const { byCode, items } = await findVouchers(code);
  const [voucher] = items;
  if (!byCode || !voucher) throw new ApiError(404, { code: "voucher_not_found" });
  if (voucher.balance === voucher.held) throw new ApiError(409, { code: "voucher_too_low" });
  return { code, ending: voucher.ending, free: voucher.balance - voucher.held };
}

export function CounterVoucher({ total, value, onChange }: Props) {
  const { t } = useTranslation("staff-vouchers");
  const { money } = useFormats();
  const failureText = useFailureText();
  const [typed, setTyped] = useState<string>();
  const finding = useMutation({
    mutationFn: lookUp,
    onSuccess(voucher) {
      setTyped(undefined);
      onChange(voucher);
    },
  });

  if (value) {
    const pays = Math.min(total, value.free);
    return (
      <Actions>
        <Hint>
          {t("counter.pays", { ending: value.ending, amount: money(pays), rest: money(total - pays) })}
        </Hint>
        <Button look="quiet" onClick={() => onChange(undefined)}>
          {t("counter.remove")}
        </Button>
      </Actions>
    );
  }
  return (
    <>
      {typed !== undefined && (
        <TextField
          autoFocus
          label={t("counter.code")}
          autoComplete="off"
          value={typed}
          error={finding.error ? failureText(finding.error) : undefined}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            // It would otherwise complete the sale.
            event.preventDefault();
            finding.mutate(typed);
          }}
        />
      )}
      <Actions>
        <Button
          look="quiet"
          busy={finding.isPending}
          onClick={() => (typed ? finding.mutate(typed) : setTyped(""))}
        >
          {t(typed === undefined ? "counter.take" : "counter.use")}
        </Button>
      </Actions>
    </>
  );
}
