import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Act, Matter } from "@/api/staff/returns";
import { useFormats } from "@/api/venue";
import { Confirm } from "@/features/staff/kit/Confirm";
import { Chip, Chips } from "@/ui/Chips";
import { TextField } from "@/ui/Field";

const WAYS = ["cash", "terminal", "manual", "credit"] as const;

interface Props {
  matter: Matter;
  onAct: (act: Act) => void;
  onDismiss: () => void;
  busy: boolean;
  error: unknown;
}

export function SettleDialog({ matter, onAct, ...confirm }: Props) {
  const { t } = useTranslation("staff-returns");
  const amount = useFormats().money(matter.amount ?? 0);
  const name = useId();
  const [way, setWay] = useState<(typeof WAYS)[number]>(
    matter.state === "cash" || matter.state === "terminal" ? matter.state : "manual",
  );
  return (
    <Confirm
      title={t("attention.settle.title", { amount })}
      action={t("attention.settle.act", { amount })}
      onConfirm={() => onAct({ action: "settle", way })}
      {...confirm}
    >
      <Chips legend={t("attention.settle.way")}>
        {WAYS.filter((other) => other !== "credit" || matter.onAccount).map((other) => (
          <Chip key={other} type="radio" name={name} checked={way === other} onChange={() => setWay(other)}>
            {t(`ways.${other}`)}
          </Chip>
        ))}
      </Chips>
      <p>{t(way === "credit" ? "attention.settle.creditHint" : "attention.settle.hint")}</p>
    </Confirm>
  );
}

export function ResendDialog({ matter, onAct, ...confirm }: Props) {
  const { t } = useTranslation("staff-returns");
  const [email, setEmail] = useState(matter.email);
  return (
    <Confirm
      title={t("attention.actions.resend")}
      action={t("attention.resend.act")}
      onConfirm={() => onAct({ action: "retry", email })}
      {...confirm}
    >
      <TextField
        inputMode="email"
        autoComplete="off"
        label={t("attention.resend.to")}
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      <p>{t("attention.resend.hint")}</p>
    </Confirm>
  );
}
